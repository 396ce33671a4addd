"""`list_concat_unique` is folded, so every item must be known.

Otherwise, from 2016-10-14 and with `small_values`, `yaql` stands in.
"""

from __future__ import annotations

from ..._language.calls import Node
from ..._language.engines import UNIQUE_KEEPS_FIRST
from ..engine.folding import fold
from ..engine.queries import CONCATENATION, small_query
from ..engine.rule import Example, Rule, StandInRefusal
from ..engine.rule_context import RuleContext


def stand_in(context: RuleContext, call: Node) -> Node:
    if not UNIQUE_KEEPS_FIRST.is_in(context.target.source_engine):
        raise StandInRefusal
    return small_query(context, f"{CONCATENATION}.distinct()", call["list_concat_unique"], is_summed=True)


RULE = Rule(
    "list-concat-unique",
    ("list_concat_unique",),
    fold,
    stand_in=stand_in,
    example=Example(
        "2017-09-01",
        {"version": "2017-02-24"},
        """
        outputs:
          result:
            value: {list_concat_unique: [[a, b], [b, c]]}
        """,
    ),
)
