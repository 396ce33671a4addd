"""The servers of a stack, with what each declares."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Callable
from typing import Any, NamedTuple

from ..._language.nova import TagError, property_text, tags_to_hints, tags_to_metadata
from ..client.service import Json
from ..live.resources import LiveResource
from .check import Check, Subject
from .declarations import Declarations
from .marks import Marked, Unverifiable, is_plain, transform


class Server(NamedTuple):
    resource: LiveResource
    #: As Nova shows it. None if it was deleted or never created.
    live: Json | None
    #: Whether it is an AWS::EC2::Instance, whose properties have other names and whose metadata is all text.
    is_instance: bool
    metadata: Marked
    hints: Marked

    @property
    def fault(self) -> str | None:
        """Why this is no working server."""
        if not self.resource.physical_id:
            return f"the server was never created; Heat has it as {self.resource.status}"
        if not self.live:
            return f"the server {self.resource.physical_id} was deleted"
        if self.live["status"] == "ERROR":
            message = self.live.get("fault", {}).get("message")
            return f"the server {self.resource.physical_id} is in ERROR" + (f": {message}" if message else "")
        return None

    def check(self, kind: str, compare: Callable[[Subject, Json], list[Check]]) -> list[Check]:
        """Run a comparison with what Nova holds, if there is a server to compare."""
        subject = Subject(self.resource.label, kind)
        status = self.live["status"] if self.live else "DELETED"
        if self.fault or not self.live:
            return [subject.judge(False, "a working server", status, self.fault or "")]
        if "metadata" not in self.live:
            return [subject.unverifiable("Nova cannot reach the cell that holds the server")]
        return compare(subject, self.live)


def declared_server(declarations: Declarations, resource: LiveResource) -> Server:
    live = declarations.deployment.infrastructure.servers.find(resource.physical_id)
    if declarations.deployment.is_external(resource):
        return Server(resource, live, False, {}, {})
    if declarations.property(resource, "InstanceType") is not None:
        tags, hints = (declarations.property(resource, name) for name in ("Tags", "NovaSchedulerHints"))
        return Server(resource, live, True, _from_tags(tags, tags_to_metadata), _from_tags(hints, tags_to_hints))
    metadata, hints = (declarations.property(resource, name) for name in ("metadata", "scheduler_hints"))
    return Server(resource, live, False, _as_map(metadata), _as_map(hints))


def _as_map(value: Marked) -> Marked:
    if isinstance(value, dict):
        return value
    not_a_map = Unverifiable("it no longer evaluates to a map")
    return transform(value, lambda whole: whole if isinstance(whole, dict) else not_a_map if whole else {})


def _from_tags(tags: Marked, read: Callable[[Any], dict[str, Any]]) -> Marked:
    """A list of Key and Value pairs as a map, in which a hidden value marks only its own key."""
    try:
        if not isinstance(tags, list) or not all(isinstance(tag, dict) and is_plain(tag.get("Key")) for tag in tags):
            return transform(tags, read)
        by_key = defaultdict(list)
        for tag in tags:
            by_key[property_text(tag.get("Key"))].append(tag)
        return {key: transform(same, lambda known: read(known).popitem()[1]) for key, same in by_key.items()}
    except TagError:
        return Unverifiable("it no longer evaluates to a list of tags")
