"""AWS::EC2::Subnet as a subnet and its interface on the router of the VPC."""

from __future__ import annotations

from ...._language.calls import Node, calls_in
from ...._language.functions.conditions import OMITTED
from ...cloudformation.branches import map_branches
from ..draft import Draft
from ..migration import Migration
from ..tags import as_text
from .ignored import never_sent
from .vpc import router_of


def _vpc(draft: Draft, name: str) -> str | None:
    vpc = draft.referent(draft.properties[name]["VpcId"], "AWS::EC2::VPC")
    return None if vpc is None or "external_id" in draft.resources[vpc] else vpc


def _obstacle(draft: Draft, name: str) -> str | None:
    if _vpc(draft, name) is None:
        return "it joins the router that has the name of its VPC, if there is one, and that VPC is not in this template"
    if any(calls_in(draft.properties[name].get("AvailabilityZone"), ("get_attr",))):
        return "a native subnet has no AvailabilityZone, and this one is read from another resource"
    return None


def _properties(draft: Draft, name: str) -> dict[str, Node]:
    router = router_of(draft, str(_vpc(draft, name)))
    properties = {"router": {"get_resource": router}, "subnet": {"get_resource": name}}
    companion = draft.add_companion(
        name, "interface", {"type": "OS::Neutron::RouterInterface", "properties": properties}
    )
    draft.differs(name, f"Its interface on the router becomes a resource of its own: {companion}")
    never_sent(draft, name, "AvailabilityZone")
    return {}


def _availability_zone(draft: Draft, name: str) -> Node:
    """The attribute only ever repeated the property."""
    zone = as_text(draft, draft.properties[name].get("AvailabilityZone", OMITTED))
    return map_branches(zone, lambda leaf: None if leaf is OMITTED else leaf)


SUBNET = Migration(
    "AWS::EC2::Subnet",
    "OS::Neutron::Subnet",
    {"VpcId": "network", "CidrBlock": "cidr"},
    _properties,
    obstacle=_obstacle,
    attributes={"AvailabilityZone": _availability_zone},
)
