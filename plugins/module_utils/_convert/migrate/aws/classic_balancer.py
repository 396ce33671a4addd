"""A classic load balancer is one of Octavia, with a listener, a pool and a monitor for each of its listeners."""

from __future__ import annotations

import re

from ...._language.calls import Node
from ...._language.functions.conditions import OMITTED
from ...cloudformation.branches import present
from ..draft import Draft
from ..migration import Migration
from .client_ranges import allowed_ranges
from .octavia import (
    DEFAULT_TLS_POLICY,
    MONITOR_DIFFERS,
    ONE_ADDRESS,
    Pool,
    add_part,
    address_of,
    balancer_properties,
    certificate,
    instance_member,
    octavia,
)
from .reading import both, first, fixed_map, given_or, items, maps, needs, number, when, word

CLASSIC = "AWS::ElasticLoadBalancing::LoadBalancer"
_PROTOCOLS = {"http": "HTTP", "https": "TERMINATED_HTTPS", "tcp": "TCP"}
_LISTENER = ("LoadBalancerPort", "InstancePort", "Protocol", "InstanceProtocol", "SSLCertificateId", "PolicyNames")
_COOKIES = {"LBCookieStickinessPolicy": "HTTP_COOKIE", "AppCookieStickinessPolicy": "APP_COOKIE"}


def _listeners(draft: Draft, name: str) -> list[tuple[dict[str, Node], Node]]:
    return list(maps(draft, name, ("Listeners",), draft.properties[name].get("Listeners")))


def _health_check(draft: Draft, name: str) -> dict[str, Node]:
    return fixed_map(draft, name, ("HealthCheck",), draft.properties[name].get("HealthCheck"))


def _target(draft: Draft, name: str) -> re.Match[str] | None:
    target = _health_check(draft, name).get("Target")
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
    check, target = _health_check(draft, name), _target(draft, name)
    if check and not target:
        draft.lacks(name, ("HealthCheck", "Target"), "it is computed, so the monitor would only try to connect")
    return {
        "type": target[1].upper().replace("SSL", "TCP") if target else "TCP",
        "url_path": (target and target[3]) or OMITTED,
        "delay": number(given_or(check.get("Interval"), 30)),
        "timeout": number(given_or(check.get("Timeout"), 5)),
        "max_retries": number(given_or(check.get("HealthyThreshold"), 10)),
    }


def _persistence(draft: Draft, name: str, listener: dict[str, Node]) -> Node:
    """A listener can also name a policy for TLS, or one that checks the members' certificates."""
    cookies = {
        repr(policy.get("PolicyName")): present({"type": kind, "cookie_name": policy.get("CookieName", OMITTED)})
        for key, kind in _COOKIES.items()
        for policy, _condition in maps(draft, name, (key,), draft.properties[name].get(key))
    }
    persistence = OMITTED
    for policy, condition in items(draft, name, ("Listeners", "PolicyNames"), listener.get("PolicyNames")):
        if repr(policy) in cookies:
            draft.differs(name, "Its cookie lasts as long as Octavia decides")
            persistence = when(condition, cookies[repr(policy)], persistence)
        elif word(policy) != DEFAULT_TLS_POLICY:
            draft.lacks(name, ("Listeners", "PolicyNames"), "Octavia would use the cloud's own settings for TLS")
    return persistence


def _add_listener(draft: Draft, name: str, index: int, listener: dict[str, Node], pool: Pool) -> None:
    old = draft.properties[name]
    draft.account(name, ("Listeners",), listener, _LISTENER)
    protocol, port = _PROTOCOLS.get(word(listener.get("Protocol")) or ""), number(listener.get("LoadBalancerPort"))
    behind = word(listener.get("InstanceProtocol", "tcp" if protocol == "TCP" else "http"))
    if protocol is None or behind is None:
        draft.refuse(name, "Listeners", "Octavia ends TLS only for HTTP. Write HTTP, HTTPS or TCP as the protocol")
        return
    guards = {}
    # In the default VPC, AWS makes a group that opens the listeners to all.
    if "SecurityGroups" in old or "Subnets" in old:
        guards["allowed_cidrs"] = allowed_ranges(draft, name, old.get("SecurityGroups"), port, protocol)
    if protocol == "TERMINATED_HTTPS":
        guards["default_tls_container_ref"] = certificate(draft, name, listener.get("SSLCertificateId"))
    definition = octavia(
        "Listener", loadbalancer={"get_resource": name}, protocol=protocol, protocol_port=port, **guards
    )
    definition = octavia(
        "Pool",
        listener=add_part(draft, name, f"listener_{index}", definition, pool.condition),
        protocol="TCP" if protocol == "TCP" else "HTTP",
        tls_enabled=behind in ("https", "ssl") or OMITTED,
        lb_algorithm="ROUND_ROBIN" if protocol == "TCP" else "LEAST_CONNECTIONS",
        session_persistence=_persistence(draft, name, listener),
    )
    add_part(draft, name, f"pool_{index}", definition, pool.condition)
    monitor = octavia("HealthMonitor", pool=pool.pool, **_monitor(draft, name))
    add_part(draft, name, f"monitor_{index}", monitor, pool.condition)
    for place, (instance, given) in enumerate(items(draft, name, ("Instances",), old.get("Instances")), 1):
        member = instance_member(draft, name, "Instances", pool, instance)
        add_part(draft, name, f"member_{index}_{place}", member, both([pool.condition, given]))


def _balancer(draft: Draft, name: str) -> dict[str, Node]:
    for index, (listener, _condition) in enumerate(_listeners(draft, name)):
        _add_listener(draft, name, index + 1, listener, pools(draft, name)[index])
    return balancer_properties(draft, name, first(draft.properties[name].get("Subnets")))


def _source_group(draft: Draft, name: str) -> Node:
    return add_part(draft, name, "group", {"type": "OS::Neutron::SecurityGroup"})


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
    differences=[ONE_ADDRESS, MONITOR_DIFFERS],
    obstacle=needs("Listeners"),
)
