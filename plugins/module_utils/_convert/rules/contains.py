"""`contains` is folded, or becomes an `or` of `equals` where its list is written out.

Otherwise, from 2016-10-14 and with `small_values`, `yaql` stands in, except in a condition.
"""

from __future__ import annotations

from ..._language.calls import FUNCTION_NAMES, Node, calls_in
from ..._language.scope import CallError, Unknown
from ..engine.folding import fold
from ..engine.queries import small_query
from ..engine.rule import Example, Rule, StandInRefusal
from ..engine.rule_context import RuleContext


def rewrite(context: RuleContext, call: Node) -> Node:
    try:
        return context.step(call)
    except (Unknown, CallError):
        args = call["contains"]
    # A condition can read parameters, and takes its own function names for calls.
    fits_condition = context.in_condition or all(
        name == "get_param" for _path, name, _args in calls_in(args, FUNCTION_NAMES)
    )
    listed = isinstance(args, list) and len(args) == 2 and isinstance(args[1], list) and args[1]
    if not (context.target.has("if") and listed and fits_condition):
        return fold(context, call)
    tests = [{"equals": [args[0], item]} for item in args[1]]
    condition = {"or": tests} if len(tests) > 1 else tests[0]
    return condition if context.in_condition else {"if": [condition, True, False]}


def stand_in(context: RuleContext, call: Node) -> Node:
    args = call["contains"]
    if not isinstance(args, list) or len(args) != 2:
        raise StandInRefusal
    return small_query(context, "$.data[0] in $.data[1]", args)


RULE = Rule(
    "contains",
    ("contains",),
    rewrite,
    stand_in=stand_in,
    in_conditions=True,
    example=Example(
        "2017-09-01",
        {"version": "2016-10-14"},
        """
        parameters:
          name: {type: string}
        conditions:
          is_front: {contains: [{get_param: name}, [web, proxy]]}
        outputs:
          result:
            value: {if: [is_front, public, private]}
        """,
    ),
)
