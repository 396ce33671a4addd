"""AWS::EC2::NetworkInterface as OS::Neutron::Port."""

from __future__ import annotations

from ...._language.calls import Node, calls_in
from ...._language.versions import NEWTON
from ..branches import present
from .stack import NativeDraft, NativeType

_SUBNET = "OS::Neutron::Subnet"


def _obstacle(stack: NativeDraft, name: str) -> str | None:
    """A port must name its network, which the AWS type looks up from the subnet."""
    subnet = stack.properties[name]["SubnetId"]
    if stack.referent(subnet, "AWS::EC2::Subnet", _SUBNET):
        return None
    if any(calls_in(subnet, ("get_attr", "get_resource", "Ref"))):
        return "a port must name its network, and the network of this computed subnet cannot be found"
    if stack.version < NEWTON:
        return f"a port must name its network, and finding that of a subnet from outside needs {NEWTON}"
    return None


def _network(stack: NativeDraft, name: str) -> Node:
    subnet = stack.properties[name]["SubnetId"]
    if own := stack.referent(subnet, "AWS::EC2::Subnet"):
        return stack.properties[own].get("VpcId")
    own = stack.referent(subnet, _SUBNET)
    if own is None:
        own = stack.add_companion(name, "subnet", {"type": _SUBNET, "external_id": subnet})
        stack.differs(
            name, f"Its network is read through the external resource {own}, whose id an update cannot change"
        )
    return {"get_attr": [own, "network_id"]}


def _properties(stack: NativeDraft, name: str) -> dict[str, Node]:
    old = stack.properties[name]
    address = present({"subnet": old["SubnetId"], "ip_address": stack.unless_empty(old.get("PrivateIpAddress"))})
    stack.drops(name, "Description")
    return {"network": _network(stack, name), "fixed_ips": [address]}


PORT = NativeType(
    "OS::Neutron::Port",
    {"SubnetId": "network", "PrivateIpAddress": "fixed_ips", "GroupSet": "security_groups"},
    _properties,
    _obstacle,
    lambda _stack, name, _attribute: {"get_attr": [name, "fixed_ips", 0, "ip_address"]},
)
