"""AWS::EC2::Instance as OS::Nova::Server."""

from __future__ import annotations

from ...._language.calls import Node, call_name, is_map
from ...._language.functions.conditions import OMITTED
from ...cloudformation.branches import (
    branches,
    concatenated,
    is_choice,
    is_empty,
    is_written_out,
    leaves,
    map_branches,
    map_written_items,
    present,
)
from ...cloudformation.cloud_init import is_for_cloud_init
from ...cloudformation.values import VARIABLE, constant, parameter_type
from ..draft import Draft
from ..migration import Migration
from ..tags import as_hints, as_metadata
from .volume import ATTACHMENT


def _properties(draft: Draft, name: str) -> dict[str, Node]:
    old = draft.properties[name]
    _attach_volumes(draft, name)
    if is_raw := is_for_cloud_init(old.get("UserData")):
        draft.differs(name, "Its UserData goes to cloud-init as written, where the AWS type would run it as a script")
    return {
        "user_data_format": "RAW" if is_raw else OMITTED,
        "security_groups": concatenated(old.get("SecurityGroups"), old.get("SecurityGroupIds")),
        "networks": networks(draft, name),
        "metadata": as_metadata(draft, name),
        "scheduler_hints": as_hints(draft, name),
        "block_device_mapping": _block_devices(draft, name),
    }


def networks(draft: Draft, name: str) -> Node:
    """The subnet counts only where there is no interface."""
    old = draft.properties[name]

    def on_subnet(subnet: Node) -> Node:
        if draft.options.engine and not draft.options.engine.has("liberty"):
            return draft.refuse(name, "SubnetId", "A server takes a subnet only from liberty on. Use NetworkInterfaces")
        return [{"subnet": subnet}]

    def convert(interfaces: Node) -> Node:
        if is_empty(interfaces):
            return draft.unless_empty(old.get("SubnetId"), on_subnet)
        if old.get("SubnetId") and (call_name(interfaces) or all(map(is_choice, interfaces))):
            return one_choice(interfaces) or draft.refuse(
                name, "SubnetId", "SubnetId counts only if NetworkInterfaces turns out empty. Remove one of the two"
            )
        return _ports(draft, name, interfaces)

    def one_choice(interfaces: Node) -> Node:
        if isinstance(interfaces, list) and len(interfaces) == 1:
            return map_branches(interfaces[0], lambda leaf: convert([] if leaf is OMITTED else [leaf]))
        return None

    return map_branches(old.get("NetworkInterfaces"), convert)


def _ports(draft: Draft, name: str, interfaces: Node) -> Node:
    """Heat orders interfaces by their DeviceIndex. A plain id has its position as its index."""
    if call_name(interfaces):
        if (
            parameter_type(interfaces, draft.parameters) == "comma_delimited_list"
            or call_name(interfaces) == "Fn::Split"
        ):
            return {"repeat": {"for_each": {"<%port%>": interfaces}, "template": {"port": "<%port%>"}}}
        return draft.refuse(name, "NetworkInterfaces", "This computed list may hold maps. Write out each interface")
    if any(is_map(leaf) for item in interfaces for leaf in leaves(item)):
        indexes = [_device_index(item, position) for position, item in enumerate(interfaces)]
        if None in indexes:
            return draft.refuse(name, "NetworkInterfaces", "The order is computed. Give each a fixed DeviceIndex")
        interfaces = [item for _index, item in sorted(zip(indexes, interfaces, strict=True), key=lambda pair: pair[0])]
    return map_written_items(interfaces, lambda item: {"port": item["NetworkInterfaceId"] if is_map(item) else item})


def _device_index(item: Node, position: int) -> Node:
    if not any(map(is_map, leaves(item))):
        return None if is_choice(item) else position
    values: list[Node] = [constant(leaf["DeviceIndex"]) if is_map(leaf) else VARIABLE for leaf in leaves(item)]
    try:
        (index,) = set(map(int, values))
    except (OverflowError, TypeError, ValueError):
        return None
    return index


def _block_devices(draft: Draft, name: str) -> Node:
    mappings = draft.properties[name].get("BlockDeviceMappings")

    def convert(mapping: Node) -> Node:
        if not is_map(mapping):
            return _refuse_computed(draft, name, "BlockDeviceMappings")
        return map_branches(mapping["Ebs"], lambda ebs: device(mapping["DeviceName"], ebs))

    def device(device_name: Node, ebs: Node) -> Node:
        if not is_map(ebs):
            return _refuse_computed(draft, name, "BlockDeviceMappings")
        # The native default is to keep the volume.
        delete = map_branches(ebs.get("DeleteOnTermination"), lambda leaf: True if is_empty(leaf) else leaf)
        size = draft.unless_empty(ebs.get("VolumeSize"))
        entries = {"device_name": device_name, "snapshot_id": ebs["SnapshotId"], "volume_size": size}
        return present({**entries, "delete_on_termination": delete})

    if not is_written_out(mappings):
        return _refuse_computed(draft, name, "BlockDeviceMappings")
    return map_written_items(mappings, convert)


def _attach_volumes(draft: Draft, name: str) -> None:
    """One after another, as Heat attaches them, since the order decides the device names in the guest."""
    earlier: list[str] = []
    for volumes, _path, list_conditions in branches(draft.properties[name].get("Volumes")):
        for item in [volumes] if call_name(volumes) else volumes or ():
            for volume, _path, conditions in branches(item):
                if not is_map(volume):
                    _refuse_computed(draft, name, "Volumes")
                    continue
                properties = {
                    "instance_uuid": {"get_resource": name},
                    "volume_id": volume["VolumeId"],
                    "mountpoint": volume["Device"],
                }
                definition = {"type": ATTACHMENT.target, "depends_on": [*earlier] or OMITTED, "properties": properties}
                role = f"attachment_{len(earlier) + 1}"
                earlier.append(draft.add_companion(name, role, definition, *list_conditions, *conditions))
    if earlier:
        draft.differs(name, f"Its Volumes become resources of their own: {', '.join(earlier)}")


def _refuse_computed(draft: Draft, name: str, key: str) -> Node:
    return draft.refuse(name, key, f"{key} is computed, so its parts cannot be renamed. Write out each item")


def _address(draft: Draft, name: str) -> Node:
    draft.differs(name, 'A server with no address gives "" for it, not 0.0.0.0')
    return {"get_attr": [name, "first_address"]}


SERVER = Migration(
    "AWS::EC2::Instance",
    "OS::Nova::Server",
    {
        "ImageId": "image",
        "InstanceType": "flavor",
        "KeyName": "key_name",
        "AvailabilityZone": "availability_zone",
        "UserData": "user_data",
        "SecurityGroups": "security_groups",
        "SecurityGroupIds": "security_groups",
        "NetworkInterfaces": "networks",
        "SubnetId": "networks",
        "Tags": "metadata",
        "NovaSchedulerHints": "scheduler_hints",
        "BlockDeviceMappings": "block_device_mapping",
    },
    _properties,
    attributes={
        "AvailabilityZone": ("show", "OS-EXT-AZ:availability_zone"),
        **dict.fromkeys(("PrivateDnsName", "PublicDnsName", "PrivateIp", "PublicIp"), _address),
    },
    differences=["The login user is the image's own, no longer ec2-user"],
)
