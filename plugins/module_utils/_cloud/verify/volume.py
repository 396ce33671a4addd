"""The check `volume`: Nova and Cinder agree that each declared volume is attached to its server."""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from functools import partial

from ..._stack.value import Value
from ..client.service import Json
from ..live.deployed import DeployedResource
from ..live.infrastructure import Infrastructure
from .check import Check, Subject, is_plain, quote
from .servers import Server

#: The properties that give the server, the volume and the device.
ATTACHMENT_TYPES = {
    "OS::Cinder::VolumeAttachment": ("instance_uuid", "volume_id", "mountpoint"),
    "AWS::EC2::VolumeAttachment": ("InstanceId", "VolumeId", "Device"),
}
#: A server's lists of devices, and the keys of an entry that say where its volume comes from, by precedence.
_DEVICE_LISTS = {
    "block_device_mapping": {"snapshot_id": "snapshot", "volume_id": "volume"},
    "block_device_mapping_v2": {
        "volume_id": "volume",
        "snapshot_id": "snapshot",
        "image": "image",
        "image_id": "image",
    },
    "Volumes": {"VolumeId": "volume"},
}


def check_attachment(resource: DeployedResource) -> list[Check]:
    server, volume, wish = map(resource.property, ATTACHMENT_TYPES[resource.type])
    subject = Subject(resource.label, "volume")
    compare = partial(_compare, resource.deployment.infrastructure, subject, wish, set())
    return subject.if_known(Value.of({"server": server, "volume": volume}), compare)


def check_devices(server: Server) -> list[Check]:
    """The volumes that a server's own properties attach."""
    resource = server.resource
    subject = Subject(resource.label, "volume")
    checks = []
    for name, sources in () if resource.is_external else _DEVICE_LISTS.items():
        checks += subject.if_outlined(resource.property(name), partial(_check_entries, subject, server, sources))
    return checks


def _check_entries(subject: Subject, server: Server, sources: Mapping[str, str], devices: Value) -> Iterator[Check]:
    infrastructure, entries = server.resource.deployment.infrastructure, devices.items or []
    # Several entries may name one image or snapshot, and each needs a volume of its own.
    taken = {volume for entry in entries if isinstance(volume := entry.at("volume_id").data, str)}
    for entry in entries:
        if key := next((key for key in sources if entry.at(key).data), None):
            wanted = Value.of({"server": Value(server.id), sources[key]: entry.at(key)})
            device = entry.at("Device" if server.is_instance else "device_name")
            yield from subject.if_known(wanted, partial(_compare, infrastructure, subject, device, taken))


def _compare(
    infrastructure: Infrastructure, subject: Subject, wish: Value, taken: set[str], wanted: Json
) -> Iterator[Check]:
    server_id = wanted["server"]
    server = infrastructure.servers.find(server_id)
    if not server:
        yield subject.judge(False, wanted, None, f"the server {server_id} does not exist")
        return
    in_nova = [attached["id"] for attached in server.get("os-extended-volumes:volumes_attached", ())]
    if "volume" in wanted:
        name, volume = f"the volume {wanted['volume']}", infrastructure.volumes.get(wanted["volume"])
    else:
        source = "snapshot" if "snapshot" in wanted else "image"
        name = f"a volume from the {source} {quote(wanted[source])}"
        candidates = filter(None, map(infrastructure.volumes.get, in_nova))
        volume = next(
            (item for item in candidates if item["id"] not in taken and wanted[source] in _origins(item)), None
        )
    if not volume:
        problem = "does not exist" if "volume" in wanted else f"is not attached to the server {server_id}"
        yield subject.judge(False, wanted, None, f"{name} {problem}")
        return
    taken.add(volume["id"])
    devices = {attachment["server_id"]: attachment["device"] for attachment in volume["attachments"]}
    if server_id in devices and volume["id"] in in_nova:
        actual = {"server": server_id, "volume": volume["id"], "device": devices[server_id]}
        yield subject.judge(True, wanted, actual, f"attached as {devices[server_id]}{_aside(wish, devices[server_id])}")
        return
    problem = f"{name} is not attached to the server {server_id}; Cinder has it {volume['status']}"
    problem += f" on {', '.join(map(str, devices))}" if devices else ""
    problem += ", although Nova lists it" if volume["id"] in in_nova else ""
    yield subject.judge(False, wanted, {"volume": volume["id"], "attached_to": list(devices)}, problem)


def _origins(volume: Json) -> list[str | None]:
    """A volume from a snapshot also inherits the image of the volume that the snapshot was taken of."""
    image = volume.get("volume_image_metadata") or {}
    return [volume["snapshot_id"]] if volume.get("snapshot_id") else [image.get("image_id"), image.get("image_name")]


def _aside(wish: Value, device: str | None) -> str:
    """Nova is free to choose another device, so that is no mismatch."""
    asked = str(wish.data) if wish.data and is_plain(wish) else str(device)
    return "" if asked.removeprefix("/dev/") == str(device).removeprefix("/dev/") else f" ({asked} was asked for)"
