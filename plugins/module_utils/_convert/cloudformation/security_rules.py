"""The rules of a security group, which Heat's class reads differently from AWS."""

from __future__ import annotations

from typing import Any

from ..._language.calls import Node, is_map
from ..._language.evaluator import may_vanish
from ..._language.functions.conditions import OMITTED
from .branches import leaves, map_branches, map_listed
from .values import constant_text

DIRECTIONS = {"SecurityGroupIngress": "ingress", "SecurityGroupEgress": "egress"}
PORTS = ("FromPort", "ToPort")
_ANY_PORT = -1


def allows_any_protocol(rule: dict[Any, Any]) -> bool:
    return constant_text(rule.get("IpProtocol")) == "-1"


def may_lack_ports(rule: dict[Any, Any]) -> bool:
    """Heat ignores the addresses of a rule without ports, which opens it to everyone."""
    return all(may_vanish(port) or None in leaves(port) for port in map(rule.get, PORTS))


def rules_for_heat(rules: Node) -> Node:
    """Rules that make Heat's class open what AWS would have opened."""
    return map_listed(rules, lambda item: map_branches(item, _rule_for_heat))


def _rule_for_heat(rule: Node) -> Node:
    if not is_map(rule):
        return rule
    if allows_any_protocol(rule):
        # Neutron has no protocol -1, and AWS ignores the ports beside it.
        rule = {key: value for key, value in rule.items() if key not in ("IpProtocol", *PORTS)}
    if "CidrIp" not in rule:
        return rule
    # With ports, Heat keeps the addresses.
    return rule | {key: map_branches(rule.get(key), _port_or_any) for key in PORTS}


def _port_or_any(port: Node) -> Node:
    return _ANY_PORT if port is None or port is OMITTED else port
