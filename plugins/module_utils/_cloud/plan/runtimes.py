"""What references and attributes give before an update, and what they will give after it."""

from __future__ import annotations

import re
import uuid
from collections.abc import Callable, Collection, Sequence
from functools import cache
from typing import Any

from ..._language.calls import section
from ..._language.definitions import LAUNCH_CONFIGURATION, REFERENCE_OUTPUT
from ..._stack.groups import gaps
from ..._stack.resource import Resource
from ..._stack.runtime import ResourcePath, Runtime
from ..._stack.stack import Stack
from ..._stack.value import MASK, Origin, Source, Value
from ..client.concurrency import concurrently
from ..client.errors import CloudError, UnavailableError
from ..client.heat import Heat, StackRef
from ..client.service import Json
from ..live.resources import LiveResource, label
from ..live.runtime import ListedRuntime, own_parameters
from .changes import Change
from .preview import Preview
from .properties import ANYTHING
from .records import Records

_WIRING = ("fixed_ips", "network", "networks", "NetworkInterfaces", "SubnetId")
#: Attributes that an update in place changes only through these properties. Any other attribute may change.
_CHANGED_BY = {
    **dict.fromkeys(("addresses", "first_address", "fixed_ips", "networks", "PrivateIp", "PublicIp"), _WIRING),
    **dict.fromkeys(("AvailabilityZone", "availability_zone", "floating_ip_address", "instance_name"), ()),
    **{name: (name,) for name in ("cidr", "gateway_ip", "mac_address", "name", "size")},
}
#: The types for which get_resource gives the physical ID.
_REFERRED_TO_BY_ID = re.compile(
    r"OS::(?!Heat::|Mistral::|Swift::).*|OS::Heat::(CloudConfig|MultipartMime|SoftwareConfig)|AWS::EC2::(Instance|Volume)"
)
#: Marks a value that may have changed since the last update, without any edit.
LIVE_ATTRIBUTE = Source(Origin.RESOURCE)


class Live(ListedRuntime):
    def __init__(
        self, heat: Heat, records: Records, stack: Json, resources: Sequence[LiveResource], secrets: Collection[str]
    ) -> None:
        self._heat, self._records, self._stack, self.secret_names = heat, records, stack, secrets
        self.tree = resources
        self.resources = {resource.path: resource for resource in resources if resource.exists}
        self._attributes: dict[tuple[ResourcePath, str], Value] = {}
        self._template = cache(heat.template)
        #: The parameters whose old values are guesses.
        self.guessed: Collection[str] = ()

    def given(self, name: str, raw: Any) -> Value:
        if name not in self.guessed:
            return _kept(raw)
        return super().given(name, raw) if raw == MASK else Value(raw).resting_on(Origin.GUESSED)

    def reference(self, resource: Resource) -> Value:
        live = self.resources.get(resource.path)
        if not live:
            return super().reference(resource)
        if resource.type == LAUNCH_CONFIGURATION and (name := self._records.physical_name(live)):
            return Value(name)
        is_exact = live.physical_id and _REFERRED_TO_BY_ID.fullmatch(resource.type)
        # Others give a name or a URL, which is not known here but stays the same for as long as the resource does.
        return Value(live.physical_id or live.name).resting_on(Origin.WRITTEN if is_exact else Origin.KEPT)

    def attribute(self, resource: Resource, steps: list[Any]) -> Value:
        path = resource.path
        if path in self.resources and self.resources[path].is_unlisted:
            return Value(label((*path, *map(str, steps)))).resting_on(Origin.KEPT)
        return self._attribute(path, steps[0]).at(*steps[1:]).resting_on([LIVE_ATTRIBUTE])

    def pseudo_parameter(self, stack: Stack, name: str) -> Value:
        owner = self.resources.get(stack.path)
        ref = owner.nested if owner else None if stack.path else StackRef.of(self._stack)
        if ref and name in (own := own_parameters(ref)):
            return Value(own[name])
        if name.startswith(("OS::", "AWS::")):
            # The same before and after, which is all that matters here.
            return Value(self._stack["parameters"].get(name, name)).resting_on(Origin.KEPT)
        return super().pseudo_parameter(stack, name)

    def zones(self) -> Value:
        names = self._records.zones()
        return super().zones() if names is None else Value(names).resting_on([LIVE_ATTRIBUTE])

    def references(self, path: ResourcePath) -> dict[str, str]:
        members = [each.path for each in self.resources.values() if each.path[:-1] == path and each.nested]
        chosen = concurrently(lambda member: self._attribute(member, REFERENCE_OUTPUT).data, members)
        return {member[-1]: each for member, each in zip(members, chosen, strict=True) if isinstance(each, str)}

    def remembered_removals(self, group: ResourcePath) -> list[str] | None:
        """Heat notes the names in a removal policy at once, even if the update then fails. None if nothing is amiss."""
        members = self.members(group)
        is_settled = self._stack["stack_status"] in ("CREATE_COMPLETE", "UPDATE_COMPLETE")
        if not members or self.resources[group].is_unlisted or (is_settled and not gaps(members)):
            return None
        names = self._attribute(group, "removed_rsrc_list").data
        return list(map(str, names)) if isinstance(names, list) else None

    def definition(self, member: ResourcePath) -> Json | None:
        """Heat writes each member's definition into the group's own template, hidden values included."""
        resource = self.resources[member]
        template = {} if resource.is_unlisted else self._template(resource.stack)
        return (section(template, "resources") or section(template, "Resources")).get(member[-1])

    def _attribute(self, path: ResourcePath, name: str) -> Value:
        if (path, name) not in self._attributes:
            shown = self._fetch(path, name) if path in self.resources else {}
            unknown = Value.unknown(f'an attribute of the resource "{path[-1]}"')
            self._attributes[path, name] = Value(shown[name]) if name in shown else unknown
        return self._attributes[path, name]

    def _fetch(self, path: ResourcePath, name: str) -> Json:
        try:
            return self._heat.resource(self.resources[path].stack, path[-1], name).get("attributes") or {}
        except UnavailableError:
            raise
        except CloudError:
            return {}


