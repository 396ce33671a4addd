"""Values that reach a join or a replacement. Only from 2015-10-15 may they be lists or maps."""

from __future__ import annotations

from ..._language.calls import Node, call_name, is_map
from ..._language.functions.text import json_text
from ..._language.scope import Unknown
from ..._language.shapes import STRUCTURE, UNKNOWN, Shape
from ..._language.versions import LIBERTY
from .rule import Refusal
from .rule_context import Site


def printable(site: Site, node: Node, allowed: Shape) -> Node:
    """An expression that prints the same, and that an old join or replacement takes."""
    shape = site.shape(node)
    if shape.within(allowed):
        return node
    try:
        value = site.value(node)
    except Unknown:
        if _is_assumed(site, shape, allowed):
            return node
        if call_name(node) == "if" and site.bound:
            return printable(site, site.step(node), allowed)
        if not shape.may_be(STRUCTURE) and not shape.may_be(UNKNOWN):
            return node  # A number in a join, which fails in every version.
        raise
    return json_text(value) if isinstance(value, (dict, list)) else value


def holds_printables(site: Site, node: Node, container: Shape, allowed: Shape) -> bool:
    """Whether a call gives a list or a map that an old join or replacement takes as it is."""
    shape = site.shape(node)
    if shape.within(container) and shape.members().within(allowed):
        return True
    return shape.within(container, UNKNOWN) and _is_assumed(site, shape.members(), allowed)


def _is_assumed(site: Site, shape: Shape, allowed: Shape) -> bool:
    return shape.within(allowed, UNKNOWN) and site.assumes("joins_text", "a value of unknown shape is text")


def way_out(site: Site, nodes: Node) -> str | None:
    """The assumption that would help with these values, if any would."""
    return None if "joins_text" in site.move.options.assume or _has_structure(site, nodes) else "joins_text"


def _has_structure(site: Site, nodes: Node) -> bool:
    return site.shape(nodes).members().may_be(STRUCTURE)


def refuse_waking(site: Site, values: Node) -> None:
    """An old call that always fails on a list or a map would start to print it."""
    if site.move.target.date < LIBERTY or not (isinstance(values, list) or is_map(values)):
        return
    for value in values.values() if isinstance(values, dict) else values:
        shape = site.shape(value)
        if shape.kinds and shape.within(STRUCTURE):
            raise Refusal(
                f"A list or a map is used as text here. Heat fails on that today, but from {LIBERTY} it would print "
                "it as JSON without a word. Correct it first."
            )
