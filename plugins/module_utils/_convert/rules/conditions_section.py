"""The `conditions` section goes, since other rules replace each use of it."""

from __future__ import annotations

from ..._language.calls import Node, without
from ..._language.versions import NEWTON
from ..engine.rule import TEMPLATE, Example, Rule
from ..engine.rule_context import RuleContext


def rewrite(_context: RuleContext, template: Node) -> Node:
    return without(template, "conditions")


RULE = Rule(
    "conditions-section",
    (TEMPLATE,),
    rewrite,
    applies=lambda target: target.lowers_past(NEWTON),
    example=Example(
        "2016-10-14",
        {"version": "2016-04-08"},
        """
        conditions:
          debug: false
        outputs:
          result:
            value: {if: [debug, verbose, quiet]}
        """,
    ),
)
