"""A network interface is a port, with one fixed IP for each of its addresses."""

from __future__ import annotations

from ...._language.calls import Node, Path
from ...._language.functions.conditions import OMITTED
from ...cloudformation.branches import is_choice, is_empty, leaves, map_branches, present
from ..draft import Draft
from ..migration import ID, Migration
from ..repointing import named_in
from ..tags import as_neutron_tags
from .reading import maps, needs, resource_in, when, word
from .topology import SUBNET, vpc_of
from .vpc import default_group

INTERFACE = "AWS::EC2::NetworkInterface"
ADDRESS_KEYS = ("SubnetId", "GroupSet", "Groups", "PrivateIpAddress", "PrivateIpAddresses")
COUNT = "SecondaryPrivateIpAddressCount"
_MOST_ADDRESSES = 50


def groups_on(draft: Draft, name: str, subnet: Node, given: Node) -> Node:
    """Without a group, AWS uses the default group of the VPC."""

    def or_default(groups: Node) -> Node:
        if not is_empty(groups):
            return groups
        vpc, *others = {vpc_of(draft, resource_in(draft, leaf, SUBNET)) for leaf in leaves(subnet)} or {None}
        if vpc and not others:
            return [default_group(draft, vpc)]
        draft.differs(name, "With no security group it gets the project's default group, in place of the VPC's")
        return OMITTED

    return map_branches(given, or_default)


def port(draft: Draft, name: str, keys: Path, old: dict[str, Node]) -> dict[str, Node]:
    subnet = old["SubnetId"]

    def network_of(leaf: Node) -> Node:
        own = resource_in(draft, leaf, SUBNET)
        if own is None and (named_in(leaf) or is_choice(subnet)):
            reason = "A port needs the network of its subnet. Write SubnetId as a Ref to a subnet or to a parameter"
            return draft.refuse(name, (*keys, "SubnetId")[0], reason)
        if own is None:
            role = f"subnet_{len(draft.companions.get(name, ())) + 1}"
            own = draft.add_companion(name, role, {"type": "OS::Neutron::Subnet", "external_id": leaf})
            draft.differs(
                name, f"Its subnet is read through the external resource {own}, which needs an ID, not a name"
            )
        return {"get_attr": [own, "network_id"]}

    return {
        "network": map_branches(subnet, network_of),
        "fixed_ips": _fixed_ips(draft, name, keys, old),
        "security_groups": groups_on(draft, name, subnet, old.get("GroupSet", old.get("Groups"))),
    }


def _fixed_ips(draft: Draft, name: str, keys: Path, old: dict[str, Node]) -> list[Node]:
    """The primary address comes first."""

    def fixed(address: Node) -> Node:
        return present({"subnet": old.get("SubnetId"), "ip_address": draft.unless_empty(address)})

    primary, others = fixed(old.get("PrivateIpAddress")), []
    for entry, condition in maps(draft, name, (*keys, "PrivateIpAddresses"), old.get("PrivateIpAddresses")):
        if word(entry.get("Primary")) == "true":
            primary = when(condition, fixed(entry.get("PrivateIpAddress")), primary)
        else:
            others.append(when(condition, fixed(entry.get("PrivateIpAddress"))))
    count = word(old.get(COUNT, 0)) or ""
    if not count.isdecimal() or int(count) > _MOST_ADDRESSES:
        draft.refuse(name, (*keys, COUNT)[0], f"Each address is written out. Give {COUNT} as a number up to 50")
        count = "0"
    return [primary, *others, *(fixed(None) for _each in range(int(count)))]


def addresses(draft: Draft, name: str, old: dict[str, Node], port_name: str) -> list[Node]:
    """Neutron lists the addresses of a port in an order of its own, so one that was chosen is repeated."""
    fixed_ips = _fixed_ips(draft, name, (), old)
    if len({"ip_address" in each for each in fixed_ips}) > 1:
        reason = "Neutron does not tell which address is the primary one. Choose all addresses, or none"
        draft.refuse(name, None, reason)
    return [
        each.get("ip_address", {"get_attr": [port_name, "fixed_ips", index, "ip_address"]})
        for index, each in enumerate(fixed_ips)
    ]


def primary_address(draft: Draft, name: str) -> Node:
    return addresses(draft, name, draft.properties[name], name)[0]


PORT = Migration(
    INTERFACE,
    "OS::Neutron::Port",
    {},
    lambda draft, name: {**port(draft, name, (), draft.properties[name]), "tags": as_neutron_tags(draft, name)},
    reads=(*ADDRESS_KEYS, COUNT, "Tags"),
    harmless=("Description",),
    neutral={"SourceDestCheck": "true", "InterfaceType": "interface"},
    attributes={
        "Id": ID,
        "PrimaryPrivateIpAddress": primary_address,
        "SecondaryPrivateIpAddresses": lambda draft, name: addresses(draft, name, draft.properties[name], name)[1:],
    },
    obstacle=needs("SubnetId"),
)
