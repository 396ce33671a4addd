"""Before kilo, Heat's default `max_nested_stack_depth` is 3, so a deeper tree is refused. A group counts as a level."""

from __future__ import annotations

from ..._language.calls import Node
from ..._language.engines import DEEP_NESTING
from ..analysis.model import Declared
from ..engine.rule import RESOURCE, Example, Refusal, Rule
from ..engine.rule_context import RuleContext

_MOST_LEVELS = 3


def rewrite(context: RuleContext, definition: Node) -> Node:
    if _is_deeper(context.resource(definition), _MOST_LEVELS):
        raise Refusal(f"{DEEP_NESTING.lack}, and this resource goes deeper. Merge two levels, or target kilo.")
    return definition


def _is_deeper(resource: Declared, levels: int) -> bool:
    if resource.kind in ("plain", "unseen"):
        return False
    child = resource.child
    inside = map(child.resource, child.resources) if child else [resource.inner("")]
    return levels == 0 or any(_is_deeper(each, levels - 1) for each in inside)


RULE = Rule(
    "nesting-depth",
    (RESOURCE,),
    rewrite,
    applies=lambda target: target.loses(DEEP_NESTING),
    fails_loudly=True,
    example=Example(
        "2014-10-16",
        {"release": "juno"},
        """
        resources:
          racks:
            type: OS::Heat::ResourceGroup
            properties: {resource_def: {type: child.yaml}}
        """,
        """
        resources:
          hosts:
            type: OS::Heat::ResourceGroup
            properties:
              resource_def:
                type: OS::Heat::ResourceGroup
                properties: {resource_def: {type: OS::Heat::RandomString}}
        """,
    ),
)
