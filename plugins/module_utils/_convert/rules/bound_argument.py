"""A property goes when the nested template has folded that parameter in and removed it."""

from __future__ import annotations

from ..._language.calls import Node, section, without
from ..._language.definitions import REMOTE_STACK
from ..engine.rule import DEFINITION, Example, Rule
from ..engine.rule_context import RuleContext


def rewrite(context: RuleContext, definition: Node) -> Node:
    resource = context.resource(definition)
    removed = context.conversion.callers.removed_below.get(resource.file or "", ())
    properties = section(definition, "properties")
    arguments = section(properties, "parameters") if resource.type == REMOTE_STACK else properties
    if not (passed := [key for key in removed if key in arguments]):
        return definition
    with context.refusing(f"The nested template no longer takes {', '.join(passed)}"):
        context.value([arguments[key] for key in passed])  # Pins the parameters that these came from.
    kept = without(arguments, *passed)
    if arguments is not properties:
        kept = {**properties, "parameters": kept}
    return {**definition, "properties": kept} if kept else without(definition, "properties")


RULE = Rule(
    "bound-argument",
    (DEFINITION,),
    rewrite,
    applies=lambda target: target.children_lost_parameters,
    example=Example(
        "2015-04-30",
        {"version": "2014-10-16"},
        """
        resources:
          firewall:
            type: child.yaml
            properties:
              ports: ['80', '443']
        """,
        child="""
        parameters:
          ports: {type: comma_delimited_list}
        outputs:
          rules:
            value: {repeat: {for_each: {PORT: {get_param: ports}}, template: tcp/PORT}}
        """,
    ),
)
