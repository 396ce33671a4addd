"""Having the engine itself refuse to replace a resource, through the registry's `restricted_actions`."""

from __future__ import annotations

import glob
import re
from collections.abc import Iterable
from dataclasses import replace
from typing import NamedTuple

from ..._language.calls import Path
from ..._source.environment import registry_entries
from ..._stack.environment import REGISTRY
from ..._stack.runtime import ResourcePath
from ..client.service import Json
from .bundle import Bundle, overlay

#: Heat's reason when a guard holds.
RESTRICTED = " is restricted"

# The registry takes patterns for names. We write "[ww]eb" for "web": it matches the same, never overwrites
# an entry of the user's, and can be told from those when the stack is read back.
_LETTER = re.compile(r"\w")
_OURS = re.compile(r"\[(\w)\1\]")


class Guard(NamedTuple):
    path: ResourcePath
    #: Heat may not update it either, since that could rebuild it.
    is_frozen: bool = False


def is_guard(entry: Path) -> bool:
    return entry[-1] == "restricted_actions" and bool(_OURS.search(str(entry[-2])))


def guarded(bundle: Bundle, guards: Iterable[Guard], patching: Bundle | None = None) -> Bundle:
    """The bundle with these guards. A patch also lifts all other guards."""
    entries: dict[Path, str | list[str] | None] = {}
    if patching:
        entries = {entry[1:]: None for entry, _value in registry_entries(patching.environment) if is_guard(entry)}
    entries |= {_entry(each.path): ["replace", "update"] if each.is_frozen else "replace" for each in guards}
    if not entries:
        return bundle
    registry: Json = {}
    for (*steps, last), value in entries.items():
        level = registry
        for step in steps:
            level = level.setdefault(step, {})
        level[last] = value
    return replace(bundle, environment=bundle.environment | {REGISTRY: overlay(bundle.section(REGISTRY), registry)})


def has_guards(bundle: Bundle, guards: Iterable[Guard]) -> bool:
    present = {entry[1:] for entry, value in registry_entries(bundle.environment) if value}
    return present.issuperset(_entry(each.path) for each in guards)


def _entry(path: ResourcePath) -> Path:
    return ("resources", *map(_pattern, path), "restricted_actions")


def _pattern(name: str) -> str:
    return _LETTER.sub(lambda letter: f"[{letter[0] * 2}]", glob.escape(name), count=1)
