"""A plan for a person to review."""

from __future__ import annotations

import json
from collections.abc import Iterator
from difflib import unified_diff
from typing import Any, NamedTuple

from ..._printable import printable
from ..._stack.value import MASK
from ..client.service import Json
from .properties import NOT_KNOWN_YET

#: For each list of a plan: the sign of its entries, and the verb.
_ACTIONS = {
    "added": ("+", "add"),
    "updated": ("~", "update"),
    "rebuilt": ("!", "rebuild"),
    "replaced": ("-/+", "replace"),
    "deleted": ("-", "delete"),
}
_LEFT_OUT = "(not set)"
_MOST_LINES = 40
_LONGEST_VALUE = 200


class Line(NamedTuple):
    text: str
    #: The list of the plan that a heading comes from. Empty for any other line.
    action: str = ""


def plan_lines(plan: Json) -> list[Line]:
    """`plan` is that of a result, so its secrets are masked already."""
    lines = []
    for action in (*_ACTIONS, "uncertain"):
        for entry in plan[action]:
            sign, verb = _ACTIONS[entry.get("action", action)]
            lead = f"  ? may {verb}" if action == "uncertain" else f"{sign:>3} {verb}"
            lines.append(Line(f"{lead} {entry['resource']} ({entry['type']})", action))
            lines += (Line(f"      {text}") for text in _details(entry))
    return [line._replace(text=printable(line.text)) for line in (*lines, Line(_count(plan)))]


def _count(plan: Json) -> str:
    counts = [f"{len(plan[action])} to {verb}" for action, (_sign, verb) in _ACTIONS.items() if plan[action]]
    counts += [f"{len(plan['uncertain'])} uncertain"] if plan["uncertain"] else []
    return f"Plan: {', '.join(counts) or 'no resource changes'}."


def _details(entry: Json) -> Iterator[str]:
    yield from (f"because {entry[key]}" for key in ("cause", "reason") if entry.get(key))
    for change in entry["properties"]:
        note = f"  (forces {change['forces']})" if change.get("forces") else ""
        yield from _differences(change["name"], change["before"], change["after"], note)


def _differences(name: str, before: Any, after: Any, note: str) -> Iterator[str]:
    """Only the parts of a map, a list or a script that differ."""
    if before != after and isinstance(before, dict) and isinstance(after, dict):
        for key in before | after:
            if before.get(key) != after.get(key) or (key in before) != (key in after):
                yield from _differences(f"{name}.{key}", before.get(key), after.get(key), note)
    elif before != after and isinstance(before, list) and isinstance(after, list) and len(before) == len(after):
        for index, (old, new) in enumerate(zip(before, after, strict=True)):
            if old != new:
                yield from _differences(f"{name}[{index}]", old, new, note)
    elif before == after:
        # The change is in a masked part, or an earlier update may not have been applied.
        shown = _shown(before)
        told = "a masked value differs, or may differ" if MASK in shown else f"{shown}, which may not be applied yet"
        yield f"{name}: {told}{note}"
    elif hunks := _hunks(before, after):
        yield f"{name}:{note}"
        yield from (f"  {line}" for line in hunks[:_MOST_LINES])
        if len(hunks) > _MOST_LINES:
            yield f"  and {len(hunks) - _MOST_LINES} more lines"
    else:
        yield f"{name}: {_shown(before)} -> {_shown(after)}{note}"


def _hunks(before: Any, after: Any) -> list[str]:
    """The changed lines, for values too long to compare at a glance."""
    old, new = _lines(before), _lines(after)
    is_short = all(len(_shown(value)) <= _LONGEST_VALUE and not _is_script(value) for value in (before, after))
    lines = [] if is_short else list(unified_diff(old, new, lineterm="", n=1))[3:]
    return ["..." if line.startswith("@@") else f"{line[0]} {line[1:]}" for line in lines]


def _is_script(value: Any) -> bool:
    return isinstance(value, str) and "\n" in value


def _lines(value: Any) -> list[str]:
    if isinstance(value, dict):
        return [f"{key}: {_shown(each)}" for key, each in value.items()]
    if isinstance(value, list):
        return list(map(_shown, value))
    return [] if value is None else value.splitlines() if isinstance(value, str) else [_shown(value)]


def _shown(value: Any) -> str:
    if value == NOT_KNOWN_YET:
        return NOT_KNOWN_YET
    return _LEFT_OUT if value is None else json.dumps(value, ensure_ascii=False)
