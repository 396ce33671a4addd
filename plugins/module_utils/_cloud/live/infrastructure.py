"""What Nova, Cinder and Neutron hold, read from listings rather than one item at a time."""

from __future__ import annotations

import threading
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress

from ..client.concurrency import Result
from ..client.connection import Cloud
from ..client.errors import CloudError, NotFoundError
from ..client.service import Json, Service, url_path
from .reads import Reads

#: The first microversions that show scheduler hints, the servers of a cell that is down, and a group's rules.
HINTS_MICROVERSION = "2.100"
_DOWN_CELLS_MICROVERSION = "2.69"
_RULES_MICROVERSION = "2.64"
_NOT_ACCEPTABLE = 406


class Listing:
    """A project's items by ID. It turns a page only when it is asked for an item that it has not yet seen."""

    def __init__(self, items: Iterator[Json]) -> None:
        self._items = items
        self._seen: dict[str, Json] = {}
        self._failure: CloudError | None = None
        self._lock = threading.Lock()

    def read_ahead_during(self, work: Callable[[], Result]) -> Result:
        """Turn pages for as long as other work takes. A failure matters only once an item is asked for."""
        with ThreadPoolExecutor(1) as pool:
            result = pool.submit(work)
            with suppress(CloudError):
                while not result.done() and self._read_one():
                    pass
        return result.result()

    def get(self, item_id: str) -> Json | None:
        while item_id not in self._seen and self._read_one(unless_seen=item_id):
            pass
        return self._seen.get(item_id)

    def _read_one(self, unless_seen: str | None = None) -> bool:
        """Whether there was a further item to read."""
        with self._lock:
            # Another thread may have found it while this one waited.
            if unless_seen in self._seen:
                return False
            if self._failure:
                raise self._failure
            try:
                item = next(self._items, None)
            except CloudError as error:
                # Kept, or the next thread would take the broken listing for a finished one.
                self._failure = error
                raise
            if item:
                self._seen[item["id"]] = item
            return bool(item)


class Servers(Listing):
    """Servers as a microversion shows them, or as the oldest does on a cloud that lacks it."""

    def __init__(self, compute: Service, microversion: str) -> None:
        super().__init__(self._list())
        self._compute, self._reads = compute, Reads()
        self._microversion: str | None = microversion

    def find(self, server_id: str) -> Json | None:
        """A server, unless it was deleted."""
        return (self.get(server_id) or self._reads.once(self._show, server_id)) if server_id else None

    def _show(self, server_id: str) -> Json | None:
        """A listing lacks the servers of other projects, and may lack those of a cell that is down."""
        try:
            server: Json = self._compute.get(url_path("servers", server_id), self._microversion)["server"]
        except NotFoundError:
            return None
        return None if server["status"] in ("DELETED", "SOFT_DELETED") else server

    def _list(self) -> Iterator[Json]:
        try:
            yield from self._compute.pages("/servers/detail", "servers", self._microversion)
        except CloudError as error:
            if error.status != _NOT_ACCEPTABLE:
                raise
            self._microversion = None
            yield from self._compute.pages("/servers/detail", "servers")


class Infrastructure:
    def __init__(self, cloud: Cloud) -> None:
        self._cloud = cloud
        self._reads = Reads()
        self.servers = Servers(cloud.compute, _DOWN_CELLS_MICROVERSION)
        #: Nova takes much longer over this listing, so it is read only where hints are checked.
        self.servers_with_hints = Servers(cloud.compute, HINTS_MICROVERSION)
        self.server_groups = Listing(self._list_server_groups())
        self.volumes = Listing(cloud.volume.pages("/volumes/detail", "volumes"))
        self.floating_ips = Listing(cloud.service("network", version="2").pages("/floatingips", "floatingips"))

    def zones(self) -> list[str]:
        listed = self._reads.once(self._cloud.compute.get, "/os-availability-zone")["availabilityZoneInfo"]
        return [zone["zoneName"] for zone in listed]

    def _list_server_groups(self) -> Iterator[Json]:
        newest = self._cloud.compute.max_microversion() or ()
        microversion = _RULES_MICROVERSION if newest >= tuple(map(int, _RULES_MICROVERSION.split("."))) else None
        offset = 0
        # This listing has no link to its next page, so only an empty page shows its end.
        while page := self._cloud.compute.get("/os-server-groups", microversion, offset=offset)["server_groups"]:
            yield from page
            offset += len(page)
