"""The names under which a stack holds its files.

A file keeps the name that it has in the stack. A new name would change each definition that names the file, and so
start the rolling update of a group.
"""

from __future__ import annotations

from collections.abc import Mapping, Sequence

from ..._language.calls import Node
from ..._language.lookup import attribute_path
from ..._source.includes import Include, as_type_name
from ..._stack.templates import absolute_location, location_of
from .bundle import Bundle

#: A file's whole location, and whether it is included as a template or as text.
FileKey = tuple[str, str]


def plain_name(include: Include) -> str:
    return as_type_name(include.target) if include.kind == "template" else include.target


def kept_names(
    found: Mapping[str, Sequence[Include]], top: str | None, environments: Sequence[str], deployed: Bundle
) -> dict[FileKey, str]:
    """The names that the stack has at the places where files are included. `found` has each location's includes."""
    kept: dict[str, FileKey] = {}
    pending: list[tuple[str, Node]] = [(absolute_location(top), deployed.template)] if top else []
    pending += [(absolute_location(location), deployed.environment) for location in reversed(environments)]
    for beside, old in pending:
        for include in found.get(beside, ()):
            key = (absolute_location(location_of(include.target, beside)), include.kind)
            name = attribute_path(old, list(include.path))
            is_free = isinstance(name, str) and name in deployed.files and name not in kept and key not in kept.values()
            if is_free and f"/{location_of(name)}".endswith(_ending(plain_name(include))):
                kept[name] = key
                pending.append((key[0], deployed.nested.get(name)))
    return {key: name for name, key in kept.items()}


def _ending(name: str) -> str:
    """A file whose name was taken lies in a folder with a number, which is no part of that name."""
    steps = [step for step in location_of(name).split("/") if step not in ("", ".", "..")]
    return "".join(f"/{step}" for step in (steps[1:] if steps[1:] and steps[0].isdecimal() else steps))
