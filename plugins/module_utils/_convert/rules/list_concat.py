"""`list_concat` is folded, so the lengths of its lists must be known.

The items may stay variable, and an `if` among the lists moves outwards. Otherwise, from 2016-10-14 and with
`small_values`, `yaql` stands in.
"""

from __future__ import annotations

from ..._language.calls import Node
from ..engine.folding import fold
from ..engine.queries import CONCATENATION, small_query
from ..engine.rule import Example, Rule
from ..engine.rule_context import RuleContext


def stand_in(context: RuleContext, call: Node) -> Node:
    return small_query(context, CONCATENATION, call["list_concat"], is_summed=True)


RULE = Rule(
    "list-concat",
    ("list_concat",),
    fold,
    stand_in=stand_in,
    example=Example(
        "2017-09-01",
        {"version": "2016-10-14"},
        """
        parameters:
          name: {type: string}
          large: {type: boolean}
        conditions:
          is_large: {get_param: large}
        outputs:
          result:
            value: {list_concat: [[{get_param: name}], {if: [is_large, [cache], []]}]}
        """,
    ),
)
