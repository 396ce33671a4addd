"""An LBaaS v1 pool with its VIP as a load balancer, a listener and a pool. The pool keeps the name."""

from __future__ import annotations

from ...._language.calls import Node, is_map, section, without
from ...._language.functions.conditions import OMITTED
from ...analysis.dependencies import explicit
from ...cloudformation.branches import is_empty, present
from ...cloudformation.values import constant
from ..draft import Draft
from ..migration import Migration, unchanged
from . import lbaas

POOL, MONITOR = "OS::Neutron::Pool", "OS::Neutron::HealthMonitor"
_BALANCER, _LISTENER = "loadbalancer", "listener"


def member_subnet(draft: Draft, pool: str) -> Node:
    return draft.properties[pool].get("subnet") or draft.properties[pool].get("subnet_id")


def monitors(draft: Draft, pool: str) -> list[str | None]:
    """None stands for what is not a monitor of this template."""
    listed = draft.properties[pool].get("monitors")
    if is_empty(listed):
        return []
    return [draft.referent(each, MONITOR) for each in listed] if isinstance(listed, list) else [None]


def _obstacle(draft: Draft, name: str) -> str | None:
    if not is_map(draft.properties[name].get("vip")):
        return "the parts of its vip go to three resources. Write vip out as a map"
    if None in monitors(draft, name):
        return "a monitor now names its pool. Define the monitor in this template, and list it with get_resource"
    if len(set(monitors(draft, name))) > 1:
        return "a pool now has only one health monitor. Remove the others"
    return None


def _properties(draft: Draft, name: str) -> dict[str, Node]:
    pool, vip = draft.properties[name], draft.properties[name]["vip"]

    def of_vip(*keys: str) -> dict[str, Node]:
        return {key: vip[key] for key in keys if key in vip}

    balancer = {
        **of_vip("name", "description", "admin_state_up"),
        "vip_subnet": vip.get("subnet") or member_subnet(draft, name),
        "vip_address": vip.get("address", OMITTED),
        "provider": lbaas.provider(draft, name),
    }
    definition = {"type": lbaas.new_type(draft, "LoadBalancer"), "properties": present(balancer)}
    waits = {"depends_on": explicit(draft.resources[name]) or OMITTED}
    listener = {
        "loadbalancer": {"get_resource": draft.add_companion(name, _BALANCER, definition | waits)},
        "protocol": pool.get("protocol"),
        **of_vip("protocol_port", "connection_limit"),
    }
    definition = {"type": lbaas.new_type(draft, "Listener"), "properties": listener}
    added = draft.add_companion(name, _LISTENER, definition)
    draft.differs(name, f"Its VIP becomes the new resources {draft.companion(name, _BALANCER)} and {added}")
    return {"listener": {"get_resource": added}, "session_persistence": _persistence(vip)}


def _persistence(vip: Node) -> Node:
    """Only APP_COOKIE takes the name of a cookie, and the new types reject it elsewhere."""
    given: Node = vip.get("session_persistence") or OMITTED
    has_no_name = constant(section(vip, "session_persistence").get("type")) in ("SOURCE_IP", "HTTP_COOKIE")
    return without(given, "cookie_name") if has_no_name else given


def _of_balancer(draft: Draft, name: str, *path: str) -> Node:
    return {"get_attr": [draft.companion(name, _BALANCER), *path]}


def _vip(draft: Draft, name: str) -> Node:
    listener = draft.companion(name, _LISTENER)
    return {
        "id": {"get_resource": draft.companion(name, _BALANCER)},
        "pool_id": {"get_resource": name},
        "address": _of_balancer(draft, name, "vip_address"),
        "port_id": _of_balancer(draft, name, "vip_port_id"),
        "subnet_id": _of_balancer(draft, name, "vip_subnet_id"),
        **{key: _of_balancer(draft, name, "show", key) for key in ("name", "description", "admin_state_up")},
        **{key: {"get_attr": [listener, "show", key]} for key in ("protocol", "protocol_port", "connection_limit")},
        "session_persistence": {"get_attr": [name, "show", "session_persistence"]},
    }


def _subnet_id(draft: Draft, name: str) -> Node:
    """The property may hold a name, so the load balancer is asked where it has the same subnet."""
    has_two = section(draft.properties[name], "vip").get("subnet")
    return member_subnet(draft, name) if has_two else _of_balancer(draft, name, "vip_subnet_id")


TO_OCTAVIA = Migration(
    POOL,
    lbaas.OCTAVIA + "Pool",
    unchanged("name", "description", "protocol", "admin_state_up") | {"lb_method": "lb_algorithm"},
    _properties,
    reads=("vip", "subnet", "subnet_id", "monitors", "provider"),
    attributes={
        **{key: ("show", key) for key in ("name", "description", "protocol", "admin_state_up", "tenant_id")},
        "lb_method": ("show", "lb_algorithm"),
        "provider": lambda draft, name: _of_balancer(draft, name, "show", "provider"),
        "subnet_id": _subnet_id,
        "vip": _vip,
    },
    differences=[lbaas.OPEN_TO_ALL],
    obstacle=_obstacle,
    applies=lbaas.to_octavia,
    in_live_stack=lbaas.NEW_ADDRESS,
)
TO_V2 = TO_OCTAVIA._replace(target=lbaas.V2 + "Pool", differences=(), applies=lbaas.to_v2)
