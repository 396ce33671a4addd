"""Predicting an update by evaluating the stack as it is and as it shall be.

Heat's own preview evaluates the new template without any resource, so it reports a change, and often
a replacement, wherever a property uses get_resource or get_attr.
"""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from functools import cached_property

from ..._language.definitions import CLOUDFORMATION_STACK, GROUP, SCALING_GROUP
from ..._source.includes import names_template
from ..._stack.environment import SCALED_RESOURCE
from ..._stack.groups import INSTANCE_GROUPS, NEW_MEMBERS, ROLLING_UPDATES
from ..._stack.resource import Resource
from ..._stack.runtime import ResourcePath, Runtime
from ..._stack.stack import Stack
from ..._stack.value import DOUBTS, Origin, Value
from ..content.bundle import Bundle
from ..live.resources import LiveResource, label
from .changes import Change, Hazard
from .comparing import Comparison, worse
from .definitions import ResourceDefinition
from .effects import unseen_changes
from .members import held_by_instance, instance_definition, leftover_definition, resizing_of
from .numbering import dropped_in_rolling_update, unasked_removal
from .old_stack import OldStack
from .preview import Preview
from .properties import PropertyChange
from .records import Records
from .runtimes import LIVE_ATTRIBUTE, AfterUpdate, Live
from .scaling import Resizing

#: Of a group's own properties, only these matter while they are in doubt. The others show in its members.
_SIZES = ("count", "removal_policies")


def plan_creation(bundle: Bundle) -> list[Change]:
    changes: dict[ResourcePath, Change] = {}
    for each in bundle.stack(Runtime()).walk():
        changes[each.path] = _addition(each, changes.get(each.path[:-1]))
    return list(changes.values())


