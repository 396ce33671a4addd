"""Icehouse turns each output of a nested template into text, so the use of one that is anything else is refused.

An output whose type is not known needs `safe_values`.
"""

from __future__ import annotations

from ..._language.calls import Node
from ..._language.engines import TYPED_OUTPUTS
from ..._language.shapes import NULL, STRING, STRUCTURE, UNKNOWN
from ..analysis.inference import attribute
from ..engine.attribute_paths import member_attribute
from ..engine.risks import rely_on
from ..engine.rule import Example, Refusal, Rule
from ..engine.rule_context import RuleContext


def rewrite(context: RuleContext, call: Node) -> Node:
    resource, name = member_attribute(context, call["get_attr"])
    if (child := resource.child) is None or name not in child.outputs:
        return call
    shape = attribute(resource, [name]).excluding(NULL)
    is_printed = context.place.prints_null_as_empty and not shape.may_be(STRUCTURE)
    if not is_printed and not shape.within(STRING, UNKNOWN):
        later = context.target.keeping(TYPED_OUTPUTS)
        advice = f"Make it an output of text{f', or target {later}' if later else ''}."
        raise Refusal(f'{TYPED_OUTPUTS.lack}, and "{name}" may be something else. {advice}')
    if shape.may_be(UNKNOWN):
        rely_on(context, TYPED_OUTPUTS, f'"{name}" is text')
    return call


RULE = Rule(
    "output-as-text",
    ("get_attr",),
    rewrite,
    applies=lambda target: target.crosses(TYPED_OUTPUTS),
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
