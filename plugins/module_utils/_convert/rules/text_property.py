"""Icehouse rejects a number or a boolean for a property that takes text, so the value is written as text."""

from __future__ import annotations

from ..._language.calls import Node, Path, call_name, map_children
from ..._language.definitions import with_entry
from ..._language.engines import NUMBERS_AS_TEXT
from ..._language.shapes import BOOLEAN, NUMBER
from ..engine.property_kinds import as_text, kind_in
from ..engine.rule import DEFINITION, Example, Rule
from ..engine.rule_context import RuleContext


def rewrite(context: RuleContext, definition: Node) -> Node:
    resource = context.resource(definition)

    def converted(path: Path, node: Node) -> Node:
        if isinstance(node, (dict, list)) and not call_name(node):
            return map_children(node, lambda key, child: converted((*path, key), child))
        is_scalar = node is not None and context.shape(node).within(NUMBER, BOOLEAN)
        return as_text(node) if path and is_scalar and kind_in(context, resource, path) == "string" else node

    return with_entry(definition, "properties", converted((), definition["properties"]))


RULE = Rule(
    "text-property",
    (DEFINITION,),
    rewrite,
    # Icehouse says so with an error, and with a bare version the cloud may well be newer.
    applies=lambda target: target.engine is not None and target.loses(NUMBERS_AS_TEXT),
    key="properties",
    example=Example(
        "2013-05-23",
        {"release": "icehouse"},
        """
        resources:
          network:
            type: OS::Neutron::Net
            properties:
              name: 100
        """,
    ),
)
