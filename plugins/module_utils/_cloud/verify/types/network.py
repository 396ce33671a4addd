"""Neutron's networks, subnets, ports and routers."""

from __future__ import annotations

from operator import attrgetter
from typing import Any

from ...client.service import Json
from ..matching import (
    Difference,
    Field,
    Surroundings,
    address,
    caseless,
    entry,
    keys,
    list_of,
    mac,
    named,
    number,
    set_of,
    shaped,
    text,
    whole,
)
from ..repairs import REPLACE
from .description import LiveType

NETWORKS, SUBNETS, PORTS, ROUTERS = map(attrgetter, ("networks", "subnets", "ports", "routers"))
A_NETWORK, A_SUBNET = named(NETWORKS), named(SUBNETS)
SECURITY_GROUPS = set_of(named(attrgetter("security_groups")))


def _value_specs(declared: Any, live: Json, around: Surroundings) -> bool:
    """Heat hands these to Neutron as they are. Some are only instructions, which Neutron does not keep."""
    return keys({key: value for key, value in shaped(declared, dict).items() if key in live}, live, around)


def _same_keys(declared: Json, live: Json, _around: Surroundings) -> Difference:
    return Difference({key: live[key] for key in declared if key in live})


def _is_automatic(fixed_ip: Json, around: Surroundings) -> bool:
    """Neutron gives each port an address in every subnet whose hosts configure themselves."""
    subnet = around.cloud.subnets.find(fixed_ip["subnet_id"]) or {}
    return bool({subnet.get("ipv6_address_mode"), subnet.get("ipv6_ra_mode")} & {"slaac", "dhcpv6-stateless"})


def has_address(declared: Any, fixed_ips: list[Json], around: Surroundings) -> bool:
    return any(address(declared, fixed_ip["ip_address"], around) for fixed_ip in fixed_ips)


def is_in_subnet(declared: Any, fixed_ips: list[Json], around: Surroundings) -> bool:
    return any(A_SUBNET(declared, fixed_ip["subnet_id"], around) for fixed_ip in fixed_ips)


def _interface(router_id: str, kind: str, target_id: str, around: Surroundings) -> Json | None:
    for port in around.cloud.ports.where("device_id", router_id):
        ids = [port["id"]] if kind == "port_id" else [fixed_ip["subnet_id"] for fixed_ip in port["fixed_ips"]]
        if target_id in ids:
            return port
    return None


def _router_interface(physical_id: str, around: Surroundings) -> Json | None:
    """The ID is "ROUTER:subnet_id=SUBNET", "ROUTER:port_id=PORT" or, from an old Heat, "ROUTER:SUBNET"."""
    router_id, _colon, target = physical_id.partition(":")
    kind, _equals, target_id = target.rpartition("=")
    return _interface(router_id, kind, target_id, around)


def _route_table_association(_physical_id: str, around: Surroundings) -> Json | None:
    return _interface(around.declared("RouteTableId"), "subnet_id", around.declared("SubnetId"), around)


def _router_gateway(physical_id: str, around: Surroundings) -> Json | None:
    router = around.cloud.routers.find(physical_id.partition(":")[0])
    return router if router and router.get("external_gateway_info") else None


def _gateway_network(router: Json, _around: Surroundings) -> Any:
    return router["external_gateway_info"]["network_id"]


def _gateway_ip(declared: Any, live: Any, around: Surroundings) -> bool:
    return address(declared, live, around) if declared else not live


VALUE_SPECS = {"value_specs": Field(whole, _value_specs, explain=_same_keys)}
_LABELS = {"name": Field("name"), "tags": Field("tags", set_of(text))}
_COMMON = {**_LABELS, **VALUE_SPECS}
_ADMIN_STATE = {"admin_state_up": Field("admin_state_up", caseless)}
_PORT_SECURITY = {"port_security_enabled": Field("port_security_enabled", caseless)}
_QOS = {"qos_policy": Field("qos_policy_id", named(attrgetter("qos_policies")))}
_ITS_NETWORK = dict.fromkeys(("network", "network_id"), Field("network_id", A_NETWORK, repair=REPLACE))
_FIXED_IP = entry(
    {
        "subnet": Field("subnet_id", A_SUBNET),
        "subnet_id": Field("subnet_id", A_SUBNET),
        "ip_address": Field("ip_address", address),
    }
)
_ADDRESS_PAIR = entry({"ip_address": Field("ip_address", address), "mac_address": Field("mac_address", mac)})
_POOL = entry({"start": Field("start", address), "end": Field("end", address)})
_ROUTE = entry({"destination": Field("destination", address), "nexthop": Field("nexthop", address)})
_GATEWAY = entry(
    {
        "network": Field("network_id", A_NETWORK),
        "enable_snat": Field("enable_snat", caseless),
        "external_fixed_ips": Field("external_fixed_ips", list_of(_FIXED_IP, _is_automatic), unset=(None, [])),
    }
)

