"""A property that the release's engine lacks is refused, unless it is empty or only states the default."""

from __future__ import annotations

from collections.abc import Mapping

from ..._language.calls import Node, Path, call_name, is_map, map_children, section, without
from ..._language.definitions import map_alternatives, map_items, with_entry
from ..._language.releases import Release
from ..._language.scope import CallError, Unknown
from ..._language.types.availability import history_of
from ..._language.types.lookup import find_type
from ..._language.types.schema import PropertySchema
from ..engine.rule import DEFINITION, Example, Refusal, Rule
from ..engine.rule_context import RuleContext
from .resource_type import for_release

_EMPTY: dict[str, Node] = {"list": [], "map": {}}

Schemas = Mapping[str, PropertySchema]


def rewrite(context: RuleContext, definition: Node) -> Node:
    type_name, engine = context.resource(definition).type, context.target.engine
    before, after = find_type(type_name, context.target.source_engine), engine and find_type(type_name, engine)
    if not engine or not before or not after or after.stub:
        return definition
    properties = section(definition, "properties")
    needed: list[Path] = []

    def keep_known(path: Path, entries: Node, source: Schemas, target: Schemas) -> Node:
        if not is_map(entries):
            return entries
        lacking = [name for name in entries if name in source and name not in target]
        needed.extend((*path, name) for name in lacking if not _changes_nothing(context, source[name], entries[name]))
        return map_children(
            without(entries, *lacking),
            lambda name, value: (
                inside((*path, name), value, source[name], target[name]) if name in source and name in target else value
            ),
        )

    def inside(path: Path, node: Node, source: PropertySchema, target: PropertySchema) -> Node:
        if (old_item := source.item) and (new_item := target.item):
            return map_items(node, lambda item: inside(path, item, old_item, new_item))
        if (old := source.members) and (new := target.members):
            return map_alternatives((), node, lambda _at, branch: keep_known(path, branch, old, new))
        return node

    kept = keep_known((), properties, before.properties, after.properties)
    reasons = [_history(type_name, engine, path) for path in dict.fromkeys(needed)]
    if reasons:
        raise Refusal(
            f"In {engine.name}, {type_name} lacks what this resource uses: {'; '.join(reasons)}. "
            "Remove it, or target another release."
        )
    return definition if kept is properties else with_entry(definition, "properties", kept)


def _changes_nothing(context: RuleContext, schema: PropertySchema, node: Node) -> bool:
    """Heat gives a new property the default that keeps what the type did before."""
    try:
        value = context.value(node)
    except (Unknown, CallError):
        return False
    if call_name(node):
        context.drop(node)
    neutral = _EMPTY.get(schema.kind) if schema.default is None else schema.default
    return schema.dropped or (neutral is not None and value in (None, neutral))


def _history(type_name: str, engine: Release, path: Path) -> str:
    return f"{'.'.join(path)} {history_of(type_name, engine, lambda schema: schema.property_at(path))}"


RULE = Rule(
    "engine-property",
    (DEFINITION,),
    rewrite,
    applies=for_release,
    example=Example(
        "2016-10-14",
        {"release": "newton"},
        """
        resources:
          web:
            type: OS::Nova::Server
            properties:
              tags: [web]
        """,
    ),
)
