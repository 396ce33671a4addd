"""Floating IPs, and the resources that associate one with a port or a server."""

from __future__ import annotations

from operator import attrgetter
from typing import Any

from ...client.service import Json
from ..matching import Field, Surroundings, address, caseless
from ..repairs import REPLACE
from .description import LiveType
from .network import A_NETWORK, VALUE_SPECS

_LISTED = attrgetter("floating_ips")
_ASSOCIATE = 'Associate it again with "openstack floating ip set --port PORT {id}".'


def _server_of(floating_ip: Json, around: Surroundings) -> Any:
    return (around.cloud.ports.find(floating_ip["port_id"]) or {}).get("device_id")


def _associated(id_or_address: str, around: Surroundings) -> Json | None:
    listing = around.cloud.floating_ips
    found = (
        listing.where("floating_ip_address", id_or_address) if "." in id_or_address else [listing.find(id_or_address)]
    )
    return next((floating_ip for floating_ip in found if floating_ip and floating_ip["port_id"]), None)


def _association(properties: dict[str, Field], command: str, *naming: str) -> LiveType:
    """It exists while the floating IP that one of the `naming` properties gives is associated with anything."""

    def find(_physical_id: str, around: Surroundings) -> Json | None:
        return _associated(str(next(filter(None, map(around.declared, naming)), "")), around)

    floating_ip = "|".join(naming)
    restore = f'Run "openstack {command} {{{floating_ip}}}". If the floating IP is gone, repair that instead.'
    return LiveType("floating IP association", _LISTED, properties, find, naming, restore=restore, repair=_ASSOCIATE)


_SERVER = Field(_server_of, repair=_ASSOCIATE)
_NETWORK = Field("floating_network_id", A_NETWORK, repair=REPLACE)
_TARGET = {
    "port_id": Field("port_id", repair=_ASSOCIATE),
    "fixed_ip_address": Field("fixed_ip_address", address),
}

TYPES = {
    "OS::Neutron::FloatingIP": LiveType(
        "floating ip",
        _LISTED,
        {
            "floating_network": _NETWORK,
            "floating_network_id": _NETWORK,
            "floating_ip_address": Field("floating_ip_address", address, repair=REPLACE),
            "dns_name": Field("dns_name", caseless, repair=REPLACE),
            "dns_domain": Field("dns_domain", caseless, repair=REPLACE),
            **_TARGET,
            **VALUE_SPECS,
        },
    ),
    "OS::Nova::FloatingIP": LiveType("floating ip", _LISTED, {"pool": _NETWORK}),
    "AWS::EC2::EIP": LiveType("floating ip", _LISTED, {"InstanceId": _SERVER}),
    "OS::Neutron::FloatingIPAssociation": _association(_TARGET, "floating ip set --port {port_id}", "floatingip_id"),
    "OS::Nova::FloatingIPAssociation": _association(
        {"server_id": _SERVER}, "server add floating ip {server_id}", "floating_ip"
    ),
    "AWS::EC2::EIPAssociation": _association(
        {"InstanceId": _SERVER._replace(unless="NetworkInterfaceId"), "NetworkInterfaceId": _TARGET["port_id"]},
        "server add floating ip {InstanceId}",
        "EIP",
        "AllocationId",
    ),
}
