"""The resources that a bundle declares, through nested templates and groups."""

from __future__ import annotations

from collections.abc import Collection, Iterator
from contextlib import suppress
from functools import cached_property
from typing import Any

from ..._errors import SourceError
from ..._language.calls import Node, section
from ..._language.definitions import CHAIN, GROUP, INDEX_VARIABLE, MEMBER_PROPERTY, REFERENCE_OUTPUT, inner_steps
from ..._language.lookup import attribute_path
from ..._source.document import parse_document
from ..client.service import Json
from ..content.registry import SCALED_RESOURCE, Registry
from ..live.resources import REMOTE_STACK, ResourcePath
from .frames import Frame, Side
from .groups import INSTANCE_GROUPS, NEW_MEMBERS, numbered_names, removed_names, scaled_names, with_index
from .readings import DOUBTS, UNKNOWN, Basis, Reading, union

#: Twice Heat's default. It ends a template that includes itself.
_DEEPEST = 10
#: Attributes of a group that are neither `refs` nor a list of its members' attributes.
_GROUP_ATTRIBUTES = ("attributes", "refs_map", "removed_rsrc_list", "show")


def lay_out(side: Side) -> Frame:
    return _frame(side, side.bundle.template, Registry.of(side.bundle), None)


def descend(resources: dict[str, Placed] | None) -> Iterator[Placed]:
    for placed in (resources or {}).values():
        yield placed
        yield from descend(placed.children)


def _frame(side: Side, template: Json, registry: Registry, parent: Placed | None) -> Frame:
    frame = Frame(side, template, parent)
    for name, definition in frame.part("resources").items():
        if not isinstance(definition, dict):
            continue
        holds = frame.holds(definition)
        if holds.is_known and not holds.basis & (Basis.KEPT | Basis.PENDING):
            names: Collection[str] | None = [name] if holds.value else []
        else:
            names = _told_names(side, frame.path, holds.basis)
        if names is None or name in names or side.is_exhaustive:
            placed = frame.resources[name] = Placed(frame, (*frame.path, name), Reading(definition), registry)
            placed.is_guess = names is None
            placed.may_go = placed.is_guess and bool(holds.basis & DOUBTS)
    return frame


def _told_names(side: Side, path: ResourcePath, basis: Basis) -> Collection[str] | None:
    """The resources nested in one, where a value that cannot be read decides that. `basis` is that of the value."""
    return side.world.names(path) if side.is_present or not basis & Basis.RESOURCE else None


