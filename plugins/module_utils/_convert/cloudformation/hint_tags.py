"""Moving the tags that are really scheduler hints, as all tags were in early Heat."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any

from ..._findings import Report
from ..._language.calls import Node, Path, section
from ..._language.functions.conditions import OMITTED
from ..._stack.environment import Environment
from ..outcome import LIVE_STACK
from .aws_types import INSTANCE
from .branches import concatenated, is_written_out, list_items, map_written_items, present
from .type_checks import builtin_resources
from .values import tag_key


def move_hint_tags(
    template: dict[str, Any], keys: Sequence[str], report: Report, registry: Environment
) -> dict[str, Any]:
    moved = {}
    for name, type_name, resource in builtin_resources(template, registry):
        properties = section(resource, "properties")
        if type_name == INSTANCE and _has_hint_tags(properties.get("Tags"), keys, name, report):
            moved[name] = {**resource, "properties": _with_hints(properties, keys)}
    return {**template, "resources": {**template["resources"], **moved}} if moved else template


def _has_hint_tags(tags: Node, keys: Sequence[str], name: str, report: Report) -> bool:
    path: Path = ("resources", name, "properties", "Tags")
    found = [tag_key(tag) for tag, _path in list_items(tags)]
    if None in found or not is_written_out(tags):
        message = "A computed tag may or may not be one of the hint tags. Write out each tag and its Key."
        report.error("hint-tags", path, message)
        return False
    if hints := [key for key in dict.fromkeys(keys) if key in found]:
        message = f"Moved from the tags to the scheduler hints: {', '.join(hints)}. {LIVE_STACK} replace this server."
        report.warning("hint-tags", path, message)
    return bool(hints)


def _with_hints(properties: dict[Any, Any], keys: Sequence[str]) -> dict[Any, Any]:
    tags = map_written_items(properties["Tags"], lambda tag: OMITTED if tag_key(tag) in keys else tag)
    moved = map_written_items(properties["Tags"], lambda tag: tag if tag_key(tag) in keys else OMITTED)
    hints = concatenated(properties.get("NovaSchedulerHints"), moved)
    return present({**properties, "Tags": tags, "NovaSchedulerHints": hints})
