"""What Nova, Cinder and Neutron hold, read from listings rather than one item at a time."""

from __future__ import annotations

import threading
from collections.abc import Callable, Iterator
from contextlib import suppress

from .._cloud.connection import Cloud
from .._cloud.errors import CloudError, NotFoundError
from .._cloud.service import Json, url_path
from .reads import Reads

#: The first microversions that show a server's scheduler hints and a server group's rules.
HINTS_MICROVERSION = "2.100"
_RULES_MICROVERSION = "2.64"
_NOT_ACCEPTABLE = 406


class Listing:
    """A project's items by ID. It turns a page only when it is asked for an item that it has not yet seen."""

    def __init__(self, items: Iterator[Json]) -> None:
        self._items = items
        self._seen: dict[str, Json] = {}
        self._failure: CloudError | None = None
        self._lock = threading.Lock()

    def begin(self) -> None:
        """Read the first page ahead of need. A failure matters only once an item is asked for."""
        with suppress(CloudError):
            self._read_until(lambda: bool(self._seen))

    def get(self, item_id: str) -> Json | None:
        self._read_until(lambda: item_id in self._seen)
        return self._seen.get(item_id)

    def _read_until(self, done: Callable[[], bool]) -> None:
        with self._lock:
            try:
                while not self._failure and not done() and (item := next(self._items, None)):
                    self._seen[item["id"]] = item
            except CloudError as error:
                # Kept, or the next thread would take the broken listing for a finished one.
                self._failure = error
            if self._failure:
                raise self._failure


class Infrastructure:
    def __init__(self, cloud: Cloud) -> None:
        self._cloud = cloud
        self._reads = Reads()
        self._microversion: str | None = HINTS_MICROVERSION
        self.servers = Listing(self._list_servers())
        self.server_groups = Listing(self._list_server_groups())
        self.volumes = Listing(cloud.volume.pages("/volumes/detail", "volumes"))
        self.floating_ips = Listing(cloud.service("network", version="2").pages("/floatingips", "floatingips"))

    def server(self, server_id: str) -> Json | None:
        """A server, unless it was deleted."""
        return (self.servers.get(server_id) or self._reads.once(self._show_server, server_id)) if server_id else None

    def zones(self) -> list[str]:
        listed = self._reads.once(self._cloud.compute.get, "/os-availability-zone")["availabilityZoneInfo"]
        return [zone["zoneName"] for zone in listed]

    def _show_server(self, server_id: str) -> Json | None:
        """A listing lacks the servers of other projects, and may lack those of a cell that is down."""
        try:
            server: Json = self._cloud.compute.get(url_path("servers", server_id), self._microversion)["server"]
        except NotFoundError:
            return None
        return None if server["status"] in ("DELETED", "SOFT_DELETED") else server

    def _list_servers(self) -> Iterator[Json]:
        try:
            yield from self._cloud.compute.pages("/servers/detail", "servers", self._microversion)
        except CloudError as error:
            if error.status != _NOT_ACCEPTABLE:
                raise
            self._microversion = None
            yield from self._cloud.compute.pages("/servers/detail", "servers")

    def _list_server_groups(self) -> Iterator[Json]:
        newest = self._cloud.compute.max_microversion() or ()
        microversion = _RULES_MICROVERSION if newest >= tuple(map(int, _RULES_MICROVERSION.split("."))) else None
        offset = 0
        # This listing has no link to its next page, so only an empty page shows its end.
        while page := self._cloud.compute.get("/os-server-groups", microversion, offset=offset)["server_groups"]:
            yield from page
            offset += len(page)
