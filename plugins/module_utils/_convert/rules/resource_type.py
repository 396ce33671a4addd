"""A type that the release does not have is refused.

So is one that it keeps only as a stub, which reports success and creates nothing, and a threshold alarm where
the release's Aodh has none: from queens to train, and from xena on.
"""

from __future__ import annotations

from ..._language.calls import Node
from ..._language.types.availability import why_unusable
from ..engine.rule import DEFINITION, Example, Refusal, Rule, Target
from ..engine.rule_context import RuleContext


def rewrite(context: RuleContext, definition: Node) -> Node:
    type_name, options = context.resource(definition).type, context.target.options
    if problem := why_unusable(type_name, options.reader):
        from ..migrate.catalogue import offer

        raise Refusal(problem + offer(type_name, options, is_member=len(context.place.path) > 2))
    return definition


def for_release(target: Target) -> bool:
    return target.engine is not None


RULE = Rule(
    "resource-type",
    (DEFINITION,),
    rewrite,
    applies=for_release,
    example=Example(
        "2016-04-08",
        {"release": "caracal"},
        """
        resources:
          balancer:
            type: OS::Neutron::LBaaS::LoadBalancer
        """,
    ),
)
