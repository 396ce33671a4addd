"""The servers of a stack, with what each declares."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Callable
from typing import Any, NamedTuple

from ..._language.nova import TagError, property_text, tags_to_hints, tags_to_metadata
from ..._stack.value import Value
from ..client.service import Json
from ..live.deployed import DeployedResource
from .check import Check, Subject, is_plain
from .repairs import replacement


class Server(NamedTuple):
    resource: DeployedResource
    #: As Nova shows it. None if it was deleted or never created.
    live: Json | None
    #: Whether it is an AWS::EC2::Instance, whose properties have other names and whose metadata is all text.
    is_instance: bool
    metadata: Value
    hints: Value

    @property
    def id(self) -> str:
        return self.resource.live.physical_id

    @property
    def fault(self) -> str | None:
        """Why this is no working server."""
        if not self.id:
            return f"the server was never created; Heat has it as {self.resource.live.status}"
        if not self.live:
            return f"the server {self.id} was deleted"
        if self.live["status"] == "ERROR":
            message = self.live.get("fault", {}).get("message")
            return f"the server {self.id} is in ERROR" + (f": {message}" if message else "")
        return None

    def check(self, kind: str, compare: Callable[[Subject, Json], list[Check]]) -> list[Check]:
        """Run a comparison with what Nova holds, if there is a server to compare."""
        subject = Subject(self.resource.label, kind)
        status = self.live["status"] if self.live else "DELETED"
        if self.fault or not self.live:
            return [subject.judge(False, "a working server", status, self.fault or "", replacement(self.resource))]
        if "metadata" not in self.live:
            return [subject.unverifiable("Nova cannot reach the cell that holds the server")]
        return compare(subject, self.live)


def declared_server(resource: DeployedResource) -> Server:
    live = resource.deployment.infrastructure.servers.find(resource.live.physical_id)
    if resource.is_external:
        return Server(resource, live, False, Value({}), Value({}))
    if resource.type == "AWS::EC2::Instance":
        tags, hints = map(resource.property, ("Tags", "NovaSchedulerHints"))
        return Server(resource, live, True, _from_tags(tags, tags_to_metadata), _from_tags(hints, tags_to_hints))
    metadata, hints = map(resource.property, ("metadata", "scheduler_hints"))
    return Server(resource, live, False, _as_map(metadata), _as_map(hints))


def _as_map(value: Value) -> Value:
    if value.gap or value.entries is not None:
        return value
    return Value.error("it is not a map", value.sources) if value.data else Value({}, value.sources)


def _from_tags(tags: Value, read: Callable[[Any], dict[str, Any]]) -> Value:
    """A list of Key and Value pairs as a map, in which a hidden value marks only its own key."""
    try:
        if tags.items is None or not all(is_plain(tag.at("Key")) for tag in tags.items):
            return tags.map(read)
        by_key = defaultdict(list)
        for tag in tags.items:
            by_key[str(property_text(tag.at("Key").data))].append(tag)
        values = {key: Value.of(same).map(lambda known: read(known).popitem()[1]) for key, same in by_key.items()}
        return Value.of(values)
    except TagError:
        return Value.error("it is not a list of tags", tags.sources)
