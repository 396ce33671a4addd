"""Gateways, route tables and routes. They only decide which router a subnet joins, as topology.py works out."""

from __future__ import annotations

from ...._language.calls import Node
from ...cloudformation.branches import leaves
from ..draft import Draft
from ..migration import Migration
from .reading import resource_in, word
from .topology import ASSOCIATION, EVERYWHERE, INTERNET_GATEWAY, NAT_GATEWAY, ROUTE, SUBNET, TABLE, is_public, vpc_of

_GATEWAYS = {"GatewayId": INTERNET_GATEWAY, "NatGatewayId": NAT_GATEWAY}


def _outside(draft: Draft, name: str, fixed: dict[str, str], chosen: dict[str, str]) -> str | None:
    """Both map properties to the types that they have to name. Those of `chosen` may do so under conditions."""
    old = draft.properties[name]
    for key, type_name in (fixed | chosen).items():
        values = leaves(old.get(key)) if key in chosen else [old.get(key)]
        if not all(resource_in(draft, value, type_name) for value in values):
            return f"its {key} is not an {type_name} of this template. Write a Ref to one"
    return None


def _route_obstacle(draft: Draft, name: str) -> str | None:
    old = draft.properties[name]
    gateways = {key: type_name for key, type_name in _GATEWAYS.items() if key in old}
    if not gateways or "DestinationIpv6CidrBlock" in old:
        return None
    if word(old.get("DestinationCidrBlock")) != EVERYWHERE:
        return f"a router's gateway leads everywhere. Route {EVERYWHERE}, and narrow it with a security group"
    return _outside(draft, name, {"RouteTableId": TABLE}, gateways)


def _nat_obstacle(draft: Draft, name: str) -> str | None:
    subnet = resource_in(draft, draft.properties[name].get("SubnetId"), SUBNET)
    if subnet and vpc_of(draft, subnet) and is_public(draft, subnet) is not False:
        return None
    return "it is not in a public subnet of this template. Move it to one"


def nat_address(draft: Draft, gateway: str) -> Node:
    vpc = vpc_of(draft, resource_in(draft, draft.properties[gateway].get("SubnetId"), SUBNET))
    router = draft.companion(str(vpc), "router")
    return {"get_attr": [router, "external_gateway_info", "external_fixed_ips", 0, "ip_address"]}


ROUTING = (
    Migration(INTERNET_GATEWAY, None, harmless=("Tags",)),
    Migration("AWS::EC2::VPCGatewayAttachment", None, reads=("VpcId", "InternetGatewayId")),
    Migration(
        NAT_GATEWAY,
        None,
        reads=("SubnetId", "AllocationId"),
        harmless=("Tags", "MaxDrainDurationSeconds"),
        neutral={"ConnectivityType": "public"},
        differences=["The VPC's router translates the addresses, with one public address for all subnets"],
        obstacle=_nat_obstacle,
    ),
    Migration(TABLE, None, reads=("VpcId",), harmless=("Tags",)),
    Migration(ROUTE, None, reads=("RouteTableId", "DestinationCidrBlock", *_GATEWAYS), obstacle=_route_obstacle),
    Migration(
        ASSOCIATION,
        None,
        reads=("SubnetId", "RouteTableId"),
        obstacle=lambda draft, name: _outside(draft, name, {"SubnetId": SUBNET}, {"RouteTableId": TABLE}),
    ),
)
