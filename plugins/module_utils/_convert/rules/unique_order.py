"""Up to train, `list_concat_unique` keeps the last of equal items, and later the first, so the order can differ.

Where it does for the values that the template has or defaults to, the call is folded. If the lists are not known, a
`yaql` keeps the first of equal items, and fails with an error on more than 200. With `safe_values`, the call stays as
it is. An upgrade needs `safe_values`, because no function has the old order.
"""

from __future__ import annotations

from ..._language.calls import Node
from ..._language.engines import UNIQUE_KEEPS_FIRST
from ..._language.functions.queries import MOST_ITEMS
from ..._language.shapes import LIST, NULL, UNKNOWN, union
from ..._spelling import option
from ..engine.folding import by_cases
from ..engine.queries import CONCATENATION, IS_SMALL, limited_query
from ..engine.risks import rely_on
from ..engine.rule import Example, Rule, StandInRefusal
from ..engine.rule_context import RuleContext
from ..engine.samples import reads_differently


def rewrite(context: RuleContext, call: Node) -> Node:
    if reads_differently(context, call):
        later = context.target.keeping(UNIQUE_KEEPS_FIRST)
        with context.refusing(f"{UNIQUE_KEEPS_FIRST.lack}, which changes the order here", target=later):
            return by_cases(context, lambda: context.step(call))
    if context.model.literal(call) is None and not _is_mistake(context, call):
        rely_on(context, UNIQUE_KEEPS_FIRST, "these lists never repeat an item", call)
    return call


def stand_in(context: RuleContext, call: Node) -> Node:
    if not context.target.loses(UNIQUE_KEEPS_FIRST):
        raise StandInRefusal
    new = limited_query(context, f"{CONCATENATION}.distinct()", call["list_concat_unique"], is_summed=True)
    if context.target.options.version:
        context.stand_on("small_values", IS_SMALL)
    elif not context.assumes("small_values", IS_SMALL):
        context.note(
            "warning",
            f"{UNIQUE_KEEPS_FIRST.lack}, so a yaql takes its place. Heat stops that with an error above {MOST_ITEMS} "
            f"items. If these lists never repeat an item, {option('assume', ['safe_values'])} keeps the call.",
        )
    return new


def _is_mistake(context: RuleContext, call: Node) -> bool:
    """It fails on every engine, which a `yaql` would hide from validation."""
    parts = call["list_concat_unique"]
    return isinstance(parts, list) and not all(
        context.shape(part).may_be(union([LIST, NULL, UNKNOWN])) for part in parts
    )


RULE = Rule(
    "unique-order",
    ("list_concat_unique",),
    rewrite,
    stand_in=stand_in,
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
