"""AWS::EC2::NetworkInterface as OS::Neutron::Port."""

from __future__ import annotations

from ...._language.calls import Node, calls_in
from ...._language.versions import NEWTON
from ...cloudformation.branches import present
from ..draft import Draft
from ..migration import Migration
from .ignored import never_sent

_SUBNET = "OS::Neutron::Subnet"


def _obstacle(draft: Draft, name: str) -> str | None:
    """A port must name its network, which the AWS type looks up from the subnet."""
    subnet = draft.properties[name]["SubnetId"]
    if draft.referent(subnet, "AWS::EC2::Subnet", _SUBNET):
        return None
    if any(calls_in(subnet, ("get_attr", "get_resource", "Ref"))):
        return "a port must name its network, and the network of this computed subnet cannot be found"
    if draft.version < NEWTON:
        return f"a port must name its network, and finding that of a subnet from outside needs {NEWTON}"
    return None


def _network(draft: Draft, name: str) -> Node:
    subnet = draft.properties[name]["SubnetId"]
    if own := draft.referent(subnet, "AWS::EC2::Subnet"):
        return draft.properties[own].get("VpcId")
    own = draft.referent(subnet, _SUBNET)
    if own is None:
        own = draft.add_companion(name, "subnet", {"type": _SUBNET, "external_id": subnet})
        draft.differs(
            name, f"Its network is read through the external resource {own}, whose id an update cannot change"
        )
    return {"get_attr": [own, "network_id"]}


def _properties(draft: Draft, name: str) -> dict[str, Node]:
    old = draft.properties[name]
    address = present({"subnet": old["SubnetId"], "ip_address": draft.unless_empty(old.get("PrivateIpAddress"))})
    never_sent(draft, name, "Description")
    return {"network": _network(draft, name), "fixed_ips": [address]}


PORT = Migration(
    "AWS::EC2::NetworkInterface",
    "OS::Neutron::Port",
    {"SubnetId": "network", "PrivateIpAddress": "fixed_ips", "GroupSet": "security_groups"},
    _properties,
    obstacle=_obstacle,
    attributes={"PrivateIpAddress": ("fixed_ips", 0, "ip_address")},
)
