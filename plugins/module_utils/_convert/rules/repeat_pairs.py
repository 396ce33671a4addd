"""On pike, a `repeat` with `permutations: false` fails if one list is null and another is not.

Heat tries a resource's properties out while every attribute is null, so a resource cannot pair an attribute with
another list. The loop is unrolled, or `yaql` stands in with `small_values`. In an output, an attribute that may stay
null needs `safe_values`.
"""

from __future__ import annotations

from ..._language.calls import Node, is_map
from ..._language.engines import PAIRS_TAKE_NULL
from ..._language.shapes import NULL
from ..._language.versions import PIKE
from ..engine.risks import may_stay_null, meets_null, rely_on
from ..engine.rule import Example, Rule
from ..engine.rule_context import RuleContext
from .permutations import stand_in
from .repeat import unroll


def rewrite(context: RuleContext, call: Node) -> Node:
    args = call["repeat"]
    if not is_map(args) or args.get("permutations") is not False or not is_map(args.get("for_each")):
        return call
    lists = list(args["for_each"].values())
    doubtful = [items for items in lists if context.shape(items).may_be(NULL)]
    if len(lists) < 2 or not doubtful:
        return call
    if len(doubtful) < len(lists) and meets_null(context, doubtful):
        with context.refusing(PAIRS_TAKE_NULL.lack, target=PAIRS_TAKE_NULL.releases):
            return unroll(context, args)
    if any(may_stay_null(context.model, items) for items in doubtful):
        rely_on(context, PAIRS_TAKE_NULL, "each of these lists always has a value", call)
    return call


RULE = Rule(
    "repeat-pairs",
    ("repeat",),
    rewrite,
    applies=lambda target: target.loses(PAIRS_TAKE_NULL) and target.version.date >= PIKE,
    fails_loudly=True,
    stand_in=stand_in,
    example=Example(
        "2017-09-01",
        {"release": "pike"},
        """
        outputs:
          result:
            value:
              repeat:
                for_each: {<%host%>: [a, b], <%port%>: null}
                template: <%host%>:<%port%>
                permutations: false
        """,
    ),
)