class AfterUpdate(Runtime):
    has_stand_ins = True

    def __init__(self, today: Live, preview: Preview, change_of: Callable[[ResourcePath], Change | None]) -> None:
        self._today, self._preview, self._change_of = today, preview, change_of
        self.secret_names = today.secret_names

    def given(self, name: str, raw: Any) -> Value:
        return _kept(raw)

    def pseudo_parameter(self, stack: Stack, name: str) -> Value:
        return self._today.pseudo_parameter(stack, name)

    def members(self, path: ResourcePath) -> dict[str, str] | None:
        return self._today.members(path)

    def zones(self) -> Value:
        return self._today.zones()

    def removed(self, path: ResourcePath) -> Collection[str] | None:
        return self._today.remembered_removals(path)

    def references(self, path: ResourcePath) -> dict[str, str]:
        return self._today.references(path)

    def names(self, path: ResourcePath, origins: Origin) -> Collection[str] | None:
        # The preview evaluates the templates without any resource.
        return None if origins & Origin.RESOURCE else self._preview.names(path)

    def reference(self, resource: Resource) -> Value:
        change = self._change_of(resource.path)
        if not change or change.is_in_place:
            return self._today.reference(resource)
        return (
            _fresh(resource.path) if change.is_certain else self._today.reference(resource).resting_on(Origin.PENDING)
        )

    def attribute(self, resource: Resource, steps: list[Any]) -> Value:
        path = resource.path
        change = self._change_of(path)
        if change and change.is_certain and not change.is_in_place:
            return _fresh(path) if change.type == "OS::Heat::RandomString" else Value(ANYTHING)
        if change and change.is_certain and not _may_alter(change, steps[0]):
            change = None
        # A group's attributes follow its members, whether or not the group itself changes.
        may_change = change or any(self._change_of((*path, name)) for name in self.members(path) or ())
        return self._today.attribute(resource, steps).resting_on(Origin.PENDING if may_change else Origin.WRITTEN)


def _may_alter(change: Change, attribute: str) -> bool:
    changing = {*change.maybe_also, *(each.name for each in change.properties)}
    return attribute not in _CHANGED_BY or not changing.isdisjoint(_CHANGED_BY[attribute])


def _kept(raw: Any) -> Value:
    return Value(raw).resting_on(Origin.KEPT if raw == MASK else Origin.WRITTEN)


def _fresh(path: ResourcePath) -> Value:
    """An ID that nothing has today."""
    return Value(str(uuid.uuid5(uuid.NAMESPACE_URL, label(path)))).resting_on(Origin.FRESH)
