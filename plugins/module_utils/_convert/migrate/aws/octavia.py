"""What the classic, application and network load balancers share as Octavia's."""

from __future__ import annotations

from typing import NamedTuple

from ...._language.calls import Node, call_name
from ...._language.functions.conditions import OMITTED
from ...cloudformation.aws_types import INSTANCE
from ...cloudformation.branches import branches, is_empty, map_branches, present
from ..draft import Draft
from ..external import external_network
from .instance import first_interface, private_address
from .reading import both, either, negated, resource_in, when, word
from .server import default_subnet
from .ways_in import WOULD_OPEN, may_be_reached, note_way_in

#: It allows every version of TLS. Heat cannot ask Octavia for a stricter one.
DEFAULT_TLS_POLICY = "elbsecuritypolicy-2016-08"
ONE_ADDRESS = "It has one address, in its first subnet, and that address stands for its DNS name"
#: Octavia counts the same way, but Heat can set only the number of checks that must succeed.
MONITOR_DIFFERS = "A member is taken out after Octavia's default of three failed checks"


_PUBLIC = "internet-facing"


class Pool(NamedTuple):
    """Where a member is added."""

    pool: Node
    port: Node
    monitor_port: Node = OMITTED
    condition: Node = True

    def member(self, address: Node, subnet: Node) -> dict[str, Node]:
        properties = {"pool": self.pool, "address": address, "subnet": subnet or OMITTED, "protocol_port": self.port}
        return {
            "type": "OS::Octavia::PoolMember",
            "properties": present(properties | {"monitor_port": self.monitor_port}),
        }


def add_part(draft: Draft, owner: str, role: str, definition: dict[str, Node], condition: Node = True) -> Node:
    return {"get_resource": draft.add_companion(owner, role, definition, condition)}


def octavia(kind: str, **properties: Node) -> dict[str, Node]:
    return {"type": f"OS::Octavia::{kind}", "properties": present(properties)}


def instance_member(draft: Draft, name: str, key: str, pool: Pool, instance: Node) -> dict[str, Node]:
    own = resource_in(draft, instance, INSTANCE)
    if own is None:
        draft.refuse(name, key, "A member needs an address. Name an instance of this template")
        return pool.member(None, None)
    return pool.member(private_address(draft, own), first_interface(draft, own).get("SubnetId"))


def is_internet_facing(draft: Draft, name: str) -> Node:
    def holds(scheme: Node) -> Node:
        if word(scheme) is None and call_name(scheme) != "get_param":
            draft.refuse(name, "Scheme", "Write the scheme out, or take it from a parameter")
        return word(scheme) == _PUBLIC if word(scheme) else {"equals": [scheme, _PUBLIC]}

    schemes = map_branches(draft.properties[name].get("Scheme"), lambda leaf: _PUBLIC if is_empty(leaf) else leaf)
    return either([both([*conditions, holds(leaf)]) for leaf, _path, conditions in branches(schemes)])


def _subnets_while_public(draft: Draft, name: str, subnet: Node) -> list[Node]:
    """One condition often chooses both the scheme and the subnets."""
    is_public = is_internet_facing(draft, name)
    return [leaf for leaf, _path, given in branches(subnet) if negated(is_public) not in (True, *given)]


def balancer_properties(draft: Draft, name: str, subnet: Node, allocation: Node = None) -> dict[str, Node]:
    """Its floating IP is added beside it."""
    is_public, port = is_internet_facing(draft, name), {"get_attr": [name, "vip_port_id"]}
    for leaf in _subnets_while_public(draft, name, subnet):
        note_way_in(draft, name, leaf, is_public)
    if any(may_be_reached(draft, leaf) is not True for leaf in _subnets_while_public(draft, name, subnet)):
        draft.refuse(name, "Scheme", f"Its subnet {WOULD_OPEN}. Make it internal, or move it to a public subnet")
    if allocation:
        properties = {"floatingip_id": allocation, "port_id": port}
        add_part(draft, name, "association", {"type": "OS::Neutron::FloatingIPAssociation", "properties": properties})
    elif is_public is not False:
        properties = {"floating_network": external_network(draft), "port_id": port}
        add_part(draft, name, "address", {"type": "OS::Neutron::FloatingIP", "properties": properties}, is_public)
    return {"vip_subnet": default_subnet(draft, name) if is_empty(subnet) else subnet}


def address_of(draft: Draft, name: str) -> Node:
    public = {"get_attr": [draft.companion(name, "address"), "floating_ip_address"]}
    return when(is_internet_facing(draft, name), public, {"get_attr": [name, "vip_address"]})


def certificate(draft: Draft, name: str, arn: Node) -> Node:
    if call_name(arn) != "get_param":
        schema = {"type": "string", "description": "The URL of the certificate in Barbican."}
        arn = draft.add_parameter(f"{name}_certificate", schema, identity=repr(arn))
    draft.differs(name, f"The parameter {arn['get_param']} takes the URL of a certificate in Barbican, not an ARN")
    return arn
