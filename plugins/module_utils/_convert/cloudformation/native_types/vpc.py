"""AWS::EC2::VPC as a network and a router."""

from __future__ import annotations

from ...._language.calls import Node
from .elastic_ip import external_network, needs_gateway
from .stack import NativeDraft, NativeType


def router_of(stack: NativeDraft, vpc: str) -> str:
    return stack.new_name(f"{vpc}_router")


def _properties(stack: NativeDraft, name: str) -> dict[str, Node]:
    # The AWS types that stay, such as route tables, find the router by the name of the network.
    router: dict[str, Node] = {"name": {"get_attr": [name, "name"]}}
    if needs_gateway(stack, name):
        router["external_gateway_info"] = {"network": external_network(stack, name)}
    companion = stack.add_companion(name, "router", {"type": "OS::Neutron::Router", "properties": router})
    stack.differs(name, f"Its router becomes a resource of its own: {companion}")
    stack.drops(name, "CidrBlock")
    return {}


NETWORK = NativeType("OS::Neutron::Net", properties=_properties)
