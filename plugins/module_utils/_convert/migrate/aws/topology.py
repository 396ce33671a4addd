"""Which subnets of a VPC have a way to the internet. AWS says that in four resources, and Neutron by the router."""

from __future__ import annotations

from ...._language.calls import Node
from ..draft import Draft
from .reading import both, either, exists, pointing_at, resource_in, resources_in, word

VPC, SUBNET, TABLE, ROUTE = "AWS::EC2::VPC", "AWS::EC2::Subnet", "AWS::EC2::RouteTable", "AWS::EC2::Route"
ASSOCIATION = "AWS::EC2::SubnetRouteTableAssociation"
INTERNET_GATEWAY, NAT_GATEWAY = "AWS::EC2::InternetGateway", "AWS::EC2::NatGateway"
EVERYWHERE = "0.0.0.0/0"


def vpc_of(draft: Draft, name: str | None) -> str | None:
    return resource_in(draft, draft.properties[name].get("VpcId"), VPC) if name else None


def is_public(draft: Draft, subnet: str) -> Node:
    """The condition under which its default route leads to an internet gateway."""
    return either([condition for _gateway, condition in _default_routes(draft, subnet, "GatewayId", INTERNET_GATEWAY)])


def reaches_out(draft: Draft, subnet: str) -> Node:
    """Likewise, or to a NAT gateway that is itself in a public subnet."""
    ways = [is_public(draft, subnet)]
    for gateway, condition in _default_routes(draft, subnet, "NatGatewayId", NAT_GATEWAY):
        if home := resource_in(draft, draft.properties[gateway].get("SubnetId"), SUBNET):
            ways.append(both([condition, is_public(draft, home)]))
    return either(ways)


def has_gateway(draft: Draft, vpc: str) -> bool:
    return any(is_public(draft, subnet) is not False for subnet in pointing_at(draft, vpc, SUBNET, "VpcId"))


def shielded_subnets(draft: Draft, vpc: str) -> list[str]:
    """Those that have to be kept from the gateway that the others use."""
    subnets = pointing_at(draft, vpc, SUBNET, "VpcId") if has_gateway(draft, vpc) else []
    return [subnet for subnet in subnets if reaches_out(draft, subnet) is not True]


def _default_routes(draft: Draft, subnet: str, key: str, type_name: str) -> list[tuple[str, Node]]:
    """Each gateway of this type, with the condition under which the subnet's default route leads to it."""
    found = []
    for association in pointing_at(draft, subnet, ASSOCIATION, "SubnetId"):
        for table, is_chosen in resources_in(draft, draft.properties[association].get("RouteTableId"), TABLE):
            for route in pointing_at(draft, table, ROUTE, "RouteTableId") if table else ():
                if word(draft.properties[route].get("DestinationCidrBlock")) != EVERYWHERE:
                    continue
                # The subnet's own condition holds wherever this is asked.
                others = [each for each in (association, route) if exists(draft, each) != exists(draft, subnet)]
                gateways = resources_in(draft, draft.properties[route].get(key), type_name)
                found += [(own, both([exists(draft, *others), is_chosen, given])) for own, given in gateways if own]
    return found
