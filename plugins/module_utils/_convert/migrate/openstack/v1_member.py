"""A member of an LBaaS v1 pool. The pool held the subnet of its members, and now each member does."""

from __future__ import annotations

from ...._language.calls import Node
from ...._language.functions.conditions import OMITTED
from ..draft import Draft
from ..migration import Migration, unchanged
from . import lbaas
from .v1_pool import POOL, member_subnet


def subnet(draft: Draft, name: str) -> Node:
    """For anything that has a pool_id. The old types have no `subnet`, but the user may add it for the migration."""
    pool = draft.referent(draft.properties[name].get("pool_id"), POOL)
    return draft.properties[name].get("subnet") or (pool and member_subnet(draft, pool)) or OMITTED


def subnet_obstacle(draft: Draft, name: str) -> str | None:
    return lbaas.NEEDS_SUBNET if lbaas.to_v2(draft.options) and subnet(draft, name) is OMITTED else None


def subnet_property(draft: Draft, name: str) -> dict[str, Node]:
    if (found := subnet(draft, name)) is OMITTED:
        sentence = "The pool is in another template. If a member cannot be reached from the VIP's subnet, set subnet"
        draft.differs(name, sentence)
    return {"subnet": found}


_SETTINGS = ("address", "protocol_port", "weight", "admin_state_up")

TO_OCTAVIA = Migration(
    "OS::Neutron::PoolMember",
    lbaas.OCTAVIA + "PoolMember",
    unchanged(*_SETTINGS, "subnet") | {"pool_id": "pool"},
    subnet_property,
    attributes={
        **{key: ("show", key) for key in (*_SETTINGS, "tenant_id")},
        "pool_id": lambda draft, name: draft.properties[name].get("pool_id"),
        "show": ("show",),
    },
    obstacle=subnet_obstacle,
    applies=lbaas.to_octavia,
)
TO_V2 = TO_OCTAVIA._replace(target=lbaas.V2 + "PoolMember", applies=lbaas.to_v2)
