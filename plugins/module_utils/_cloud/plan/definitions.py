"""What Heat does to a resource whose definition goes from one state to another."""

from __future__ import annotations

from ..._stack.resource import Resource
from ..._stack.value import DOUBTS, Origin, union
from ..client.errors import CloudError, UnavailableError
from ..client.heat import Heat
from ..client.service import Json
from ..content.comparison import Difference
from .changes import Change
from .properties import difference, entry_differences, replaces

#: A change to one of these is made in place.
_SETTINGS = ("metadata", "update_policy", "deletion_policy")
_SIZES = ("count", "removal_policies")

#: What may have changed, and what that rests on.
Causes = dict[str, Origin]


class Schemas:
    """The properties of each type, as this cloud describes them."""

    def __init__(self, heat: Heat) -> None:
        self._heat = heat
        self._known: dict[str, Json] = {}

    def of(self, resource_type: str) -> Json:
        if resource_type not in self._known:
            try:
                self._known[resource_type] = self._heat.resource_schema(resource_type)["properties"]
            except UnavailableError:
                raise
            except CloudError:
                # Heat does not describe retired types, so every change to one is in doubt.
                self._known[resource_type] = {}
        return self._known[resource_type]


def compare_definitions(old: Resource | None, new: Resource, schemas: Schemas, origins: Origin) -> Change | None:
    """`origins` is what the old definition as a whole rests on."""
    holds_others = new.is_template or new.is_group
    if old is None or old.property_names is None or new.property_names is None:
        return Change(new.path, new.type, "updated" if holds_others else "replaced", origins=Origin.PENDING)

    causes = changed_properties(old, new, schemas, origins)
    candidates = () if new.is_template else causes
    replacing = [name for name in candidates if replaces(new.type, name, schemas.of(new.type), new.property)]
    causes |= _changed_settings(old, new, origins)
    certain = tuple(name for name in causes if not causes[name] & DOUBTS)

    if names := tuple(name for name in replacing if name in certain):
        return Change(new.path, new.type, "replaced", names)
    if replacing:
        doubts = union(causes[name] for name in replacing)
        return Change(new.path, new.type, "replaced", tuple(replacing), doubts, also_updated=certain)
    if certain:
        return Change(new.path, new.type, "updated", certain)
    # A doubt about what a nested stack is given shows in the resources that use it. A group's size does not.
    if holds_others:
        causes = {name: origins for name, origins in causes.items() if new.is_group and name in _SIZES}
    if causes:
        return Change(new.path, new.type, "updated", tuple(causes), union(causes.values()))
    return None


def changed_properties(old: Resource, new: Resource, schemas: Schemas, origins: Origin) -> Causes:
    bases: Causes = {}
    before: Json = {}
    after: Json = {}
    for name in dict.fromkeys([*(old.property_names or ()), *(new.property_names or ())]):
        was, will_be = old.property(name), new.property(name)
        bases[name] = was.origins | will_be.origins | origins
        entries = [
            {name: side.property(name).data} if name in (side.property_names or ()) else {} for side in (old, new)
        ]
        if was.is_known and will_be.is_known and entries[0] != entries[1]:
            before |= entries[0]
            after |= entries[1]

    causes = {name: rests_on for name, rests_on in bases.items() if rests_on & DOUBTS}
    described = schemas.of(new.type) if (before or after) and not new.is_template else None
    for name, how in entry_differences(before, after, described).items():
        # Values that differ although every doubt was resolved in favour of "same" do differ.
        sure = (bases[name] & ~DOUBTS) | (Origin.WRITTEN if bases[name] & Origin.FRESH else origins)
        causes[name] = sure if how is Difference.CERTAIN else bases[name] | Origin.PENDING
    return causes


def _changed_settings(old: Resource, new: Resource, origins: Origin) -> Causes:
    causes = {}
    for key in _SETTINGS:
        was, will_be = old.setting(key), new.setting(key)
        if was.is_known and will_be.is_known and difference(was.data or None, will_be.data or None, {}):
            causes[key] = origins
        elif (was.origins | will_be.origins) & DOUBTS:
            causes[key] = was.origins | will_be.origins
    return causes