@dataclass(frozen=True)
class Planner:
    """One prediction, from what `records` holds by now."""

    today: Live
    records: Records
    preview: Preview
    deployed: Bundle
    wanted: Bundle
    has_failed: bool
    converge: bool
    #: Changes that are known from elsewhere. Their consequences are worked out here.
    settled: Mapping[ResourcePath, Change | None] = field(default_factory=dict)

    @cached_property
    def changes(self) -> list[Change]:
        paths = dict.fromkeys([*(each.path for each in self.new.walk()), *self.today.resources])
        found = list(filter(None, map(self.change_of, paths)))
        return found + list(self._new_instances())

    @cached_property
    def old(self) -> OldStack:
        return OldStack(self.today, self.records, self.deployed, self.wanted, self.has_failed)

    @cached_property
    def new(self) -> Stack:
        return self.wanted.stack(AfterUpdate(self.today, self.preview, self.change_of))

    @cached_property
    def resizings(self) -> dict[ResourcePath, Resizing]:
        """The scaling groups that stay."""
        return {path: found for path in self.today.resources if (found := self._resizing(path))}

    def worth_asking_about(self) -> Iterator[LiveResource]:
        """The resources of which the old templates may not tell what Heat will compare the new ones with."""
        for path, live in self.today.resources.items():
            change, new = self.change_of(path), self.new.find(path)
            # An attribute may have changed since the last update.
            is_volatile = new and not new.nested and LIVE_ATTRIBUTE in new.properties.sources
            if is_volatile or path in self.resizings or (change and not change.is_certain):
                yield live

    def comparison(self, live: LiveResource, new: Resource) -> Comparison:
        return Comparison(
            live,
            new.type,
            new.is_template,
            self.old.definition(live),
            ResourceDefinition.of(new),
            self.records,
            self.converge,
        )

    def change_of(self, path: ResourcePath) -> Change | None:
        if path not in self._changes:
            # Placeholder that stops the recursion on a circular reference.
            self._changes[path] = Change(path, "", "replaced", origins=Origin.PENDING)
            try:
                self._changes[path] = self._work_out(path)
            except RecursionError:
                del self._changes[path]
                raise
        return self._changes[path]

    @cached_property
    def _changes(self) -> dict[ResourcePath, Change | None]:
        return {}

    @cached_property
    def _resizings(self) -> dict[ResourcePath, Resizing]:
        return {}

    def _work_out(self, path: ResourcePath) -> Change | None:
        live, new = self.today.resources.get(path), self.new.find(path)
        above = self.change_of(path[:-1]) if path[:-1] else None
        if live is None:
            return _addition(new, above) if new else None
        imposed = _taken_along(live, self.old.type_of(live), above, is_declared=new is not None)
        if not (imposed and imposed.is_certain):
            resizing = self._resizing(path[:-1])
            imposed = worse(self._as_member(live, resizing) if resizing else self._as_failed_member(live), imposed)
        if imposed and imposed.is_certain:
            return imposed
        if path in self.settled:
            return worse(self.settled[path], imposed)
        return worse(self._declared(live, new) if new else self._undeclared(live, above), imposed)

    def _declared(self, live: LiveResource, new: Resource) -> Change | None:
        old_type = self.old.type_of(live)
        # To Heat, all nested templates are of one type.
        if new.type != old_type and not (new.is_template and names_template(old_type)):
            origins = self.old.origins if new.is_template and live.nested else Origin.WRITTEN
            retyped = PropertyChange("type", Value(old_type), Value(new.type), origins, "replaced")
            return Change.caused_by(live.path, old_type, [retyped])
        if new.is_external or new.type == "OS::Heat::None":
            return None
        if live.type == SCALED_RESOURCE:
            return self._instance(live)
        change = self.comparison(live, new).change()
        # A doubt about what a nested stack is given shows in the resources that use it.
        holds_others = new.is_template or new.is_group or new.type in INSTANCE_GROUPS
        if holds_others and change and change.action == "updated" and not change.is_certain and change.properties:
            sizes = [each for each in change.properties if new.type == GROUP and each.name in _SIZES]
            change = Change.caused_by(live.path, new.type, sizes)
        may_go = new.exists is None and new.condition.origins & DOUBTS
        return worse(change, Change(live.path, old_type, "deleted", origins=Origin.PENDING) if may_go else None)

    def _undeclared(self, live: LiveResource, above: Change | None) -> Change | None:
        """The fate of a resource that the new templates do not show."""
        path, old_type = live.path, self.old.type_of(live)
        holder = self.new.find(path[:-1]) if path[:-1] else None
        if holder and holder.type in INSTANCE_GROUPS:
            return self._instance(live)
        if holder and holder.type == SCALING_GROUP and live.is_unlisted:
            return None
        if not path[:-1] or (holder and holder.nested and live.name != NEW_MEMBERS):
            # A chain that loses a link renumbers those after it, so that is no scaling down.
            if not holder or holder.type != GROUP:
                return Change(path, old_type, "deleted")
            old = self.old.definition(self.today.resources[holder.path])
            hazard = unasked_removal(live.name, holder, old, self.today)
            return Change(path, old_type, "deleted", is_scaling=True, hazard=hazard)
        # Its holder builds it by rules of its own, or from a template that Heat fetches.
        is_opaque = holder and (holder.is_template or holder.is_group or holder.type == CLOUDFORMATION_STACK)
        if above or is_opaque or (holder and holder.is_remote):
            return Change(path, old_type, "replaced", unseen_changes(old_type), Origin.PENDING)
        return None

    def _as_failed_member(self, live: LiveResource) -> Change | None:
        """What the resource group around a failed resource does to it."""
        holder, new = self.today.resources.get(live.path[:-1]), self.new.find(live.path)
        group = new.stack.owner if new else None
        if not (holder and group and group.type == GROUP and self.today.has_failed(live.path)) or live.is_unlisted:
            return None
        sides = self.comparison(holder, group)
        return dropped_in_rolling_update(live, self.old.type_of(live), sides, group, self.today)

    def _resizing(self, path: ResourcePath) -> Resizing | None:
        live, new = self.today.resources.get(path), self.new.find(path) if path else None
        if not live or not new or new.type not in ROLLING_UPDATES or new.type != self.old.type_of(live):
            return None
        if path not in self._resizings:
            self._resizings[path] = resizing_of(self.comparison(live, new), self.today)
        return self._resizings[path]

    def _as_member(self, live: LiveResource, resizing: Resizing) -> Change | None:
        """What the scaling group around a resource does to it."""
        fate, new = resizing.fate(live, self.old.type_of(live)), self.new.find(resizing.group.path)
        if fate or not new or resizing.rolls is not None or resizing.type != SCALING_GROUP:
            return fate
        hazard = leftover_definition(live.path, self.comparison(resizing.group, new), self.today)
        return hazard and Change(live.path, self.old.type_of(live), "replaced", origins=Origin.PENDING, hazard=hazard)

    def _instance(self, live: LiveResource) -> Change | None:
        """A member of a group that has a launch configuration."""
        group, member_type = live.path[:-1], self.old.type_of(live)
        resizing, old = self._resizing(group), ResourceDefinition({}, {})
        rolls = resizing.rolls if resizing else None
        new: ResourceDefinition | None = old
        if rolls is not None:
            held = held_by_instance(live.path, self.old.resources.get(group), self.today, self.records)
            old, new = held or old, held and instance_definition(self.new.find(group))
        is_template = names_template(member_type)
        change = Comparison(live, member_type, is_template, old, new, self.records, self.converge).change()
        if change and not change.hazard and rolls is not None and rolls & DOUBTS:
            doubtful = [each._replace(origins=each.origins | rolls) for each in change.properties]
            return Change.caused_by(live.path, member_type, doubtful) or change
        return change

    def _new_instances(self) -> Iterator[Change]:
        for path, resizing in self.resizings.items():
            group, change = self.new.find(path), self.change_of(path)
            is_growing = resizing.grows and (not change or change.is_in_place)
            if is_growing and group and not group.nested and resizing.group.nested:
                member_type = group.stack.environment.resolve(SCALED_RESOURCE, NEW_MEMBERS)
                yield Change((*path, NEW_MEMBERS), member_type, "added", is_scaling=True)


def _addition(new: Resource, above: Change | None) -> Change:
    is_guess = new.exists is None or (above and above.action == "added" and not above.is_certain)
    if above and not above.is_in_place:
        is_scaling = above.is_scaling
    else:
        is_scaling = bool(new.stack.owner and new.stack.owner.type in (GROUP, SCALING_GROUP))
    origins = Origin.PENDING if is_guess else Origin.WRITTEN
    return Change(new.path, new.type, "added", origins=origins, is_scaling=is_scaling)


def _taken_along(live: LiveResource, its_type: str, above: Change | None, *, is_declared: bool) -> Change | None:
    """What becomes of a resource if the group or the nested stack around it is deleted or replaced."""
    if not above or above.action not in ("deleted", "replaced"):
        return None
    along = above._replace(path=live.path, type=its_type, properties=())
    if above.action == "deleted" or not above.is_certain:
        return along
    cause = f"a change to {', '.join(above.causes)} replaces {label(above.path)}"
    hazard = above.hazard or Hazard(cause if above.causes else f"{label(above.path)} is replaced")
    return along._replace(action="replaced" if is_declared or above.hazard else "deleted", hazard=hazard)
