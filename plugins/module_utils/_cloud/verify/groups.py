"""Heat's groups: their members, and where a member's definition came from."""

from __future__ import annotations

from collections.abc import Sequence
from typing import TYPE_CHECKING

from ..._language.calls import calls_in, map_children
from ..._language.definitions import CHAIN, GROUP, INDEX_VARIABLE, MEMBER_PROPERTY
from ..live.deployment import GROUP_TYPES, Deployment
from ..live.resources import LiveResource
from .marks import Marked, Secret, is_plain

if TYPE_CHECKING:
    from .declarations import Declarations

_LAUNCH_CONFIGURATION = "AWS::AutoScaling::LaunchConfiguration"


def group_of(declarations: Declarations, resource: LiveResource) -> LiveResource | None:
    owner = declarations.deployment.owner(resource.stack)
    return owner if owner and declarations.deployment.type_of(owner) in GROUP_TYPES else None


def members(deployment: Deployment, group: LiveResource) -> list[LiveResource]:
    """In Heat's order. A scaling group counts the oldest first, and leaves out those that failed."""
    found = list(deployment.contents(group.nested).values())
    if deployment.type_of(group) in (GROUP, CHAIN):
        return found
    working = [member for member in found if not member.status.endswith("_FAILED")]
    return sorted(working, key=lambda member: (member.created, member.name))


def original(declarations: Declarations, member: LiveResource, path: Sequence[str]) -> Marked:
    """A part of a member's definition as the group's own template gives it; None outside a group."""
    group = group_of(declarations, member)
    if not group:
        return None
    group_type = declarations.deployment.type_of(group)
    if group_type in MEMBER_PROPERTY:
        value = declarations.property(group, MEMBER_PROPERTY[group_type], *path)
        if group_type == GROUP and path[0] == "properties" and not is_plain(value):
            variable = declarations.property(group, "index_var")
            return _numbered(value, variable if isinstance(variable, str) else INDEX_VARIABLE, member.name)
        return value
    if group_type == CHAIN:
        return declarations.property(group, "resource_properties", *path[1:]) if path[0] == "properties" else None
    if tuple(path[:2]) == ("properties", "Tags"):
        return declarations.of(group, *path)
    configuration = _launch_configuration(declarations.deployment, group)
    return declarations.of(configuration, *path) if configuration else None


def _numbered(value: Marked, variable: str, index: str) -> Marked:
    if isinstance(value, Secret):
        return Secret(_numbered(value.value, variable, index))
    if isinstance(value, str):
        return value.replace(variable, index)
    return map_children(value, lambda _key, child: _numbered(child, variable, index))


def _launch_configuration(deployment: Deployment, group: LiveResource) -> LiveResource | None:
    siblings = deployment.contents(group.stack)
    for _path, _function, name in calls_in(deployment.definition(group), ("Ref", "get_resource")):
        if isinstance(name, str) and name in siblings and deployment.type_of(siblings[name]) == _LAUNCH_CONFIGURATION:
            return siblings[name]
    return None
