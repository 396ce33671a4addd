"""What Nova, Cinder, Neutron, Glance and Octavia hold, read from listings rather than one item at a time."""

from __future__ import annotations

import threading
from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager, suppress
from contextvars import copy_context
from typing import Any

from ..client.connection import Cloud
from ..client.errors import CloudError, NotFoundError
from ..client.service import Json, Service, url_path
from .reads import Reads

#: The first microversions that show scheduler hints, the servers of a cell that is down, and a group's rules.
HINTS_MICROVERSION = "2.100"
_DOWN_CELLS_MICROVERSION = "2.69"
_RULES_MICROVERSION = "2.64"
_NOT_ACCEPTABLE = 406
#: The key that ties an address of a server to its port.
MAC = "OS-EXT-IPS-MAC:mac_addr"


class Listing:
    """A project's items by ID. It turns a page only when it is asked for an item that it has not yet seen.

    A listing lacks what other projects share with this one, so `show` gets one item and `search` those with a value.
    """

    def __init__(
        self,
        items: Iterable[Json],
        show: Callable[[str], Json | None] = lambda _item_id: None,
        search: Callable[[str, str], list[Json]] = lambda _key, _value: [],
    ) -> None:
        self._items, self._show, self._search = iter(items), show, search
        self._seen: dict[str, Json] = {}
        self._failure: CloudError | None = None
        self._lock, self._reads = threading.Lock(), Reads()

    @contextmanager
    def reading_ahead(self) -> Iterator[None]:
        """Turn pages for as long as other work takes. A failure matters only once an item is asked for."""
        is_over = threading.Event()

        def turn_pages() -> None:
            with suppress(CloudError):
                while not is_over.is_set() and self._read_one():
                    pass

        # Nothing waits for the last page: it may take seconds, and hold nothing that is needed.
        threading.Thread(target=copy_context().run, args=[turn_pages], daemon=True).start()
        try:
            yield
        finally:
            is_over.set()

    def get(self, item_id: str) -> Json | None:
        """An item of the listing itself."""
        while item_id not in self._seen and self._read_one(unless_seen=item_id):
            pass
        return self._seen.get(item_id)

    def find(self, item_id: str) -> Json | None:
        """An item of any project, unless it was deleted."""
        try:
            return (self.get(item_id) or self._reads.once(self._show, item_id)) if item_id else None
        except NotFoundError:
            return None

    def where(self, key: str, value: str) -> list[Json]:
        return self.own_where(key, value) or self.search(key, value)

    def own_where(self, key: str, value: str) -> list[Json]:
        return self._reads.once(self._index, key).get(value, [])

    def search(self, key: str, value: str) -> list[Json]:
        return self._reads.once(self._search, key, value)

    def _index(self, key: str) -> dict[Any, list[Json]]:
        while self._read_one():
            pass
        index = defaultdict(list)
        for item in self._seen.values():
            index[item.get(key)].append(item)
        return index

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


