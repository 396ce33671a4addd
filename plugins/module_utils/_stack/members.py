"""A group as the nested stack that Heat makes of it."""

from __future__ import annotations

from collections.abc import Collection
from typing import TYPE_CHECKING

from .._language.calls import Node
from .._language.definitions import CHAIN, GROUP, INDEX_VARIABLE, MEMBER_PROPERTY
from .._language.shapes import STRING
from .._language.versions import HOT_KEY, NEWEST
from .environment import SCALED_RESOURCE
from .groups import INSTANCE_GROUPS, NEW_MEMBERS, numbered_names, removed_names, scaled_names
from .templates import Json, Template
from .value import Value

if TYPE_CHECKING:
    from .resource import Resource

#: The condition of a member that stands for any number of them.
_UNCOUNTED = Value.unknown("the size of a group")


def group_template(group: Resource) -> Template | None:
    """None for any other resource, and for a group whose members the templates do not tell."""
    members = _definitions(group)
    if members is None:
        return None
    holder = group.stack.template
    return Template({HOT_KEY: NEWEST.date, "resources": members}, holder.files, holder.location)


def named_for_removal(group: Resource) -> set[str]:
    """The members that a resource group's removal_policies name."""
    return removed_names(group.property("removal_policies"), _members_today(group))


def _definitions(group: Resource) -> dict[str, Json] | None:
    runtime = group.stack.runtime
    if group.type in INSTANCE_GROUPS and runtime.members(group.path) is None:
        return {NEW_MEMBERS: {"type": SCALED_RESOURCE}}
    if group.type == CHAIN:
        types, shared = group.property("resources").items, group.property("resource_properties")
        return (
            None if types is None else {str(at): {"type": each, "properties": shared} for at, each in enumerate(types)}
        )
    if group.type not in MEMBER_PROPERTY or (member := group.property(MEMBER_PROPERTY[group.type])).entries is None:
        return None
    definition: Json = {key: member.at(key) for key in ("type", "properties", "metadata")}
    names = _names(group)
    if not names and runtime.is_exhaustive:
        return {NEW_MEMBERS: definition | {"condition": False}}
    if group.type != GROUP:
        return dict.fromkeys(names, definition)
    return {name: definition | _numbered(group, definition["properties"], name) for name in names}


def _numbered(group: Resource, properties: Value, name: str) -> Json:
    """A resource group leaves out null properties, and writes each member's number into the others."""
    if (entries := properties.entries) is not None:
        given = {key: value for key, value in entries.items() if value.data is not None}
        properties = Value.of(given, properties.own_sources)
    variable = group.property("index_var").data or INDEX_VARIABLE
    numbered = {"properties": _with_index(properties, variable, name)}
    return numbered | {"condition": _UNCOUNTED} if name == NEW_MEMBERS else numbered


def _with_index(value: Value, variable: Node, name: str) -> Value:
    if (entries := value.entries) is not None:
        return Value.of({key: _with_index(each, variable, name) for key, each in entries.items()}, value.own_sources)
    if (items := value.items) is not None:
        return Value.of([_with_index(each, variable, name) for each in items], value.own_sources)
    if not isinstance(value.data, str) or (isinstance(variable, str) and variable not in value.data):
        return value
    if name == NEW_MEMBERS or not isinstance(variable, str):
        return Value.unknown("the number of each member of a group", STRING, value.sources)
    return Value(value.data.replace(variable, name), value.sources)


def _members_today(group: Resource) -> dict[str, str]:
    """Each with the ID by which a removal policy can name it. A nested template may choose that itself."""
    runtime = group.stack.runtime
    has_policies = group.type == GROUP and group.property("removal_policies").data
    return (runtime.members(group.path) or {}) | (runtime.references(group.path) if has_policies else {})


def _names(group: Resource) -> Collection[str]:
    runtime, today = group.stack.runtime, _members_today(group)
    if not runtime.counts_members:
        return [NEW_MEMBERS]
    if group.type != GROUP:
        # Policies resize a scaling group, so its template does not tell its present size.
        return list(today) if runtime.is_live else scaled_names(group.property, list(today))
    names: Collection[str] | None = numbered_names(group.property, today, runtime.removed(group.path))
    if names is None:
        names = runtime.names(group.path, group.property("count").origins | group.property("removal_policies").origins)
    return (today or [NEW_MEMBERS]) if names is None else names
