"""From 2014-10-16, an index into the members of a group becomes `resource.N`.

A path that comes from another resource is refused, because later versions store paths before that resource exists.
"""

from __future__ import annotations

from ..._language.calls import Node
from ..._language.versions import ICEHOUSE, JUNO
from ..analysis.dependencies import references
from ..engine.attribute_paths import Route, followed_path
from ..engine.rule import Example, Refusal, Rule
from ..engine.rule_context import RuleContext


def rewrite(context: RuleContext, call: Node) -> Node:
    args = call["get_attr"]
    if not isinstance(args, list) or len(args) < 3:
        return call
    if any(references(context.model.evaluator(), args[2:])):
        raise Refusal(
            f"This path comes from another resource. From {JUNO}, a path that changes while the stack is built can "
            "make it fail. Pass the key as a parameter."
        )
    problem = f"From {JUNO} this path would lead into each member of the group"
    with context.refusing(problem, assume="paths_exist", target=ICEHOUSE):
        result = followed_path(context, Route(args[0], context.model.resource(args[0])), args[1], args[2:])
    return call if result == call else result


RULE = Rule(
    "attribute-path-up",
    ("get_attr",),
    rewrite,
    applies=lambda target: target.raises_to(JUNO),
    example=Example(
        "2013-05-23",
        {"version": "2014-10-16"},
        """
        resources:
          web:
            type: OS::Heat::ResourceGroup
            properties:
              count: 2
              resource_def: {type: OS::Nova::Server}
        outputs:
          result:
            value: {get_attr: [web, first_address, 0]}
        """,
    ),
)
