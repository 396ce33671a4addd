"""tosca.nodes.network.Port, and the connection points of NFV that derive from it."""

from __future__ import annotations

from typing import Any

from ...._language.calls import Node as Value
from ..build import Build
from ..reading.model import BINDS_TO, LINKS_TO, NETWORKS, SERVERS, Node
from ..reading.parts import ToscaRefusal
from ..values.addresses import check_addresses
from .network import network_of

_PORT_PROPERTIES = (
    *("name", "mac_address", "security_groups", "allowed_address_pairs", "admin_state_up", "port_security_enabled"),
    *("qos_policy", "dns_name", "value_specs", "binding:vnic_type"),
)
_VNIC_TYPES = {"vnic": "normal", "sriov": "direct"}


def add(build: Build, node: Node, after: list[str]) -> list[str]:
    given = build.properties(node)
    properties = given.renamed(*_PORT_PROPERTIES, anti_spoofing_protection="port_security_enabled")
    # The first two choose among the server's ports.
    given.describe_only("order", "is_default", "management")
    if "ip_address" in given:
        check_addresses(build.parameters, given, "ip_address")
        properties["fixed_ips"] = [{"ip_address": given.take("ip_address")}]
    if "type" in given:
        port_type = build.known(given, "type", "")
        if port_type not in _VNIC_TYPES:
            raise ToscaRefusal(
                "tosca-unmapped", given.place("type"), f'The type "{port_type}" is neither vnic nor sriov.'
            )
        properties["binding:vnic_type"] = _VNIC_TYPES[port_type]
    return [add_port(build, node, properties, after)]


def add_port(build: Build, node: Node, properties: dict[str, Any], after: list[str]) -> str:
    servers = node.targets(BINDS_TO)
    if len(servers) > 1 or any(server.kind not in SERVERS for server in servers):
        raise ToscaRefusal(
            "tosca-requirement", node.part, "A port binds to one server. Give each server a port of its own."
        )
    if servers and (groups := build.functions.property(servers[0], "security_groups")):
        properties.setdefault("security_groups", groups)
    return build.stack.add(node, "", "OS::Neutron::Port", {"network": port_network(build, node), **properties}, after)


def port_network(build: Build, port: Node) -> Value:
    networks = port.targets(LINKS_TO)
    if len(networks) > 1 or any(network.kind not in NETWORKS for network in networks):
        raise ToscaRefusal(
            "tosca-requirement", port.part, "A port links to one network. Give each network a port of its own."
        )
    if networks:
        return network_of(build, networks[0])
    return build.parameters.ask(f"{port.name}_network", f"For {port.name}: the name or id of its network.", port.part)
