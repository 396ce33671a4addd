"""What Heat does to a resource whose definition goes from one state to another."""

from __future__ import annotations

from ..client.errors import CloudError, UnavailableError
from ..client.heat import Heat
from ..client.service import Json
from ..content.comparison import Difference
from .changes import Change
from .layout import Placed
from .properties import difference, entry_differences, replaces
from .readings import DOUBTS, Basis, union

#: A change to one of these is made in place.
_SETTINGS = ("metadata", "update_policy", "deletion_policy")
_SIZES = ("count", "removal_policies")

#: What may have changed, and what that rests on.
Causes = dict[str, Basis]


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


def compare_definitions(old: Placed | None, new: Placed, schemas: Schemas, basis: Basis) -> Change | None:
    """`basis` is what the old definition as a whole rests on."""
    holds_others = new.is_template or new.is_group
    if old is None or not (old.properties.is_known and new.properties.is_known):
        return Change(new.path, new.type, "updated" if holds_others else "replaced", basis=Basis.PENDING)

    causes = changed_properties(old, new, schemas, basis)
    candidates = () if new.is_template else causes
    replacing = [name for name in candidates if replaces(new.type, name, schemas.of(new.type), new.property)]
    causes |= _changed_settings(old, new, basis)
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
        causes = {name: basis for name, basis in causes.items() if new.is_group and name in _SIZES}
    if causes:
        return Change(new.path, new.type, "updated", tuple(causes), union(causes.values()))
    return None


def changed_properties(old: Placed, new: Placed, schemas: Schemas, basis: Basis) -> Causes:
    bases: Causes = {}
    before: Json = {}
    after: Json = {}
    for name in old.properties.value | new.properties.value:
        was, will_be = old.property(name), new.property(name)
        bases[name] = was.basis | will_be.basis | basis
        entries = [{name: side.property(name).value} if name in side.properties.value else {} for side in (old, new)]
        if was.is_known and will_be.is_known and entries[0] != entries[1]:
            before |= entries[0]
            after |= entries[1]

    causes = {name: rests_on for name, rests_on in bases.items() if rests_on & DOUBTS}
    described = schemas.of(new.type) if (before or after) and not new.is_template else None
    for name, how in entry_differences(before, after, described).items():
        # Values that differ although every doubt was resolved in favour of "same" do differ.
        sure = (bases[name] & ~DOUBTS) | (Basis.CERTAIN if bases[name] & Basis.FRESH else basis)
        causes[name] = sure if how is Difference.CERTAIN else bases[name] | Basis.PENDING
    return causes


def _changed_settings(old: Placed, new: Placed, basis: Basis) -> Causes:
    causes = {}
    for key in _SETTINGS:
        was, will_be = old.setting(key), new.setting(key)
        if was.is_known and will_be.is_known and difference(was.value or None, will_be.value or None, {}):
            causes[key] = basis
        elif (was.basis | will_be.basis) & DOUBTS:
            causes[key] = was.basis | will_be.basis
    return causes
