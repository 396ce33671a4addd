"""What the classic, application and network load balancers share as Octavia's."""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import suppress
from ipaddress import IPv4Network
from typing import NamedTuple

from ...._language.calls import Node, Path, call_name
from ...._language.functions.conditions import OMITTED
from ...cloudformation.aws_types import INSTANCE
from ...cloudformation.branches import branches, distinct, is_empty, leaves, map_branches, present
from ...cloudformation.security_rules import PORTS
from ...cloudformation.values import parameter_type
from ..draft import Draft
from ..external import external_network
from .instance import first_interface, private_address
from .reading import both, either, exists, items, maps, mentioned, negated, number, pointing_at, resource_in, when, word
from .security_group import ANY, GROUP, INGRESS, NOWHERE, protocol_of
from .server import default_subnet
from .topology import EVERYWHERE, may_be_reached, warn_of_outside_subnet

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


def add(draft: Draft, owner: str, role: str, definition: dict[str, Node], condition: Node = True) -> Node:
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


def front(draft: Draft, name: str, subnet: Node, allocation: Node = None) -> dict[str, Node]:
    """The properties of the load balancer. Its floating IP is added beside it."""
    is_public, port = is_internet_facing(draft, name), {"get_attr": [name, "vip_port_id"]}
    if is_public is not False:
        warn_of_outside_subnet(draft, name, subnet)
    if any(may_be_reached(draft, leaf) is not True for leaf in _subnets_while_public(draft, name, subnet)):
        reason = "Its subnet can be private, where AWS lets nothing reach it, and a floating IP would open it"
        draft.refuse(name, "Scheme", f"{reason}. Make it internal, or move it to a public subnet")
    if allocation:
        properties = {"floatingip_id": allocation, "port_id": port}
        add(draft, name, "association", {"type": "OS::Neutron::FloatingIPAssociation", "properties": properties})
    elif is_public is not False:
        properties = {"floating_network": external_network(draft), "port_id": port}
        add(draft, name, "address", {"type": "OS::Neutron::FloatingIP", "properties": properties}, is_public)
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


def allowed_ranges(draft: Draft, name: str, groups: Node, port: Node, protocol: str) -> Node:
    """Octavia takes no security groups, so a listener gets the ranges that they allow on the port."""
    is_listed = all(isinstance(leaf, list) for leaf in leaves(groups))
    listed = items(draft, name, ("SecurityGroups",), groups) if is_listed else ()
    own = [(resource_in(draft, group, GROUP), condition) for group, condition in listed]
    if not own or not all(group for group, _condition in own):
        consequence = "the groups that guard it are not known here, so it would be open to every address"
        draft.lacks(name, ("SecurityGroups",), consequence)
        return OMITTED
    ranges = []
    for group, attached in own:
        for rule, condition in _ingress(draft, str(group)):
            covers = _covers(draft, rule, port, protocol)
            if covers is None or (covers and "CidrIp" not in rule):
                draft.differs(name, f"Only the rules of {group} with a CidrIp and fixed ports let clients reach it")
            for cidr, _path, given in branches(rule.get("CidrIp", OMITTED) if covers else OMITTED):
                ranges.append(when(both([attached, condition, covers, *given]), cidr))
    return OMITTED if EVERYWHERE in ranges else _never_empty(ranges)


def admits(draft: Draft, groups: Node, others: Node) -> bool:
    """Whether a rule of the first groups lets in one of the others."""
    wanted = mentioned(draft, others, GROUP)
    rules = [rule for group in mentioned(draft, groups, GROUP) for rule, _condition in _ingress(draft, group)]
    return any(resource_in(draft, rule.get("SourceSecurityGroupId"), GROUP) in wanted for rule in rules)


def shared_ranges(first: Node, second: Node) -> Node:
    """Those in both results of `allowed_ranges`. A computed range counts only where both have the same."""
    if OMITTED in (first, second):
        return second if first is OMITTED else first
    inner = [one for own, others in ((first, second), (second, first)) for one in own if _lies_in(one, others)]
    return _never_empty(inner)


def _lies_in(cidr: Node, others: list[Node]) -> bool:
    with suppress(ValueError):
        outer = [IPv4Network(other, strict=False) for other in others if isinstance(other, str)]
        if isinstance(cidr, str):
            return any(map(IPv4Network(cidr, strict=False).subnet_of, outer))
    return cidr in others


def _never_empty(ranges: list[Node]) -> list[Node]:
    """An empty list would let everyone in."""
    return distinct(ranges if any(call_name(each) != "if" for each in ranges) else [*ranges, NOWHERE])


def _ingress(draft: Draft, group: str) -> Iterator[tuple[dict[str, Node], Node]]:
    keys: Path = ("SecurityGroupIngress",)
    yield from maps(draft, group, keys, draft.properties[group].get(keys[0]))
    yield from ((draft.properties[each], exists(draft, each)) for each in pointing_at(draft, group, INGRESS, "GroupId"))


def _covers(draft: Draft, rule: dict[str, Node], port: Node, protocol: str) -> Node:
    """The condition under which the rule opens the port. None if no condition can tell."""
    given = protocol_of(rule)
    if given != ("udp" if protocol == "UDP" else "tcp"):
        return given == ANY if given else None
    low, high = (number(rule.get(key)) for key in PORTS)
    if port in (low, high) or (low in (0, 1) and high == 65535):
        return True
    cases = [(_is_between(draft, leaf, low, high), conditions) for leaf, _path, conditions in branches(port)]
    if any(holds is None for holds, _conditions in cases):
        return None
    return either([both([holds, *conditions]) for holds, conditions in cases])


def _is_between(draft: Draft, port: Node, low: Node, high: Node) -> Node:
    if all(isinstance(each, int) for each in (low, high, port)):
        return bool(low <= port <= high)
    fixed, variable = (port, low) if isinstance(port, int) else (low, port)
    kind = parameter_type(variable, draft.parameters)
    if low != high or not isinstance(fixed, int) or kind not in ("number", "string"):
        return None
    return {"equals": [variable, fixed if kind == "number" else str(fixed)]}
