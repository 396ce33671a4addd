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
from ..engine.rule_context import Site
from .fn_split import is_well_formed
from .select_path import applies


def rewrite(site: Site, call: Node) -> Node:
    if site.move.target_has("Fn::Select"):
        return _folded_where_known(site, call)
    with site.refusing(f"Fn::Select was removed in {LIBERTY}", target=f"{KILO} or earlier"):
        return _without_select(site, call)


def _folded_where_known(site: Site, call: Node) -> Node:
    """Folding a link further in may leave a chain that becomes a path."""
    try:
        return site.step(call)
    except CallError:
        return call
    except Unknown:
        index, collection = call["Fn::Select"]
        inner = _folded_where_known(site, collection) if call_name(collection) == "Fn::Select" else collection
        return call if inner is collection else {"Fn::Select": [index, inner]}


def _without_select(site: Site, call: Node) -> Node:
    try:
        return site.step(call)
    except Unknown:
        index, collection = call["Fn::Select"]
        name = call_name(collection)
        if name == "if":
            return map_alternatives((), collection, lambda _path, branch: {"Fn::Select": [index, branch]})
        if name == "Fn::Select":
            return {"Fn::Select": [index, _without_select(site, collection)]}
        if name in ("Fn::Split", "str_split") and is_well_formed(collection[name]):
            return _split_at(site, collection[name], site.value(index))
        if site.move.target_has("if") and call_name(index) == "get_param" and isinstance(index["get_param"], str):
            cases = [(value, site.step(call)) for value in each_choice(site, index["get_param"])]
            if cases:
                result = cases.pop()[1]
                for value, item in reversed(cases):
                    result = {"if": [{"equals": [index, value]}, item, result]}
                return result
        raise


def _split_at(site: Site, args: list[Node], index: Node) -> Node:
    if str(index) not in ("0", "-1") or site.shape(args[1]).may_be(NULL):
        problem = "Fn::Select gives '' for a part that is not there, and str_split does not"
        site.require("paths_exist", problem, "the text has this part")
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
