"""The attributes that a group makes of those of its members."""

from __future__ import annotations

from collections.abc import Callable

from ..._language.calls import Node
from ..._language.definitions import CHAIN, GROUP, SCALING_GROUP, inner_steps
from ..._language.lookup import attribute_path
from ..._language.scope import CallError, Unknown
from ..._stack.groups import INSTANCE_GROUPS
from ..live.deployment import Deployment
from ..live.resources import LiveResource
from .groups import members
from .marks import Marked, transform


def group_attribute(
    deployment: Deployment,
    group: LiveResource,
    key: str,
    path: list[Node],
    read: Callable[[LiveResource, list[Node]], Marked],
) -> Marked:
    """`read` gives an attribute of a member or, for an empty path, its reference."""
    group_type = deployment.type_of(group)
    in_order = members(deployment, group)

    def by_name(*attribute: Node) -> dict[str, Marked]:
        return {member.name: read(member, list(attribute)) for member in in_order}

    if group_type in INSTANCE_GROUPS and key == "InstanceList":
        addresses = transform(list(by_name("PublicIp").values()), _joined)
        return transform(addresses, lambda text: attribute_path(text, path))
    if inner_steps(key):
        name, *steps = inner_steps(key)
        names = map(str, range(len(in_order))) if group_type == SCALING_GROUP else (item.name for item in in_order)
        if member := dict(zip(names, in_order, strict=True)).get(name):
            return read(member, [*steps, *path])
        raise CallError(f'the group "{group.name}" has no member {name}')
    if key == "refs_map":
        return by_name()
    if key == "refs":
        steps = [] if group_type == SCALING_GROUP else path
        return transform(list(by_name().values()), lambda ids: attribute_path(ids, steps))
    if group_type == SCALING_GROUP:
        if key == "current_size":
            return len(in_order)
        if key in ("outputs", "outputs_list") and path:
            return by_name(*path) if key == "outputs" else list(by_name(*path).values())
    elif key == "removed_rsrc_list":
        return deployment.attribute(group, key)
    elif group_type in (GROUP, CHAIN):
        return by_name(*path) if key == "attributes" else list(by_name(key, *path).values())
    raise Unknown(f'the attribute "{key}" of the group "{group.name}"')


def _joined(addresses: list[Node]) -> str | None:
    if not all(isinstance(address, str) for address in addresses):
        raise CallError("a member of the group has no address")
    return ",".join(addresses) or None
