"""Telling what Heat does while it is at work."""

from __future__ import annotations

import time
from collections import Counter
from collections.abc import Callable, Sequence
from contextlib import suppress
from functools import partial

from ..._printable import printable
from ..client.connection import Cloud
from ..client.errors import CloudError
from ..client.heat import StackRef
from ..client.service import Json
from ..live.history import Event
from ..live.waiting import settle

OnEvent = Callable[[Json], None]

#: A short operation needs no progress, and looking for events would only slow it down.
_QUIET_SECONDS = 3
_INTERVAL = 2
#: What Heat gives as the reason when it has none.
_NO_REASON = "state changed"


class EventFeed:
    """Passes each event on once."""

    def __init__(self, on_event: OnEvent | None) -> None:
        self._on_event = on_event
        self._due = time.monotonic() + _QUIET_SECONDS
        self._told: Counter[Event] = Counter()

    def look(self, read: Callable[[], Sequence[Event]]) -> None:
        """`read` gives all the events so far. It is called only when it is time to."""
        if self._on_event and time.monotonic() >= self._due:
            with suppress(CloudError):
                self._tell(read())
            self._due = time.monotonic() + _INTERVAL

    def finish(self, events: Sequence[Event]) -> None:
        if self._told:
            self._tell(events)

    def _tell(self, events: Sequence[Event]) -> None:
        for event in (Counter(events) - self._told).elements():
            self._told[event] += 1
            if self._on_event:
                self._on_event(event.as_result())


def await_earlier(cloud: Cloud, stack: Json, on_event: OnEvent | None) -> Json:
    """The stack once an operation has ended that this run did not start. If that takes a while, say so."""
    now = time.strftime("%Y-%m-%dT%H:%M:%SZ", time.gmtime())
    notice = Event(now, (), stack["stack_status"], "Waiting for an operation that was started earlier")
    return settle(cloud.heat, StackRef.of(stack), cloud.deadline, partial(EventFeed(on_event).look, lambda: [notice]))


def event_line(stack: str, event: Json) -> str:
    """The time is Heat's own, in UTC."""
    name = "/".join(filter(None, (stack, event["resource"])))
    reason = "" if event["reason"] == _NO_REASON else event["reason"]
    return printable(f"{event['time'][11:19]}  {event['status']:<18}  {name}  {reason}".rstrip())
