"""What Heat does to one resource, given its old definition, its new one and its state."""

from __future__ import annotations

from dataclasses import dataclass

from ..._language.definitions import CINDER_VOLUME, NOVA_SERVER
from ..._stack.value import Origin, Value
from ..live.resources import LiveResource
from .changes import Action, Change
from .definitions import ResourceDefinition, changed_properties, changed_settings
from .effects import is_always_replaced, property_effect, setting_effect, unseen_changes
from .failed import forced_replacement
from .images import image_change
from .properties import PropertyChange
from .records import Records


@dataclass(frozen=True)
class Comparison:
    live: LiveResource
    type: str
    is_template: bool
    #: None for a definition that cannot be seen.
    old: ResourceDefinition | None
    new: ResourceDefinition | None
    records: Records
    converge: bool

    def change(self) -> Change | None:
        forced = forced_replacement(self.live, self.type, self.records, converge=self.converge)
        return worse(self._by_definitions(), forced)

    def differences(self) -> list[PropertyChange]:
        """All the properties that may change, without their effects."""
        if not self.old or not self.new:
            return []
        changes = changed_properties(
            self.old, self.new, lambda: None if self.is_template else self.records.schemas(self.type)
        )
        by_name = {each.name: each for each in changes}
        if self.type == NOVA_SERVER:
            image = by_name.pop("image", None)
            if image := image_change(self.live, self.new.value("image"), image, self.records, converge=self.converge):
                by_name["image"] = image
        if self.type == CINDER_VOLUME and self.converge and (backup := self.new.value("backup_id")).data:
            # Cinder shows no backup_id, so to Heat the volume has drifted from its backup.
            by_name["backup_id"] = PropertyChange("backup_id", Value(None), backup)
        return list(by_name.values())

    def _by_definitions(self) -> Change | None:
        path, old, new, records = self.live.path, self.old, self.new, self.records
        if not old or not new:
            action: Action = "updated" if self.is_template or self.live.nested else "replaced"
            return Change(path, self.type, action, unseen_changes(self.type), Origin.PENDING)
        if is_always_replaced(self.type, new, records):
            return Change(path, self.type, "replaced")
        properties = [
            each if self.is_template else each._replace(effect=property_effect(self.type, each.name, old, new, records))
            for each in self.differences()
        ]
        settings = [
            each._replace(effect=effect)
            for each in changed_settings(old, new)
            if (effect := setting_effect(self.type, self.is_template, each.name, records))
        ]
        return Change.caused_by(path, self.type, properties + settings)


def worse(own: Change | None, other: Change | None) -> Change | None:
    """The more harmful change. `other` is a replacement or a deletion whose cause is outside the definition."""
    if not own or not other:
        return own or other
    if own.is_certain and not own.is_in_place:
        return own
    if other.is_certain:
        return other._replace(properties=own.properties if other.action == "replaced" else ())
    # A resource that may be deleted may also stay and be replaced, which is the greater danger.
    stronger = own if own.hazard and not other.hazard else other
    return stronger._replace(properties=own.properties, origins=own.origins | other.origins)
