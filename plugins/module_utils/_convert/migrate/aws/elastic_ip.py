"""An elastic IP is a floating IP. That of a NAT gateway is the address of the router."""

from __future__ import annotations

from ...._language.calls import Node
from ...._language.functions.conditions import OMITTED
from ...cloudformation.aws_types import INSTANCE
from ...cloudformation.branches import map_branches
from ..draft import Draft
from ..external import external_network
from ..migration import ID, Migration
from .instance import first_interface, has_several_addresses, primary_port, private_address
from .interface import INTERFACE, primary_address
from .reading import mentioned, resource_in
from .routing import nat_address
from .server import EIP, EIP_ASSOCIATION
from .topology import NAT_GATEWAY
from .ways_in import WOULD_OPEN, may_be_reached, note_way_in


def _attached(draft: Draft, name: str) -> dict[str, Node]:
    old = draft.properties[name]

    def port_of(instance: Node) -> Node:
        if instance is None or instance is OMITTED:
            return OMITTED
        if own := resource_in(draft, instance, INSTANCE):
            interface = first_interface(draft, own)
            _check_way_in(draft, name, interface.get("NetworkInterfaceId") or interface.get("SubnetId"))
            return primary_port(draft, own)
        reason = "A floating IP needs a port. Name an interface, or an instance of this template"
        return draft.refuse(name, "InstanceId", reason)

    def address_on(target: Node) -> Node:
        """Neutron does not choose among several addresses."""
        if interface := resource_in(draft, target, INTERFACE):
            return primary_address(draft, interface)
        own = resource_in(draft, target, INSTANCE)
        return private_address(draft, own) if own and has_several_addresses(draft, own) else OMITTED

    port = old.get("NetworkInterfaceId") or map_branches(old.get("InstanceId"), port_of)
    _check_way_in(draft, name, old.get("NetworkInterfaceId"))
    target = old.get("NetworkInterfaceId") or old.get("InstanceId")
    return {"port_id": port, "fixed_ip_address": old.get("PrivateIpAddress") or map_branches(target, address_on)}


def _check_way_in(draft: Draft, name: str, place: Node) -> None:
    note_way_in(draft, name, place)
    if may_be_reached(draft, place) is not True:
        advice = "Remove the address, or route the subnet to an internet gateway"
        draft.refuse(name, None, f"Its subnet {WOULD_OPEN}. {advice}")


def _association(draft: Draft, name: str) -> dict[str, Node]:
    old = draft.properties[name]
    own = draft.referent(old.get("EIP"), EIP)
    address = old.get("AllocationId") or (own and {"get_resource": own})
    if not address:
        address = draft.refuse(name, "EIP", "A floating IP is named by its ID. Give that as AllocationId")
    return {"floatingip_id": address, **_attached(draft, name)}


def _nat_gateways(draft: Draft, name: str) -> list[str]:
    allocations = {each: draft.properties[each].get("AllocationId") for each in draft.of_type(NAT_GATEWAY)}
    return [gateway for gateway, allocation in allocations.items() if name in mentioned(draft, allocation, EIP)]


def _nat_address(draft: Draft, name: str) -> Node:
    return nat_address(draft, _nat_gateways(draft, name)[0])


_HARMLESS = ("Tags", "NetworkBorderGroup")

_OF_NAT_GATEWAY = Migration(
    EIP,
    None,
    reads=("Domain",),
    harmless=_HARMLESS,
    attributes={"PublicIp": _nat_address},
    reference=_nat_address,
    differences=["The address of a NAT gateway is that of the VPC's router"],
)

ADDRESS = Migration(
    EIP,
    "OS::Neutron::FloatingIP",
    {},
    lambda draft, name: {"floating_network": external_network(draft), **_attached(draft, name)},
    reads=("Domain", "InstanceId"),
    harmless=_HARMLESS,
    attributes={"AllocationId": ID, "PublicIp": ("floating_ip_address",)},
    reference=("floating_ip_address",),
    variant=lambda draft, name: _OF_NAT_GATEWAY if _nat_gateways(draft, name) else None,
)

ASSOCIATION = Migration(
    EIP_ASSOCIATION,
    "OS::Neutron::FloatingIPAssociation",
    {},
    _association,
    reads=("AllocationId", "EIP", "InstanceId", "NetworkInterfaceId", "PrivateIpAddress"),
    attributes={"Id": ID},
)