class Infrastructure:
    """Nothing is read until it is asked for."""

    def __init__(self, cloud: Cloud) -> None:
        self._cloud, self._reads = cloud, Reads()
        self._network = cloud.service("network", version="2")
        self._balancing = cloud.service("load-balancer", version="2")
        compute, volume, image = cloud.compute, cloud.volume, cloud.image
        self.servers = self._servers(_DOWN_CELLS_MICROVERSION)
        #: Nova takes much longer over this listing, so it is read only where hints are checked.
        self.servers_with_hints = self._servers(HINTS_MICROVERSION)
        self.server_groups = Listing(self._server_groups(), self._server_group)
        self.key_pairs = Listing(self._key_pairs())
        self.flavors = Listing(compute.pages("/flavors", "flavors"), _read_by_id(compute, "flavors", "flavor"))
        self.volumes = Listing(volume.pages("/volumes/detail", "volumes"), _read_by_id(volume, "volumes", "volume"))
        self.volume_types = Listing(volume.pages("/types", "volume_types"))
        # A cloud may have thousands of images, and a stack uses few.
        self.images = Listing(
            (), lambda key: image.get(url_path("images", key)), _search_by_field(image, "/images", "images")
        )
        self.networks = self._neutron("networks", "network")
        self.subnets = self._neutron("subnets", "subnet")
        self.subnet_pools = self._neutron("subnetpools", "subnetpool")
        self.ports = self._neutron("ports", "port")
        self.routers = self._neutron("routers", "router")
        self.floating_ips = self._neutron("floatingips", "floatingip")
        self.security_groups = self._neutron("security-groups", "security_group")
        self.security_rules = self._neutron("security-group-rules", "security_group_rule")
        self.qos_policies = self._neutron("qos/policies", "policy", "policies")
        self.load_balancers = self._octavia("loadbalancer")
        self.listeners = self._octavia("listener")
        self.pools = self._octavia("pool")
        self.health_monitors = self._octavia("healthmonitor")
        self.load_balancer_flavors = Listing(self._balancing.pages("/lbaas/flavors", "flavors"))

    def pool_members(self, pool_id: str) -> Listing:
        return self._reads.once(self._pool_members, pool_id)

    def ports_of(self, server: Json) -> list[Json]:
        """Those of another project take a request, so they are sought only if Nova shows an address of one."""
        own = self.ports.own_where("device_id", server["id"])
        macs = {each.get(MAC) for addresses in server.get("addresses", {}).values() for each in addresses}
        return self.ports.search("device_id", server["id"]) if macs - {port["mac_address"] for port in own} else own

    def zones(self) -> list[str]:
        return self._reads.once(zone_names, self._cloud.compute)

    def user_name(self) -> str | None:
        return self._cloud.heat.service.user_name()

    def default_rules(self) -> list[Json]:
        """The rules that the operator has Neutron put into each new security group."""
        try:
            listed = self._reads.once(self._network.get, "/default-security-group-rules")
        except NotFoundError:
            # Before 2023.2, the operator has no say.
            return []
        return [rule for rule in listed["default_security_group_rules"] if rule["used_in_non_default_sg"]]

    def _neutron(self, path: str, singular: str, plural: str = "") -> Listing:
        return _of_project(self._network, path, singular, plural or f"{singular}s", "tenant_id")

    def _octavia(self, singular: str) -> Listing:
        return _of_project(self._balancing, f"lbaas/{singular}s", singular, f"{singular}s", "project_id")

    def _pool_members(self, pool_id: str) -> Listing:
        return Listing(self._balancing.pages(url_path("lbaas", "pools", pool_id, "members"), "members"))

    def _servers(self, wanted: str) -> Listing:
        compute = self._cloud.compute
        microversion: str | None = wanted

        def listed() -> Iterator[Json]:
            nonlocal microversion
            try:
                yield from compute.pages("/servers/detail", "servers", microversion)
            except CloudError as error:
                if error.status != _NOT_ACCEPTABLE:
                    raise
                microversion = self._newest_below(_DOWN_CELLS_MICROVERSION)
                yield from compute.pages("/servers/detail", "servers", microversion)

        def show(server_id: str) -> Json | None:
            """A listing may also lack the servers of a cell that is down."""
            server: Json = compute.get(url_path("servers", server_id), microversion)["server"]
            return None if server["status"] in ("DELETED", "SOFT_DELETED") else server

        return Listing(listed(), show)

    def _server_groups(self) -> Iterator[Json]:
        compute, offset = self._cloud.compute, 0
        microversion = self._newest_below(_RULES_MICROVERSION)
        seen = None
        # This listing has no link to its next page, and an old Nova ignores the offset.
        while (page := compute.get("/os-server-groups", microversion, offset=offset)["server_groups"]) and page != seen:
            yield from page
            seen, offset = page, offset + len(page)

    def _server_group(self, group_id: str) -> Json:
        path, microversion = url_path("os-server-groups", group_id), self._newest_below(_RULES_MICROVERSION)
        group: Json = self._cloud.compute.get(path, microversion)["server_group"]
        return group

    def _key_pairs(self) -> Iterator[Json]:
        for item in self._cloud.compute.get("/os-keypairs")["keypairs"]:
            yield item["keypair"] | {"id": item["keypair"]["name"]}

    def _newest_below(self, limit: str) -> str | None:
        """This microversion of Nova's, or the newest that an older Nova has."""
        newest = self._cloud.compute.max_microversion()
        return ".".join(map(str, min(newest, tuple(map(int, limit.split(".")))))) if newest else None


def zone_names(compute: Service) -> list[str]:
    return [zone["zoneName"] for zone in compute.get("/os-availability-zone")["availabilityZoneInfo"]]


def _of_project(service: Service, path: str, singular: str, plural: str, project_key: str) -> Listing:
    def own() -> Iterator[Json]:
        # Without the filter, an admin would get those of the whole cloud.
        yield from service.pages(f"/{path}", plural, None, **{project_key: service.project_id()})

    return Listing(own(), _read_by_id(service, path, singular), _search_by_field(service, f"/{path}", plural))


def _read_by_id(service: Service, path: str, key: str) -> Callable[[str], Json]:
    return lambda item_id: service.get(f"/{path}{url_path(item_id)}")[key]


def _search_by_field(service: Service, path: str, key: str) -> Callable[[str, str], list[Json]]:
    return lambda field, value: list(service.pages(path, key, **{field: value}))
