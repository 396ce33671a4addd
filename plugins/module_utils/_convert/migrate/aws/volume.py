"""EBS volumes are Cinder's. Encryption is a matter of the cloud's volume types, so no template can promise it."""

from __future__ import annotations

from collections.abc import Callable

from ...._language.calls import Node, Path
from ...._language.functions.conditions import OMITTED
from ...cloudformation.branches import is_empty, present
from ..draft import Draft
from ..migration import ID, Migration
from ..tags import as_metadata
from .names import mapped
from .reading import fixed_map, maps, needs, number, truth, when, word

#: Adds a resource beside a server, from its role, its definition and its condition. Gives its name.
AddPart = Callable[[str, dict[str, Node], Node], str]
_SPEED = ("VolumeType", "Iops", "Throughput", "AutoEnableIO", "VolumeInitializationRate")
_NEUTRAL = {"Encrypted": "false", "MultiAttachEnabled": "false"}
#: Only the AMI knows which device is its root. These are the names that AWS's own images use.
_ROOT_DEVICES = ("/dev/xvda", "/dev/sda1", "/dev/sda")


def block_devices(draft: Draft, name: str, keys: Path, node: Node, image: Node, add: AddPart) -> dict[str, Node]:
    """The properties of the server: its image goes into the mapping if it boots from a volume."""
    devices = []
    for index, (entry, condition) in enumerate(maps(draft, name, keys, node), 1):
        draft.account(name, keys, entry, ("DeviceName", "Ebs"), harmless=("VirtualName", "NoDevice"))
        if not (ebs := fixed_map(draft, name, (*keys, "Ebs"), entry.get("Ebs"))):
            continue
        draft.account(name, (*keys, "Ebs"), ebs, ("VolumeSize", "SnapshotId", "DeleteOnTermination"), _SPEED, _NEUTRAL)
        size, snapshot = number(ebs.get("VolumeSize")), draft.unless_empty(ebs.get("SnapshotId"))
        deletes, device_name = truth(draft, ebs.get("DeleteOnTermination"), default=True), word(entry.get("DeviceName"))
        if deletes is None or device_name is None:
            draft.refuse(name, keys[0], "Give each device a fixed DeviceName, and a plain DeleteOnTermination")
            continue
        device = {"snapshot_id": snapshot, "volume_size": size, "delete_on_termination": when(deletes, True, False)}
        if is_root := device_name in _ROOT_DEVICES:
            if snapshot is OMITTED:
                device |= {"image": image, "volume_size": _root_size(draft, name) if size is OMITTED else size}
            image = when(condition, OMITTED, image)
        elif snapshot is OMITTED:
            # Heat cannot ask Nova for a blank volume.
            policy = when(deletes, OMITTED if deletes is True else "Delete", "Retain")
            blank = {"type": "OS::Cinder::Volume", "deletion_policy": policy, "properties": present({"size": size})}
            device = {"volume_id": {"get_resource": add(f"volume_{index}", present(blank), condition)}}
        if not is_root:
            draft.differs(name, f"The guest names its disks itself, so a script may not find {device_name}")
        devices.append(when(condition, present({"boot_index": 0 if is_root else -1, **device})))
    return {"image": image, "block_device_mapping_v2": devices or OMITTED}


def _root_size(draft: Draft, name: str) -> Node:
    call = draft.add_parameter(f"{name}_root_size", {"type": "number", "description": "In GiB.", "default": 8})
    draft.differs(name, f"Nova needs the size of a root volume, which the new parameter {call['get_param']} gives")
    return call


def _volume(draft: Draft, name: str) -> dict[str, Node]:
    old = draft.properties[name]
    if is_empty(old.get("Size")) and is_empty(old.get("SnapshotId")):
        draft.refuse(name, None, "A volume needs Size or SnapshotId. Add one")
    if draft.resources[name].get("deletion_policy") == "Snapshot":
        draft.differs(name, "For the deletion policy Snapshot, Heat makes a backup, which the cloud has to offer")
    return {
        "size": number(old.get("Size")),
        "snapshot_id": draft.unless_empty(old.get("SnapshotId")),
        "availability_zone": mapped(draft, name, "zones", old.get("AvailabilityZone")),
        "metadata": as_metadata(draft, name),
    }


VOLUME = Migration(
    "AWS::EC2::Volume",
    "OS::Cinder::Volume",
    {"Size": "size", "SnapshotId": "snapshot_id", "AvailabilityZone": "availability_zone", "Tags": "metadata"},
    _volume,
    harmless=_SPEED,
    neutral=_NEUTRAL,
    attributes={"VolumeId": ID},
)

ATTACHMENT = Migration(
    "AWS::EC2::VolumeAttachment",
    "OS::Cinder::VolumeAttachment",
    {"InstanceId": "instance_uuid", "VolumeId": "volume_id"},
    reads=("Device",),
    differences=["The guest names the disk itself, so a script may not find it under its Device"],
    obstacle=needs("InstanceId", "VolumeId"),
)
