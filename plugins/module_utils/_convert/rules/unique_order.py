"""Up to train, `list_concat_unique` keeps the last of equal items, and later the first, so the order can differ.

Where it does for the values that the template has or defaults to, the call is folded. Where only other values could
make it differ, there is a warning.
"""

from __future__ import annotations

from ..._language.calls import Node
from ..._language.engines import UNIQUE_KEEPS_FIRST
from ..engine.folding import by_cases
from ..engine.rule import Example, Rule
from ..engine.rule_context import RuleContext
from ..engine.samples import reads_differently


def rewrite(context: RuleContext, call: Node) -> Node:
    if reads_differently(context, call):
        with context.refusing(f"{UNIQUE_KEEPS_FIRST.lack}, which changes the order here", target=_same_side(context)):
            return by_cases(context, lambda: context.step(call))
    if context.model.literal(call) is None:
        context.note("warning", f"{UNIQUE_KEEPS_FIRST.lack}. If these lists repeat an item, the order changes.")
    return call


def _same_side(context: RuleContext) -> str | None:
    return UNIQUE_KEEPS_FIRST.releases if context.target.loses(UNIQUE_KEEPS_FIRST) else None


RULE = Rule(
    "unique-order",
    ("list_concat_unique",),
    rewrite,
    applies=lambda target: target.crosses(UNIQUE_KEEPS_FIRST) and target.has("list_concat_unique"),
    example=Example(
        "2017-09-01",
        {"release": "train"},
        """
        outputs:
          result:
            value: {list_concat_unique: [[b, a], [b, c]]}
        """,
    ),
)
