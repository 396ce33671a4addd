"""What references and attributes give before an update, and what they will give after it."""

from __future__ import annotations

import uuid
from collections import defaultdict
from collections.abc import Callable, Collection, Sequence
from functools import cache
from typing import Any

from ..._language.calls import section
from ..._language.definitions import REFERENCE_OUTPUT
from ..._language.lookup import attribute_path
from ..client.concurrency import concurrently
from ..client.errors import CloudError, UnavailableError
from ..client.heat import Heat, StackRef
from ..client.service import Json
from ..live.resources import Resource, ResourcePath, label
from .changes import Change
from .preview import Preview
from .readings import ANYTHING, UNKNOWN, Basis, Reading

#: The attributes of servers and ports that an update in place changes only through one of the properties below.
_ADDRESSES = ("addresses", "first_address", "fixed_ips", "networks", "PrivateIp", "PublicIp")
_WIRING = {"fixed_ips", "network", "networks", "NetworkInterfaces", "SubnetId"}


class Nowhere:
    """The world of a stack that does not exist."""

    def reference(self, path: ResourcePath) -> Reading:
        return UNKNOWN

    def attribute(self, path: ResourcePath, steps: list[Any]) -> Reading:
        return UNKNOWN

    def members(self, path: ResourcePath) -> dict[str, str] | None:
        return None

    def references(self, path: ResourcePath) -> dict[str, str]:
        return {}

    def names(self, path: ResourcePath) -> Collection[str] | None:
        return None

    def pseudo_parameter(self, path: ResourcePath, name: str) -> Reading:
        return UNKNOWN


class Today:
    def __init__(self, heat: Heat, stack: Json, resources: Sequence[Resource]) -> None:
        self._heat, self._stack = heat, stack
        self.resources = {resource.path: resource for resource in resources if resource.exists}
        self._members: dict[ResourcePath, dict[str, str]] = defaultdict(dict)
        # The order in which a scaling group gives up its members.
        for resource in sorted(resources, key=lambda each: ("FAILED" not in each.status, each.created, each.name)):
            self._members[resource.path[:-1]][resource.name] = resource.physical_id
        self._attributes: dict[tuple[ResourcePath, str], Reading] = {}
        self._template = cache(heat.template)

    def reference(self, path: ResourcePath) -> Reading:
        return Reading(self.resources[path].physical_id or path[-1]) if path in self.resources else UNKNOWN

    def attribute(self, path: ResourcePath, steps: list[Any]) -> Reading:
        if path in self.resources and self.resources[path].is_remote:
            return Reading(label((*path, *map(str, steps))), Basis.KEPT)
        name, *rest = steps
        if (path, name) not in self._attributes:
            self._attributes[path, name] = self._fetch(path, name)
        found = self._attributes[path, name]
        return Reading(attribute_path(found.value, rest)) if found.is_known else UNKNOWN

    def members(self, path: ResourcePath) -> dict[str, str] | None:
        return self._members[path] if not path or path in self.resources else None

    def names(self, path: ResourcePath) -> Collection[str] | None:
        return self.members(path) or ()

    def pseudo_parameter(self, path: ResourcePath, name: str) -> Reading:
        stack = self.resources[path].nested if path in self.resources else None if path else StackRef.of(self._stack)
        if stack and name in ("OS::stack_name", "AWS::StackName", "OS::stack_id"):
            return Reading(stack.id if name == "OS::stack_id" else stack.name)
        if name.startswith(("OS::", "AWS::")):
            # The same before and after, which is all that matters here.
            return Reading(self._stack["parameters"].get(name, name), Basis.KEPT)
        return UNKNOWN

    def references(self, path: ResourcePath) -> dict[str, str]:
        members = [each.path for each in self.resources.values() if each.path[:-1] == path and each.nested]
        chosen = concurrently(lambda member: self.attribute(member, [REFERENCE_OUTPUT]).value, members)
        return {member[-1]: each for member, each in zip(members, chosen, strict=True) if isinstance(each, str)}

    def definition(self, member: ResourcePath) -> Json | None:
        """Heat writes each member's definition into the group's own template, hidden values included."""
        resource = self.resources[member]
        return None if resource.is_remote else section(self._template(resource.stack), "resources").get(member[-1])

    def _fetch(self, path: ResourcePath, name: str) -> Reading:
        if path not in self.resources:
            return UNKNOWN
        try:
            shown = self._heat.resource(self.resources[path].stack, path[-1], name)
        except UnavailableError:
            raise
        except CloudError:
            return UNKNOWN
        attributes = shown.get("attributes") or {}
        return Reading(attributes[name]) if name in attributes else UNKNOWN


class Afterwards:
    def __init__(self, today: Today, preview: Preview, change_of: Callable[[ResourcePath], Change | None]) -> None:
        self._today, self._change_of = today, change_of
        self.names = preview.names
        self.members, self.references = today.members, today.references
        self.pseudo_parameter = today.pseudo_parameter

    def reference(self, path: ResourcePath) -> Reading:
        change = self._change_of(path)
        if not change or change.action == "updated":
            return self._today.reference(path)
        return _fresh(path) if change.is_certain else self._today.reference(path).resting_on(Basis.PENDING)

    def attribute(self, path: ResourcePath, steps: list[Any]) -> Reading:
        change = self._change_of(path)
        if change and change.is_certain and change.action != "updated":
            return _fresh(path) if change.type == "OS::Heat::RandomString" else Reading(ANYTHING)
        if change and change.is_certain and steps[0] in _ADDRESSES and _WIRING.isdisjoint(change.properties):
            change = None
        # A group's attributes follow its members, whether or not the group itself changes.
        may_change = change or any(self._change_of((*path, name)) for name in self.members(path) or ())
        return self._today.attribute(path, steps).resting_on(Basis.PENDING if may_change else Basis.CERTAIN)


def _fresh(path: ResourcePath) -> Reading:
    """An ID that nothing has today."""
    return Reading(str(uuid.uuid5(uuid.NAMESPACE_URL, label(path))), Basis.FRESH)
