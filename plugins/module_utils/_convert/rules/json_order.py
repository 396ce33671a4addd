"""Before ocata, the keys of a map that is printed as JSON are not sorted.

The JSON means the same, so this needs `safe_values` only where the text is digested or taken apart. If a map that is
written out or a default already shows the difference, the call is folded, and an upgrade is refused.
"""

from __future__ import annotations

from ..._language.calls import Node, call_name, call_parts, section
from ..._language.engines import SORTED_JSON
from ..._language.key_order import key_orders
from ..._language.releases import Release
from ..._language.shapes import MAP, UNKNOWN, union
from ..._language.versions import KILO
from ..engine.risks import rely_on
from ..engine.rule import Example, Refusal, Rule
from ..engine.rule_context import RuleContext
from ..engine.samples import sample

_DEPEND_ON_ORDER = ("digest", "str_split")


def rewrite(context: RuleContext, call: Node) -> Node:
    name, args = call_parts(call)
    if not any(call_name(place.holder) in _DEPEND_ON_ORDER for place in context.place.outwards()):
        return call
    target = context.target
    values = [section(call, name).get("params")] if name == "str_replace" else args
    printed = sample(context, values)
    if name == "str_replace" and isinstance(printed[0], dict):
        printed = list(printed[0].values())
    if _is_unsorted(min(target.source_engine, target.options.reader), printed):
        problem = f"{SORTED_JSON.lack}, which changes the result here"
        if target.gains(SORTED_JSON):
            raise Refusal(f"{problem}. Write the JSON out as text.")
        with context.refusing(problem, target=SORTED_JSON.releases):
            return context.step(call)
    if context.shape(values).members().members().may_hold(union([MAP, UNKNOWN])):
        rely_on(context, SORTED_JSON, "no map with several keys is printed here", call)
    return call


def _is_unsorted(engine: Release, value: Node) -> bool:
    if isinstance(value, dict):
        keys = list(map(str, value))
        return key_orders(engine, keys) != {tuple(sorted(keys))} or _is_unsorted(engine, list(value.values()))
    return isinstance(value, list) and any(_is_unsorted(engine, item) for item in value)


RULE = Rule(
    "json-order",
    ("str_replace", "list_join"),
    rewrite,
    applies=lambda target: target.crosses(SORTED_JSON) and min(target.source_version.date, target.version.date) > KILO,
    example=Example(
        "2016-10-14",
        {"release": "newton"},
        """
        outputs:
          result:
            value: {digest: [sha256, {list_join: ['', [{web: 1, db: 2, cache: 3}]]}]}
        """,
    ),
)
