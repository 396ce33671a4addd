"""The `permutations` key of `repeat` goes.

Before 2017-09-01 Heat ignores it without a word. So going down, `false` means unrolling the loop in pairs, and
going up, a key that was ignored must not start to count.
"""

from __future__ import annotations

from ..._language.calls import Node, is_map, without
from ..._language.shapes import LIST, NULL
from ..._language.versions import PIKE
from ..engine.rule import Example, Move, Rule
from ..engine.rule_context import Site
from .repeat import unroll


def rewrite(site: Site, call: Node) -> Node:
    args = call["repeat"]
    if not is_map(args) or "permutations" not in args:
        return call
    if site.move.source.date < PIKE:
        site.drop(args["permutations"])
    elif args["permutations"] is not True and not _is_one_list(site, args):
        with site.refusing(f"permutations: false needs {PIKE}", target=f"{PIKE} or later"):
            return unroll(site, args)
    return {"repeat": without(args, "permutations")}


def _is_one_list(site: Site, args: Node) -> bool:
    lists = args.get("for_each")
    return is_map(lists) and len(lists) == 1 and site.shape(lists).members().within(LIST, NULL)


def applies(move: Move) -> bool:
    return move.target_has("repeat") and (move.lowers_past(PIKE) or move.raises_to(PIKE))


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
