"""What still refers to a resource that `drop` has left out."""

from __future__ import annotations

from collections.abc import Iterator
from typing import Any

from ..._language.calls import Node, calls_in, section, without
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
    lost = {key: reason for key, body in outputs.items() for reason in _why_unreadable(draft, body)}
    for key, reason in lost.items():
        draft.report.warning("differs", ("outputs", key), f"This output is left out, because {reason}.")
    return without(outputs, *lost)


def _why_unreadable(draft: Draft, output: Node) -> Iterator[str]:
    """A template for AWS often exports all that it can, such as a route table or the DNS zone of a load balancer."""
    for name in named_in(output):
        migration = draft.migrations.get(name) if draft.is_for_aws else None
        if name in draft.dropped or (migration and migration.target is None and not migration.attributes):
            yield f'"{name}" is no resource any more'
    for _path, _function, args in calls_in(output, ("get_attr",)) if draft.is_for_aws else ():
        is_plain = isinstance(args, list) and len(args) == 2 and all(isinstance(each, str) for each in args)
        if is_plain and args[0] in draft.migrations and args[1] not in draft.migrations[args[0]].attributes:
            yield f'OpenStack has nothing for the attribute {args[1]} of "{args[0]}"'


def _dropped_in(draft: Draft, node: Node) -> str | None:
    return next((name for name in named_in(node) if name in draft.dropped), None)
