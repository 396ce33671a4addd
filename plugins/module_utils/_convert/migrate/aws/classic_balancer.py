"""A classic load balancer is one of Octavia, with a listener, a pool and a monitor for each of its listeners."""

from __future__ import annotations

import re

from ...._language.calls import Node
from ...._language.functions.conditions import OMITTED
from ...cloudformation.branches import list_items
from ..draft import Draft
from ..migration import Migration
from .balancing import (
    MONITOR_DIFFERS,
    Pool,
    add,
    address_of,
    allowed_ranges,
    certificate,
    front,
    instance_member,
    octavia,
)
from .reading import both, first, fixed_map, items, maps, needs, number, word

CLASSIC = "AWS::ElasticLoadBalancing::LoadBalancer"
_PROTOCOLS = {"http": "HTTP", "https": "TERMINATED_HTTPS", "tcp": "TCP"}
_LISTENER = ("LoadBalancerPort", "InstancePort", "Protocol", "InstanceProtocol", "SSLCertificateId", "PolicyNames")
_COOKIES = {"LBCookieStickinessPolicy": "HTTP_COOKIE", "AppCookieStickinessPolicy": "APP_COOKIE"}


def _listeners(draft: Draft, name: str) -> list[tuple[dict[str, Node], Node]]:
    return list(maps(draft, name, ("Listeners",), draft.properties[name].get("Listeners")))


def _target(draft: Draft, name: str) -> re.Match[str] | None:
    target = fixed_map(draft, name, ("HealthCheck",), draft.properties[name].get("HealthCheck")).get("Target")
    return re.fullmatch(r"(?i)(tcp|ssl|https?):(\d+)(/.*)?", target) if isinstance(target, str) else None


def pools(draft: Draft, name: str) -> list[Pool]:
    found, target = [], _target(draft, name)
    for index, (listener, condition) in enumerate(_listeners(draft, name), 1):
        port = number(listener.get("InstancePort"))
        checked = int(target[2]) if target and int(target[2]) != port else OMITTED
        found.append(Pool({"get_resource": draft.companion(name, f"pool_{index}")}, port, checked, condition))
    return found


def _monitor(draft: Draft, name: str) -> dict[str, Node]:
    """Without a health check, AWS tries to connect."""
    check, target = (
        fixed_map(draft, name, ("HealthCheck",), draft.properties[name].get("HealthCheck")),
        _target(draft, name),
    )
    if check and not target:
        draft.lacks(name, ("HealthCheck", "Target"), "it is computed, so the monitor would only try to connect")
    return {
        "type": target[1].upper().replace("SSL", "TCP") if target else "TCP",
        "url_path": (target and target[3]) or OMITTED,
        "delay": number(check.get("Interval", 30)),
        "timeout": number(check.get("Timeout", 5)),
        "max_retries": number(check.get("HealthyThreshold", 10)),
    }


def _persistence(draft: Draft, name: str, listener: dict[str, Node]) -> Node:
    wanted = [policy for policy, _path in list_items(listener.get("PolicyNames"))]
    for key, kind in _COOKIES.items():
        for policy, _condition in maps(draft, name, (key,), draft.properties[name].get(key)):
            if policy.get("PolicyName") in wanted:
                draft.differs(name, "Its cookie lasts as long as Octavia decides")
                return {"type": kind} | ({"cookie_name": policy["CookieName"]} if "CookieName" in policy else {})
    return OMITTED


def _balancer(draft: Draft, name: str) -> dict[str, Node]:
    old = draft.properties[name]
    # In the default VPC, AWS makes a group that opens the listeners to all.
    is_guarded = "SecurityGroups" in old or "Subnets" in old
    for index, ((listener, condition), pool) in enumerate(
        zip(_listeners(draft, name), pools(draft, name), strict=True), 1
    ):
        draft.account(name, ("Listeners",), listener, _LISTENER)
        protocol, port = _PROTOCOLS.get(word(listener.get("Protocol")) or ""), number(listener.get("LoadBalancerPort"))
        behind = word(listener.get("InstanceProtocol", "tcp" if protocol == "TCP" else "http"))
        if protocol is None or behind is None:
            draft.refuse(name, "Listeners", "Octavia ends TLS only for HTTP. Write HTTP, HTTPS or TCP as the protocol")
            continue
        has_tls = protocol == "TERMINATED_HTTPS"
        definition = octavia(
            "Listener",
            loadbalancer={"get_resource": name},
            protocol=protocol,
            protocol_port=port,
            allowed_cidrs=allowed_ranges(draft, name, old.get("SecurityGroups"), port, protocol)
            if is_guarded
            else OMITTED,
            default_tls_container_ref=certificate(draft, name, listener.get("SSLCertificateId"))
            if has_tls
            else OMITTED,
        )
        definition = octavia(
            "Pool",
            listener=add(draft, name, f"listener_{index}", definition, condition),
            protocol="TCP" if protocol == "TCP" else "HTTP",
            tls_enabled=behind in ("https", "ssl") or OMITTED,
            lb_algorithm="ROUND_ROBIN" if protocol == "TCP" else "LEAST_CONNECTIONS",
            session_persistence=_persistence(draft, name, listener),
        )
        add(draft, name, f"pool_{index}", definition, condition)
        add(
            draft,
            name,
            f"monitor_{index}",
            octavia("HealthMonitor", pool=pool.pool, **_monitor(draft, name)),
            condition,
        )
        for place, (instance, given) in enumerate(items(draft, name, ("Instances",), old.get("Instances")), 1):
            member = instance_member(draft, name, "Instances", pool, instance)
            add(draft, name, f"member_{index}_{place}", member, both([condition, given]))
    return front(draft, name, first(old.get("Subnets")))


def _source_group(draft: Draft, name: str) -> Node:
    return add(draft, name, "group", {"type": "OS::Neutron::SecurityGroup"})


CLASSIC_BALANCER = Migration(
    CLASSIC,
    "OS::Octavia::LoadBalancer",
    {"LoadBalancerName": "name"},
    _balancer,
    reads=("Listeners", "HealthCheck", "Instances", "Subnets", "SecurityGroups", "Scheme", *_COOKIES),
    harmless=("AvailabilityZones", "CrossZone", "ConnectionDrainingPolicy", "ConnectionSettings", "Tags"),
    attributes={
        "DNSName": address_of,
        "SourceSecurityGroup.GroupName": _source_group,
        "SourceSecurityGroup.OwnerAlias": lambda _draft, _name: {"get_param": "OS::project_id"},
    },
    differences=["It has one address, in its first subnet, and that address stands for its DNS name", MONITOR_DIFFERS],
    obstacle=needs("Listeners"),
)
