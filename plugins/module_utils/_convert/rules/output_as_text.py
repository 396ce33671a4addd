"""Icehouse turns each output of a nested template into text, so the use of one that is anything else is refused.

Null becomes the text `None`. An output needs `safe_values` if its type is not known, or if a function may give null.
"""

from __future__ import annotations

from ..._language.calls import Node, call_name, section
from ..._language.definitions import alternatives
from ..._language.engines import TYPED_OUTPUTS
from ..._language.shapes import NULL, STRING, STRUCTURE, UNKNOWN
from ..analysis.inference import attribute
from ..analysis.model import Model
from ..engine.attribute_paths import member_attribute
from ..engine.risks import may_stay_null, rely_on
from ..engine.rule import Example, Refusal, Rule
from ..engine.rule_context import RuleContext


def rewrite(context: RuleContext, call: Node) -> Node:
    resource, name = member_attribute(context, call["get_attr"])
    if (child := resource.child) is None or name not in child.outputs:
        return call
    shape = attribute(resource, [name]).excluding(NULL)
    is_printed = context.place.prints_null_as_empty and not shape.may_be(STRUCTURE)
    output = section(child.outputs, name)
    values = [value for _path, value in alternatives((), output.get("value"))]
    has_null = "condition" in output or None in values
    if has_null or not (is_printed or shape.within(STRING, UNKNOWN)):
        later = context.target.keeping(TYPED_OUTPUTS)
        advice = f"Make it an output of text{f', or target {later}' if later else ''}."
        raise Refusal(f'{TYPED_OUTPUTS.lack}, and "{name}" may be {"null" if has_null else "something else"}. {advice}')
    if shape.may_be(UNKNOWN):
        rely_on(context, TYPED_OUTPUTS, f'"{name}" is text')
    elif any(may_stay_null(child, value) and not _is_passed_on(child, value) for value in values):
        rely_on(context, TYPED_OUTPUTS, f'"{name}" is never null')
    return call


def _is_passed_on(model: Model, value: Node) -> bool:
    """Whether it is the output of another nested template, which is checked where it is read."""
    args = value["get_attr"] if call_name(value) == "get_attr" else None
    return isinstance(args, list) and len(args) == 2 and model.resource(args[0]).child is not None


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
