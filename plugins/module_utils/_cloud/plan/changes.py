"""What an operation does to each resource."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from typing import Literal, NamedTuple

from ..._language.definitions import REMOTE_STACK
from ..._stack.runtime import ResourcePath
from ..._stack.value import DOUBTS, Origin, combined_origins
from ..client.service import Json
from ..live.history import Event
from ..live.resources import LiveResource, label
from .properties import PropertyChange

Action = Literal["added", "updated", "rebuilt", "replaced", "deleted"]
#: From the mildest to the worst.
ACTIONS: tuple[Action, ...] = ("added", "updated", "rebuilt", "replaced", "deleted")

_WHY_UNCERTAIN = {
    Origin.GUESSED: "it uses a hidden value, which Heat does not give back",
    Origin.UNRELIABLE: "the cloud cannot show what it was last built from",
    Origin.PENDING: "it rests on something that only the update will show",
}


class Hazard(NamedTuple):
    """Why a resource is lost although its own definition does not call for that. No restriction can be relied on."""

    #: A clause that follows "because".
    cause: str
    #: A sentence that tells how to keep the resource.
    remedy: str = ""


class Change(NamedTuple):
    path: ResourcePath
    type: str
    #: If the change is not certain, the worst that may happen.
    action: Action
    properties: tuple[PropertyChange, ...] = ()
    origins: Origin = Origin.WRITTEN
    #: A group that stays gains or loses this resource along with a member.
    is_scaling: bool = False
    hazard: Hazard | None = None
    #: For a change that is certain: the other properties that may change too.
    maybe_also: tuple[str, ...] = ()

    @classmethod
    def caused_by(cls, path: ResourcePath, resource_type: str, properties: Sequence[PropertyChange]) -> Change | None:
        if not properties:
            return None
        action = max((each.effect for each in properties), key=ACTIONS.index)
        causes = [each for each in properties if each.effect == action]
        if any(each.is_certain for each in causes):
            certain = tuple(each for each in properties if each.is_certain)
            others = tuple(each.name for each in properties if not each.is_certain)
            return cls(path, resource_type, action, certain, maybe_also=others)
        return cls(path, resource_type, action, tuple(properties), combined_origins(each.origins for each in causes))

    @property
    def is_certain(self) -> bool:
        return not self.origins & DOUBTS

    @property
    def is_in_place(self) -> bool:
        """Whether the resource keeps its ID."""
        return self.action in ("updated", "rebuilt")

    @property
    def at_least(self) -> Change | None:
        """What happens in any case."""
        if self.is_certain:
            return self
        return Change.caused_by(self.path, self.type, [each for each in self.properties if each.is_certain])

    @property
    def causes(self) -> list[str]:
        """The names of the properties that bring the action about."""
        return [each.name for each in self.properties if each.effect == self.action]

    @property
    def may_rebuild(self) -> bool:
        return any(each.effect == "rebuilt" for each in self.properties)

    @property
    def doubt(self) -> str:
        return next(why for origin, why in _WHY_UNCERTAIN.items() if self.origins & origin)

    def as_result(self) -> Json:
        entry = {"resource": label(self.path), "type": self.type}
        details: Json = {"properties": [each.as_result() for each in self.properties]}
        if not self.is_certain:
            details |= {"action": self.action, "reason": self.doubt}
        return entry | details | ({"cause": self.hazard.cause} if self.hazard else {})


def as_plan(changes: Iterable[Change]) -> dict[str, list[Json]]:
    plan: dict[str, list[Json]] = {name: [] for name in (*ACTIONS, "uncertain")}
    for change in changes:
        if certain := change.at_least:
            plan[certain.action].append(certain.as_result())
        if not change.is_certain:
            plan["uncertain"].append(change.as_result())
    return plan


def observed(
    before: Sequence[LiveResource], after: Sequence[LiveResource], events: Sequence[Event], expected: Sequence[Change]
) -> list[Change]:
    """What an operation really did. The types and properties are taken from what was `expected`."""
    old, new = ({resource.path: resource for resource in side if resource.exists} for side in (before, after))
    planned = {change.path: change for change in expected}
    touched = {event.path for event in events if event.status == "UPDATE_IN_PROGRESS"}
    recreated = {event.path for event in events if event.status == "CREATE_IN_PROGRESS"}

    def action_of(path: ResourcePath) -> Action | None:
        if path not in old or path not in new:
            return "added" if path in new else "deleted"
        if old[path].physical_id != new[path].physical_id or (path in recreated and not new[path].physical_id):
            return "replaced"
        # Heat passes through every nested and remote stack on every update.
        is_meant = not new[path].nested or (path in planned and planned[path].is_certain)
        if new[path].type == REMOTE_STACK:
            is_meant = any(inner[: len(path)] == path for inner in planned)
        return "updated" if path in touched and is_meant else None

    def as_done(like: Change, action: Action) -> Change:
        if action != "updated":
            return Change(like.path, like.type, action, like.properties if like.action == action == "replaced" else ())
        # Heat's events do not tell a rebuild from another update, so a doubt counts only if nothing else explains one.
        in_place = tuple(each for each in like.properties if each.effect != "replaced")
        causes = tuple(each for each in in_place if each.is_certain) or in_place
        is_rebuilt = any(each.effect == "rebuilt" for each in causes)
        return Change(like.path, like.type, "rebuilt" if is_rebuilt else "updated", causes)

    return [
        as_done(planned.get(path, Change(path, resource.type, action)), action)
        for path, resource in (old | new).items()
        if (action := action_of(path))
    ]
