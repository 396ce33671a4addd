"""Instances, with their key pairs and placement groups."""

from __future__ import annotations

from functools import partial

from ...._language.calls import Node
from ...._language.functions.conditions import OMITTED
from ...._language.versions import NEWTON
from ...._spelling import option
from ...cloudformation.aws_types import INSTANCE
from ...cloudformation.branches import present
from ..draft import Draft
from ..external import external_network
from ..migration import ID, Migration
from ..servers import first_port
from ..tags import as_hints
from .interface import ADDRESS_KEYS, COUNT, INTERFACE, addresses, port, primary_address
from .launch import HARMLESS, NEUTRAL, SETTINGS, ServerSetting, check_settings, launched_from, settings_of
from .reading import both, either, exists, given_or, maps, needs, negated, pointing_at, resource_in, when, word
from .server import EIP, EIP_ASSOCIATION, gets_public_address, implied_interface, on_subnet, server

INTERFACE_KEYS = (*ADDRESS_KEYS, COUNT, "DeviceIndex", "NetworkInterfaceId", "AssociatePublicIpAddress")
_POLICIES = {"spread": "anti-affinity", "partition": "soft-anti-affinity", "cluster": "soft-affinity"}


def _settings(draft: Draft, name: str) -> dict[str, ServerSetting]:
    """Where a condition leaves out a property of the instance, that of its launch template applies."""
    inherited, own = launched_from(draft, name), settings_of(draft, name)
    for key in inherited.keys() & own.keys():
        own[key] = own[key]._replace(value=given_or(own[key].value, inherited[key].value))
    return inherited | own


def interfaces(draft: Draft, settings: dict[str, ServerSetting]) -> list[dict[str, Node]]:
    """In the order of their devices. There is always one."""
    found, listed = {}, settings.get("NetworkInterfaces")
    for entry, condition in maps(draft, *listed) if listed else ():
        holder, keys, _value = settings["NetworkInterfaces"]
        draft.account(holder, keys, entry, INTERFACE_KEYS, ("Description", "DeleteOnTermination"))
        index = word(entry.get("DeviceIndex", 0)) or ""
        if condition is not True or not index.isdecimal() or int(index) in found:
            draft.refuse(holder, keys[0], "Give each interface a fixed DeviceIndex of its own, and no condition")
        else:
            found[int(index)] = entry
    first, *others = [found[index] for index in sorted(found)] or [{}]
    implied = implied_interface(settings)
    return [present(implied | ({"GroupSet": OMITTED} if "Groups" in first else {}) | first), *others]


def first_interface(draft: Draft, name: str) -> dict[str, Node]:
    entry = interfaces(draft, _settings(draft, name))[0]
    own = resource_in(draft, entry.get("NetworkInterfaceId"), INTERFACE)
    return entry | draft.properties[own] if own else entry


def has_several_addresses(draft: Draft, name: str) -> bool:
    """On its first interface."""
    return not first_interface(draft, name).keys().isdisjoint(("PrivateIpAddresses", COUNT))


def has_one_address(entries: list[dict[str, Node]]) -> bool:
    """On a new interface, so that Heat can make the port."""
    return len(entries) == 1 and entries[0].keys().isdisjoint(("NetworkInterfaceId", "PrivateIpAddresses", COUNT))


def primary_port(draft: Draft, name: str) -> Node:
    entries = interfaces(draft, _settings(draft, name))
    if has_one_address(entries):
        reason = f"Its port cannot be read before {NEWTON}. Add {option('version', NEWTON)}"
        return first_port(draft, name, None) or draft.refuse(name, None, reason)
    return entries[0].get("NetworkInterfaceId") or {"get_resource": draft.companion(name, "port_1")}


def _elastic_ips(draft: Draft, name: str) -> list[str]:
    return [*pointing_at(draft, name, EIP, "InstanceId"), *pointing_at(draft, name, EIP_ASSOCIATION, "InstanceId")]


def _gets_own_address(draft: Draft, name: str) -> Node:
    """An elastic IP takes its place. AWS gives none to an instance with several interfaces, or with one that exists."""
    entry, *others = interfaces(draft, _settings(draft, name))
    taken = either([exists(draft, each) for each in _elastic_ips(draft, name)])
    if others or "NetworkInterfaceId" in entry or taken is True:
        return False
    return both([gets_public_address(draft, name, entry), negated(taken)])


