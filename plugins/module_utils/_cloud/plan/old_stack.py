"""What the resources of a stack were built from, as far as its templates and Heat's records tell."""

from __future__ import annotations

from dataclasses import dataclass, replace
from functools import cached_property

from ..._stack.environment import REGISTRY, Environment
from ..._stack.groups import ROLLING_UPDATES
from ..._stack.merging import VALUE_SECTIONS
from ..._stack.resource import Resource
from ..._stack.runtime import ResourcePath
from ..._stack.stack import Stack
from ..._stack.templates import parameter_schemas
from ..._stack.value import MASK, Origin, Value
from ..content.bundle import Bundle
from ..live.resources import LiveResource
from .definitions import ResourceDefinition
from .records import Records
from .runtimes import Live


@dataclass(frozen=True)
class OldStack:
    today: Live
    records: Records
    deployed: Bundle
    wanted: Bundle
    has_failed: bool

    @cached_property
    def resources(self) -> dict[ResourcePath, Resource]:
        return {each.path: each for each in _before(self.deployed, self.wanted, self.today).walk()}

    def type_of(self, resource: LiveResource) -> str:
        old = self.resources.get(resource.path)
        if old and old.written_type == resource.type:
            return old.type
        return resource.type_in(Environment(self.deployed.environment))

    def definition(self, live: LiveResource) -> ResourceDefinition | None:
        """None if neither the templates nor Heat's records show it."""
        declared, stored = self.resources.get(live.path), self.records.properties(live)
        written = ResourceDefinition.of(declared) if declared else None
        if not written:
            return ResourceDefinition({}, {}, self.origins, stored) if stored else None
        properties = {name: self._as_last_seen(each) for name, each in written.properties.items()}
        return ResourceDefinition(properties, written.settings, self.origins, stored)

    @cached_property
    def origins(self) -> Origin:
        """How sure it is that the resources were built from the deployed templates."""
        is_unseen = not self.deployed.is_complete and bool(self.wanted.files or self.wanted.section(REGISTRY))
        return Origin.UNRELIABLE if self.has_failed or is_unseen else Origin.WRITTEN

    @cached_property
    def _scaling_groups(self) -> dict[str, list[object]]:
        """By name, what get_resource gives for the scaling groups of that name."""
        found: dict[str, list[object]] = {}
        for group in (each for each in self.resources.values() if each.type in ROLLING_UPDATES):
            found.setdefault(group.name, []).append(group.read(None).data)
        return found

    def _as_last_seen(self, value: Value) -> Value:
        """The attributes of a scaling group change whenever it scales, so the last update may have seen others."""
        groups = (self._scaling_groups.get(each.name) for each in value.sources if each.origin & Origin.RESOURCE)
        is_stale = any(references and value.data not in references for references in groups)
        return value.resting_on(Origin.UNRELIABLE) if is_stale else value


def completed(deployed: Bundle, wanted: Bundle) -> Bundle:
    """With the new files and environment, if the cloud does not give the old ones back."""
    if deployed.is_complete:
        return deployed
    return replace(deployed, files=wanted.files, environment=wanted.environment | deployed.environment)


def _before(deployed: Bundle, wanted: Bundle, today: Live) -> Stack:
    """The stack as it is, with the new values standing in for all that the cloud does not give back."""
    deployed = completed(deployed, wanted)
    defaults = {name: schema["default"] for name, schema in parameter_schemas(wanted.template).items()}
    environment, guessed = dict(deployed.environment), set()
    for kind in VALUE_SECTIONS:
        new = defaults | wanted.section("parameter_defaults") | wanted.section(kind)
        masked = [name for name, value in deployed.section(kind).items() if value == MASK and new.get(name) != MASK]
        environment[kind] = deployed.section(kind) | {name: new[name] for name in masked if new.get(name) is not None}
        guessed.update(masked)
    today.guessed = guessed
    return replace(deployed, environment=environment).stack(today)
