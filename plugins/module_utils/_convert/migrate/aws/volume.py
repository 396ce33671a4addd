"""EBS volumes are Cinder's. Encryption is a matter of the cloud's volume types, so no template can promise it."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from typing import NamedTuple

from ...._language.calls import Node
from ...._language.functions.conditions import OMITTED
from ...cloudformation.aws_types import INSTANCE
from ...cloudformation.branches import is_empty, present
from ..draft import Draft
from ..migration import ID, Migration
from ..tags import metadata_from, with_valid_keys
from .launch import ServerSetting
from .names import mapped
from .reading import both, either, fixed_map, is_given, maps, needs, negated, number, truth, when, word

#: Adds a resource beside a server, from its role, its definition and its condition. Gives its name.
AddPart = Callable[[str, dict[str, Node], Node], str]
_SPEED = ("VolumeType", "Iops", "Throughput", "AutoEnableIO", "VolumeInitializationRate")
_DATA = ("SnapshotId", "DeleteOnTermination")
_EBS = ("VolumeSize", *_DATA)
_NEUTRAL = {"Encrypted": "false", "MultiAttachEnabled": "false"}
#: Only the AMI knows which device is its root. These are the names that AWS's own images use.
_ROOT_DEVICES = ("/dev/xvda", "/dev/sda1", "/dev/sda")


def block_devices(
    draft: Draft, owner: str, settings: Sequence[ServerSetting], image: Node, add: AddPart
) -> dict[str, Node]:
    """The properties of the server: its image goes into the mapping if it boots from a volume."""
    devices, roots = [], set[str]()
    # An instance that is retained is not terminated, so it keeps its disks.
    usual = draft.resources[owner].get("deletion_policy", "Delete") if draft.types[owner] == INSTANCE else "Delete"
    for index, (name, device_name, ebs, condition) in enumerate(_disks(draft, settings), 1):
        if not ebs:
            continue
        size, snapshot = number(ebs.get("VolumeSize")), draft.unless_empty(ebs.get("SnapshotId"))
        deletes, is_restored = truth(draft, ebs.get("DeleteOnTermination"), default=True), is_given(snapshot)
        if deletes is None or device_name is None:
            draft.refuse(name, None, "Give each block device a fixed DeviceName, and a plain DeleteOnTermination")
            continue
        device = {"snapshot_id": snapshot, "volume_size": size, "delete_on_termination": when(deletes, True, False)}
        if device_name in _ROOT_DEVICES:
            if size is OMITTED and is_restored is not True:
                device["volume_size"] = when(is_restored, OMITTED, _root_size(draft, name))
            devices.append(
                when(condition, present({"boot_index": 0, **device, "image": when(is_restored, OMITTED, image)}))
            )
            image = when(condition, OMITTED, image)
            if condition is True and roots - {device_name}:
                draft.refuse(name, None, f"Only the AMI knows whether {device_name} is the root. Rename the other disk")
            roots |= {device_name} if condition is True else set()
            continue
        draft.differs(name, f"The guest names its disks itself, so a script may not find {device_name}")
        device = present({"boot_index": -1, **device})
        if is_restored is not True:
            # Heat cannot ask Nova for a blank volume.
            policy = when(deletes, OMITTED if deletes is True else usual, "Retain")
            blank = {"type": "OS::Cinder::Volume", "deletion_policy": policy, "properties": present({"size": size})}
            volume = add(f"volume_{index}", present(blank), both([condition, negated(is_restored)]))
            device = when(is_restored, device, {"boot_index": -1, "volume_id": {"get_resource": volume}})
        devices.append(when(condition, device))
    return {"image": image, "block_device_mapping_v2": devices or OMITTED}


class _Disk(NamedTuple):
    #: The instance, or what it is launched from.
    holder: str
    device_name: str | None
    ebs: dict[str, Node]
    condition: Node


def _disks(draft: Draft, settings: Sequence[ServerSetting]) -> list[_Disk]:
    """An instance adds its devices to those of its launch template, and replaces those with the same name."""
    disks: list[_Disk] = []
    for name, keys, node in settings:
        own = []
        for entry, condition in maps(draft, name, keys, node):
            draft.account(name, keys, entry, ("DeviceName", "Ebs"), harmless=("VirtualName", "NoDevice"))
            ebs = fixed_map(draft, name, (*keys, "Ebs"), entry.get("Ebs"))
            draft.account(name, (*keys, "Ebs"), ebs, _EBS, _SPEED, _NEUTRAL)
            own.append(_Disk(name, word(entry.get("DeviceName")), ebs, condition))
        for index, disk in enumerate(disks):
            heirs = [each for each in own if each.device_name == disk.device_name]
            for key in (key for each in heirs if each.ebs for key in _DATA if _may_be_lost(key, disk, each)):
                unclear = f"It is not clear whether {disk.device_name} keeps the {key} of {disk.holder}"
                draft.refuse(name, keys[0], f"{unclear}. Write {key} here too")
            is_replaced = either([each.condition for each in heirs])
            disks[index] = disk._replace(condition=both([disk.condition, negated(is_replaced)]))
        disks += own
    return [disk for disk in disks if disk.condition is not False]


def _may_be_lost(key: str, disk: _Disk, heir: _Disk) -> bool:
    """Whether the disk has more than the default, where the one that replaces it can have no value."""
    old, new = disk.ebs.get(key), heir.ebs.get(key)
    is_default = is_empty(old) or (key == "DeleteOnTermination" and word(old) == "true")
    return not is_default and is_given(new) not in (True, is_given(old))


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
        "metadata": metadata_from(draft, name, with_valid_keys(draft, name, old.get("Tags"))),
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
