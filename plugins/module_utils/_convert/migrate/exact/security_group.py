"""AWS::EC2::SecurityGroup as OS::Neutron::SecurityGroup."""

from __future__ import annotations

from ...._language.calls import Node, call_name, is_map
from ...._language.functions.conditions import OMITTED
from ...cloudformation.branches import (
    choose,
    concatenated,
    distinct,
    is_choice,
    is_written_out,
    list_items,
    map_branches,
    map_written_items,
    present,
)
from ...cloudformation.security_rules import DIRECTIONS, PORTS, allows_any_protocol, may_lack_ports
from ...cloudformation.values import parameter_schema
from ..draft import Draft
from ..migration import Migration
from .ignored import never_sent

_SOURCES = ("SourceSecurityGroupId", "SourceSecurityGroupName")


def _obstacle(draft: Draft, name: str) -> str | None:
    for key in DIRECTIONS:
        rules = draft.properties[name].get(key)
        if not is_written_out(rules) or not all(is_map(rule) for rule, _path in list_items(rules)):
            return f"{key} is computed, so the keys of its rules cannot be renamed"
        for rule, _path in list_items(rules):
            source = _source(rule)
            # Without a group, a native rule for a group means its own, and the AWS rule means any address.
            if source and (rule.get("CidrIp") or is_choice(draft.unless_empty(source))):
                return "the source of one of its rules may be a group or a range of addresses"
            if rule.get("CidrIp") and may_lack_ports(rule) and any(is_choice(rule.get(port)) for port in PORTS):
                return "a condition decides whether one of its rules has ports, and so whether its CidrIp counts"
    return None


def _source(rule: Node) -> Node:
    return next((rule[key] for key in _SOURCES if rule.get(key)), None)


def _properties(draft: Draft, name: str) -> dict[str, Node]:
    never_sent(draft, name, "VpcId")
    ingress, egress = (_rules(draft, name, key) for key in DIRECTIONS)
    return {"rules": concatenated(ingress, egress)}


def _rules(draft: Draft, name: str, key: str) -> Node:
    rules = map_written_items(draft.properties[name].get(key), lambda rule: _rule(draft, name, DIRECTIONS[key], rule))
    # The AWS type skips a rule that it already has. The native one sends all at once, and fails on a repeat.
    return map_branches(rules, lambda found: found if found is OMITTED else distinct(found))


def _rule(draft: Draft, name: str, direction: str, rule: Node) -> Node:
    protocol = rule.get("IpProtocol")
    native: dict[str, Node] = {"direction": direction}
    if allows_any_protocol(rule):
        draft.differs(name, "The protocol -1, on which the AWS type fails, means every protocol, as it does in AWS")
        prefix = rule.get("CidrIp")
    else:
        native |= {
            "protocol": protocol.lower() if isinstance(protocol, str) else OMITTED if protocol is None else protocol,
            "port_range_min": rule_port(draft, name, rule.get("FromPort")),
            "port_range_max": rule_port(draft, name, rule.get("ToPort")),
        }
        prefix = None if may_lack_ports(rule) else rule.get("CidrIp")
    if source := _source(rule):
        return present({**native, "remote_mode": "remote_group_id", "remote_group_id": source})
    return present({**native, "remote_ip_prefix": OMITTED if prefix is None else prefix})


def rule_port(draft: Draft, name: str, node: Node) -> Node:
    """A negative port means any, which a native rule says by having none."""

    def convert(leaf: Node) -> Node:
        if leaf is None or leaf is OMITTED or str(leaf).strip().startswith("-"):
            return OMITTED
        if not call_name(leaf):
            return int(leaf) if str(leaf).isdecimal() else leaf
        schema = parameter_schema(leaf, draft.parameters)
        if str(schema.get("default")) == "-1":
            return choose({"equals": [leaf, -1 if schema.get("type") == "number" else "-1"]}, OMITTED, leaf)
        draft.differs(name, "A computed port of -1 no longer means any port, and fails")
        return leaf

    return map_branches(node, convert)


GROUP = Migration(
    "AWS::EC2::SecurityGroup",
    "OS::Neutron::SecurityGroup",
    {"GroupDescription": "description", **dict.fromkeys(DIRECTIONS, "rules")},
    _properties,
    obstacle=_obstacle,
)