def _instance(draft: Draft, name: str) -> dict[str, Node]:
    add = partial(draft.add_companion, name)
    check_settings(draft, name)
    settings, is_public = _settings(draft, name), _gets_own_address(draft, name)
    entries, networks = interfaces(draft, settings), []
    for index, entry in enumerate([] if has_one_address(entries) else entries, 1):
        if "NetworkInterfaceId" in entry:
            networks.append({"port": entry["NetworkInterfaceId"]})
        elif "SubnetId" in entry:
            properties = present(port(draft, name, ("NetworkInterfaces",), entry))
            made = add(f"port_{index}", {"type": "OS::Neutron::Port", "properties": properties})
            networks.append({"port": {"get_resource": made}})
        else:
            draft.refuse(name, "NetworkInterfaces", "An interface needs a subnet. Add SubnetId")
    if networks and is_public is not False:
        address = {"floating_network": external_network(draft), "port_id": networks[0]["port"]}
        address["fixed_ip_address"] = private_address(draft, name)
        add("address", {"type": "OS::Neutron::FloatingIP", "properties": address}, is_public)
    volumes = maps(draft, name, ("Volumes",), draft.properties[name].get("Volumes"))
    for index, (volume, condition) in enumerate(volumes, 1):
        attached = {"instance_uuid": {"get_resource": name}, "volume_id": volume.get("VolumeId")}
        add(f"attachment_{index}", {"type": "OS::Cinder::VolumeAttachment", "properties": attached}, condition)
        draft.differs(name, "The guest names its disks itself, so a script may not find them under their Device")
    subnet, tags = first_interface(draft, name).get("SubnetId"), draft.properties[name].get("Tags")
    attachment = {"networks": networks} if networks else on_subnet(draft, name, entries[0], is_public, add)
    hints = present({"scheduler_hints": as_hints(draft, name)})
    if hints and "PlacementGroupName" in settings:
        draft.refuse(name, "PlacementGroupName", "It has scheduler hints too. Name the group among those")
    # AWS keeps an instance whose user data changes, and runs none of it again. Heat would replace the server.
    policy = {"user_data_update_policy": "IGNORE"} if "UserData" in settings else {}
    return attachment | server(draft, name, settings, subnet, tags, add) | policy | hints


def private_address(draft: Draft, name: str) -> Node:
    entries = interfaces(draft, _settings(draft, name))
    if own := resource_in(draft, entries[0].get("NetworkInterfaceId"), INTERFACE):
        return primary_address(draft, own)
    if has_one_address(entries) or "NetworkInterfaceId" in entries[0]:
        return {"get_attr": [name, "first_address"]}
    return addresses(draft, name, entries[0], draft.companion(name, "port_1"))[0]


def _public_address(draft: Draft, name: str) -> Node:
    own = {"get_attr": [draft.companion(name, "address"), "floating_ip_address"]}
    found = when(has_own := _gets_own_address(draft, name), own, private_address(draft, name))
    users = _elastic_ips(draft, name)
    for user in users:
        old = draft.properties[user]
        address = user if draft.types[user] == EIP else resource_in(draft, old.get("AllocationId", old.get("EIP")), EIP)
        found = when(exists(draft, user), {"get_attr": [address, "floating_ip_address"]}, found) if address else found
    if has_own is not True and not users:
        draft.differs(name, "Without a floating IP, its public address and name are its private address")
    return found


def _key_pair(draft: Draft, name: str) -> dict[str, Node]:
    if "PublicKeyMaterial" in draft.properties[name]:
        return {}
    call = draft.add_parameter(f"{name}_public_key", {"type": "string", "description": "In the format of OpenSSH."})
    draft.differs(name, f"Nova no longer generates keys, so the new parameter {call['get_param']} is required")
    return {"public_key": call}


def _placement_group(draft: Draft, name: str) -> dict[str, Node]:
    policy = _POLICIES.get(word(draft.properties[name].get("Strategy", "cluster")) or "")
    return {"policies": [policy] if policy else draft.refuse(name, "Strategy", f"Write one of {', '.join(_POLICIES)}")}


SERVER = Migration(
    INSTANCE,
    "OS::Nova::Server",
    {"InstanceType": "flavor", "ImageId": "image", "KeyName": "key_name", "Tags": "metadata", "UserData": "user_data"},
    _instance,
    reads=(
        *SETTINGS,
        "SubnetId",
        "PrivateIpAddress",
        "AvailabilityZone",
        "PlacementGroupName",
        "LaunchTemplate",
        "Volumes",
        "NovaSchedulerHints",
    ),
    harmless=HARMLESS,
    neutral=NEUTRAL,
    attributes={
        "InstanceId": ID,
        "AvailabilityZone": ("show", "OS-EXT-AZ:availability_zone"),
        **dict.fromkeys(("PrivateIp", "PrivateDnsName"), private_address),
        **dict.fromkeys(("PublicIp", "PublicDnsName"), _public_address),
    },
    differences=["The login user is the image's own, and its DNS names are addresses"],
)

KEY_PAIR = Migration(
    "AWS::EC2::KeyPair",
    "OS::Nova::KeyPair",
    {"KeyName": "name", "PublicKeyMaterial": "public_key"},
    _key_pair,
    harmless=("Tags", "KeyType", "KeyFormat"),
    attributes={"KeyPairId": ID, "KeyFingerprint": ("show", "fingerprint")},
    differences=["A key pair belongs to the user who deploys it, not to the project"],
    obstacle=needs("KeyName"),
)

PLACEMENT_GROUP = Migration(
    "AWS::EC2::PlacementGroup",
    "OS::Nova::ServerGroup",
    {"Strategy": "policies"},
    _placement_group,
    harmless=("Tags", "PartitionCount", "SpreadLevel"),
    attributes={"GroupName": ID},
    differences=["Nova places servers by host, not by rack"],
)
