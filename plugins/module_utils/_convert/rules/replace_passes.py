"""Before newton, a replacement takes one key after another, and searches the text that it has just inserted.

Liberty and mitaka take the longest key first; earlier engines have an order of their own. That matters where a key
lies inside another key or a value, or is a short plain word that a later value may well hold. Going down, the keys get
names that no value holds. Going up, the replacement becomes one inside another, in the order that it had.
"""

from __future__ import annotations

import re
from collections.abc import Sequence
from functools import lru_cache

from ..._language.calls import Node, call_name, call_parts, calls_in, data_map, is_map, section
from ..._language.engines import COMPUTED_PARAMS, LONGEST_KEY_FIRST, SINGLE_PASS
from ..._language.evaluator import stored_key
from ..._language.functions.text import printed, replace_once
from ..._language.key_order import replacement_orders
from ..._language.releases import Release
from ..._language.scope import Unknown
from ..._language.shapes import TEXT, UNKNOWN, union
from ..engine.risks import rely_on
from ..engine.rule import Example, Refusal, Rule, Target
from ..engine.rule_context import RuleContext
from ..engine.samples import is_ordinary, reads_differently, sample

#: A key and a later one, where the first changes what the second finds.
Effects = frozenset[tuple[str, str, str]]


def rewrite(context: RuleContext, call: Node) -> Node:
    name, args = call_parts(call)
    if name == "Fn::Replace":
        params, template = args if isinstance(args, list) and len(args) == 2 else (None, None)
    else:
        params, template = section(call, name).get("params"), section(call, name).get("template")
    if call_name(params):
        return _with_computed_params(context, call, template, params)
    if not isinstance(params, dict) or len(params) < 2 or "" in params:
        return call
    params = {stored_key(key): value for key, value in params.items()}
    risks, target = _Risks(context, template, params), context.target
    meant = risks.effects(target.source_engine)
    if len(meant.union(*map(risks.effects, _unlike(target)))) == 1 and not risks.show_in_sample():
        return call
    if SINGLE_PASS.is_in(target.source_engine) and not all(map(_is_marker, params.values())):
        return _with_markers(context, name, template, params, risks)
    if len(meant) > 1:
        raise Refusal(
            f"{LONGEST_KEY_FIRST.lack}, which varies for these keys and changes the result. "
            "Rename the keys so that none lies inside another key or a value, or nest one replacement in another."
        )
    for layer in risks.layers(min(replacement_orders(target.source_engine, params))):
        template = _call(name, template, {key: params[key] for key in layer})
    return template


class _Risks:
    """How the keys of one replacement can get in each other's way."""

    def __init__(self, context: RuleContext, template: Node, params: dict[str, Node]) -> None:
        self._context, self._keys = context, list(params)
        self.text = str(sample(context, template))
        self.values = {key: printed(sample(context, value), structures=True) for key, value in params.items()}
        ordinary = [key for key in params if is_ordinary(key)]
        open_ended = [key for key, value in params.items() if ordinary and _may_be_any_text(context, value)]
        found = [key for key in params if not _is_text(template) or key in template or key in repr(self.values)]
        #: Each key with another that its value may hold.
        self.inserted = {(key, other) for key in found for other in params if other in self.values[key]}
        self.inserted |= {(key, other) for key in open_ended if key in found for other in ordinary}
        self.inserted -= {(key, key) for key in params}
        self._nested = {(key, other) for key in params for other in found if key != other and key in other}

    def effects(self, engine: Release) -> set[Effects]:
        """For each order that the engine may take, the pairs of keys whose order counts."""
        pairs = [("hides", *pair) for pair in self._nested]
        pairs += [] if SINGLE_PASS.is_in(engine) else [("inserts", *pair) for pair in self.inserted]
        orders = replacement_orders(engine, self._keys) if pairs else {()}
        return {frozenset(pair for pair in pairs if order.index(pair[1]) < order.index(pair[2])) for order in orders}

    def show_in_sample(self) -> bool:
        target, call = self._context.target, _call("str_replace", self.text, self.values)
        return len({sample(self._context, call, each) for each in _unlike(target)}) > 1

    def layers(self, order: Sequence[str]) -> list[list[str]]:
        """The keys in runs that can share a replacement."""
        related = self.inserted | self._nested
        layers: list[list[str]] = [[]]
        for key in order:
            if any((key, other) in related or (other, key) in related for other in layers[-1]):
                layers.append([])
            layers[-1].append(key)
        return layers if len(layers) > 1 else [[key] for key in order]


@lru_cache(maxsize=64)
def _unlike(target: Target) -> list[Release]:
    """Of the engines of the source and of the result, one for each way to replace."""
    engines = [*target.readers, target.source_engine]
    return list({(SINGLE_PASS.is_in(each), LONGEST_KEY_FIRST.is_in(each)): each for each in engines}.values())


def _call(name: str, template: Node, params: Node) -> Node:
    params = data_map(params)
    return {name: [params, template] if name == "Fn::Replace" else {"template": template, "params": params}}


def _is_text(node: Node) -> bool:
    return isinstance(node, str)


def _is_marker(node: Node) -> bool:
    return _is_text(node) and bool(re.fullmatch(r"<@.+@>", node))


def _may_be_any_text(context: RuleContext, value: Node) -> bool:
    is_open = any(calls_in(value)) and context.model.literal(value) is None
    return is_open and context.shape(value).may_hold(union([TEXT, UNKNOWN]))


def _with_markers(context: RuleContext, name: str, template: Node, params: dict[str, Node], risks: _Risks) -> Node:
    """The keys become markers first: now if the template is written out, and else in a replacement of their own."""
    labels = params if _is_text(template) else ["#" * length for length in range(1, len(params) + 1)]
    markers = {key: f"<@{label}@>" for key, label in zip(params, labels, strict=True)}
    if any(map(_is_marker, params)) or "<@" in repr([risks.text, risks.values]):
        raise Refusal(f"{SINGLE_PASS.lack}, and these keys get in each other's way. Rename them, or target newton.")
    if _is_text(template):
        marked = context.evaluate(lambda run: replace_once(run, template, markers)[0])
    elif any(key in marker for key in params for marker in markers.values()):
        raise Refusal(f"{SINGLE_PASS.lack}, and one of these keys is only a sign. Rename it, or target newton.")
    else:
        marked = _call(name, template, markers)
    return _call(name, marked, {markers[key]: value for key, value in params.items()})


def _with_computed_params(context: RuleContext, call: Node, template: Node, params: Node) -> Node:
    if context.target.loses(COMPUTED_PARAMS):
        return call  # Another rule writes them out.
    with context.refusing(f"{SINGLE_PASS.lack}, which changes the result here"):
        try:
            written = context.head(params)
        except Unknown:
            if reads_differently(context, call):
                raise
            rely_on(context, SINGLE_PASS, "no value in these params holds one of their keys", call)
            return call
    spelled = _call(call_parts(call)[0], template, written)
    return call if not is_map(written) or (new := rewrite(context, spelled)) is spelled else new


RULE = Rule(
    "replace-passes",
    ("str_replace", "Fn::Replace"),
    rewrite,
    applies=lambda target: target.crosses(SINGLE_PASS, LONGEST_KEY_FIRST),
    is_slow=True,
    example=Example(
        "2016-04-08",
        {"release": "mitaka"},
        """
        parameters:
          server: {type: string, default: transport}
        outputs:
          result:
            value: {str_replace: {template: 'server:port', params: {server: {get_param: server}, port: 80}}}
        """,
    ),
)
