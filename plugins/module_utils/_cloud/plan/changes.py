"""What an operation does to each resource."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from typing import Literal, NamedTuple

from ..._language.definitions import REMOTE_STACK
from ..._stack.runtime import ResourcePath
from ..._stack.value import DOUBTS, Origin
from ..client.service import Json
from ..live.history import Event
from ..live.resources import LiveResource, label

Action = Literal["added", "updated", "replaced", "deleted"]
ACTIONS: tuple[Action, ...] = ("added", "updated", "replaced", "deleted")

_WHY_UNCERTAIN = {
    Origin.GUESSED: "it uses a hidden value, which Heat does not give back",
    Origin.UNRELIABLE: "the cloud cannot show what it was last built from",
    Origin.PENDING: "it rests on something that only the update will show",
}


class Change(NamedTuple):
    path: ResourcePath
    type: str
    action: Action
    #: The properties that cause it.
    properties: tuple[str, ...] = ()
    origins: Origin = Origin.WRITTEN
    #: For a deletion: a group that stays loses this member.
    scaled_down: bool = False
    #: For a replacement or a deletion that is in doubt: the properties that change in place in any case.
    also_updated: tuple[str, ...] = ()
    #: For a member that a rolling update trades for a new one: why. To Heat that is a deletion, which no guard stops.
    trade: str = ""

    @property
    def is_certain(self) -> bool:
        return not self.origins & DOUBTS

    @property
    def in_place(self) -> tuple[str, ...]:
        """The properties that change if the resource stays."""
        return self.properties if self.is_certain else self.also_updated

    @property
    def doubt(self) -> str:
        return next(why for origins, why in _WHY_UNCERTAIN.items() if self.origins & origins)

    def as_result(self) -> Json:
        entry = {"resource": label(self.path), "type": self.type, "properties": list(self.properties)}
        return entry if self.is_certain else entry | {"action": self.action, "reason": self.doubt}


def as_plan(changes: Iterable[Change]) -> dict[str, list[Json]]:
    plan: dict[str, list[Json]] = {name: [] for name in (*ACTIONS, "uncertain")}
    for change in changes:
        plan[change.action if change.is_certain else "uncertain"].append(change.as_result())
        if change.also_updated:
            plan["updated"].append(Change(change.path, change.type, "updated", change.also_updated).as_result())
    return plan


def observed(
    before: Sequence[LiveResource], after: Sequence[LiveResource], events: Sequence[Event], expected: Sequence[Change]
) -> list[Change]:
    """What an operation really did. Only the types and properties are taken from what was `expected`."""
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

    changes = []
    for path, resource in (old | new).items():
        if action := action_of(path):
            like = planned.get(path, Change(path, resource.type, action))
            properties = like.properties if like.action == action else like.also_updated
            changes.append(Change(path, like.type, action, properties))
    return changes
