"""The rules of a security group, which Heat's class reads differently from AWS."""

from __future__ import annotations

from typing import Any

from ..._language.calls import Node, is_map
from ..._language.functions.conditions import OMITTED
from .branches import map_branches
from .values import constant_text

DIRECTIONS = {"SecurityGroupIngress": "ingress", "SecurityGroupEgress": "egress"}
PORTS = ("FromPort", "ToPort")
_ANY_PORT = -1


def allows_any_protocol(rule: dict[Any, Any]) -> bool:
    return constant_text(rule.get("IpProtocol")) == "-1"


def rules_for_heat(rules: Node) -> Node:
    """Rules that make Heat's class open what AWS would have opened."""

    def each(items: Node) -> Node:
        return [map_branches(item, _rule_for_heat) for item in items] if isinstance(items, list) else items

    return map_branches(rules, each)


def _rule_for_heat(rule: Node) -> Node:
    if not is_map(rule):
        return rule
    if allows_any_protocol(rule):
        # Neutron has no protocol -1, and AWS ignores the ports beside it.
        rule = {key: value for key, value in rule.items() if key not in ("IpProtocol", *PORTS)}
    if "CidrIp" not in rule:
        return rule
    # Heat drops the addresses of a rule without ports, which would open it to everyone.
    return rule | {key: map_branches(rule.get(key), _port_or_any) for key in PORTS}


def _port_or_any(port: Node) -> Node:
    return _ANY_PORT if port is None or port is OMITTED else port
