"""Cinder's volumes. Their attachments have a check of their own, `volume`."""

from __future__ import annotations

from operator import attrgetter
from typing import Any

from ...client.service import Json
from ..matching import CannotTellError, Difference, Field, Surroundings, caseless, matches, named, number, shaped, text
from ..repairs import REPLACE
from .description import Fault, LiveType, in_error

_IMAGE = named(attrgetter("images"))


def _fault(volume: Json, is_suspended: bool) -> Fault | None:
    if volume["status"] == "deleting":
        return Fault("deleting")
    fault = in_error(volume, is_suspended)
    return fault and fault._replace(repair=f"Ask an admin to reset its state. If it is beyond repair: {REPLACE}")


def _type(declared: Any, live: Any, around: Surroundings) -> bool:
    """Cinder shows the type's name."""
    return bool(live == str(declared) or live == (around.cloud.volume_types.find(str(declared)) or {}).get("name", ""))


def _image(declared: Any, origin: Json, around: Surroundings) -> bool:
    """A volume remembers the name that its image had."""
    if "image_id" not in origin:
        raise CannotTellError("Cinder no longer shows the image")
    return origin.get("image_name") == str(declared) or _IMAGE(declared, origin["image_id"], around)


def _read_only(volume: Json, _around: Surroundings) -> Any:
    return volume["metadata"].get("readonly", "False")


def _metadata(declared: Any, live: Json, around: Surroundings) -> bool:
    """The values are free text, so two that only look like the same address differ."""
    return all(matches(text, value, live.get(str(key)), around) for key, value in shaped(declared, dict).items())


def _as_map(tags: Any) -> Json:
    pairs = [shaped(tag, dict) for tag in shaped(tags, list)]
    return {tag["Key"]: tag.get("Value") for tag in pairs if isinstance(tag.get("Key"), (str, int))}


def _declared_keys(declared: Any, live: Json, _around: Surroundings) -> Difference:
    names = map(str, declared if isinstance(declared, dict) else _as_map(declared))
    return Difference({name: live[name] for name in names if name in live})


_SIZE = Field("size", number, repair="A volume cannot shrink, so put the new size into the template.")
_ZONE = Field("availability_zone", repair=REPLACE)
_ORIGIN = Field(
    "volume_image_metadata",
    _image,
    repair=REPLACE,
    explain=lambda _declared, origin, _around: Difference(origin["image_id"]),
)
#: A volume that Heat restores from a backup takes none of these from the template.
_NEW_VOLUME = {
    "size": _SIZE,
    "availability_zone": _ZONE,
    "volume_type": Field("volume_type", _type),
    "metadata": Field("metadata", _metadata, explain=_declared_keys),
    "image": _ORIGIN,
    "imageRef": _ORIGIN,
    "snapshot_id": Field("snapshot_id", repair=REPLACE),
    "source_volid": Field("source_volid", repair=REPLACE),
}
_NEW_AWS_VOLUME = {
    "Size": _SIZE,
    "AvailabilityZone": _ZONE,
    "Tags": Field("metadata", lambda tags, *rest: _metadata(_as_map(tags), *rest), explain=_declared_keys),
}

TYPES = {
    "OS::Cinder::Volume": LiveType(
        "volume",
        attrgetter("volumes"),
        {
            "name": Field("name"),
            "description": Field("description"),
            "read_only": Field(_read_only, caseless),
            **{name: field._replace(unless="backup_id") for name, field in _NEW_VOLUME.items()},
        },
        fault=_fault,
    ),
    "AWS::EC2::Volume": LiveType(
        "volume",
        attrgetter("volumes"),
        {name: field._replace(unless="SnapshotId") for name, field in _NEW_AWS_VOLUME.items()},
        fault=_fault,
    ),
}
