"""The `permutations` key of `repeat` goes.

Before 2017-09-01 Heat ignores it without a word. So going down, `false` means unrolling the loop in pairs, and
going up, a key that was ignored must not start to count. Where the lengths of the lists are not known, `yaql` stands in
from 2016-10-14, with `small_values`.
"""

from __future__ import annotations

from ..._language.calls import Node, is_map, without
from ..._language.evaluator import may_vanish
from ..._language.key_order import key_orders
from ..._language.shapes import LIST, NULL, STRING
from ..._language.versions import PIKE
from ..engine.queries import or_null, small_query
from ..engine.rule import Example, Rule, StandInRefusal, Target
from ..engine.rule_context import RuleContext
from .repeat import unroll

#: The lists must be of one length, and null in place of any of them gives no rounds.
_LISTS = "$.data.lists.assert($.where($ != null).select($.count()).distinct().count() < 2).select($ or []).toList()"
_IN_ANY_VALUE = (
    "def(fill, switch(isString($) => ${}, isList($) => $.select(fill($)), "
    "isDict($) => $.items().toDict(fill($[0]), fill($[1])), true => $)) -> fill($data.template)"
)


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


def stand_in(context: RuleContext, call: Node) -> Node:
    args = call["repeat"]
    loops = args.get("for_each")
    if args["permutations"] is not False or "template" not in args or not is_map(loops) or not loops:
        raise StandInRefusal
    if any(not isinstance(name, str) or may_vanish(items) for name, items in loops.items()):
        raise StandInRefusal
    names, *other_orders = key_orders(context.target.source_engine, loops)
    if other_orders:
        raise StandInRefusal
    replacing = "".join(f".replace($data.placeholders[{at}], $row[{at}])" for at in range(len(names)))
    is_text = context.shape(args["template"]).within(STRING)
    filled = f"$data.template{replacing}" if is_text else _IN_ANY_VALUE.format(replacing)
    rows = f"$lists[0].zip({', '.join(f'$lists[{at}]' for at in range(1, len(names)))})"
    expression = f"let(data => $.data, lists => {_LISTS}) -> {rows}.select(let(row => $) -> {filled})"
    lists = [loops[name] for name in names]
    data = {"placeholders": list(names), "lists": lists, "template": or_null(args["template"])}
    return small_query(context, expression, data)


def _is_one_list(context: RuleContext, args: Node) -> bool:
    lists = args.get("for_each")
    return is_map(lists) and len(lists) == 1 and context.shape(lists).members().within(LIST, NULL)


def applies(target: Target) -> bool:
    return target.has("repeat") and target.passes(PIKE)


RULE = Rule(
    "permutations",
    ("repeat",),
    rewrite,
    stand_in=stand_in,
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
