"""Which clients a listener lets in. Octavia takes no security groups, but a list of ranges."""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import suppress
from ipaddress import IPv4Network
from itertools import chain

from ...._language.calls import Node, Path, call_name
from ...._language.functions.conditions import OMITTED
from ...cloudformation.branches import branches, distinct, leaves
from ...cloudformation.security_rules import PORTS
from ...cloudformation.values import parameter_type
from ..draft import Draft
from .reading import both, either, exists, items, maps, number, resource_in, resources_in, when
from .security_group import ANY, GROUP, INGRESS, NOWHERE, protocol_of, separate_rules
from .topology import EVERYWHERE


def allowed_ranges(draft: Draft, name: str, groups: Node, port: Node, protocol: str) -> Node:
    """The ranges that the groups open the port to. OMITTED stands for everyone."""
    own = _attached(draft, name, groups)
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


def ranges_through(draft: Draft, name: str, ranges: Node, groups: Node, port: Node, protocol: str) -> Node:
    """Those of a network load balancer's ranges that the groups of a server behind it let through to its port."""
    is_admitted = _admits(draft, name, groups, port, protocol)
    if is_admitted is True:
        return ranges
    shared = _shared(ranges, allowed_ranges(draft, name, groups, port, protocol))
    if is_admitted is False or shared is OMITTED:
        return shared
    others = [cidr for cidr in ([EVERYWHERE] if ranges is OMITTED else ranges) if cidr not in shared]
    return [*shared, *(when(is_admitted, cidr) for cidr in others)]


def _attached(draft: Draft, name: str, groups: Node) -> list[tuple[str | None, Node]]:
    """Each group of a list with its condition. None stands for one from outside the template."""
    is_listed = all(isinstance(leaf, list) for leaf in leaves(groups))
    listed = items(draft, name, ("SecurityGroups",), groups) if is_listed else ()
    return [(resource_in(draft, group, GROUP), condition) for group, condition in listed]


def _admits(draft: Draft, name: str, groups: Node, port: Node, protocol: str) -> Node:
    """The condition under which the groups open the port to a group of the load balancer."""
    fronts = _attached(draft, name, draft.properties[name].get("SecurityGroups"))
    return either(
        [
            both([attached, condition, given, guards, _covers(draft, rule, port, protocol) or False])
            for group, attached in _attached(draft, name, groups)
            for rule, condition in (_ingress(draft, group) if group else ())
            for source, given in resources_in(draft, rule.get("SourceSecurityGroupId"), GROUP)
            for front, guards in fronts
            if source and source == front
        ]
    )


def _shared(first: Node, second: Node) -> Node:
    """Those in both results of `allowed_ranges`. A computed range counts only where both have the same."""
    if OMITTED in (first, second):
        return second if first is OMITTED else first
    inner = [
        when(both([*given, *other_given]), cidr)
        for own, others in ((first, second), (second, first))
        for cidr, _path, given in chain.from_iterable(map(branches, own))
        for other, _other_path, other_given in chain.from_iterable(map(branches, others))
        if _lies_in(cidr, other)
    ]
    return _never_empty(inner)


def _lies_in(cidr: Node, other: Node) -> bool:
    if isinstance(cidr, str) and isinstance(other, str):
        with suppress(ValueError):
            return IPv4Network(cidr, strict=False).subnet_of(IPv4Network(other, strict=False))
    return other in (cidr, EVERYWHERE)


def _never_empty(ranges: list[Node]) -> list[Node]:
    """An empty list would let everyone in."""
    return distinct(ranges if any(call_name(each) != "if" for each in ranges) else [*ranges, NOWHERE])


def _ingress(draft: Draft, group: str) -> Iterator[tuple[dict[str, Node], Node]]:
    keys: Path = ("SecurityGroupIngress",)
    yield from maps(draft, group, keys, draft.properties[group].get(keys[0]))
    yield from ((draft.properties[each], exists(draft, each)) for each in separate_rules(draft, group, INGRESS))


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
