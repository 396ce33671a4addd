"""The properties of a subnet, a port, a router, a floating IP or a security group make sense together."""

from __future__ import annotations

from collections.abc import Iterator

from ..._language.types.formats import expected_format
from ..resources.properties import Properties, for_types
from ..validator import Mistake, Sample, Validator


def _value_specs(resource: Properties) -> Iterator[Mistake]:
    """Only some of Neutron's types in Heat reject such a key."""
    specs = resource.inner("value_specs")
    for name, given in specs.entries.items() if specs else ():
        if name in resource.schemas or name in ("shared", "tenant_id"):
            step = "Give it as a property." if name in resource.schemas else "Remove it."
            yield Mistake(given.path, f"value_specs may not hold {name}. {step}")


def _subnet(subnet: Properties) -> Iterator[Mistake]:
    release = subnet.release
    if release.has("mitaka"):
        has_pool = subnet.has if release.has("ocata") else subnet.is_set
        yield from subnet.exclusive("subnetpool", "cidr", test=lambda name: has_pool(name) and subnet.is_set("cidr"))
        yield from subnet.needs(
            "cidr", "subnetpool", test=lambda cidr, pool: subnet.is_unset(cidr) and subnet.lacks(pool)
        )
        yield from subnet.exclusive("cidr", "prefixlen")
    modes = {name: subnet.data(name) for name in ("ipv6_ra_mode", "ipv6_address_mode") if subnet.data(name)}
    if modes and subnet.data("ip_version") == 4:
        yield Mistake(subnet.at(min(modes)), f"{min(modes)} is for IPv6. Remove it, or set ip_version to 6.")
    if len(set(modes.values())) > 1:
        yield Mistake(subnet.at(min(modes)), "ipv6_ra_mode and ipv6_address_mode must be equal. Change one of them.")
    gateway, words = subnet.data("gateway_ip"), ("~", "auto") if release.has("2026.1") else ("~",)
    is_checked = release.has("liberty") and gateway and gateway not in words
    if is_checked and (expected := expected_format("ip_addr", gateway, release)):
        yield Mistake(subnet.at("gateway_ip"), f"gateway_ip must be {expected}, or empty. Correct the value.")


def _port(port: Properties) -> Iterator[Mistake]:
    yield from port.exclusive("fixed_ips", "no_fixed_ips")


def _router(router: Properties) -> Iterator[Mistake]:
    for name in ("l3_agent_id", "l3_agent_ids", "ha"):
        yield from router.exclusive("distributed", name)


def _router_interface(interface: Properties) -> Iterator[Mistake]:
    subnets, ports = ("subnet", "subnet_id"), ("port", "port_id")
    current = [name for name in (*subnets, *ports) if name in interface.schemas and not interface.schemas[name].becomes]
    yield from interface.needs(*current)
    test = interface.has if interface.release.has("liberty") else interface.is_set
    yield from interface.exclusive(
        *(name for pair in (subnets, ports) for name in list(filter(test, pair))[:1]), test=test
    )


def _floating_ip(address: Properties) -> Iterator[Mistake]:
    if address.release.has("liberty") and address.has("fixed_ip_address"):
        yield from address.needs("port_id")


def _provider_network(network: Properties) -> Iterator[Mistake]:
    kind, release = network.data("network_type"), network.release
    has_no_segments = kind in ("local", "flat") or (kind not in ("vlan", None) and not release.has("2024.2"))
    if has_no_segments and network.is_set("segmentation_id"):
        yield Mistake(network.at("segmentation_id"), f"A {kind} network has no segmentation_id. Remove it.")
    if kind in ("local", "vxlan", "gre", "geneve") and release.has("2025.1") and network.is_set("physical_network"):
        yield Mistake(network.at("physical_network"), f"A {kind} network has no physical_network. Remove it.")


def _security_group(group: Properties) -> Iterator[Mistake]:
    if group.data("name") == "default":
        yield Mistake(group.at("name"), 'Neutron keeps the name "default" for its own group. Choose another.')


def _security_rule(rule: Properties) -> Iterator[Mistake]:
    yield from rule.exclusive("remote_group", "remote_ip_prefix", test=rule.has)
    # For ICMP, the two numbers are a type and a code.
    if rule.data("protocol") not in ("icmp", "icmpv6", "ipv6-icmp", None):
        yield from rule.ordered("port_range_min", "port_range_max")


def _elastic_ip(association: Properties) -> Iterator[Mistake]:
    if association.release.has("juno"):
        yield from association.exclusive("EIP", "AllocationId")
        yield from association.needs("EIP", "AllocationId", test=association.is_unset)
        others = () if association.is_set("EIP") else ("NetworkInterfaceId",)
        yield from association.needs("InstanceId", *others, test=association.is_unset)


_RULES = {
    "AWS::EC2::EIPAssociation": _elastic_ip,
    "OS::Neutron::FloatingIP": _floating_ip,
    "OS::Neutron::Net": _value_specs,
    "OS::Neutron::Port": _port,
    "OS::Neutron::ProviderNet": _provider_network,
    "OS::Neutron::Router": _router,
    "OS::Neutron::RouterInterface": _router_interface,
    "OS::Neutron::SecurityGroup": _security_group,
    "OS::Neutron::SecurityGroupRule": _security_rule,
    "OS::Neutron::Subnet": _subnet,
    "OS::Neutron::SubnetPool": lambda pool: pool.ordered("min_prefixlen", "default_prefixlen", "max_prefixlen"),
}


CHECK = Validator(
    "network-rule",
    "error",
    for_types(_RULES),
    Sample(
        """
        resources:
          subnet:
            type: OS::Neutron::Subnet
            properties: {network: private, cidr: 10.0.0.0/24, prefixlen: 26}
        """
    ),
)
