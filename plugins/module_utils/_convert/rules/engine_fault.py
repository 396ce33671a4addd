"""What is right for earlier and later releases, but fails on a few in between, is refused for those.

Juno and kilo reject an `AWS::EC2::EIPAssociation` whose `EIP` refers to a new address. From kilo to mitaka, Heat
rejects its own template for `AWS::RDS::DBInstance`. Icehouse and juno fail on a resource whose name is not ASCII.
"""

from __future__ import annotations

from ..._language.calls import Node, call_name, call_parts
from ..engine.rule import DEFINITION, Example, Refusal, Rule
from ..engine.rule_context import RuleContext


def rewrite(context: RuleContext, definition: Node) -> Node:
    resource, release = context.resource(definition), context.target.options.reader.name
    if release in ("icehouse", "juno") and not str(context.place.path[-1]).isascii():
        raise Refusal(f"On {release}, Heat fails on a resource whose name is not ASCII. Rename it, or target kilo.")
    if resource.type == "AWS::RDS::DBInstance" and release in ("kilo", "liberty", "mitaka"):
        raise Refusal(
            f"The template that {release} has for this type is faulty, and Heat rejects it. "
            "Map the type to a corrected one in an environment, or target newton."
        )
    if resource.type == "AWS::EC2::EIPAssociation" and release in ("juno", "kilo"):
        address = resource.properties.get("EIP")
        if call_name(address) and context.model.resource(call_parts(address)[1]).type == "AWS::EC2::EIP":
            raise Refusal(
                f"On {release}, this address is still empty when Heat validates it, and the stack is rejected. "
                "Give the AWS::EC2::EIP an InstanceId in place of this resource, or target liberty."
            )
    return definition


RULE = Rule(
    "engine-fault",
    (DEFINITION,),
    rewrite,
    applies=lambda target: target.engine_lacks("newton"),
    example=Example(
        "2015-04-30",
        {"release": "kilo"},
        """
        resources:
          address: {type: AWS::EC2::EIP}
          association:
            type: AWS::EC2::EIPAssociation
            properties: {EIP: {get_resource: address}, InstanceId: web}
        """,
    ),
)
