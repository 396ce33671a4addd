"""`if` is replaced by the branch that it takes.

Up to 2015-04-30, a condition on booleans or on parameters with `allowed_values` can become `Fn::Select` instead.
That evaluates both branches, so neither may be able to fail, or make the resource wait for another.
"""

from __future__ import annotations

from ..._language.calls import Node, call_name, calls_in, data_map, map_children
from ..._language.evaluator import may_vanish
from ..._language.scope import CallError, Unknown
from ..._language.shapes import BOOLEAN
from ..._language.versions import NEWTON
from ..analysis.can_fail import can_fail
from ..analysis.dependencies import references
from ..engine.folding import each_choice
from ..engine.rule import Example, Rule
from ..engine.rule_context import RuleContext

_MAX_PARAMETERS = 3


def rewrite(context: RuleContext, call: Node) -> Node:
    with context.refusing(f"if needs {NEWTON}", target=f"{NEWTON} or later"):
        return _chosen(context, call, is_chain=any(calls_in(call["if"], ("if",))))


def _chosen(context: RuleContext, call: Node, *, is_chain: bool) -> Node:
    try:
        branch = context.step(call)
    except Unknown as unknown:
        if not _can_select(context, call, unknown.parameter):
            raise
        cases = {
            str(value): _chosen(context, call, is_chain=is_chain) for value in each_choice(context, unknown.parameter)
        }
        if not cases:
            raise
        key = {"get_param": unknown.parameter}
        if context.shape(key).within(BOOLEAN):
            return {"Fn::Select": [{"str_replace": {"template": "$value", "params": {"$value": key}}}, cases]}
        return {"Fn::Select": [key, data_map(cases)]}
    return _settled(context, branch) if is_chain and context.supposed_parameters else branch


def _settled(context: RuleContext, node: Node) -> Node:
    """Without each `if` that the supposed values decide. Left for later, it would be split on them again."""
    if call_name(node) != "if":
        return map_children(node, lambda _key, child: _settled(context, child))
    if may_vanish(node):
        return node
    try:
        branch = context.step(node)
    except CallError:
        return node
    except Unknown:
        args = map_children(node["if"], lambda index, arg: _settled(context, arg) if index else arg)
        return node if args is node["if"] else {"if": args}
    return _settled(context, branch)


def _can_select(context: RuleContext, call: Node, parameter: str | None) -> bool:
    options, branches = context.target.options, call["if"][1:]
    if (options.bind or options.bind_defaults) and not context.bound:
        return False  # With values to bind, one plain branch is the better result.
    return (
        context.target.has("Fn::Select")
        # The number 1.0 is allowed where 1 is, but prints differently.
        and context.model.parameter(parameter).get("type") != "number"
        and len(context.supposed_parameters) < _MAX_PARAMETERS
        and not can_fail(context.model, branches)
        # This fails in a top stack, and Fn::Select evaluates every branch.
        and not any(calls_in(branches, ("resource_facade",)))
        and not (context.implies_dependencies and any(references(context.model.evaluator(), branches)))
    )


RULE = Rule(
    "if",
    ("if",),
    rewrite,
    example=Example(
        "2016-10-14",
        {"version": "2015-04-30"},
        """
        parameters:
          large: {type: boolean}
        conditions:
          is_large: {get_param: large}
        outputs:
          result:
            value: {if: [is_large, m1.large, m1.small]}
        """,
    ),
)
