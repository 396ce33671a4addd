"""Octavia's load balancers, with their listeners, pools, members and health monitors."""

from __future__ import annotations

from operator import attrgetter
from typing import Any

from ...client.service import Json
from ..matching import Field, Listed, Match, Surroundings, address, caseless, entry, named, number, set_of, text
from ..repairs import REPLACE
from .description import Fault, LiveType
from .network import A_SUBNET

_LOAD_BALANCERS, _LISTENERS, _POOLS = map(attrgetter, ("load_balancers", "listeners", "pools"))


def _fault(live: Json, _is_suspended: bool) -> Fault | None:
    """Not the operating status: it tells whether the guests answer, and is ERROR until their software has started."""
    status = live["provisioning_status"]
    return Fault(status) if status in ("ERROR", "PENDING_DELETE", "DELETED") else None


def _parent(key: str, listed: Listed) -> Field:
    """Octavia shows a parent as a list of references."""
    is_named = named(listed)

    def match(declared: Any, ids: list[str], around: Surroundings) -> bool:
        return any(is_named(declared, parent_id, around) for parent_id in ids)

    return Field(lambda live, _around: [parent["id"] for parent in live[key]], match, repair=REPLACE)


def _member(member_id: str, around: Surroundings) -> Json | None:
    """A member can only be read through its pool."""
    pools, declared = around.cloud.pools, str(around.declared("pool"))
    for pool in [found] if (found := pools.find(declared)) else pools.where("name", declared):
        if member := around.cloud.pool_members(pool["id"]).get(member_id):
            return member
    return None


def _fixed(key: str, match: Match = text) -> Field:
    return Field(key, match, repair=REPLACE)


_ADMIN_STATE = {"admin_state_up": Field("admin_state_up", caseless)}
_COMMON = {"name": Field("name"), "description": Field("description"), **_ADMIN_STATE}
_PERSISTENCE = entry({"type": Field("type"), "cookie_name": Field("cookie_name")})

TYPES = {
    "OS::Octavia::LoadBalancer": LiveType(
        "load balancer",
        _LOAD_BALANCERS,
        {
            "vip_subnet": _fixed("vip_subnet_id", A_SUBNET),
            "vip_address": _fixed("vip_address", address),
            "availability_zone": _fixed("availability_zone"),
            "flavor": _fixed("flavor_id", named(attrgetter("load_balancer_flavors"))),
            **_COMMON,
        },
        fault=_fault,
        repair='Change it back with "openstack loadbalancer set {id}".',
    ),
    "OS::Octavia::Listener": LiveType(
        "loadbalancer listener",
        _LISTENERS,
        {
            "loadbalancer": _parent("loadbalancers", _LOAD_BALANCERS),
            "protocol": _fixed("protocol"),
            "protocol_port": _fixed("protocol_port", number),
            "default_pool": Field("default_pool_id", named(_POOLS)),
            "connection_limit": Field("connection_limit", number),
            "allowed_cidrs": Field("allowed_cidrs", set_of(address)),
            "default_tls_container_ref": Field("default_tls_container_ref"),
            "sni_container_refs": Field("sni_container_refs", set_of(text)),
            **_COMMON,
        },
        fault=_fault,
    ),
    "OS::Octavia::Pool": LiveType(
        "loadbalancer pool",
        _POOLS,
        {
            "listener": _parent("listeners", _LISTENERS),
            "loadbalancer": _parent("loadbalancers", _LOAD_BALANCERS),
            "protocol": _fixed("protocol"),
            "lb_algorithm": Field("lb_algorithm"),
            "session_persistence": Field("session_persistence", _PERSISTENCE, (None, {})),
            "tls_enabled": Field("tls_enabled", caseless),
            **_COMMON,
        },
        fault=_fault,
    ),
    "OS::Octavia::PoolMember": LiveType(
        "loadbalancer member",
        _POOLS,
        {
            "address": _fixed("address", address),
            "protocol_port": _fixed("protocol_port", number),
            "subnet": _fixed("subnet_id", A_SUBNET),
            "weight": Field("weight", number),
            "monitor_address": Field("monitor_address", address),
            "monitor_port": Field("monitor_port", number),
            "tags": Field("tags", set_of(text)),
            **_ADMIN_STATE,
        },
        _member,
        identified_by=("pool",),
        fault=_fault,
        repair='Change it back with "openstack {noun} set POOL {id}".',
    ),
    "OS::Octavia::HealthMonitor": LiveType(
        "loadbalancer healthmonitor",
        attrgetter("health_monitors"),
        {
            "pool": _parent("pools", _POOLS),
            "type": _fixed("type"),
            **{name: Field(name, number) for name in ("delay", "timeout", "max_retries")},
            **{name: Field(name) for name in ("http_method", "url_path", "expected_codes")},
            **_ADMIN_STATE,
        },
        fault=_fault,
    ),
}