class Placed:
    """One resource. The definition of a group's member is evaluated in the frame that holds the group."""

    def __init__(
        self, frame: Frame, path: ResourcePath, definition: Reading, registry: Registry, indexes: Json | None = None
    ) -> None:
        self._frame, self.path, self._registry = frame, path, registry
        self._definition, self._basis = definition
        self._indexes = indexes or {}
        self._readings: dict[str, Reading] = {}
        self.written_type = str(frame.value(self._definition.get(frame.version.key("type"))).value)
        self.type = registry.resolve(self.written_type, path[-1])
        self.is_template = self.type in frame.side.bundle.nested
        self.is_group = self.type in (*MEMBER_PROPERTY, CHAIN)
        self.is_external = "external_id" in self._definition
        #: Whether only the update will show that this resource is to exist.
        self.is_guess = False
        #: Whether that is because its condition may change, and not only because it cannot be read.
        self.may_go = False

    @cached_property
    def properties(self) -> Reading:
        """The map of properties, whose values may still be calls."""
        found = self._frame.head(self._definition.get(self._frame.version.key("properties")) or {})
        return found.resting_on(self._basis) if isinstance(found.value, dict) else UNKNOWN

    def property(self, name: str) -> Reading:
        if name not in self._readings:
            # Whatever depends on itself finds this.
            self._readings[name] = UNKNOWN
            if self.properties.is_known:
                self._readings[name] = self._evaluate(self.properties.value.get(name), self.properties.basis)
        return self._readings[name]

    def argument(self, name: str) -> Reading:
        """What this resource hands to a parameter of its template."""
        if self.type != REMOTE_STACK:
            return self.property(name)
        given = self._frame.head(self.properties.value.get("parameters") or {}).resting_on(self.properties.basis)
        return self._evaluate(given.value.get(name), given.basis) if isinstance(given.value, dict) else UNKNOWN

    def setting(self, key: str) -> Reading:
        """A part of the definition beside the properties, such as metadata."""
        return self._evaluate(self._definition.get(self._frame.version.key(key)), self._basis)

    @cached_property
    def inner(self) -> Frame | None:
        """The frame of the nested template or the remote stack that this resource stands for."""
        if len(self.path) > _DEEPEST:
            return None
        side = self._frame.side
        if self.is_template:
            return _frame(side, side.bundle.nested[self.type], self._registry.inside(self.path[-1], self.type), self)
        text = self.property("template") if self.type == REMOTE_STACK else UNKNOWN
        if isinstance(text.value, str) and not text.basis & DOUBTS:
            with suppress(SourceError):
                return _frame(side, parse_document(text.value, self.path[-1]).data, self._registry, self)
        return None

    @cached_property
    def children(self) -> dict[str, Placed] | None:
        """The resources nested in this one; None if it has none, or if the templates do not tell which."""
        if self.inner:
            return self.inner.resources
        if self.type in INSTANCE_GROUPS and self._frame.side.world.members(self.path) is None:
            scaled = Reading({self._frame.version.key("type"): SCALED_RESOURCE})
            return {NEW_MEMBERS: Placed(self._frame, (*self.path, NEW_MEMBERS), scaled, self._registry)}
        if not self.is_group or not self.properties.is_known or len(self.path) > _DEEPEST:
            return None
        definitions = self._member_definitions()
        if definitions is None:
            return None
        registry = self._registry.inside(self.path[-1], self.type)
        variable = (self.property("index_var").value or INDEX_VARIABLE) if self.type == GROUP else None
        members = {}
        for name, definition in definitions.items():
            indexes = ({variable: name} if isinstance(variable, str) else {}) | self._indexes
            members[name] = Placed(self._frame, (*self.path, name), definition, registry, indexes)
            members[name].is_guess = self.type == GROUP and name == NEW_MEMBERS
        return members

    def renumbers(self, member: str) -> bool:
        """Whether this group gives up a member that no policy names, only to add one with another number."""
        today = self._members_today
        is_growing = self.type == GROUP and not today.keys() >= (self.children or {}).keys()
        return is_growing and member not in removed_names(self.property("removal_policies"), today)

    def reference(self) -> Reading:
        if self.is_template and self.inner and REFERENCE_OUTPUT in self.inner.part("outputs"):
            return self.inner.output(REFERENCE_OUTPUT)
        return (
            self.property("name") if self.type == "OS::Nova::KeyPair" else self._frame.side.world.reference(self.path)
        )

    def attribute(self, steps: list[Any]) -> Reading:
        if not steps or not isinstance(name := steps[0], str):
            return UNKNOWN
        if (inside := inner_steps(name)) and self.children is not None:
            child, *rest = inside + steps[1:]
            if child not in self.children:
                return UNKNOWN
            return self.children[child].attribute(rest) if rest else self.children[child].reference()
        if self.is_template and self.inner:
            return _follow(self.inner.output(name), steps[1:])
        if self.type == "OS::Heat::Value":
            return _follow(self.property("value"), steps[1:])
        if self.type == GROUP and self.children is not None and name not in _GROUP_ATTRIBUTES:
            if name == "refs":
                return _follow(_gather([member.reference() for member in self.children.values()]), steps[1:])
            return _gather([member.attribute(steps) for member in self.children.values()])
        return self._frame.side.world.attribute(self.path, steps)

    def _evaluate(self, node: Node, basis: Basis) -> Reading:
        reading = self._frame.value(node)
        return Reading(with_index(reading.value, self._indexes), reading.basis | basis)

    def _member_definitions(self) -> dict[str, Reading] | None:
        nodes, basis = self.properties
        if self.type == CHAIN:
            types = self.property("resources")
            if not isinstance(types.value, list):
                return None
            shared = nodes.get("resource_properties")
            links = ({"type": name, "properties": shared} for name in types.value)
            return {str(index): Reading(link, types.basis) for index, link in enumerate(links)}
        definition = self._frame.head(nodes.get(MEMBER_PROPERTY[self.type])).resting_on(basis)
        if not isinstance(definition.value, dict):
            return None
        names = self._member_names() or ([NEW_MEMBERS] if self._frame.side.is_exhaustive else [])
        # A member is defined in HOT's words even in a CloudFormation template.
        keys = ("type", "metadata")
        member = {self._frame.version.key(key): definition.value.get(key) for key in keys}
        member[self._frame.version.key("properties")] = section(definition.value, "properties")
        return dict.fromkeys(names, Reading(member, definition.basis))

    @cached_property
    def _members_today(self) -> dict[str, str]:
        """Each with the ID by which a removal policy can name it. A nested template may choose that itself."""
        world = self._frame.side.world
        has_policies = self.type == GROUP and self.property("removal_policies").value
        return (world.members(self.path) or {}) | (world.references(self.path) if has_policies else {})

    def _member_names(self) -> Collection[str]:
        today = self._members_today
        if self.type == GROUP:
            names: Collection[str] | None = numbered_names(self.property, today)
            if names is None:
                basis = self.property("count").basis | self.property("removal_policies").basis
                names = _told_names(self._frame.side, self.path, basis)
            return (today or [NEW_MEMBERS]) if names is None else names
        # Policies resize a scaling group, so its template does not tell its present size.
        return list(today) if self._frame.side.is_present else scaled_names(self.property, list(today))


def _follow(reading: Reading, steps: list[Any]) -> Reading:
    return Reading(attribute_path(reading.value, steps), reading.basis) if reading.is_known else reading


def _gather(readings: list[Reading]) -> Reading:
    if not all(reading.is_known for reading in readings):
        return UNKNOWN
    return Reading([reading.value for reading in readings], union(reading.basis for reading in readings))
