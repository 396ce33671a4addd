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
_WITH_PORTS = ("tcp", "6", "udp", "17")
#: These take a type and a code in place of ports.
_WITH_TYPES = ("icmp", "1", "icmpv6", "58")


def allows_any_protocol(rule: dict[Any, Any]) -> bool:
    return constant_text(rule.get("IpProtocol")) == "-1"


def has_portless_protocol(rule: dict[Any, Any]) -> bool:
    """AWS ignores the ports of such a rule, and Neutron rejects them."""
    protocol = constant_text(rule.get("IpProtocol"))
    return bool(protocol) and str(protocol).lower() not in (*_WITH_PORTS, *_WITH_TYPES)


def starts_at_port_zero(rule: dict[Any, Any]) -> bool:
    has_ports = str(constant_text(rule.get("IpProtocol"))).lower() in _WITH_PORTS
    return has_ports and any(map(_is_zero, leaves(rule.get("FromPort"))))


def ends_at_port_zero(rule: dict[Any, Any]) -> bool:
    return str(constant_text(rule.get("IpProtocol"))).lower() in _WITH_PORTS and _is_zero(rule.get("ToPort"))


def _is_zero(port: Node) -> bool:
    return port is not OMITTED and constant_text(port) == "0"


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
    elif has_portless_protocol(rule):
        rule = {key: value for key, value in rule.items() if key not in PORTS}
    elif starts_at_port_zero(rule):
        # No traffic goes to port 0, which Neutron rejects.
        rule = rule | {"FromPort": map_branches(rule["FromPort"], lambda port: 1 if _is_zero(port) else port)}
    if "CidrIp" not in rule:
        return rule
    # With ports, Heat keeps the addresses.
    return rule | {key: map_branches(rule.get(key), _port_or_any) for key in PORTS}


def _port_or_any(port: Node) -> Node:
    return _ANY_PORT if port is None or port is OMITTED else port
