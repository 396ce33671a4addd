"""Any other `Fn::Select` is replaced by the item that it picks.

Resources that the other items name go into `depends_on`. An index that is a parameter with `allowed_values` becomes
an `if`, and a pick from `Fn::Split` becomes `str_split` with an index.
"""

from __future__ import annotations

from ..._language.calls import Node, call_name
from ..._language.definitions import map_alternatives
from ..._language.scope import CallError, Unknown
from ..._language.shapes import NULL
from ..._language.versions import KILO, LIBERTY
from ..engine.folding import each_choice
from ..engine.rule import Example, Rule
from ..engine.rule_context import RuleContext
from .fn_split import is_well_formed
from .select_path import applies


def rewrite(context: RuleContext, call: Node) -> Node:
    if context.target.has("Fn::Select"):
        return _folded_where_known(context, call)
    with context.refusing(f"Fn::Select was removed in {LIBERTY}", target=f"{KILO} or earlier"):
        return _without_select(context, call)


def _folded_where_known(context: RuleContext, call: Node) -> Node:
    """Folding a link further in may leave a chain that becomes a path."""
    try:
        return context.step(call)
    except CallError:
        return call
    except Unknown:
        index, collection = call["Fn::Select"]
        inner = _folded_where_known(context, collection) if call_name(collection) == "Fn::Select" else collection
        return call if inner is collection else {"Fn::Select": [index, inner]}


def _without_select(context: RuleContext, call: Node) -> Node:
    try:
        return context.step(call)
    except Unknown:
        index, collection = call["Fn::Select"]
        name = call_name(collection)
        if name == "if":
            return map_alternatives((), collection, lambda _path, branch: {"Fn::Select": [index, branch]})
        if name == "Fn::Select":
            return {"Fn::Select": [index, _without_select(context, collection)]}
        if name in ("Fn::Split", "str_split") and is_well_formed(collection[name]):
            return _split_at(context, collection[name], context.value(index))
        if context.target.has("if") and call_name(index) == "get_param" and isinstance(index["get_param"], str):
            cases = [(value, context.step(call)) for value in each_choice(context, index["get_param"])]
            if cases:
                result = cases.pop()[1]
                for value, item in reversed(cases):
                    result = {"if": [{"equals": [index, value]}, item, result]}
                return result
        raise


def _split_at(context: RuleContext, args: list[Node], index: Node) -> Node:
    if str(index) not in ("0", "-1") or context.shape(args[1]).may_be(NULL):
        problem = "Fn::Select gives '' for a part that is not there, and str_split does not"
        context.require("paths_exist", problem, "the text has this part")
    return {"str_split": [*args, index]}


RULE = Rule(
    "select-fold",
    ("Fn::Select",),
    rewrite,
    applies=applies,
    example=Example(
        "2014-10-16",
        {"version": "2015-10-15"},
        """
        outputs:
          result:
            value: {Fn::Select: [small, {small: m1.small, large: m1.large}]}
        """,
    ),
)
