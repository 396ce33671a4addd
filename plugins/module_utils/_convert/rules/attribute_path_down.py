"""For 2013-05-23, a `get_attr` path into a group or a nested stack is spelled out.

That version follows a path after it has the attribute, so it would index the list of members rather than each
member. Listing the members needs a known `count` and no `removal_policies`.
"""

from __future__ import annotations

from ..._language.calls import Node
from ..._language.versions import JUNO
from ..engine.attribute_paths import Route, handed_path
from ..engine.rule import Example, Rule
from ..engine.rule_context import RuleContext


def rewrite(context: RuleContext, call: Node) -> Node:
    args = call["get_attr"]
    if not isinstance(args, list) or len(args) < 3:
        return call
    with context.refusing(f"This path reaches into a group, which needs {JUNO}", target=f"{JUNO} or later"):
        result = handed_path(context, Route(args[0], context.model.resource(args[0])), args[1], args[2:])
    return call if result == call else result


RULE = Rule(
    "attribute-path-down",
    ("get_attr",),
    rewrite,
    applies=lambda target: target.lowers_past(JUNO),
    example=Example(
        "2014-10-16",
        {"version": "2013-05-23"},
        """
        resources:
          web:
            type: OS::Heat::ResourceGroup
            properties:
              count: 2
              resource_def: {type: OS::Nova::Server}
        outputs:
          result:
            value: {get_attr: [web, networks, private]}
        """,
    ),
)
