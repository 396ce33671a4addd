"""A type that the release does not have is refused.

So is one that it keeps only as a stub, which reports success and creates nothing.
"""

from __future__ import annotations

from ..._language.calls import Node
from ..._language.releases import find_release
from ..._language.resource_types import TYPES
from ..._spelling import option
from ..engine.rule import DEFINITION, Example, Refusal, Rule, Target
from ..engine.rule_context import RuleContext


def rewrite(context: RuleContext, definition: Node) -> Node:
    name, engine = context.resource(definition).type, context.target.engine
    facts = TYPES.get(name)
    if facts is None or engine is None:
        return definition
    instead = f"Use {facts.substitute} instead" if facts.substitute else "Heat names no substitute; remove it"
    instead += f", or map the type in an environment ({option('environment')})."
    if not engine.has(facts.first):
        first = find_release(facts.first).name
        raise Refusal(f"{name} arrived in {first}, after {engine.name}. Replace it, or target {first}.")
    if facts.last and engine.is_after(facts.last):
        raise Refusal(f"{name} was removed after {facts.last}. {instead}")
    if facts.stub_from and engine.has(facts.stub_from):
        first = find_release(facts.stub_from).name
        raise Refusal(f"From {first}, {name} is a stub that reports success and creates nothing. {instead}")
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
