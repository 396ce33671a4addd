"""`make_url` is folded if its parts are known.

Otherwise, with `plain_urls`, it becomes a join. What a join cannot do is left to a short `yaql`, which needs
2016-10-14: brackets around an IPv6 address, a sign that goes with an empty part, and the check of the port.
"""

from __future__ import annotations

from ..._language.calls import Node
from ..engine.folding import fold
from ..engine.rule import Example, Rule
from ..engine.rule_context import RuleContext


def stand_in(context: RuleContext, call: Node) -> Node:
    from ..engine.url_pieces import joined_url

    return joined_url(context, call["make_url"])


RULE = Rule(
    "make-url",
    ("make_url",),
    fold,
    stand_in=stand_in,
    example=Example(
        "2017-09-01",
        {"version": "2017-02-24"},
        """
        outputs:
          result:
            value: {make_url: {scheme: http, host: 'fd00::1', port: 80, path: a b}}
        """,
    ),
)
