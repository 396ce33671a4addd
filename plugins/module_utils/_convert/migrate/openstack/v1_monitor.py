"""An LBaaS v1 health monitor. The pool named its monitors, and now each monitor names one pool."""

from __future__ import annotations

from ...._language.calls import Node
from ...cloudformation.branches import present
from ..draft import Draft
from ..migration import Migration, unchanged
from . import lbaas
from .v1_pool import MONITOR, POOL, monitors


def _pools(draft: Draft, name: str) -> list[str]:
    """One that always exists comes first."""
    pools = (pool for pool in draft.of_type(POOL) if name in monitors(draft, pool))
    return sorted(pools, key=lambda pool: "condition" in draft.resources[pool])


def _obstacle(draft: Draft, name: str) -> str | None:
    pools = _pools(draft, name)
    if not pools or any(pool in draft.groups for pool in pools):
        return "a monitor now names its pool. Put the monitor and the pool into one template, outside any group"
    if draft.resources[pools[0]].get("condition") not in (None, draft.resources[name].get("condition")):
        return f'a monitor now names its pool. Give it the condition of "{pools[0]}"'
    return None


def _properties(draft: Draft, name: str) -> dict[str, Node]:
    first, *others = _pools(draft, name)
    settings = lbaas.http_check(draft, name)
    for pool in others:
        properties = present(draft.properties[name] | settings | {"pool": {"get_resource": pool}})
        definition = {"type": lbaas.new_type(draft, "HealthMonitor"), "properties": properties}
        copy = draft.add_companion(name, pool, definition, draft.resources[pool].get("condition"))
        draft.differs(name, f"A monitor now has one pool, so {pool} gets the copy {copy}")
    return settings | {"pool": {"get_resource": first}}


TO_OCTAVIA = Migration(
    MONITOR,
    lbaas.OCTAVIA + "HealthMonitor",
    unchanged(*lbaas.MONITOR),
    _properties,
    attributes={"show": ("show",), **{key: ("show", key) for key in (*lbaas.MONITOR, "tenant_id")}},
    obstacle=_obstacle,
    applies=lbaas.to_octavia,
)
TO_V2 = TO_OCTAVIA._replace(target=lbaas.V2 + "HealthMonitor", applies=lbaas.to_v2)
