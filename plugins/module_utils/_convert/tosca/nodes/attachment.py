"""tosca.relationships.AttachesTo: a volume attachment.

TOSCA's `location` is where the volume appears in the filesystem, and Heat's `mountpoint` is a device name.
Templates are written with either in mind, so the value decides.
"""

from __future__ import annotations

import re
from typing import NamedTuple

from ...._language.calls import Node as Value
from ...._language.calls import call_name
from ..build import Build
from ..reading.model import ATTACHES_TO, VOLUMES, Node, Relationship
from ..reading.parts import Part, ToscaRefusal
from .block_storage import is_shared, volume_id

#: Attaching at the first disk, which the server boots from, never finishes.
_DEVICE = (r"/dev/(?!(?:v|s|h|xv)da[0-9]*$)[a-z]+[0-9]*", "a device name such as /dev/vdb, and not the first disk")
_FOLDER = (r"/(?!dev/).+", "a path in the filesystem, on one line")


class Attachment(NamedTuple):
    relationship: Relationship
    device: Value
    folder: Value


def attachments_of(build: Build, server: Node) -> list[Attachment]:
    attachments: dict[Node, Attachment] = {}
    for relationship in server.relationships:
        if not relationship.type.is_a(*ATTACHES_TO):
            continue
        volume = relationship.target
        if volume.kind not in VOLUMES or volume in attachments:
            message = f'"{volume.name}" is no BlockStorage, or is attached here twice. Attach each volume once.'
            raise ToscaRefusal("tosca-requirement", relationship.part, message)
        new = _attachment(build, relationship)
        for other, earlier in attachments.items():
            if (new.device and new.device == earlier.device) or (new.folder and new.folder == earlier.folder):
                message = f'"{volume.name}" and "{other.name}" have the same location or device. Give each its own.'
                raise ToscaRefusal("tosca-attachment", relationship.part, message)
        attachments[volume] = new
    return list(attachments.values())


def add_attachments(build: Build, server: Node, attachments: list[Attachment]) -> list[str]:
    names: list[str] = []
    for relationship, device, _folder in attachments:
        properties = {
            "instance_uuid": build.stack.reference(server),
            "volume_id": volume_id(build, relationship.target),
            "mountpoint": device,
        }
        # Guests name disks in the order in which they arrive, so they are attached one after another.
        role = f"{relationship.target.name}_attachment"
        if not is_shared(relationship.target):
            build.stack.name(server, role, wanted=role)
        names.append(build.stack.add(server, role, "OS::Cinder::VolumeAttachment", properties, names[-1:]))
        build.stack.resources[names[-1]].origin = relationship.part
    return names[-1:]


def _attachment(build: Build, relationship: Relationship) -> Attachment:
    given = build.properties(relationship)
    location, device = given.take("location"), given.take("device")
    if location is None or _is_folder(build, location):
        _check(build, location, *_FOLDER, given.place("location"))
        _check(build, device, *_DEVICE, given.place("device"))
        return Attachment(relationship, device, location)
    _check(build, location, *_DEVICE, given.place("location"))
    if device not in (None, location):
        message = (
            '"location" is taken as the device name, so "device" is left out. To use both, make "location" a path.'
        )
        build.notes.warning("tosca-unused", given.place("device"), message)
    return Attachment(relationship, location, None)


def _is_folder(build: Build, location: Value) -> bool:
    start = build.parameters.preview(location)
    if start is None and call_name(location) == "list_join" and isinstance(location["list_join"][1], list):
        start = location["list_join"][1][0]
    elif start is None and call_name(location) == "str_replace":
        start = location["str_replace"]["template"]
    return isinstance(start, str) and start.startswith("/") and not start.startswith("/dev/")


def _check(build: Build, value: Value, pattern: str, wanted: str, part: Part) -> None:
    known = build.parameters.preview(value)
    is_left_empty = known == "" and build.parameters.optional_text(value)
    if known is not None and not is_left_empty and not re.fullmatch(pattern, str(known)):
        raise ToscaRefusal("tosca-attachment", part, f'"{known}" cannot be used here. It must be {wanted}.')
    build.parameters.constrain(value, pattern, f"Must be {wanted}.")
