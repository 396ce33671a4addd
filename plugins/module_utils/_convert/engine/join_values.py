"""Values that reach a join or a replacement. Only from 2015-10-15 may they be lists or maps."""

from __future__ import annotations

from ..._language.calls import Node, call_name, is_map
from ..._language.functions.text import json_text
from ..._language.scope import Unknown
from ..._language.shapes import MAP, STRUCTURE, UNKNOWN, Shape
from ..._language.versions import LIBERTY
from .rule import Refusal
from .rule_context import RuleContext


def as_printable(context: RuleContext, node: Node, allowed: Shape) -> Node:
    """An expression that prints the same, and that an old join or replacement takes."""
    shape = context.shape(node)
    if shape.within(allowed):
        return node
    try:
        value = context.value(node)
    except Unknown as unknown:
        if shape.within(STRUCTURE) and unknown.parameter not in context.model.parameters:
            kind = "a map" if shape.within(MAP) else "a list"
            raise Refusal(
                f"Before {LIBERTY} Heat cannot print {kind} as text, and this call has to. "
                f"Write the JSON out as text, or target {LIBERTY} or later."
            ) from None
        if _is_assumed(context, shape, allowed):
            return node
        if call_name(node) == "if" and context.bound:
            return as_printable(context, context.step(node), allowed)
        if not shape.may_be(STRUCTURE) and not shape.may_be(UNKNOWN):
            return node  # A number in a join, which fails in every version.
        raise
    return json_text(value) if isinstance(value, (dict, list)) else value


def holds_printables(context: RuleContext, node: Node, container: Shape, allowed: Shape) -> bool:
    """Whether a call gives a list or a map that an old join or replacement takes as it is."""
    shape = context.shape(node)
    if shape.within(container) and shape.members().within(allowed):
        return True
    return shape.within(container, UNKNOWN) and _is_assumed(context, shape.members(), allowed)


def _is_assumed(context: RuleContext, shape: Shape, allowed: Shape) -> bool:
    return shape.within(allowed, UNKNOWN) and context.assumes("joins_text", "a value of unknown shape is text")


def way_out(context: RuleContext, nodes: Node) -> str | None:
    """The assumption that would help with these values, if any would."""
    return None if "joins_text" in context.target.options.assume or _has_structure(context, nodes) else "joins_text"


def _has_structure(context: RuleContext, nodes: Node) -> bool:
    return context.shape(nodes).members().may_be(STRUCTURE)


def refuse_new_json(context: RuleContext, values: Node) -> None:
    """An old call that always fails on a list or a map would start to print it."""
    if context.target.version.date < LIBERTY or not (isinstance(values, list) or is_map(values)):
        return
    for value in values.values() if isinstance(values, dict) else values:
        shape = context.shape(value)
        if shape.kinds and shape.within(STRUCTURE):
            raise Refusal(
                f"A list or a map is used as text here. Heat fails on that today, but from {LIBERTY} it would print "
                "it as JSON, with no error. Correct it first."
            )
