"""A VPC is a network and a router. Subnets with no way out get a second router, which has no gateway."""

from __future__ import annotations

from ...._language.calls import Node
from ...._language.functions.conditions import OMITTED
from ..draft import Draft
from ..external import external_network
from ..migration import ID, Migration
from ..tags import as_neutron_tags
from .names import mapped
from .reading import both, exists, needs, negated, pointing_at, property_of, when
from .topology import EVERYWHERE, SUBNET, VPC, has_gateway, reaches_out, shielded_subnets, vpc_of

#: Between the two routers. It is reserved for benchmarks, so no VPC should use it.
_LINK, _OUTER_END, _INNER_END = "198.19.255.248/29", "198.19.255.249", "198.19.255.250"


def default_group(draft: Draft, vpc: str) -> Node:
    """The project's own default group is shared with other stacks, and may allow anything."""
    rules = [{"remote_mode": "remote_group_id"}, {"direction": "egress", "remote_ip_prefix": EVERYWHERE}]
    return _add(draft, vpc, "default_group", "SecurityGroup", {"rules": rules})


def _add(draft: Draft, owner: str, role: str, kind: str, properties: dict[str, Node], *after: Node) -> Node:
    waits = {"depends_on": [each["get_resource"] for each in after] or OMITTED}
    definition = {"type": f"OS::Neutron::{kind}", **waits, "properties": properties or OMITTED}
    name = draft.add_companion(owner, role, definition)
    if draft.types[owner] == VPC:
        # Heat has ports and routes wait for the subnets, so the subnets must not wait for them.
        draft.unawaited.add(name)
    return {"get_resource": name}


def _network(draft: Draft, name: str) -> dict[str, Node]:
    gateway = {"external_gateway_info": {"network": external_network(draft)}} if has_gateway(draft, name) else {}
    router = _add(draft, name, "router", "Router", gateway)
    if gateway:
        draft.differs(name, "Its router lets a server in a public subnet connect out even without a public address")
    if shielded := shielded_subnets(draft, name):
        _add_inner_router(draft, name, router, shielded)
    return {"tags": as_neutron_tags(draft, name)}


def _add_inner_router(draft: Draft, name: str, outer: Node, shielded: list[str]) -> None:
    """The routers know the way to each other's subnets. The inner one has no default route."""
    inner, network = _add(draft, name, "inner_router", "Router", {}), _add(draft, name, "link", "Net", {})
    link = {"network": network, "cidr": _LINK, "gateway_ip": _OUTER_END, "enable_dhcp": False}
    subnet = _add(draft, name, "link_subnet", "Subnet", link)
    address = {"subnet": subnet, "ip_address": _INNER_END}
    port = _add(draft, name, "link_port", "Port", {"network": network, "fixed_ips": [address]})
    outer_end = _add(draft, name, "outer_end", "RouterInterface", {"router": outer, "subnet": subnet})
    inner_end = _add(draft, name, "inner_end", "RouterInterface", {"router": inner, "port": port})
    inward, outward = [], []
    for each in pointing_at(draft, name, SUBNET, "VpcId"):
        is_there, is_outer = exists(draft, each), reaches_out(draft, each)
        cidr = draft.properties[each].get("CidrBlock")
        inward.append(when(both([is_there, negated(is_outer)]), {"destination": cidr, "nexthop": _INNER_END}))
        outward.append(when(both([is_there, is_outer]), {"destination": cidr, "nexthop": _OUTER_END}))
    for role, router, routes, end in (("inward", outer, inward, outer_end), ("outward", inner, outward, inner_end)):
        kept = [route for route in routes if route is not OMITTED]
        _add(draft, name, f"routes_{role}", "ExtraRouteSet", {"router": router, "routes": kept}, end)
    draft.differs(name, f"A second router, with no gateway, serves the subnets with no way out: {', '.join(shielded)}")


def _subnet_obstacle(draft: Draft, name: str) -> str | None:
    if vpc_of(draft, name) is None:
        return "its VPC is in another template, so its router is not known. Move the VPC and its subnets together"
    return needs("CidrBlock")(draft, name)


def _subnet(draft: Draft, name: str) -> dict[str, Node]:
    vpc = str(vpc_of(draft, name))
    router, changed = {"get_resource": draft.companion(vpc, "router")}, {}
    if name in shielded_subnets(draft, vpc):
        # On the VPC's network, a guest could send its packets straight to the outer router.
        changed["network"] = _add(draft, name, "network", "Net", {})
        router = when(reaches_out(draft, name), router, {"get_resource": draft.companion(vpc, "inner_router")})
    _add(draft, name, "interface", "RouterInterface", {"router": router, "subnet": {"get_resource": name}})
    return {**changed, "tags": as_neutron_tags(draft, name)}


def zone_of(draft: Draft, subnet: str) -> Node:
    return mapped(draft, subnet, "zones", draft.properties[subnet].get("AvailabilityZone"))


NETWORK = Migration(
    VPC,
    "OS::Neutron::Net",
    {"Tags": "tags"},
    _network,
    reads=("CidrBlock",),
    harmless=("EnableDnsSupport", "EnableDnsHostnames"),
    neutral={"InstanceTenancy": "default"},
    attributes={"VpcId": ID, "CidrBlock": property_of("CidrBlock"), "DefaultSecurityGroup": default_group},
)

SUBNETWORK = Migration(
    SUBNET,
    "OS::Neutron::Subnet",
    {"VpcId": "network", "CidrBlock": "cidr", "Tags": "tags"},
    _subnet,
    reads=("AvailabilityZone", "MapPublicIpOnLaunch"),
    harmless=("AvailabilityZoneId", "PrivateDnsNameOptionsOnLaunch"),
    neutral={"AssignIpv6AddressOnCreation": "false"},
    attributes={
        "SubnetId": ID,
        "VpcId": property_of("VpcId"),
        "CidrBlock": ("cidr",),
        "AvailabilityZone": lambda draft, name: "" if (zone := zone_of(draft, name)) is OMITTED else zone,
    },
    differences=["Its zone and MapPublicIpOnLaunch apply only to the servers of this template"],
    obstacle=_subnet_obstacle,
)
