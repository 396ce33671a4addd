"""AWS::EC2::Subnet as a subnet and its interface on the router of the VPC."""

from __future__ import annotations

from ...._language.calls import Node, calls_in
from ...._language.functions.conditions import OMITTED
from ..branches import map_branches
from .stack import NativeDraft, NativeType
from .tags import as_text
from .vpc import router_of


def _vpc(stack: NativeDraft, name: str) -> str | None:
    vpc = stack.referent(stack.properties[name]["VpcId"], "AWS::EC2::VPC")
    return None if vpc is None or "external_id" in stack.resources[vpc] else vpc


def _obstacle(stack: NativeDraft, name: str) -> str | None:
    if _vpc(stack, name) is None:
        return "it joins the router that has the name of its VPC, if there is one, and that VPC is not in this template"
    if any(calls_in(stack.properties[name].get("AvailabilityZone"), ("get_attr",))):
        return "a native subnet has no AvailabilityZone, and this one is read from another resource"
    return None


def _properties(stack: NativeDraft, name: str) -> dict[str, Node]:
    router = router_of(stack, str(_vpc(stack, name)))
    properties = {"router": {"get_resource": router}, "subnet": {"get_resource": name}}
    companion = stack.add_companion(
        name, "interface", {"type": "OS::Neutron::RouterInterface", "properties": properties}
    )
    stack.differs(name, f"Its interface on the router becomes a resource of its own: {companion}")
    stack.drops(name, "AvailabilityZone")
    return {}


def _availability_zone(stack: NativeDraft, name: str, _attribute: str) -> Node:
    """The attribute only ever repeated the property."""
    zone = as_text(stack, stack.properties[name].get("AvailabilityZone", OMITTED))
    return map_branches(zone, lambda leaf: None if leaf is OMITTED else leaf)


SUBNET = NativeType(
    "OS::Neutron::Subnet", {"VpcId": "network", "CidrBlock": "cidr"}, _properties, _obstacle, _availability_zone
)
