"""Before ocata, the keys of a map that is printed as JSON are not sorted.

The JSON means the same, so this needs `safe_values` only where the text is digested or taken apart.
"""

from __future__ import annotations

from ..._language.calls import Node, call_name, call_parts, section
from ..._language.engines import SORTED_JSON
from ..._language.shapes import MAP, UNKNOWN, union
from ..._language.versions import KILO
from ..engine.risks import rely_on
from ..engine.rule import Example, Rule
from ..engine.rule_context import RuleContext

_DEPEND_ON_ORDER = ("digest", "str_split")


def rewrite(context: RuleContext, call: Node) -> Node:
    name, args = call_parts(call)
    if any(call_name(place.holder) in _DEPEND_ON_ORDER for place in context.place.outwards()):
        values = [section(call, name).get("params")] if name == "str_replace" else args
        if context.shape(values).members().members().may_hold(union([MAP, UNKNOWN])):
            rely_on(context, SORTED_JSON, "no map with several keys is printed here", call)
    return call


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
            value: {digest: [sha256, {list_join: ['', [{size: 1, name: data}]]}]}
        """,
    ),
)
