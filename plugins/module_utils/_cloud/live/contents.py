"""The names that a cloud knows, for a validation against it."""

from __future__ import annotations

from collections.abc import Sequence
from contextlib import suppress

from ..._language.releases import Release
from ..client.connection import Cloud
from ..client.errors import CloudError, NotFoundError
from ..client.service import Json, url_path


class LiveContents:
    """Each listing is read once, when a template first names something of its kind."""

    def __init__(self, cloud: Cloud) -> None:
        self._cloud = cloud
        self._places = {
            "image": (cloud.image, "images"),
            "flavor": (cloud.compute, "flavors"),
            "network": (cloud.service("network", version="2"), "networks"),
            "key pair": (cloud.compute, "os-keypairs"),
        }
        self._listings: dict[str, list[Json]] = {}
        self._answers: dict[tuple[str, str], bool] = {}

    def release(self) -> Release:
        return self._cloud.capabilities.release

    def names(self, kind: str) -> Sequence[str]:
        return [item["name"] for item in self._listing(kind) if item.get("name")]

    def lacks(self, kind: str, name: str) -> bool:
        if (kind, name) not in self._answers:
            is_listed = any(name in (item.get("name"), item.get("id")) for item in self._listing(kind))
            self._answers[kind, name] = not is_listed and self._is_absent(kind, name)
        return self._answers[kind, name]

    def _listing(self, kind: str) -> list[Json]:
        if kind == "type" and kind not in self._listings:
            self._listings[kind] = [{"name": name} for name in self._cloud.heat.resource_types()]
        elif kind not in self._listings:
            service, path = self._places[kind]
            items = service.pages(f"/{path}", path.removeprefix("os-")) if service.is_offered else ()
            self._listings[kind] = [item.get("keypair", item) for item in items]
        return self._listings[kind]

    def _is_absent(self, kind: str, name: str) -> bool:
        """A listing leaves out hidden types, community images and private flavors, all of which may be used."""
        if kind == "type":
            try:
                self._cloud.heat.resource_schema(name)
            except CloudError as error:
                if error.status not in (400, 404):
                    raise
                return error.status == 404 or error.kind == "ResourceTypeUnavailable"
            return False
        service, path = self._places[kind]
        with suppress(NotFoundError):
            return not (service.is_offered and service.get(url_path(path, name)))
        return True
