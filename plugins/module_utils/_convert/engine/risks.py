"""Differences between engines that only some values bring out, and that no rewrite avoids."""

from __future__ import annotations

from ..._language.calls import Node, call_name, calls_in
from ..._language.engines import Ability
from ..._language.shapes import NULL, UNKNOWN
from ..analysis.inference import attribute, infer
from ..analysis.model import Model
from .rule_context import RuleContext


def may_stay_null(model: Model, node: Node) -> bool:
    """Whether it may be null once the resources exist. Until then, every attribute is."""
    if not infer(model, node).may_be(NULL):
        return False
    args = node["get_attr"] if call_name(node) == "get_attr" else None
    if not isinstance(args, list) or len(args) != 2:  # A path may find nothing.
        return True
    shape = attribute(model.resource(args[0]), args[1:])
    return shape.may_be(NULL) or shape.may_be(UNKNOWN)


def meets_null(context: RuleContext, node: Node) -> bool:
    """For what may be null: whether no assumption can rule that out.

    Heat tries a resource out while every attribute is null, and a type that is switched off never gives anything else.
    """
    read = [args[0] for _path, _name, args in calls_in(node, ("get_attr",)) if isinstance(args, list) and args]
    is_off = any(context.model.resource(name).is_switched_off for name in read)
    return context.implies_dependencies or not read or is_off


def rely_on(context: RuleContext, change: Ability, what: str, call: Node = None) -> None:
    """Refuse unless the user states that `what` is true.

    Where only an older version is asked for, the cloud may well be new enough, so there is a warning instead.
    """
    lacking = context.target.source_version.functions - context.target.version.functions
    if any(calls_in(call, lacking)):
        return  # The rule is asked again once these are rewritten, which may show the values.
    if not (context.target.options.version and context.target.loses(change)):
        context.require("safe_values", f"{change.lack}, and nothing shows that {what}", what)
    elif not context.assumes("safe_values", what):
        context.note("warning", f"{change.lack}. For such a cloud, make sure that {what}.")
