"""What happened to a stack: its events, and the failures among them."""

from __future__ import annotations

import re
from collections.abc import Sequence
from typing import NamedTuple

from ..._stack.runtime import ResourcePath
from ..client.heat import Heat, StackRef
from ..client.service import Json
from .resources import LiveResource, label

#: How a failure reads once it has passed through nested stacks: "Error: resources.web.resources[0]: why".
_RELAYED = re.compile(r"(?:Resource \w+ failed: )?(?:(\w+): )?([Rr]esources[.\[][^:]*): (.*)", re.DOTALL)
_STEP = re.compile(r"(?:^|\.)[Rr]esources(?:\.|(?=\[))")
#: Heat cancels the other resources when one fails.
_CANCELLED = re.compile(r"\b[A-Z]+ aborted\b|\bcancelled\b")

_NEW_TEMPLATES = ("UPDATE_IN_PROGRESS", "ROLLBACK_IN_PROGRESS", "RESTORE_IN_PROGRESS")


class Event(NamedTuple):
    time: str
    #: Empty for an event of the stack itself.
    path: ResourcePath
    status: str
    reason: str

    def as_result(self) -> Json:
        return {"time": self.time, "resource": label(self.path), "status": self.status, "reason": self.reason}


def events_since(heat: Heat, ref: StackRef, marker: str | None, resources: Sequence[LiveResource]) -> list[Event]:
    """The events of the stack and of those nested in it, oldest first. `resources` tell where each stack lies."""
    paths = {ref.id: (), **{resource.nested.id: resource.path for resource in resources if resource.nested}}
    events = []
    for event in heat.events(ref, nested=len(paths) > 1, sort_dir="asc", marker=marker):
        holder = StackRef.linked(event, "stack") or ref
        is_of_stack = event["physical_resource_id"] == holder.id
        # A nested stack's own events repeat those of the resource that stands for it.
        if holder.id in paths and (holder.id == ref.id or not is_of_stack):
            path = () if is_of_stack else (*paths[holder.id], event["resource_name"])
            reason = event["resource_status_reason"] or ""
            events.append(Event(event["event_time"], path, event["resource_status"], reason))
    return events


def of_action(action: str, events: list[Event]) -> list[Event]:
    """Those from the start of an action on. The nested stacks of the one before may have outlasted the marker."""
    starts = (at for at, event in enumerate(events) if not event.path and event.status == f"{action}_IN_PROGRESS")
    return events[next(starts, 0) :]


def last_change(events: Sequence[Event]) -> int:
    """The number of events from before the stack got the templates that it has now."""
    starts = [at for at, event in enumerate(events) if not event.path and event.status in _NEW_TEMPLATES]
    return starts[-1] if starts else 0


def failures(events: Sequence[Event]) -> list[Event]:
    """The deepest failures, the first cause first. Events outlive a rollback; the resources' statuses do not."""
    found: dict[ResourcePath, Event] = {}
    for event in events:
        if event.status.endswith("_FAILED"):
            origin = trace(event)
            found.setdefault(origin.path, origin)
    holders = {path[:length] for path in found for length in range(len(path))}
    deepest = [failure for path, failure in found.items() if path not in holders]
    return sorted(deepest, key=lambda failure: bool(_CANCELLED.search(failure.reason)))


def trace(event: Event) -> Event:
    """The failure as its origin saw it. A rollback deletes nested stacks with their events, but not this trail."""
    relayed = _RELAYED.fullmatch(event.reason)
    if not relayed:
        return event
    error, trail, message = relayed.groups()
    return event._replace(
        path=(*event.path[:-1], *resource_path(trail)), reason=f"{error}: {message}" if error else message
    )


def resource_path(trail: str) -> ResourcePath:
    """The path of a resource that a reason names as in "resources.web.resources[0]"."""
    return tuple(step.strip("[]") for step in _STEP.split(trail) if step)
