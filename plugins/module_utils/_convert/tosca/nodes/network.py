"""tosca.nodes.network.Network: a network with one subnet, or a network that exists."""

from __future__ import annotations

from typing import Any

from ...._language.calls import Node as Value
from ..build import Build
from ..reading.model import Node
from ..reading.parts import ToscaRefusal
from ..values.addresses import check_addresses
from ..values.properties import ToscaProperties


def existing_network(build: Build, node: Node) -> Value:
    """The id or the name of the network, if the node only points at one."""
    if network_id := build.existing(node, "network_id"):
        return network_id
    return None if build.existing(node, "cidr") else build.existing(node, "network_name")


def network_of(build: Build, node: Node) -> Value:
    return existing_network(build, node) or build.stack.reference(node)


def add(build: Build, node: Node, after: list[str]) -> list[str]:
    given = build.properties(node)
    given.describe_only("vendor", "network_id")
    if existing_network(build, node):
        given.describe_only("network_name", "ip_version", "cidr")
        return after
    network = given.renamed(network_name="name") | provider_settings(build, node, given)
    build.stack.add(node, "", "OS::Neutron::Net", network, after)

    check_addresses(build.parameters, given, "cidr", "gateway_ip", "start_ip", "end_ip")
    subnet = given.renamed("ip_version", "gateway_ip", dhcp_enabled="enable_dhcp")
    if cidr := build.existing(node, "cidr"):
        subnet = {"cidr": cidr, **subnet}
    if not node.properties["ip_version"].file and ":" in str(build.parameters.preview(subnet.get("cidr"))):
        subnet["ip_version"] = 6
    if pool := given.renamed(start_ip="start", end_ip="end"):
        if len(pool) == 1:
            raise ToscaRefusal("tosca-conflict", node.part, "An address pool needs both start_ip and end_ip.")
        subnet["allocation_pools"] = [pool]
    return [add_subnet(build, node, "subnet", subnet)]


def provider_settings(build: Build, node: Node, given: ToscaProperties) -> dict[str, Any]:
    # OS::Neutron::ProviderNet would share the network with every project.
    settings = given.renamed("network_type", "physical_network", "segmentation_id")
    if settings and "network_type" not in settings:
        description = f"For {node.name}: the type of its segment, such as vlan or vxlan."
        default = None if "physical_network" in settings else "vxlan"
        settings["network_type"] = build.parameters.ask(f"{node.name}_network_type", description, node.part, default)
    return {"value_specs": {f"provider:{key}": value for key, value in settings.items()}} if settings else {}


def add_subnet(build: Build, node: Node, role: str, properties: dict[str, Any]) -> str:
    if "cidr" not in properties:
        description = f"For {node.name}: the address range of its {role}, in CIDR notation."
        properties["cidr"] = build.parameters.ask(f"{node.name}_{role}_cidr", description, node.part)
    return build.stack.add(node, role, "OS::Neutron::Subnet", {"network": build.stack.reference(node), **properties})
