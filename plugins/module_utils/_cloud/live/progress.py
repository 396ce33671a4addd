"""Telling whether Heat has taken up a request, and how its last create or update ended."""

from __future__ import annotations

import time
from collections.abc import Iterable
from typing import NamedTuple

from ..client.heat import Heat, StackRef
from ..client.service import Json

#: The actions that give a stack its template. A check, a snapshot or a resume overwrites their status.
_CHANGES = ("CREATE", "UPDATE", "ROLLBACK", "ADOPT", "RESTORE")


class Marker(NamedTuple):
    """A stack just before a request."""

    stack: Json
    #: The ID of its last event. The times of events are too coarse to tell later ones from earlier ones.
    event: str | None


def mark(heat: Heat, stack: Json) -> Marker:
    events = heat.events(StackRef.of(stack), nested=False, sort_dir="desc", limit=1)
    if not _own(events, stack):
        events = heat.events(StackRef.of(stack), nested=False, sort_dir="asc")
    if stack["updated_time"] and not _own(events, stack):
        # Before kilo a stack has no events of its own. Only its time shows an update, and that counts whole seconds.
        time.sleep(1)
    return Marker(stack, events[-1]["id"] if events else None)


def has_moved(before: Json, now: Json) -> bool:
    """Whether anyone has acted on the stack between two looks at it."""
    return any(before.get(key) != now.get(key) for key in ("stack_status", "updated_time"))


def has_begun(heat: Heat, marker: Marker, action: str) -> bool:
    """Whether Heat has taken up this action since the marker."""
    ref = StackRef.of(marker.stack)
    events = heat.events(ref, nested=False, sort_dir="asc", marker=marker.event)
    if any(event["resource_status"].startswith(action) for event in events):
        return True
    now = heat.show(ref, outputs=False)
    return has_moved(marker.stack, now) and now["stack_status"].startswith((action, "ROLLBACK"))


def last_change_failed(heat: Heat, stack: Json) -> bool | None:
    """Whether the last create or update failed or was rolled back, whatever ran since. None if Heat has no record."""
    if (verdict := ended_badly([stack["stack_status"]])) is not None:
        return verdict
    events = heat.events(StackRef.of(stack), nested=False, sort_dir="asc", resource_name=stack["stack_name"])
    return ended_badly(_own(events, stack))


def ended_badly(statuses: Iterable[str]) -> bool | None:
    """Takes the statuses that a stack went through, oldest first. None if no create or update is among them."""
    changes = [status for status in statuses if status.startswith(_CHANGES)]
    return (changes[-1].startswith("ROLLBACK") or not changes[-1].endswith("_COMPLETE")) if changes else None


def _own(events: Iterable[Json], stack: Json) -> list[str]:
    """The statuses in those events that are of the stack itself."""
    return [event["resource_status"] for event in events if event["physical_resource_id"] == stack["id"]]
