"""The `permutations` key of `repeat` goes.

Before 2017-09-01 Heat ignores it without a word. So going down, `false` means unrolling the loop in pairs, and
going up, a key that was ignored must not start to count.
"""

from __future__ import annotations

from ..._language.calls import Node, is_map, without
from ..._language.shapes import LIST, NULL
from ..._language.versions import PIKE
from ..engine.rule import Example, Rule, Target
from ..engine.rule_context import RuleContext
from .repeat import unroll


def rewrite(context: RuleContext, call: Node) -> Node:
    args = call["repeat"]
    if not is_map(args) or "permutations" not in args:
        return call
    if context.target.source_version.date < PIKE:
        context.drop(args["permutations"])
    elif args["permutations"] is not True and not _is_one_list(context, args):
        with context.refusing(f"permutations: false needs {PIKE}", target=f"{PIKE} or later"):
            return unroll(context, args)
    return {"repeat": without(args, "permutations")}


def _is_one_list(context: RuleContext, args: Node) -> bool:
    lists = args.get("for_each")
    return is_map(lists) and len(lists) == 1 and context.shape(lists).members().within(LIST, NULL)


def applies(target: Target) -> bool:
    return target.has("repeat") and (target.lowers_past(PIKE) or target.raises_to(PIKE))


RULE = Rule(
    "permutations",
    ("repeat",),
    rewrite,
    applies=applies,
    example=Example(
        "2017-09-01",
        {"version": "2017-02-24"},
        """
        outputs:
          result:
            value:
              repeat:
                for_each: {HOST: [db, web], PORT: ['3306', '80']}
                template: HOST:PORT
                permutations: false
        """,
    ),
)
