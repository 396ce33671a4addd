"""What a cloud can do."""

from __future__ import annotations

from functools import cached_property

from ..._language.releases import RELEASES, Release, find_release
from ..._language.versions import HOT_KEY, HOT_VERSIONS, ICEHOUSE, JUNO, KILO, MITAKA
from .errors import CloudError, NotFoundError
from .heat import Heat
from .service import Json, Service

#: The newest microversion of each Nova, for the releases in which Heat's template versions stood still.
_NOVA = {
    65: "rocky",
    72: "stein",
    79: "train",
    87: "ussuri",
    88: "wallaby",
    90: "xena",
    93: "zed",
    95: "antelope",
    96: "caracal",
    100: "epoxy",
    103: "gazpacho",
    104: "hibiscus",
}
_IMAGE_FACTS = ("name", "id", "architecture", "os_type", "os_distro", "os_version", "min_disk", "min_ram")


class Capabilities:
    """Each fact is asked for once, when it is first needed."""

    def __init__(self, heat: Heat, compute: Service, image: Service) -> None:
        self._heat, self._compute, self._image = heat, compute, image

    @cached_property
    def hot_versions(self) -> dict[str, list[str]]:
        """The aliases of each HOT version, oldest first."""
        try:
            listed = self._heat.template_versions()
        except NotFoundError:
            # The listing came with liberty.
            return {date: [] for date in (ICEHOUSE, JUNO, KILO) if date == ICEHOUSE or self._accepts(date)}
        hot = sorted((entry for entry in listed if entry["type"] == "hot"), key=lambda entry: entry["version"])
        return {_short(entry["version"]): list(map(_short, entry.get("aliases", ()))) for entry in hot}

    @property
    def newest_version(self) -> str:
        return max(self.hot_versions, default=ICEHOUSE)

    def reads(self, version: object) -> bool:
        return any(version == date or version in aliases for date, aliases in self.hot_versions.items())

    @property
    def restricts_actions(self) -> bool:
        return self.newest_version >= MITAKA

    @cached_property
    def nova_microversion(self) -> tuple[int, ...] | None:
        return self._compute.max_microversion() if self._compute.is_offered else None

    @cached_property
    def release(self) -> Release:
        """The oldest release that fits what Heat and Nova say of themselves."""
        known = max(release.newest_version for release in RELEASES if release.newest_version <= self.newest_version)
        candidates = [release for release in RELEASES if release.newest_version == known]
        if len(candidates) == 1 or not self.nova_microversion:
            return candidates[0]
        reached = [find_release(name) for minor, name in _NOVA.items() if (2, minor) <= self.nova_microversion]
        return min(max([candidates[0], *reached]), candidates[-1])

    @cached_property
    def flavors(self) -> list[Json]:
        flavors = self._compute.pages("/flavors/detail", "flavors") if self._compute.is_offered else ()
        return [{key: flavor[key] for key in ("name", "id", "vcpus", "ram", "disk")} for flavor in flavors]

    @cached_property
    def images(self) -> list[Json]:
        images = self._image.pages("/images", "images", status="active") if self._image.is_offered else ()
        return [{key: image.get(key) for key in _IMAGE_FACTS} for image in images]

    def as_result(self) -> Json:
        return {
            "versions": list(self.hot_versions),
            "newest_version": self.newest_version,
            "functions": {version: self._functions(version) for version in self.hot_versions},
            "types": self._heat.resource_types(),
            "release": self.release.name,
            "nova_microversion": ".".join(map(str, self.nova_microversion or ())) or None,
            "flavors": self.flavors,
            "images": self.images,
        }

    def _functions(self, version: str) -> list[str]:
        try:
            return self._heat.functions(f"{HOT_KEY}.{version}")
        except NotFoundError:
            return sorted(HOT_VERSIONS[version].functions)

    def _accepts(self, version: str) -> bool:
        try:
            self._heat.validate({HOT_KEY: version, "resources": {}})
        except CloudError as error:
            if error.status != 400:
                raise
            return False
        return True


def _short(name: str) -> str:
    return name.removeprefix(f"{HOT_KEY}.")
