"""Security groups and separate rules. A rule never allows more than it did in AWS."""

from __future__ import annotations

from collections.abc import Iterator

from ...._language.calls import Node, Path, call_name, is_map
from ...._language.functions.conditions import OMITTED
from ...cloudformation.branches import branches, choose, distinct, is_empty, list_items, map_branches, present
from ...cloudformation.security_rules import DIRECTIONS, PORTS, ends_at_port_zero, has_portless_protocol
from ...cloudformation.values import parameter_schema
from ..draft import Draft
from ..exact.security_group import rule_port
from ..migration import ID, Migration
from ..repointing import named_in
from ..waiting import dependencies, reachable
from .reading import both, either, exists, is_given, maps, needs, number, property_of, resource_in, when, word
from .topology import EVERYWHERE

GROUP = "AWS::EC2::SecurityGroup"
INGRESS, EGRESS = f"{GROUP}Ingress", f"{GROUP}Egress"
BALANCERS = ("AWS::ElasticLoadBalancing::LoadBalancer", "AWS::ElasticLoadBalancingV2::LoadBalancer")
#: What to allow in order to allow nothing, where an empty list would allow everything.
NOWHERE = "127.0.0.1/32"
ANY = "-1"
_PROTOCOL_NAMES = {"6": "tcp", "17": "udp", "1": "icmp", "58": "icmpv6", "all": ANY}
RANGES = ("CidrIp", "CidrIpv6")
PEERS = ("SourceSecurityGroupId", "SourceSecurityGroupName", "DestinationSecurityGroupId")
_KEYS = ("IpProtocol", *PORTS, *RANGES, *PEERS, "SourceSecurityGroupOwnerId")


def protocol_of(rule: dict[str, Node]) -> str | None:
    """In one spelling, since Neutron rejects a rule that it has under another. None if it is computed."""
    given = word(rule.get("IpProtocol"))
    return _PROTOCOL_NAMES.get(given or "", given)


def _traffic(draft: Draft, name: str, rule: dict[str, Node]) -> dict[str, Node]:
    protocol = protocol_of(rule)
    if is_empty(rule.get("IpProtocol")) or is_given(rule["IpProtocol"]) is not True:
        draft.refuse(name, None, "A rule has no IpProtocol. Add one")
    if protocol is None:
        draft.differs(name, "A computed protocol of -1 no longer means any protocol, and fails")
    elif protocol == ANY:
        return {}
    elif has_portless_protocol(rule):
        return {"protocol": protocol}
    if protocol in ("tcp", "udp"):
        low, high = _port_range(draft, name, rule)
    else:
        low, high = (rule_port(draft, name, rule.get(key)) for key in PORTS)
    ports = {} if low is OMITTED else {"port_range_min": low, "port_range_max": high}
    family = {"ethertype": "IPv6"} if protocol == "icmpv6" else {}
    return present({"protocol": protocol or rule.get("IpProtocol"), **ports, **family})


def _port_range(draft: Draft, name: str, rule: dict[str, Node]) -> tuple[Node, Node]:
    """For TCP and UDP. No traffic goes to port 0, which Neutron rejects."""

    def from_one(port: Node) -> Node:
        default = parameter_schema(port, draft.parameters).get("default")
        if str(default) == "0":
            return choose({"equals": [port, default]}, 1, port)
        return OMITTED if word(port) == ANY else 1 if port == 0 else port

    if any(is_empty(rule.get(key)) for key in PORTS):
        draft.refuse(name, None, f"A rule for {protocol_of(rule)} needs FromPort and ToPort. Add them")
    elif ends_at_port_zero(rule):
        draft.refuse(name, None, "A rule for port 0 alone lets nothing in, and Neutron rejects it. Remove the rule")
    return map_branches(number(rule.get("FromPort")), from_one), number(rule.get("ToPort"))


def _remotes(draft: Draft, name: str, rule: dict[str, Node]) -> Iterator[tuple[dict[str, Node], Node]]:
    """A native rule that names no other end is open to all, so each end makes a rule only where it is given."""
    for key in (*RANGES, *PEERS):
        for end, _path, conditions in branches(rule.get(key)):
            if is_empty(end):
                continue
            if key in RANGES:
                family = {"ethertype": "IPv6"} if key == "CidrIpv6" else {}
                yield {**family, "remote_ip_prefix": end}, both(conditions)
                continue
            end = _by_name(draft, name, end) if key == "SourceSecurityGroupName" else end
            yield {"remote_group": end}, both(conditions)
            if key != "DestinationSecurityGroupId" and _is_of_a_balancer(draft, end):
                source = _balancer_range(draft, name)
                yield {"remote_ip_prefix": source}, both([*conditions, {"not": {"equals": [source, ""]}}])


