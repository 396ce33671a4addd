"""OS::Neutron::RouterGateway as the router's own property."""

from __future__ import annotations

from ...._language.calls import Node
from ...._language.functions.conditions import OMITTED
from ...._language.versions import WALLABY
from ...._spelling import option
from ...cloudformation.branches import choose
from ..draft import Draft
from ..migration import Migration

_GATEWAY, _PROPERTY = "OS::Neutron::RouterGateway", "external_gateway_info"


def _given(draft: Draft, name: str, key: str) -> Node:
    """Each of these properties has an older name that ends in _id."""
    return draft.properties[name].get(key) or draft.properties[name].get(f"{key}_id")


def _router(draft: Draft, name: str) -> str | None:
    return draft.referent(_given(draft, name, "router"), "OS::Neutron::Router")


def _own_condition(draft: Draft, name: str, router: str) -> Node:
    condition = draft.resources[name].get("condition")
    return None if condition == draft.resources[router].get("condition") else condition


def _obstacle(draft: Draft, name: str) -> str | None:
    router = _router(draft, name)
    if router is None or "external_id" in draft.resources[router] or name in draft.groups:
        return f"its router is not made beside it. Set {_PROPERTY} where the router is made"
    others = (other for other in draft.of_type(_GATEWAY) if other != name and _router(draft, other) == router)
    if draft.properties[router].get(_PROPERTY) or any(others):
        return f'"{router}" has another gateway. Keep only one'
    if _own_condition(draft, name, router) is not None and draft.version < WALLABY:
        return f"its condition must leave out a property of the router. Add {option('version', WALLABY)}"
    return None


def _move(draft: Draft, name: str) -> dict[str, Node]:
    router, network = str(_router(draft, name)), _given(draft, name, "network")
    condition, gateway = _own_condition(draft, name, router), {"network": network}
    draft.amend(router, {_PROPERTY: gateway if condition is None else choose(condition, gateway, OMITTED)})
    draft.differs(name, f"It is now the {_PROPERTY} of {router}")
    # Heat put the old type after the router's interfaces, and before the floating IPs of its network.
    for interface in draft.of_type("OS::Neutron::RouterInterface"):
        if _router(draft, interface) == router:
            draft.waited_for(name, interface)
    for address in draft.of_type("OS::Neutron::FloatingIP"):
        if _given(draft, address, "floating_network") == network:
            draft.waited_for(address, name)
    return {}


GATEWAY = Migration(
    _GATEWAY,
    None,
    properties=_move,
    reads=("router_id", "network", "network_id"),
    obstacle=_obstacle,
    in_live_stack="keep the router, but delete this resource and the gateway with it. First update "
    "the stack with deletion_policy: Retain on this resource",
    still_works=True,
)
