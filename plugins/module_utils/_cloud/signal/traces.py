"""Signalling a resource, and the traces that a signal leaves in Heat.

Heat acknowledges a signal before it acts on it, and records nothing when it decides to do nothing.
"""

from __future__ import annotations

from datetime import datetime, timezone
from email.utils import parsedate_to_datetime
from typing import NamedTuple

from ..client.heat import Heat, StackRef
from ..client.service import Json
from ..live.resources import LiveResource


class ScalingState(NamedTuple):
    #: Of the nested stack that holds the members.
    status: str
    reason: str
    updated: str | None
    #: Where Heat keeps the lock on the group and its cooldown.
    metadata: Json

    @property
    def is_busy(self) -> bool:
        return bool(self.metadata.get("scaling_in_progress")) or self.status.endswith("_IN_PROGRESS")

    @property
    def cooldown_end(self) -> datetime | None:
        end = next(iter(self.metadata.get("cooldown_end") or ()), None)
        return datetime.fromisoformat(end).replace(tzinfo=timezone.utc) if end else None


def scaling_state(heat: Heat, group: LiveResource, members: StackRef) -> ScalingState:
    # The lock is read first, so that a lock that is free comes with the status in which the scaling ended.
    metadata = heat.resource_metadata(group.stack, group.name) or {}
    stack = heat.show(members, outputs=False)
    return ScalingState(stack["stack_status"], stack["stack_status_reason"], stack["updated_time"], metadata)


def cloud_time(heat: Heat, stack: StackRef) -> datetime:
    """Now by Heat's clock, in whole seconds. Cooldowns end by that clock, whatever ours says."""
    date = heat.service.request("GET", stack.path(), params={"resolve_outputs": False}).headers.get("Date")
    return parsedate_to_datetime(date) if date else datetime.now(timezone.utc)


def event_ids(heat: Heat, resource: LiveResource) -> set[str]:
    """Of the resource's latest events. One that takes a signal gets a new event."""
    events = heat.events(resource.stack, nested=False, resource_name=resource.name, sort_dir="desc", limit=20)
    return {event["id"] for event in events}


def send_signal(heat: Heat, resource: LiveResource, data: Json | None) -> None:
    """Sent once only: a signal that is repeated after a lost reply would scale twice."""
    heat.service.request("POST", resource.stack.path("resources", resource.name, "signal"), json=data)