def _named(draft: Draft, node: Node) -> str | None:
    """The group of this template that has this name. In the default VPC, a Ref gives the name."""
    with_name = (each for each in draft.of_type(GROUP) if node and draft.properties[each].get("GroupName") == node)
    return resource_in(draft, node, GROUP) or next(with_name, None)


def _by_name(draft: Draft, name: str, node: Node) -> Node:
    if own := _named(draft, node):
        return {"get_resource": own}
    if not named_in(node):
        draft.differs(name, "Give SourceSecurityGroupName the ID of the group, because a name can fail here")
    return node


def _is_of_a_balancer(draft: Draft, group: Node) -> bool:
    balancers = draft.of_type(*BALANCERS)
    if call_name(group) == "get_attr" and group["get_attr"][0] in balancers:
        return True
    theirs = [item for each in balancers for item, _path in list_items(draft.properties[each].get("SecurityGroups"))]
    own = resource_in(draft, group, GROUP)
    return any(item == group or (own and resource_in(draft, item, GROUP) == own) for item in theirs)


def _balancer_range(draft: Draft, name: str) -> Node:
    description = "The addresses from which the load balancer reaches its members, such as the range of its subnet."
    call = draft.add_parameter("load_balancer_range", {"type": "string", "description": description, "default": ""})
    draft.differs(
        name,
        "Octavia's load balancers are in no group of yours, so the rule for the load balancer's group lets no traffic "
        f"in. Set the new parameter {call['get_param']} to let it in",
    )
    return call


def _listed(draft: Draft, name: str, rule: dict[str, Node], direction: str, condition: Node) -> Iterator[Node]:
    """The items for the `rules` of a group."""
    traffic, is_separate = _direction(direction) | _traffic(draft, name, rule), draft.types[name] != GROUP
    for remote, given in _remotes(draft, name, rule):
        if "remote_group" in remote:
            group = remote["remote_group"]
            is_own = resource_in(draft, group, GROUP) == (_group_of(draft, name) if is_separate else name)
            # With an empty ID, Heat would let in the group's own members.
            given = both([given, is_given(draft.unless_empty(group))])
            remote = {"remote_mode": "remote_group_id"} | ({} if is_own else {"remote_group_id": group})
        yield when(both([condition, given]), traffic | remote)


def _direction(type_name: str) -> dict[str, Node]:
    return {"direction": "egress"} if type_name == EGRESS else {}


def _group_of(draft: Draft, rule: str) -> str | None:
    given = draft.properties[rule]
    return resource_in(draft, given.get("GroupId"), GROUP) or _named(draft, given.get("GroupName"))


def separate_rules(draft: Draft, group: str, type_name: str) -> list[str]:
    return [rule for rule in draft.of_type(type_name) if _group_of(draft, rule) == group]


def _rules_to_move(draft: Draft) -> set[str]:
    """The separate rules that have to go into their groups, and can do so without making a circle.

    Heat's separate rule must name a protocol, and Neutron's usual drivers do not take 0 for any. And when the rules
    inside a group change, Heat deletes all its others.
    """
    separate = {name: group for name in draft.of_type(INGRESS, EGRESS) if (group := _group_of(draft, name))}
    for_any = [name for name in separate if protocol_of(draft.properties[name]) == ANY]
    with_rules = {separate[name] for name in for_any}
    with_rules |= {group for group in separate.values() if any(map(draft.properties[group].get, DIRECTIONS))}
    needs_first = {name: dependencies(body) + _named_peers(draft, name) for name, body in draft.resources.items()}
    moved = set()
    for name in dict.fromkeys([*for_any, *separate]):
        group = separate[name]
        others = [other for other in needs_first[name] if other != group]
        if group in with_rules and group not in reachable(needs_first, others):
            moved.add(name)
            needs_first[group] += others
    return moved


def _named_peers(draft: Draft, name: str) -> list[str]:
    inside = [rule for rule, _path in list_items(draft.properties[name].get("SecurityGroupIngress")) if is_map(rule)]
    peers = (_named(draft, rule.get("SourceSecurityGroupName")) for rule in (draft.properties[name], *inside))
    return [peer for peer in peers if peer]


