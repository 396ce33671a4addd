"""tosca.nodes.network.FloatingIP."""

from __future__ import annotations

from ...._language.calls import Node as Value
from ..build import Build
from ..reading.model import LINKS_TO, PORTS, Node
from ..reading.parts import ToscaRefusal
from ..values.addresses import check_addresses


def add(build: Build, node: Node, after: list[str]) -> list[str]:
    given = build.properties(node)
    check_addresses(build.parameters, given, "floating_ip_address")
    external = given.require("floating_network")
    properties = {"floating_network": external, **given.renamed("floating_ip_address", "port_id")}
    ports = node.targets(LINKS_TO)
    if len(ports) + ("port_id" in properties) > 1 or any(port.kind not in PORTS for port in ports):
        raise ToscaRefusal(
            "tosca-requirement", node.part, "A floating IP has one port: either a link to it, or port_id."
        )
    routes = []
    for port in ports:
        properties["port_id"] = build.stack.reference(port)
        routes += [_route(build, network, external, node) for network in _new_networks(build, port)]
    return [build.stack.add(node, "", "OS::Neutron::FloatingIP", properties, [*after, *routes])]


def _new_networks(build: Build, port: Node) -> list[Node]:
    return [
        network for network in port.targets(LINKS_TO) if build.stack.name(network, "subnet") in build.stack.resources
    ]


def _route(build: Build, network: Node, external: Value, floating_ip: Node) -> str:
    """Neutron refuses a floating IP unless a router joins the two networks, and TOSCA has no word for a router."""
    gateway = {"external_gateway_info": {"network": external}}
    router = build.stack.resources.get(build.stack.name(network, "router"))
    if router and router.properties != gateway:
        message = f'The floating IPs on "{network.name}" come from different networks. Take them from one.'
        raise ToscaRefusal("tosca-conflict", floating_ip.part, message)
    build.stack.add(network, "router", "OS::Neutron::Router", gateway)
    interface = {"router": build.stack.reference(network, "router"), "subnet": build.stack.reference(network, "subnet")}
    return build.stack.add(network, "router_interface", "OS::Neutron::RouterInterface", interface)
