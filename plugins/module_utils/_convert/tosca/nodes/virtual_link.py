"""ETSI's tosca.nodes.nfv.VnfVirtualLink: a network, its subnets and a limit on each port's bandwidth."""

from __future__ import annotations

from typing import Any

from ..build import Build
from ..reading.model import Node
from ..values.addresses import check_addresses
from ..values.properties import ToscaProperties
from .network import add_subnet, provider_settings

_IP_VERSIONS = {"ipv4": 4, "ipv6": 6}


def add(build: Build, node: Node, after: list[str]) -> list[str]:
    given = build.properties(node)
    given.describe_only("description", "test_access", "monitoring_parameters")
    profile = given.section("vl_profile")
    network: dict[str, Any] = {}
    subnets = []
    for protocol in profile.sections("virtual_link_protocol_data"):
        protocol.describe_only("associated_layer_protocol")
        network |= _layer_2(build, node, protocol.section("l2_protocol_data"))
        if "l3_protocol_data" in protocol:
            subnets.append(_layer_3(build, protocol.section("l3_protocol_data")))
    described = [subnet["ip_version"] for subnet in subnets]
    versions = _ip_versions(build, given.section("connectivity_type"))
    subnets += [{"ip_version": version} for version in versions if version not in described]

    network["qos_policy"] = _bandwidth_limit(build, node, profile)
    ready = [build.stack.add(node, "", "OS::Neutron::Net", network, after)]
    for position, subnet in enumerate(subnets, start=1):
        ready.append(add_subnet(build, node, "subnet" if position == 1 else f"subnet_{position}", subnet))
    return ready


def _ip_versions(build: Build, connectivity: ToscaProperties) -> list[int]:
    connectivity.describe_only("flow_pattern")
    place = connectivity.place("layer_protocols")
    listed = place._replace(value=build.parameters.fold(connectivity.take("layer_protocols"), place))
    protocols = [protocol.text() for protocol in listed.items()]
    for protocol in protocols:
        if protocol not in (*_IP_VERSIONS, "ethernet"):
            message = f'Neutron makes Ethernet networks. The guests have to run "{protocol}" over this one themselves.'
            build.notes.warning("tosca-not-enforced", place, message)
    return [version for protocol, version in _IP_VERSIONS.items() if protocol in protocols]


def _layer_2(build: Build, node: Node, data: ToscaProperties) -> dict[str, Any]:
    settings = provider_settings(build, node, data).get("value_specs", {}) | data.renamed("mtu")
    if transparent := data.take("vlan_transparent"):
        settings["vlan_transparent"] = transparent
    return data.renamed("name") | ({"value_specs": settings} if settings else {})


def _layer_3(build: Build, data: ToscaProperties) -> dict[str, Any]:
    check_addresses(build.parameters, data, "cidr", "gateway_ip")
    subnet = data.renamed("name", "cidr", "gateway_ip", "ipv6_address_mode", dhcp_enabled="enable_dhcp")
    subnet["ip_version"] = _IP_VERSIONS.get(build.known(data, "ip_version", "ipv4"))
    pools = data.sections("ip_allocation_pools")
    for pool in pools:
        check_addresses(build.parameters, pool, "start_ip_address", "end_ip_address")
    subnet["allocation_pools"] = [
        pool.renamed(start_ip_address="start", end_ip_address="end") for pool in pools
    ] or None
    return subnet


def _bandwidth_limit(build: Build, node: Node, profile: ToscaProperties) -> dict[str, str] | None:
    # ETSI requires a root and a minimum of every link, so a template cannot go without.
    highest = profile.section("max_bitrate_requirements")
    highest.describe_only("root")
    profile.describe_only("min_bitrate_requirements")
    message = "Neutron limits each port to the highest leaf bitrate. It sets no root bitrate and guarantees no minimum."
    build.notes.warning("tosca-not-enforced", profile.part, message)
    build.not_enforced(profile, "qos")
    if not (bits_per_second := build.known(highest, "leaf", 0)):
        return None
    policy = {"get_resource": build.stack.add(node, "qos_policy", "OS::Neutron::QoSPolicy", {})}
    # To Neutron, a limit of 0 is no limit.
    rule = {"policy": policy, "max_kbps": max(bits_per_second // 1000, 1)}
    build.stack.add(node, "bandwidth", "OS::Neutron::QoSBandwidthLimitRule", rule)
    return policy
