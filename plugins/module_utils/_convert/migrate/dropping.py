"""What still refers to a resource that `drop` has left out."""

from __future__ import annotations

from typing import Any

from ..._language.calls import Node, section, without
from .draft import Draft
from .repointing import named_in


def without_dropped(draft: Draft, owner: str, definition: Node) -> Node:
    """A property cannot go by itself, since it may be what made the resource safe."""
    if not (draft.dropped and isinstance(definition, dict)):
        return definition
    if name := _dropped_in(draft, definition.get("metadata")):
        draft.differs(owner, f'Its metadata is left out, because it refers to "{name}"')
        definition = without(definition, "metadata")
    properties = section(definition, "properties")
    for key, value in properties.items():
        if name := _dropped_in(draft, value):
            old = [each for each, node in draft.properties[owner].items() if name in named_in(node)]
            draft.lacks(owner, (old[0] if old else key,), f'it refers to "{name}", which is left out')
            definition = {**definition, "properties": without(definition["properties"], key)}
    return definition


def kept_outputs(draft: Draft, outputs: dict[str, Any]) -> dict[str, Any]:
    """The output of a template for AWS may also name a resource, such as a route table, that has gone into others."""
    merged = {name for name, each in draft.migrations.items() if each.target is None and not each.attributes}
    gone = draft.dropped | (merged if draft.is_for_aws else set())
    lost = {key: name for key, body in outputs.items() for name in named_in(body) if name in gone}
    for key, name in lost.items():
        message = f'This output is left out, because "{name}" is no resource any more.'
        draft.report.warning("differs", ("outputs", key), message)
    return without(outputs, *lost)


def _dropped_in(draft: Draft, node: Node) -> str | None:
    return next((name for name in named_in(node) if name in draft.dropped), None)