#: What a server can also set on a port that Heat makes for it.
PORT_SETTINGS = {
    "mac_address": Field("mac_address", mac),
    "allowed_address_pairs": Field("allowed_address_pairs", set_of(_ADDRESS_PAIR)),
    "binding:vnic_type": Field("binding:vnic_type"),
    **_ADMIN_STATE,
    **_PORT_SECURITY,
    **_QOS,
    **VALUE_SPECS,
}
_NETWORK = {
    "shared": Field("shared", caseless),
    "dns_domain": Field("dns_domain", caseless),
    **_ADMIN_STATE,
    **_PORT_SECURITY,
    **_LABELS,
}

TYPES = {
    "OS::Neutron::Net": LiveType("network", NETWORKS, {**_NETWORK, **_QOS, **VALUE_SPECS}),
    "OS::Neutron::ProviderNet": LiveType(
        "network", NETWORKS, {"router_external": Field("router:external", caseless), **_NETWORK}
    ),
    "OS::Neutron::Subnet": LiveType(
        "subnet",
        SUBNETS,
        {
            "cidr": Field("cidr", address, repair=REPLACE),
            "ip_version": Field("ip_version", number, repair=REPLACE),
            "gateway_ip": Field("gateway_ip", _gateway_ip, unset=(None,)),
            "enable_dhcp": Field("enable_dhcp", caseless),
            "dns_nameservers": Field("dns_nameservers", set_of(address)),
            "allocation_pools": Field("allocation_pools", set_of(_POOL), unset=(None, [])),
            "host_routes": Field("host_routes", set_of(_ROUTE)),
            "ipv6_ra_mode": Field("ipv6_ra_mode", repair=REPLACE),
            "ipv6_address_mode": Field("ipv6_address_mode", repair=REPLACE),
            "subnetpool": Field("subnetpool_id", named(attrgetter("subnet_pools")), repair=REPLACE),
            **_ITS_NETWORK,
            **_COMMON,
        },
    ),
    # A port's device_id and device_owner are left out, because Nova and routers write over them.
    "OS::Neutron::Port": LiveType(
        "port",
        PORTS,
        {
            "fixed_ips": Field("fixed_ips", list_of(_FIXED_IP, _is_automatic), (None, []), unless="no_fixed_ips"),
            "security_groups": Field("security_groups", SECURITY_GROUPS),
            "dns_name": Field("dns_name", caseless),
            **_ITS_NETWORK,
            **PORT_SETTINGS,
            **_COMMON,
        },
    ),
    "OS::Neutron::Router": LiveType(
        "router",
        ROUTERS,
        {"external_gateway_info": Field("external_gateway_info", _GATEWAY, (None, {})), **_ADMIN_STATE, **_COMMON},
    ),
    "OS::Neutron::RouterInterface": LiveType(
        "router interface",
        PORTS,
        find=_router_interface,
        restore='Run "openstack router add subnet {router|router_id} {subnet|subnet_id}". '
        "If the interface was made from a port, that port is gone too, so repair the port instead.",
    ),
    "OS::Neutron::RouterGateway": LiveType(
        "router gateway",
        ROUTERS,
        dict.fromkeys(("network", "network_id"), Field(_gateway_network, A_NETWORK)),
        _router_gateway,
        repair='Change it back with "openstack router set --external-gateway NETWORK {id}".',
        restore='Run "openstack router set --external-gateway {network|network_id} {router_id}".',
    ),
    "AWS::EC2::VPC": LiveType("network", NETWORKS),
    "AWS::EC2::RouteTable": LiveType("router", ROUTERS),
    "AWS::EC2::Subnet": LiveType(
        "subnet", SUBNETS, {"CidrBlock": Field("cidr", address), "VpcId": Field("network_id")}, repair=REPLACE
    ),
    "AWS::EC2::SubnetRouteTableAssociation": LiveType(
        "router interface",
        PORTS,
        find=_route_table_association,
        identified_by=("RouteTableId", "SubnetId"),
        restore='Run "openstack router add subnet {RouteTableId} {SubnetId}".',
    ),
    "AWS::EC2::NetworkInterface": LiveType(
        "port",
        PORTS,
        {
            "SubnetId": Field("fixed_ips", is_in_subnet),
            "PrivateIpAddress": Field("fixed_ips", has_address),
            "GroupSet": Field("security_groups", SECURITY_GROUPS),
        },
    ),
}
