"""Engines before newton replace one key after another, in any order, and search inserted text again.

A replacement is refused where that is known to matter: one key lies inside another, or inside the value of another.
Where a value arrives later and might hold a key, there is a warning.
"""

from __future__ import annotations

from ..._language.calls import Node, call_name, call_parts, is_map, section
from ..._language.shapes import TEXT, UNKNOWN, union
from ..engine.rule import Example, Refusal, Rule
from ..engine.rule_context import RuleContext


def rewrite(context: RuleContext, call: Node) -> Node:
    name, args = call_parts(call)
    params = args[0] if name == "Fn::Replace" and isinstance(args, list) and args else section(args, "params")
    if not is_map(params) or len(params) < 2:
        return call
    problem = "Before newton, Heat replaces one key after another"
    values = {str(key): context.model.literal(value) for key, value in params.items()}
    for key in values:
        for other, value in values.items():
            if key != other and (key in other or (value is not None and key in str(value))):
                raise Refusal(
                    f'{problem}, and "{key}" occurs in "{other}" or its value. Rename "{key}", or target newton.'
                )
    if any(call_name(value) and context.shape(value).may_be(union([TEXT, UNKNOWN])) for value in params.values()):
        context.note("warning", f"{problem}, so no value here may contain one of the other keys.")
    return call


RULE = Rule(
    "replace-passes",
    ("str_replace", "Fn::Replace"),
    rewrite,
    applies=lambda target: target.engine_lacks("newton"),
    example=Example(
        "2016-04-08",
        {"release": "mitaka"},
        """
        outputs:
          result:
            value: {str_replace: {template: $host $hostname, params: {$host: a, $hostname: b}}}
        """,
    ),
)
