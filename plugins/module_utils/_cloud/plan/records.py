"""What Heat, Nova, Cinder and Glance have on record about a stack's resources. Each is asked when first needed."""

from __future__ import annotations

from collections.abc import Callable, Iterable
from functools import cache

from ..._language.calls import without
from ..._language.definitions import LAUNCH_CONFIGURATION, NOVA_SERVER, SERVER_TYPES, VOLUME_TYPES
from ..._language.releases import find_release
from ..client.concurrency import Result, concurrently
from ..client.connection import Cloud
from ..client.errors import CloudError, NotFoundError, UnavailableError
from ..client.service import Json, url_path
from ..live.infrastructure import zone_names
from ..live.resources import LiveResource

#: Any change to the metadata of a launch configuration replaces it, so that counts as a property of this name.
LAUNCH_METADATA = "Metadata"
#: From this microversion on, Nova shows which volumes it deletes along with a server.
_ATTACHMENTS_MICROVERSION = "2.3"
#: Of the properties of servers and volumes, Heat turns only these from names into IDs before it compares them.
_LOOKED_UP = {NOVA_SERVER: ("flavor", "image")}
#: A server or a volume that its service does not have.
GONE: Json = {"status": "DELETED"}


class Records:
    """Each method gives None if the cloud does not tell."""

    def __init__(self, cloud: Cloud) -> None:
        self._cloud = cloud
        self._last_events: dict[LiveResource, Json] = {}
        self.server, self.volume, self.image_id = cache(self._server), cache(self._volume), cache(self._image_id)
        self.schemas = cache(self._schemas)
        self.zones = cache(lambda: _if_told(lambda: zone_names(cloud.compute)))

    def is_older_than(self, release: str) -> bool:
        return self._cloud.capabilities.release < find_release(release)

    def read_properties(self, resources: Iterable[LiveResource]) -> bool:
        """Ask what these resources were last built from. Gives whether that told anything new."""
        wanted = [each for each in resources if each not in self._last_events and not each.is_unlisted]
        # Before pike, an event has the properties that Heat was working with, and only if they are short.
        if not wanted or self.is_older_than("pike"):
            return False
        found = concurrently(lambda each: _if_told(lambda: self._last_event(each)) or {}, wanted)
        self._last_events.update(zip(wanted, found, strict=True))
        return any(found)

    def properties(self, resource: LiveResource) -> Json | None:
        """The values that Heat will compare the new ones with, hidden ones included, once they have been read."""
        return self._last_events.get(resource, {}).get("resource_properties") or None

    def physical_name(self, resource: LiveResource) -> str | None:
        """The name that Heat made up for a resource that has no ID, once its properties have been read."""
        return self._last_events.get(resource, {}).get("physical_resource_id")

    def predecessor(self, resource: LiveResource) -> LiveResource | None:
        """What a resource that Heat failed to create was to replace. That still exists, but Heat does not list it."""
        deleted: set[str] = set()
        latest: dict[str, str] = {}
        for event in _if_told(lambda: self._events(resource)) or ():
            physical_id, status = event["physical_resource_id"], event["resource_status"]
            latest.setdefault(physical_id, status)
            if status.startswith("DELETE"):
                deleted.add(physical_id)
            elif status in ("CREATE_COMPLETE", "UPDATE_COMPLETE") and physical_id not in deleted:
                # Heat goes back to it unless it has failed too. In that case it replaces the newer one again.
                kept = "CHECK_FAILED" if latest[physical_id].endswith("_FAILED") else status
                return resource._replace(physical_id=physical_id, status=kept)
        return None

    def nested_status(self, resource: LiveResource) -> str | None:
        nested = resource.nested
        return nested and _if_told(lambda: str(self._cloud.heat.show(nested, outputs=False)["stack_status"]))

    def _events(self, resource: LiveResource, limit: int | None = None) -> list[Json]:
        path = resource.stack.path("resources", resource.name, "events")
        events: list[Json] = self._cloud.heat.service.get(path, sort_dir="desc", limit=limit)["events"]
        return events

    def _last_event(self, resource: LiveResource) -> Json | None:
        """Every event of a resource carries the properties of its last successful creation or update."""
        last = _own(resource, self._events(resource, limit=1)) or _own(resource, self._events(resource))
        if not last:
            return None
        heat, path = self._cloud.heat, resource.stack.path("resources", resource.name, "events", last["id"])
        event: Json = heat.service.get(path)["event"]
        is_launch = resource.type == LAUNCH_CONFIGURATION and event.get("resource_properties")
        if is_launch and (metadata := heat.resource_metadata(resource.stack, resource.name)):
            event["resource_properties"][LAUNCH_METADATA] = metadata
        return event

    def _schemas(self, resource_type: str) -> Json:
        """The properties of a type. Heat does not describe retired types, so every change to one is in doubt."""
        found = _if_told(lambda: self._cloud.heat.resource_schema(resource_type)["properties"]) or {}
        if resource_type in (*SERVER_TYPES, *VOLUME_TYPES):
            looked_up = _LOOKED_UP.get(resource_type, ())
            return {name: each if name in looked_up else without(each, "constraints") for name, each in found.items()}
        return found | ({LAUNCH_METADATA: {"type": "map"}} if resource_type == LAUNCH_CONFIGURATION else {})

    def _server(self, server_id: str) -> Json | None:
        path = url_path("servers", server_id)
        return _unless_gone(lambda: self._cloud.compute.get(path, _ATTACHMENTS_MICROVERSION)["server"], server_id)

    def _volume(self, volume_id: str) -> Json | None:
        return _unless_gone(lambda: self._cloud.volume.get(url_path("volumes", volume_id))["volume"], volume_id)

    def _image_id(self, name_or_id: str) -> str | None:
        """Empty if no image, or more than one, has that name."""
        glance = self._cloud.image
        if found := _if_told(lambda: glance.get(url_path("images", name_or_id))):
            return str(found["id"])
        named = _if_told(lambda: list(glance.pages("/images", "images", name=name_or_id)))
        if named is None:
            return None
        return str(named[0]["id"]) if len(named) == 1 else ""


def _own(resource: LiveResource, events: list[Json]) -> Json | None:
    """The newest of the events that is not about an earlier or a failed resource of the same name."""
    deleted = {each["physical_resource_id"] for each in events if each["resource_status"] == "DELETE_COMPLETE"}
    for event in events:
        physical_id = event["physical_resource_id"]
        if physical_id == resource.physical_id or not (resource.physical_id or physical_id in deleted):
            return event
    return None


def _if_told(read: Callable[[], Result]) -> Result | None:
    """An old release or a policy may withhold any of these facts. A cloud that is down fails the run."""
    try:
        return read()
    except UnavailableError:
        raise
    except CloudError:
        return None


def _unless_gone(read: Callable[[], Json], physical_id: str) -> Json | None:
    def ask() -> Json | None:
        try:
            return read()
        except NotFoundError as error:
            # A wrong endpoint answers 404 too, but does not name the item.
            return GONE if physical_id in str(error) else None

    return _if_told(ask)
