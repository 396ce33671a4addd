"""What differs between the definition that a resource was built from and the one that it is given."""

from __future__ import annotations

from collections.abc import Callable
from typing import NamedTuple

from ..._language.definitions import LAUNCH_CONFIGURATION
from ..._stack.resource import Resource
from ..._stack.value import DOUBTS, Origin, Value
from ..client.service import Json
from ..content.comparison import Differs
from .properties import PropertyChange, difference, entry_differences
from .records import LAUNCH_METADATA

_SETTINGS = ("metadata", "update_policy", "deletion_policy", "depends_on")
_LEFT_OUT = Value(None)


class ResourceDefinition(NamedTuple):
    properties: dict[str, Value]
    #: The parts beside the properties.
    settings: dict[str, Value]
    #: How sure it is that the resource was built from this definition.
    origins: Origin = Origin.WRITTEN
    #: The properties that Heat has on record for the resource. They count more than what the templates say.
    stored: Json | None = None

    @classmethod
    def of(cls, resource: Resource) -> ResourceDefinition | None:
        """None if a function that cannot be evaluated gives all the properties."""
        if resource.property_names is None:
            return None
        properties = {name: resource.property(name) for name in resource.property_names}
        settings = {key: resource.setting(key) for key in _SETTINGS}
        if resource.type == LAUNCH_CONFIGURATION and (metadata := settings.pop("metadata")).data:
            properties[LAUNCH_METADATA] = metadata
        return cls(properties, settings)

    def value(self, name: str) -> Value:
        """A property as the templates give it; null if it is left out."""
        return self.properties.get(name, _LEFT_OUT)

    def data(self, name: str) -> object:
        """A property as it is best known."""
        return self.value(name).data if self.stored is None else self.stored.get(name)


def changed_properties(
    old: ResourceDefinition, new: ResourceDefinition, schemas: Callable[[], Json | None]
) -> list[PropertyChange]:
    """`schemas` gives those of the type's properties, or None for a nested template. Effects are not yet set."""
    changes: dict[str, PropertyChange] = {}
    #: What each difference would rest on, once it is seen.
    if_different: dict[str, Origin] = {}
    before: Json = {}
    after: Json = {}
    for name in dict.fromkeys([*old.properties, *(old.stored or ()), *new.properties]):
        will_be = new.properties.get(name)
        was, is_on_record = _before(old, name, will_be)
        origins = new.value(name).origins
        if not is_on_record:
            origins |= old.value(name).origins | old.origins
        changes[name] = PropertyChange(name, was or _LEFT_OUT, will_be or _LEFT_OUT, origins)
        # Values that differ although every doubt was resolved in favour of "same" do differ.
        is_sure = is_on_record or origins & Origin.FRESH
        if_different[name] = (origins & ~DOUBTS) | (Origin.WRITTEN if is_sure else old.origins)
        entries = [{name: side.data} if side else {} for side in (was, will_be)]
        if all(side.is_known for side in (was, will_be) if side) and entries[0] != entries[1]:
            before |= entries[0]
            after |= entries[1]

    differences = entry_differences(before, after, schemas()) if before or after else {}
    for name, how in differences.items():
        origins = if_different[name] if how is Differs.CERTAINLY else changes[name].origins | Origin.PENDING
        changes[name] = changes[name]._replace(origins=origins)
    return [change for name, change in changes.items() if name in differences or not change.is_certain]


def changed_settings(old: ResourceDefinition, new: ResourceDefinition) -> list[PropertyChange]:
    changes = []
    for key, was in old.settings.items():
        will_be = new.settings.get(key, _LEFT_OUT)
        if was.is_known and will_be.is_known and difference(was.data or None, will_be.data or None, {}):
            changes.append(PropertyChange(key, was, will_be, old.origins))
        elif (origins := was.origins | will_be.origins) & DOUBTS:
            changes.append(PropertyChange(key, was, will_be, origins))
    return changes


def _before(old: ResourceDefinition, name: str, will_be: Value | None) -> tuple[Value | None, bool]:
    """The old value of a property, and whether it is Heat's own record."""
    written = old.properties.get(name)
    # A new value that is only a placeholder can be compared only with the placeholder in the old template.
    if old.stored is None or (will_be and will_be.origins & Origin.KEPT and will_be.data != old.stored.get(name)):
        return written, False
    if name not in old.stored:
        return None, True
    if written and written.data == old.stored[name]:
        return written, True
    # Nothing tells what this value was made from, so that may have been a secret.
    return Value(old.stored[name]).resting_on(Origin.SECRET), True