def _own_rules(draft: Draft, name: str, type_name: str) -> Iterator[Node]:
    keys: Path = (type_name.rpartition("::")[2],)
    for rule, condition in maps(draft, name, keys, draft.properties[name].get(keys[0])):
        draft.account(name, keys, rule, _KEYS, harmless=("Description",))
        yield from _listed(draft, name, rule, type_name, condition)
    for each in separate_rules(draft, name, type_name):
        if each in draft.once(_rules_to_move):
            yield from _listed(draft, each, draft.properties[each], type_name, exists(draft, each))


def _group(draft: Draft, name: str) -> dict[str, Node]:
    ingress, egress = (list(_own_rules(draft, name, type_name)) for type_name in (INGRESS, EGRESS))
    separate = separate_rules(draft, name, EGRESS)
    if not any(call_name(rule) is None for rule in egress):
        # AWS takes its default rule away as soon as there is another. Heat does so only for one that is listed here.
        written = maps(draft, name, ("SecurityGroupEgress",), draft.properties[name].get("SecurityGroupEgress"))
        others = [exists(draft, each) for each in separate] + [condition for _rule, condition in written]
        egress.append({"direction": "egress", "remote_ip_prefix": when(either(others), NOWHERE, EVERYWHERE)})
    moved = draft.once(_rules_to_move)
    if apart := [each for each in (*separate_rules(draft, name, INGRESS), *separate) if each not in moved]:
        draft.differs(name, f"When its own rules change, Heat deletes {', '.join(apart)}. Rename those in that update")
    # Neutron rejects a rule that it has already.
    return {"rules": distinct([*ingress, *egress])}


def _separate_rule(draft: Draft, name: str) -> dict[str, Node]:
    rule = draft.properties[name]
    remotes = list(_remotes(draft, name, rule))
    if either([given for remote, given in remotes]) is not True:
        draft.refuse(name, None, "This rule can lack the range or the group at its other end. Give it one")
        return {}
    if not _group_of(draft, name):
        draft.differs(name, "If a stack changes the rules inside its group, Heat deletes this one. Rename it then")
    kinds = [_traffic(draft, name, rule)]
    if protocol_of(rule) == ANY:
        draft.differs(name, "A separate rule must name a protocol, so this one allows only TCP, UDP and ICMP")
        kinds = [{"protocol": protocol} for protocol in ("tcp", "udp", "icmp")]
    shared = {"security_group": rule.get("GroupId", rule.get("GroupName")), **_direction(draft.types[name])}
    (first, condition), *more = [(shared | kind | remote, given) for remote, given in remotes for kind in kinds]
    for index, (properties, given) in enumerate(more, 2):
        definition = {"type": "OS::Neutron::SecurityGroupRule", "properties": properties}
        draft.add_companion(name, str(index), definition, given)
    if condition is not True:
        draft.resources[name] = draft.resources[name] | {"condition": both([exists(draft, name), condition])}
    return first


def _rule_obstacle(draft: Draft, name: str) -> str | None:
    rule = draft.properties[name]
    if draft.types[name] == EGRESS and not _group_of(draft, name):
        advice = "Put it in the template of its group, and write its GroupId as a Ref to that one group"
        return f"its group would go on allowing all outgoing traffic. {advice}"
    return None if "GroupName" in rule else needs("GroupId")(draft, name)


SECURITY_GROUP = Migration(
    GROUP,
    "OS::Neutron::SecurityGroup",
    {"GroupName": "name", "GroupDescription": "description", **dict.fromkeys(DIRECTIONS, "rules")},
    _group,
    reads=("VpcId",),
    harmless=("Tags",),
    attributes={"GroupId": ID, "Id": ID, "VpcId": property_of("VpcId")},
)

_RULE_KEYS = (*_KEYS, "GroupId", "GroupName")


def _in_its_group(draft: Draft, name: str) -> Migration | None:
    is_moved = name in draft.once(_rules_to_move)
    return Migration(draft.types[name], None, reads=_RULE_KEYS, harmless=("Description",)) if is_moved else None


RULES = tuple(
    Migration(
        source,
        "OS::Neutron::SecurityGroupRule",
        {"Description": "description"},
        _separate_rule,
        reads=_RULE_KEYS,
        attributes={"Id": ID},
        obstacle=_rule_obstacle,
        variant=_in_its_group,
    )
    for source in (INGRESS, EGRESS)
)
