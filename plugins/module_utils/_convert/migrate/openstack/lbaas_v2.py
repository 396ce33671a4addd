"""LBaaS v2 as Octavia, and back for a release without Octavia. Octavia's types began as copies of the others."""

from __future__ import annotations

from typing import Any

from ...._language.calls import Node
from ...._language.functions.conditions import OMITTED
from ..draft import Draft
from ..migration import Migration, unchanged
from . import lbaas
from .lbaas import OCTAVIA, V2

_LABELS = ("name", "description", "admin_state_up")
#: The properties and the attributes that both families have.
_SHARED = {
    "LoadBalancer": (
        (*_LABELS, "provider", "tenant_id", "vip_address", "vip_subnet"),
        ("pools", "vip_address", "vip_port_id", "vip_subnet_id"),
    ),
    "Listener": (
        (
            *(*_LABELS, "loadbalancer", "protocol", "protocol_port", "connection_limit", "tenant_id"),
            *("default_pool", "default_tls_container_ref", "sni_container_refs"),
        ),
        ("default_pool_id", "loadbalancers"),
    ),
    "Pool": (
        (*_LABELS, "listener", "loadbalancer", "protocol", "lb_algorithm", "session_persistence"),
        ("healthmonitor_id", "listeners", "members"),
    ),
    "PoolMember": (("pool", "address", "protocol_port", "subnet", "weight", "admin_state_up"), ()),
    "HealthMonitor": ((*lbaas.MONITOR, "pool", "tenant_id"), ("pools",)),
    "L7Policy": ((*_LABELS, "listener", "action", "position", "redirect_pool", "redirect_url"), ("rules",)),
    "L7Rule": (("l7policy", "type", "compare_type", "key", "value", "invert", "admin_state_up"), ()),
}


def _renamed(kind: str, old: str, new: str, **changes: Any) -> Migration:
    properties, attributes = _SHARED[kind]
    readings = {name: (name,) for name in (*attributes, "show")} | changes.pop("attributes", {})
    applies = lbaas.to_octavia if new == OCTAVIA else lbaas.to_v2
    return Migration(old + kind, new + kind, unchanged(*properties), attributes=readings, applies=applies, **changes)


def _provider(draft: Draft, name: str) -> dict[str, Node]:
    return {"provider": lbaas.provider(draft, name)}


def _listener_of(draft: Draft, pool: str) -> Node:
    """A pool names its listener, or the listener names the pool as its default."""
    for listener in draft.of_type(OCTAVIA + "Listener"):
        if draft.referent(draft.properties[listener].get("default_pool"), OCTAVIA + "Pool") == pool:
            return {"get_resource": listener}
    return draft.properties[pool].get("listener", OMITTED)


def _v2_listener(draft: Draft, name: str) -> dict[str, Node]:
    """Before Pike, only the pool can name the other."""
    is_own = draft.referent(draft.properties[name].get("default_pool"), OCTAVIA + "Pool")
    return {"default_pool": OMITTED} if is_own and not draft.options.reader.has("pike") else {}


def _v2_pool(draft: Draft, name: str) -> dict[str, Node]:
    if draft.options.reader.has("pike") or (listener := _listener_of(draft, name)) is OMITTED:
        return {}
    return {"listener": listener, "loadbalancer": OMITTED}


def _member_subnet(draft: Draft, member: str) -> Node:
    """Octavia reaches a member that names no subnet from the subnet of the load balancer."""

    def parent(name: str | None, key: str, kind: str) -> str | None:
        return draft.referent(draft.properties[name].get(key), OCTAVIA + kind) if name else None

    pool = parent(member, "pool", "Pool")
    listener = parent(pool, "listener", "Listener")
    balancer = parent(pool, "loadbalancer", "LoadBalancer") or parent(listener, "loadbalancer", "LoadBalancer")
    return draft.properties[member].get("subnet") or (balancer and draft.properties[balancer].get("vip_subnet"))


TO_OCTAVIA = (
    _renamed("LoadBalancer", V2, OCTAVIA, properties=_provider, in_live_stack=lbaas.NEW_ADDRESS),
    _renamed("Listener", V2, OCTAVIA, differences=[lbaas.OPEN_TO_ALL]),
    _renamed("Pool", V2, OCTAVIA),
    _renamed(
        "PoolMember",
        V2,
        OCTAVIA,
        attributes={"address": ("show", "address"), "pool_id": lambda draft, name: draft.properties[name].get("pool")},
    ),
    _renamed("HealthMonitor", V2, OCTAVIA, properties=lbaas.http_check),
    _renamed("L7Policy", V2, OCTAVIA),
    _renamed("L7Rule", V2, OCTAVIA),
)
TO_V2 = (
    _renamed(
        "LoadBalancer",
        OCTAVIA,
        V2,
        properties=_provider,
        harmless=("flavor", "availability_zone"),
        differences=["A provider may leave the security groups of its port to you. Check that clients can reach it"],
        in_live_stack=lbaas.NEW_ADDRESS,
    ),
    _renamed("Listener", OCTAVIA, V2, properties=_v2_listener),
    _renamed("Pool", OCTAVIA, V2, properties=_v2_pool),
    _renamed(
        "PoolMember",
        OCTAVIA,
        V2,
        properties=lambda draft, name: {"subnet": _member_subnet(draft, name)},
        harmless=("tags",),
        obstacle=lambda draft, name: None if _member_subnet(draft, name) else lbaas.NEEDS_SUBNET,
    ),
    *(_renamed(kind, OCTAVIA, V2) for kind in ("HealthMonitor", "L7Policy", "L7Rule")),
)
