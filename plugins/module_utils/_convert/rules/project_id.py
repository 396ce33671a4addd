"""The pseudo parameter `OS::project_id` is refused for engines before kilo."""

from __future__ import annotations

from ..._language.calls import Node, call_parts
from ..._language.engines import PROJECT_ID
from ..engine.rule import Example, Refusal, Rule
from ..engine.rule_context import RuleContext


def rewrite(_context: RuleContext, call: Node) -> Node:
    if call_parts(call)[1] in ("OS::project_id", ["OS::project_id"]):
        raise Refusal("OS::project_id needs kilo. Pass the id as a parameter, or target kilo.")
    return call


RULE = Rule(
    "project-id",
    ("get_param", "Ref"),
    rewrite,
    applies=lambda target: target.loses(PROJECT_ID),
    fails_loudly=True,
    example=Example(
        "2014-10-16",
        {"release": "juno"},
        """
        outputs:
          result:
            value: {get_param: OS::project_id}
        """,
    ),
)
