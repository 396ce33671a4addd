"""Before kilo, `resource.NAME` does not reach inside a nested template, so it is refused."""

from __future__ import annotations

from ..._language.calls import Node
from ..._language.definitions import inner_steps
from ..._language.engines import INNER_ATTRIBUTES
from ..engine.attribute_paths import member_attribute
from ..engine.rule import Example, Refusal, Rule
from ..engine.rule_context import RuleContext


def rewrite(context: RuleContext, call: Node) -> Node:
    resource, name = member_attribute(context, call["get_attr"])
    if resource.kind == "nested" and inner_steps(name):
        raise Refusal(f"{INNER_ATTRIBUTES.lack}. Give the nested template an output for it, or target kilo.")
    return call


RULE = Rule(
    "inner-attribute",
    ("get_attr",),
    rewrite,
    applies=lambda target: target.loses(INNER_ATTRIBUTES),
    fails_loudly=True,
    example=Example(
        "2014-10-16",
        {"release": "juno"},
        """
        resources:
          secret: {type: child.yaml}
        outputs:
          result:
            value: {get_attr: [secret, resource.text.value]}
        """,
        """
        resources:
          text: {type: OS::Heat::RandomString}
        """,
    ),
)
