"""Ocata and pike reject a resource in which an `if` chooses a written null, so a `yaql` gives that null."""

from __future__ import annotations

from ..._language.calls import Node, map_children
from ..engine.rule import Example, Rule, Target
from ..engine.rule_context import RuleContext

_FAULTY = ("ocata", "pike")


def rewrite(context: RuleContext, call: Node) -> Node:
    if context.place.path[0] != "resources" or not isinstance(call["if"], list):
        return call
    null = {"yaql": {"expression": "null"}}
    args = map_children(call["if"], lambda at, arg: null if at and arg is None else arg)
    return call if args is call["if"] else {"if": args}


def applies(target: Target) -> bool:
    is_faulty = target.engine is not None and target.engine.name in _FAULTY
    return is_faulty and target.has("if") and target.source_engine.name not in _FAULTY


RULE = Rule(
    "null-branch",
    ("if",),
    rewrite,
    applies=applies,
    example=Example(
        "2016-10-14",
        {"release": "ocata"},
        """
        parameters:
          is_named: {type: boolean, default: false}
        resources:
          network:
            type: OS::Neutron::Net
            properties:
              name: {if: [{get_param: is_named}, private, null]}
        """,
    ),
)
