"""Asking Heat's preview about what only Heat knows: hidden values, and what a resource was last built from."""

from __future__ import annotations

from collections.abc import Sequence
from functools import cached_property

from ..._stack.groups import ROLLING_UPDATES
from ..._stack.runtime import ResourcePath
from ..._stack.value import Origin
from ..client.errors import CloudError
from ..client.heat import Heat, StackRef
from ..client.service import Json
from ..live.resources import LiveResource
from .changes import Change

#: Errors that the preview itself runs into, by evaluating a template without its resources.
_OWN_FAULTS = ("AttributeError", "KeyError", "NotSupported", "TypeError", "ValueError")
#: How Heat's API words a TypeError from its engine, such as that of previewing a new group member of a mapped type.
_CRASH = "could not comply with the request"


def is_rejection(error: CloudError) -> bool:
    """Whether the real request would meet the same error as its preview."""
    return error.status == 400 and error.kind not in _OWN_FAULTS and _CRASH not in str(error)


class Preview:
    def __init__(
        self, heat: Heat, ref: StackRef, resources: Sequence[LiveResource], request: Json, patch: bool
    ) -> None:
        self._heat, self._ref, self._resources = heat, ref, resources
        self._request, self._patch = request, patch
        self._verdicts: dict[ResourcePath, str] | None = None

    def validate(self) -> None:
        """Raise Heat's own error if it would reject the update. A cloud without a preview accepts anything."""
        if self._verdicts is None:
            try:
                self._verdicts = self._ask(self._request, self._patch)
            except CloudError as error:
                if is_rejection(error):
                    raise
                self._verdicts = {}

    @cached_property
    def _false_alarms(self) -> dict[ResourcePath, str]:
        """What the preview says of an update that changes nothing."""
        try:
            return self._ask({}, patch=True)
        except CloudError:
            return {}

    def names(self, path: ResourcePath) -> list[str] | None:
        """The resources that will be nested in this one. None if the preview does not look there."""
        self.validate()
        inside = {each[-1]: verdict for each, verdict in (self._verdicts or {}).items() if each[:-1] == path}
        return [name for name, verdict in inside.items() if verdict != "deleted"] if inside else None

    def settle(self, changes: Sequence[Change]) -> dict[ResourcePath, Change | None]:
        """Those of the uncertain changes about which the preview can be believed, as they really are."""
        settled: dict[ResourcePath, Change | None] = {}
        for change in changes:
            if change.is_certain or change.hazard or change.origins & Origin.PENDING:
                continue
            self.validate()
            path, verdict = change.path, (self._verdicts or {}).get(change.path)
            if verdict == "unchanged":
                settled[path] = None
            elif verdict == "updated":
                settled[path] = self._in_place(change)
            elif verdict == change.action == "replaced" and self._can_tell_replacement(change):
                causes = tuple(each for each in change.properties if each.is_certain or each.effect == "replaced")
                settled[path] = Change(path, change.type, "replaced", causes)
        return settled

    def _in_place(self, change: Change) -> Change:
        """The preview does not say which property changes, so a rebuild stays in doubt unless nothing else can."""
        properties = [each for each in change.properties if each.effect != "replaced"]
        found = Change.caused_by(change.path, change.type, properties) or Change(change.path, change.type, "updated")
        if properties and found.at_least:
            return found
        is_clear = len({each.effect for each in properties}) < 2 and self._false_alarms.get(change.path) == "unchanged"
        return found._replace(origins=Origin.WRITTEN if is_clear else change.origins)

    def _can_tell_replacement(self, change: Change) -> bool:
        return not change.origins & Origin.RESOURCE and self._false_alarms.get(change.path) in ("unchanged", "updated")

    def _ask(self, request: Json, patch: bool) -> dict[ResourcePath, str]:
        # The preview calls a nested stack by its real name in some entries, and by a made-up one in others.
        holders: dict[str, ResourcePath] = {self._ref.name: ()}
        # It builds a scaling group's members from their old definitions, so they never seem to change.
        scaled = [resource.path for resource in self._resources if resource.type in ROLLING_UPDATES]
        for resource in self._resources:
            if resource.nested and not any(resource.path[: len(path)] == path for path in scaled):
                holders[resource.nested.name] = holders["-".join((self._ref.name, *resource.path))] = resource.path
        return {
            (*holders[entry["stack_name"]], entry["resource_name"]): verdict
            for verdict, entries in self._heat.preview_update(self._ref, request, patch).items()
            for entry in entries
            if entry["stack_name"] in holders
        }
