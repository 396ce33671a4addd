"""An attribute of a nested template is refused where an old engine gives something else.

Before kilo, `resource.NAME` does not reach inside it. Icehouse turns each output into text.
"""

from __future__ import annotations

from ..._language.calls import Node
from ..._language.definitions import inner_steps
from ..._language.engines import INNER_ATTRIBUTES, TYPED_OUTPUTS
from ..._language.shapes import NULL, STRING, STRUCTURE, UNKNOWN
from ..analysis.inference import attribute
from ..engine.rule import Example, Refusal, Rule
from ..engine.rule_context import RuleContext


def rewrite(context: RuleContext, call: Node) -> Node:
    args = call["get_attr"]
    if not isinstance(args, list) or len(args) < 2 or not isinstance(name := context.model.literal(args[1]), str):
        return call
    resource = context.model.resource(args[0])
    while resource.kind == "group":
        resource, name = resource.inner(""), "".join(inner_steps(name)[1:]) if inner_steps(name) else name
    if (child := resource.child) is None:
        return call
    if inner_steps(name) and context.target.loses(INNER_ATTRIBUTES):
        raise Refusal(f"{INNER_ATTRIBUTES.lack}. Give the nested template an output for it, or target kilo.")
    if name in child.outputs and context.target.crosses(TYPED_OUTPUTS):
        shape = attribute(resource, [name]).excluding(NULL)
        is_printed = context.place.prints_null_as_empty and not shape.may_be(STRUCTURE)
        if not is_printed and not shape.within(STRING, UNKNOWN):
            raise Refusal(f'{TYPED_OUTPUTS.lack}, and "{name}" may be something else. Make it an output of text.')
        if shape.may_be(UNKNOWN):
            context.note("warning", f'{TYPED_OUTPUTS.lack}. Make sure that "{name}" is text.')
    return call


RULE = Rule(
    "nested-attribute",
    ("get_attr",),
    rewrite,
    applies=lambda target: target.loses(INNER_ATTRIBUTES) or target.crosses(TYPED_OUTPUTS),
    example=Example(
        "2013-05-23",
        {"release": "icehouse"},
        """
        resources:
          web: {type: child.yaml}
        outputs:
          result:
            value: {get_attr: [web, ports, 0]}
        """,
        """
        outputs:
          ports:
            value: [80, 443]
        """,
    ),
)
