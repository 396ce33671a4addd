"""Heat's groups: where a member's definition came from, and the attributes that a group makes of its members'."""

from __future__ import annotations

from collections.abc import Sequence
from typing import TYPE_CHECKING

from .._cloud.resources import Resource
from .._language.calls import Node, calls_in, map_children
from .._language.definitions import CHAIN, GROUP, MEMBER_PROPERTY, SCALING_GROUP
from .._language.lookup import attribute_path
from .._language.scope import CallError, Unknown
from . import attributes
from .deployment import GROUP_TYPES, INSTANCE_GROUPS, Deployment
from .marks import Marked, Secret, is_plain, transform

if TYPE_CHECKING:
    from .declarations import Declarations

_LAUNCH_CONFIGURATION = "AWS::AutoScaling::LaunchConfiguration"


def group_of(declarations: Declarations, resource: Resource) -> Resource | None:
    owner = declarations.deployment.owner(resource.stack)
    return owner if owner and declarations.deployment.type_of(owner) in GROUP_TYPES else None


def members(deployment: Deployment, group: Resource) -> list[Resource]:
    """In Heat's order. A scaling group counts the oldest first, and leaves out those that failed."""
    found = list(deployment.contents(group.nested).values())
    if deployment.type_of(group) in (GROUP, CHAIN):
        return found
    working = [member for member in found if not member.status.endswith("_FAILED")]
    return sorted(working, key=lambda member: (member.created, member.name))


def original(declarations: Declarations, member: Resource, path: Sequence[str]) -> Marked:
    """A part of a member's definition as the group's own template gives it; None outside a group."""
    group = group_of(declarations, member)
    if not group:
        return None
    group_type = declarations.deployment.type_of(group)
    if group_type in MEMBER_PROPERTY:
        value = declarations.property(group, MEMBER_PROPERTY[group_type], *path)
        if group_type == GROUP and path[0] == "properties" and not is_plain(value):
            variable = declarations.property(group, "index_var")
            return _numbered(value, variable if isinstance(variable, str) else "%index%", member.name)
        return value
    if group_type == CHAIN:
        return declarations.property(group, "resource_properties", *path[1:]) if path[0] == "properties" else None
    if tuple(path[:2]) == ("properties", "Tags"):
        return declarations.of(group, *path)
    configuration = _launch_configuration(declarations.deployment, group)
    return declarations.of(configuration, *path) if configuration else None


def attribute(declarations: Declarations, group: Resource, key: str, path: list[Node]) -> Marked:
    group_type = declarations.deployment.type_of(group)
    in_order = members(declarations.deployment, group)

    def by_name(*attribute: Node) -> dict[str, Marked]:
        return {member.name: attributes.attribute_or_id(declarations, member, list(attribute)) for member in in_order}

    if group_type in INSTANCE_GROUPS and key == "InstanceList":
        addresses = transform(list(by_name("PublicIp").values()), _joined)
        return transform(addresses, lambda text: attribute_path(text, path))
    if key.startswith("resource."):
        name, *steps = key.split(".", 2)[1:]
        names = map(str, range(len(in_order))) if group_type == SCALING_GROUP else (item.name for item in in_order)
        if member := dict(zip(names, in_order, strict=True)).get(name):
            return attributes.attribute_or_id(declarations, member, [*steps, *path])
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
        return attributes.from_heat(declarations.deployment, group, key)
    elif group_type in (GROUP, CHAIN):
        return by_name(*path) if key == "attributes" else list(by_name(key, *path).values())
    raise Unknown(f'the attribute "{key}" of the group "{group.name}"')


def _joined(addresses: list[Node]) -> str | None:
    if not all(isinstance(address, str) for address in addresses):
        raise CallError("a member of the group has no address")
    return ",".join(addresses) or None


def _numbered(value: Marked, variable: str, index: str) -> Marked:
    if isinstance(value, Secret):
        return Secret(_numbered(value.value, variable, index))
    if isinstance(value, str):
        return value.replace(variable, index)
    return map_children(value, lambda _key, child: _numbered(child, variable, index))


def _launch_configuration(deployment: Deployment, group: Resource) -> Resource | None:
    siblings = deployment.contents(group.stack)
    for _path, _function, name in calls_in(deployment.definition(group), ("Ref", "get_resource")):
        if isinstance(name, str) and name in siblings and deployment.type_of(siblings[name]) == _LAUNCH_CONFIGURATION:
            return siblings[name]
    return None
