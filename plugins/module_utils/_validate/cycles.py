"""Finding the circles among names that refer to each other."""

from __future__ import annotations

from collections.abc import Iterator, Mapping

from .._language.calls import Path

#: For each name: the names that it refers to, and where it first does so.
Links = Mapping[str, Mapping[str, Path]]


def cycles(links: Links) -> Iterator[tuple[Path, str]]:
    """Where each circle starts, and the circle as text. A chain may be too long for recursion."""
    done: set[str] = set()
    reported: set[str] = set()
    for start in links:
        trail = {start: iter(links[start])} if start not in done else {}
        while trail:
            name = next(reversed(trail), start)
            target = next(trail[name], None)
            if target is None:
                done.add(trail.popitem()[0])
            elif target in trail and target not in reported:
                reported.add(target)
                names = list(trail)
                circle = [*names[names.index(target) :], target]
                yield links[target][circle[1]], " -> ".join(circle)
            elif target in links and target not in done and target not in trail:
                trail[target] = iter(links[target])
