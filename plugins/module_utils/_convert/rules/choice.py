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
from ..engine.rule_context import Site

_MAX_PARAMETERS = 3


def rewrite(site: Site, call: Node) -> Node:
    with site.refusing(f"if needs {NEWTON}", target=f"{NEWTON} or later"):
        return _chosen(site, call, is_chain=any(calls_in(call["if"], ("if",))))


def _chosen(site: Site, call: Node, *, is_chain: bool) -> Node:
    try:
        branch = site.step(call)
    except Unknown as unknown:
        if not _can_select(site, call, unknown.parameter):
            raise
        cases = {str(value): _chosen(site, call, is_chain=is_chain) for value in each_choice(site, unknown.parameter)}
        if not cases:
            raise
        key = {"get_param": unknown.parameter}
        if site.shape(key).within(BOOLEAN):
            return {"Fn::Select": [{"str_replace": {"template": "$value", "params": {"$value": key}}}, cases]}
        return {"Fn::Select": [key, data_map(cases)]}
    return _settled(site, branch) if is_chain and site.supposed_parameters else branch


def _settled(site: Site, node: Node) -> Node:
    """Without each `if` that the supposed values decide. Left for later, it would be split on them again."""
    if call_name(node) != "if":
        return map_children(node, lambda _key, child: _settled(site, child))
    if may_vanish(node):
        return node
    try:
        branch = site.step(node)
    except CallError:
        return node
    except Unknown:
        args = map_children(node["if"], lambda index, arg: _settled(site, arg) if index else arg)
        return node if args is node["if"] else {"if": args}
    return _settled(site, branch)


def _can_select(site: Site, call: Node, parameter: str | None) -> bool:
    options, branches = site.move.options, call["if"][1:]
    if (options.bind or options.bind_defaults) and not site.bound:
        return False  # With values to bind, one plain branch is the better result.
    return (
        site.move.target_has("Fn::Select")
        # The number 1.0 is allowed where 1 is, but prints differently.
        and site.model.parameter(parameter).get("type") != "number"
        and len(site.supposed_parameters) < _MAX_PARAMETERS
        and not can_fail(site.model, branches)
        and not (site.implies_dependencies and any(references(site.model.evaluator(), branches)))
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
