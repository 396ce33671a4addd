"""Data that the target would read as a call is written so that it stays data.

From 2016-10-14 `map_replace` sets the key, and in 2016-04-08 a `repeat` does. Up to 2015-04-30, `Fn::Select`
decodes known data from JSON. 2015-10-15 has no way, and neither has a `properties` map or a condition.
"""

from __future__ import annotations

import json

from ..._language.calls import Node, call_parts
from ..._language.engines import LOOPS_KEEP_SCALARS
from ..._language.shapes import BOOLEAN, NUMBER, UNKNOWN, union
from ..._language.versions import LIBERTY, MITAKA, NEWTON
from ..engine.rule import LOOKALIKE, Example, Refusal, Rule
from ..engine.rule_context import RuleContext

# A repeat replaces its placeholder in the value too, so it is one that no value will hold.
_PLACEHOLDER = "<%key-5f0c9b7e41d3%>"


def rewrite(context: RuleContext, data: Node) -> Node:
    key, value = call_parts(data)
    source, target = context.target.source_version, context.target.version
    if key not in target.functions | target.removed and not (
        context.in_condition and key in target.condition_functions
    ):
        return data
    problem = f'The map with the one key "{key}" is data, but {target.date} would take it for a call'
    if context.in_condition or context.place.is_properties or context.place.is_arguments or target.date == LIBERTY:
        raise Refusal(f"{problem}, and has no way to quote it here. Give the map a second key, or rename the key.")
    if key not in source.functions:
        context.note(
            "warning", f"{key} is plain data in {source.date}, and stays data. If you meant a call, edit the result."
        )
    if target.date >= NEWTON:
        return {"map_replace": [{"key": value}, {"keys": {"key": key}}]}
    if target.date == MITAKA:
        if context.shape(value).may_hold(union([NUMBER, BOOLEAN])):
            raise Refusal(f"{problem}, and cannot quote a number or a boolean. Give the map a second key.")
        if context.target.engine_lacks(LOOPS_KEEP_SCALARS.since) and context.shape(value).may_hold(UNKNOWN):
            context.require("safe_values", f"{problem}, and cannot quote a number or a boolean", "this holds only text")
        return {"map_merge": {"repeat": {"for_each": {_PLACEHOLDER: [key]}, "template": {_PLACEHOLDER: value}}}}
    with context.refusing(f"{problem} and can quote only known data", target=f"{MITAKA} or later"):
        return {"Fn::Select": [0, json.dumps([context.value(data)])]}


RULE = Rule(
    "quote",
    (LOOKALIKE,),
    rewrite,
    applies=lambda _target: True,
    final=True,
    in_conditions=True,
    example=Example(
        "2016-10-14",
        {"version": "2017-02-24"},
        """
        outputs:
          result:
            value: {filter: tcp port 80}
        """,
    ),
)
