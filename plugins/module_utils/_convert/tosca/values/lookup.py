"""What the names in a TOSCA function point at."""

from __future__ import annotations

from collections.abc import Iterator, Sequence

from ...._language.calls import Node as Value
from ...._language.calls import call_name
from ..reading.model import Entity, Node, Relationship, Topology
from ..reading.parts import Part, ToscaRefusal


def entities_named(name: str, part: Part, context: Entity | Topology) -> Sequence[Entity]:
    """One entity, or for HOST all the hosts, nearest first."""
    topology, subject = (context, None) if isinstance(context, Topology) else (context.topology, context.subject)
    if name == "SELF" and subject:
        return [subject]
    if name == "HOST" and isinstance(subject, Node) and (hosts := subject.hosts()):
        return hosts
    if name in ("SOURCE", "TARGET") and isinstance(subject, Relationship):
        return [subject.source if name == "SOURCE" else subject.target]
    if name in topology.nodes:
        return [topology.nodes[name]]
    if name in ("SELF", "HOST", "SOURCE", "TARGET"):
        raise ToscaRefusal("tosca-function", part, f"There is no {name} here. Name the node.")
    raise ToscaRefusal("tosca-function", part, f'There is no node template "{name}". Check its spelling.')


def holders(names: list[str], part: Part, context: Entity | Topology) -> Iterator[tuple[Entity, list[str]]]:
    """Each entity that may hold what a function asks for, with the names that are left for it."""
    owner, step, *rest = names
    for entity in entities_named(owner, part, context):
        yield entity, [step, *rest]
        if not rest or not isinstance(entity, Node):
            continue
        if step in entity.capabilities:
            yield entity.capabilities[step], rest
        for relationship in entity.relationships:
            if relationship.name == step:
                behind = (relationship.capability, relationship.target, relationship)
                yield from ((holder, rest) for holder in behind if holder)


def descend(value: Value, path: Sequence[Value], part: Part) -> Value:
    """The part of a value that keys and indexes lead to."""
    for position, step in enumerate(path):
        index = int(step) if str(step).isdecimal() and len(str(step)) < 10 else None
        if (function := call_name(value)) == "get_param":
            start = value[function] if isinstance(value[function], list) else [value[function]]
            return {function: [*start, *path[position:]]}
        if isinstance(value, list) and index is not None and index < len(value):
            value = value[index]
        elif isinstance(value, dict) and not function and (step in value or index in value):
            value = value[step if step in value else index]
        else:
            raise ToscaRefusal("tosca-function", part, f'The value has no part "{step}". Check the keys and indexes.')
    return value
