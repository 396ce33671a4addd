"""AWS::EC2::VPC as a network and a router."""

from __future__ import annotations

from ...._language.calls import Node
from ..draft import Draft
from ..external import default_network
from ..migration import Migration
from .elastic_ip import needs_gateway
from .ignored import never_sent


def router_of(draft: Draft, vpc: str) -> str:
    return draft.new_name(f"{vpc}_router")


def _properties(draft: Draft, name: str) -> dict[str, Node]:
    # The AWS types that stay, such as route tables, find the router by the name of the network.
    router: dict[str, Node] = {"name": {"get_attr": [name, "name"]}}
    if needs_gateway(draft, name):
        router["external_gateway_info"] = {"network": default_network(draft, name)}
    companion = draft.add_companion(name, "router", {"type": "OS::Neutron::Router", "properties": router})
    draft.differs(name, f"Its router becomes a resource of its own: {companion}")
    never_sent(draft, name, "CidrBlock")
    return {}


NETWORK = Migration("AWS::EC2::VPC", "OS::Neutron::Net", properties=_properties)
