"""A volume has at most one source, and a size unless its source gives one."""

from __future__ import annotations

from collections.abc import Iterator

from ..resources.properties import Properties, for_types
from ..validator import Mistake, Sample, Validator


def _volume(volume: Properties) -> Iterator[Mistake]:
    if not volume.release.has("liberty") or not volume.is_unset("backup_id"):
        return
    yield from volume.exclusive("snapshot_id", "source_volid", "image")
    sized = ("snapshot_id", "source_volid", *(() if volume.release.has("newton") else ["image"]))
    if volume.lacks("size") and volume.is_unset(*sized):
        yield Mistake(volume.path, "This volume has no size, and no source that gives one. Add size.")


CHECK = Validator(
    "volume-rule",
    "error",
    for_types({"OS::Cinder::Volume": _volume}),
    Sample(
        """
        resources:
          data:
            type: OS::Cinder::Volume
            properties: {image: debian}
        """
    ),
)
