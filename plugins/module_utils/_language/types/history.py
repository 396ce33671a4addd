"""Reading generated.py, which holds one text for each type, and one for the engine itself.

A text lists changes. `@juno` starts those of a release, `-properties name` removes a part, and any other line adds or
replaces one: its section, its path, a property's kind, the flags that are true, and the other facts as JSON. A line
that starts with a space continues the one before.

    @icehouse
    properties networks list update_allowed
    properties networks.* map
    properties networks.*.port string {"constraints": [{"custom_constraint": "neutron.port"}]}

Only the texts that a run asks for are parsed.
"""

from __future__ import annotations

import json
from collections.abc import Mapping
from functools import cache
from typing import Any, get_args

from ..releases import Release, find_release
from .schema import Kind

ENGINE = "engine"
_KINDS = get_args(Kind)

Facts = Mapping[str, Any]


def texts() -> Mapping[str, str]:
    from .generated import HISTORY

    return HISTORY


def last_change(name: str, release: Release) -> Release | None:
    """The release from which the text says what it says for this one."""
    return next((since for since in reversed(_states(name)) if since <= release), None)


def parts(name: str, section: str, release: Release) -> dict[str, Facts]:
    """The facts of each part of a section, by path."""
    lines = _states(name)[since] if (since := last_change(name, release)) else {}
    return {path: _facts(line) for (where, path), line in lines.items() if where == section}


@cache
def _states(name: str) -> dict[Release, dict[tuple[str, str], str]]:
    """For each release that changed something, the rest of each part's line."""
    states: dict[Release, dict[tuple[str, str], str]] = {}
    lines: dict[tuple[str, str], str] = {}
    for line in texts()[name].replace("\n ", " ").strip().splitlines():
        if line.startswith("@"):
            lines = states[find_release(line[1:])] = dict(lines)
            continue
        section, path, *rest = line.split(" ", 2)
        if section.startswith("-"):
            del lines[section[1:], path]
        else:
            lines[section, path] = "".join(rest)
    return states


@cache
def _facts(line: str) -> Facts:
    words, brace, rest = line.partition("{")
    facts: dict[str, Any] = json.loads(brace + rest) if brace else {}
    for word in words.split():
        facts.update({"kind": word} if word in _KINDS else {word: True})
    return facts
