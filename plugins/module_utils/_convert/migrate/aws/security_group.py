"""Security groups and separate rules. A rule never allows more than it did in AWS."""

from __future__ import annotations

from collections.abc import Iterator

from ...._language.calls import Node, Path, call_name
from ...._language.functions.conditions import OMITTED
from ...cloudformation.branches import branches, is_empty, leaves, list_items, map_branches, present
from ...cloudformation.security_rules import DIRECTIONS, PORTS, has_portless_protocol, starts_at_port_zero
from ..draft import Draft
from ..exact.security_group import rule_port
from ..migration import ID, Migration
from .reading import both, either, exists, maps, needs, pointing_at, property_of, resource_in, when, word
from .topology import EVERYWHERE

GROUP = "AWS::EC2::SecurityGroup"
INGRESS, EGRESS = f"{GROUP}Ingress", f"{GROUP}Egress"
BALANCERS = ("AWS::ElasticLoadBalancing::LoadBalancer", "AWS::ElasticLoadBalancingV2::LoadBalancer")
#: What to allow in order to allow nothing, where an empty list would allow everything.
NOWHERE = "127.0.0.1/32"
RANGES = {"CidrIp": "IPv4", "CidrIpv6": "IPv6"}
PEERS = ("SourceSecurityGroupId", "SourceSecurityGroupName", "DestinationSecurityGroupId")
_KEYS = ("IpProtocol", *PORTS, *RANGES, *PEERS, "SourceSecurityGroupOwnerId")


def _traffic(draft: Draft, name: str, rule: dict[str, Node]) -> dict[str, Node]:
    protocol = word(rule.get("IpProtocol"))
    if is_empty(rule.get("IpProtocol")) or OMITTED in leaves(rule["IpProtocol"]):
        draft.refuse(name, None, "A rule has no IpProtocol. Add one")
    if protocol is None:
        draft.differs(name, "A computed protocol of -1 no longer means any protocol, and fails")
    elif protocol == "-1":
        return {}
    elif has_portless_protocol(rule):
        return {"protocol": protocol}
    elif protocol in ("tcp", "udp", "6", "17") and any(is_empty(rule.get(key)) for key in PORTS):
        draft.refuse(name, None, f"A rule for {protocol} needs FromPort and ToPort. Add them")
    low, high = (rule_port(draft, name, rule.get(key)) for key in PORTS)
    if starts_at_port_zero(rule):
        # No traffic goes to port 0, which Neutron rejects.
        low = map_branches(low, lambda port: 1 if port == 0 else port)
    ports = {} if low is OMITTED else {"port_range_min": low, "port_range_max": high}
    return present({"protocol": protocol or rule.get("IpProtocol"), **ports})


def _remotes(draft: Draft, name: str, rule: dict[str, Node]) -> Iterator[tuple[dict[str, Node], Node]]:
    """A native rule that names no other end is open to all, so each end makes a rule only where it is given."""
    for key in (*RANGES, *PEERS):
        for end, _path, conditions in branches(rule.get(key)):
            if is_empty(end):
                continue
            if key in RANGES:
                yield (
                    {"ethertype": RANGES[key] if key != "CidrIp" else OMITTED, "remote_ip_prefix": end},
                    both(conditions),
                )
                continue
            yield {"remote_group": end}, both(conditions)
            if key != "DestinationSecurityGroupId" and _is_of_a_balancer(draft, end):
                source = _balancer_range(draft, name)
                yield {"remote_ip_prefix": source}, both([*conditions, {"not": {"equals": [source, ""]}}])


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


def _inline_rules(draft: Draft, name: str, keys: Path, direction: Node) -> Iterator[Node]:
    for rule, condition in maps(draft, name, keys, draft.properties[name].get(keys[0])):
        draft.account(name, keys, rule, _KEYS, harmless=("Description",))
        for remote, given in _remotes(draft, name, rule):
            if "remote_group" in remote:
                remote = {"remote_mode": "remote_group_id", "remote_group_id": remote["remote_group"]}
            yield when(
                both([condition, given]), present({"direction": direction} | _traffic(draft, name, rule) | remote)
            )


def _group(draft: Draft, name: str) -> dict[str, Node]:
    ingress = list(_inline_rules(draft, name, ("SecurityGroupIngress",), OMITTED))
    egress = list(_inline_rules(draft, name, ("SecurityGroupEgress",), "egress"))
    separate = pointing_at(draft, name, EGRESS, "GroupId")
    if not any(call_name(rule) is None for rule in egress):
        # AWS takes its default rule away as soon as there is another. Heat does so only for one that is listed here.
        written = maps(draft, name, ("SecurityGroupEgress",), draft.properties[name].get("SecurityGroupEgress"))
        others = [exists(draft, each) for each in separate] + [condition for _rule, condition in written]
        egress.append({"direction": "egress", "remote_ip_prefix": when(either(others), NOWHERE, EVERYWHERE)})
    if separate or pointing_at(draft, name, INGRESS, "GroupId"):
        draft.differs(name, "An update of its own rules makes Heat delete its separate rules. Rename those with it")
    # Neutron rejects a rule that it has already.
    return {"rules": list({repr(rule): rule for rule in (*ingress, *egress)}.values())}


def _separate_rule(draft: Draft, name: str) -> dict[str, Node]:
    rule = draft.properties[name]
    (remote, condition), *more = list(_remotes(draft, name, rule)) or [({}, False)]
    if condition is not True:
        return {"": draft.refuse(name, None, "Give this rule one range or group at its other end, with no Fn::If")}
    if draft.types[name] == EGRESS and not resource_in(draft, rule.get("GroupId"), GROUP):
        draft.differs(name, "Its group is not in this template, and keeps any rule that allows all outgoing traffic")
    # This type takes no protocol for tcp, and 0 for any.
    shared = {"security_group": rule.get("GroupId", rule.get("GroupName")), "protocol": "0"}
    shared |= {"direction": "egress" if draft.types[name] == EGRESS else OMITTED, **_traffic(draft, name, rule)}
    for number, (other, given) in enumerate(more, 2):
        definition = {"type": "OS::Neutron::SecurityGroupRule", "properties": present(shared | other)}
        draft.add_companion(name, str(number), definition, [given])
    return shared | remote


SECURITY_GROUP = Migration(
    GROUP,
    "OS::Neutron::SecurityGroup",
    {"GroupName": "name", "GroupDescription": "description", **dict.fromkeys(DIRECTIONS, "rules")},
    _group,
    reads=("VpcId",),
    harmless=("Tags",),
    attributes={"GroupId": ID, "Id": ID, "VpcId": property_of("VpcId")},
)

RULES = tuple(
    Migration(
        source,
        "OS::Neutron::SecurityGroupRule",
        {"Description": "description"},
        _separate_rule,
        reads=(*_KEYS, "GroupId", "GroupName"),
        attributes={"Id": ID},
        obstacle=lambda draft, name: None if "GroupName" in draft.properties[name] else needs("GroupId")(draft, name),
    )
    for source in (INGRESS, EGRESS)
)
