"""`filter` is folded, so its lists must be known.

Otherwise, for 2016-10-14 and with `small_values`, `yaql` stands in.
"""

from __future__ import annotations

from ..._language.calls import Node
from ..._language.evaluator import may_vanish
from ..analysis.can_fail import can_fail
from ..engine.folding import fold
from ..engine.queries import small_query
from ..engine.rule import Example, Rule, StandInRefusal
from ..engine.rule_context import RuleContext

#: Like `filter`, it gives back anything empty as it is.
_EXPRESSION = "let(unwanted => $.data[0] or []) -> $.data[1] and $.data[1].where(not $unwanted.contains($))"


def stand_in(context: RuleContext, call: Node) -> Node:
    args = call["filter"]
    if not isinstance(args, list) or len(args) != 2:
        raise StandInRefusal
    # For an empty list, filter never evaluates the unwanted values.
    if can_fail(context.model, args[0]) and not (isinstance(args[1], list) and args[1] and not may_vanish(args[1][0])):
        raise StandInRefusal
    return small_query(context, _EXPRESSION, args)


RULE = Rule(
    "filter",
    ("filter",),
    fold,
    stand_in=stand_in,
    example=Example(
        "2017-02-24",
        {"version": "2016-10-14"},
        """
        outputs:
          result:
            value: {filter: [[''], [a, '', b]]}
        """,
    ),
)
