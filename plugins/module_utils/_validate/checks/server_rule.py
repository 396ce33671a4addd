"""A server has one source to boot from, and its networks and block devices make sense together."""

from __future__ import annotations

from collections.abc import Iterator

from ..._language.calls import call_parts
from ..._language.definitions import DEPLOYMENTS
from ..resources.properties import Properties, for_types
from ..validator import Mistake, Sample, Validator


def _server(server: Properties) -> Iterator[Mistake]:
    yield from server.exclusive("block_device_mapping", "block_device_mapping_v2")
    for device in server.each("block_device_mapping"):
        yield from device.exclusive("volume_id", "snapshot_id", test=device.has if server.release.has("juno") else None)
        yield from device.needs("volume_id", "snapshot_id")
    for device in server.each("block_device_mapping_v2"):
        sources = (*_sources(device), "swap_size")
        yield from device.exclusive(*sources, test=device.has)
        yield from device.needs(*sources, "ephemeral_size", "ephemeral_format")
        if any(map(device.has, sources)) and (device.is_set("ephemeral_size") or device.has("ephemeral_format")):
            yield Mistake(device.path, "An ephemeral disk has no other source. Make two entries of this one.")
    yield from _boot_source(server)
    for network in server.each("networks"):
        yield from _network(network)
    yield from _networks(server, server.items("networks") or [])
    metadata = server.definition.parts.get("metadata")
    listed = metadata and (metadata.evaluated().entries or {}).get("deployments")
    if listed and server.data("user_data_format") == "SOFTWARE_CONFIG" and server.release.has("liberty"):
        yield Mistake(listed.path, "With SOFTWARE_CONFIG, Heat writes this key of the metadata itself. Rename it.")


def _sources(device: Properties) -> tuple[str, ...]:
    """The keys that give a device its source. Newton renamed image_id to image."""
    return ("volume_id", "snapshot_id", "image" if "image" in device.schemas else "image_id")


def _boot_source(server: Properties) -> Iterator[Mistake]:
    old, new = server.items("block_device_mapping"), server.items("block_device_mapping_v2")
    if old is None or new is None:
        return
    disks = [device for device in new if not device.lacks(*_sources(device))]
    if server.release.has("ocata"):
        disks = [device for device in disks if not device.is_set("boot_index")]
    has_no_image = server.lacks("image") if server.release.has("newton") else server.is_unset("image")
    if has_no_image and not disks and all(device.data("device_name") not in ("vda", None) for device in old):
        yield Mistake(server.path, "This server has nothing to boot from. Give it an image or a boot volume.")
    first = [device for device in disks if device.is_unset("boot_index") and any(map(device.has, _sources(device)))]
    if server.release.has("ocata") and len(first) + server.has("image") > 1:
        yield Mistake(
            first[-1].path, "This server has two sources to boot from. Remove one, or give this one boot_index: -1."
        )


def _network(network: Properties) -> Iterator[Mistake]:
    release = network.release
    if release.has("liberty"):
        yield from network.needs(
            "network", "port", "subnet", "allocate_network", *(() if release.has("mitaka") else ["uuid"])
        )
        has_port = network.has("port") if release.has("newton") else network.is_set("port")
        if has_port and network.is_set("fixed_ip"):
            yield Mistake(network.at("fixed_ip"), "A port brings its own address. Move fixed_ip to the port.")
    if network.is_set("allocate_network") and sum(map(network.has, network.entries)) > 1:
        yield Mistake(network.at("allocate_network"), "allocate_network stands alone. Remove the keys beside it.")
    makes_no_port = network.lacks("port", "subnet", *(["port_extra_properties"] if release.has("2026.2") else []))
    if network.has("floating_ip") and network.has("network") and makes_no_port:
        yield Mistake(network.at("floating_ip"), "floating_ip needs a port that Heat knows. Add subnet, or use a port.")


def _networks(server: Properties, networks: list[Properties]) -> Iterator[Mistake]:
    if len(networks) > 1 and any(network.is_set("allocate_network") for network in networks):
        yield Mistake(server.at("networks"), "With allocate_network, a server has no other network. Remove the others.")
    has_port = Properties.has if server.release.has("newton") else Properties.is_set
    if server.is_set("security_groups") and any(has_port(network, "port") for network in networks):
        yield Mistake(
            server.at("security_groups"), "A server with a port takes no security_groups. Move them to the port."
        )


def _instance(instance: Properties) -> Iterator[Mistake]:
    if not instance.release.has("kilo"):
        return
    for groups in ("SecurityGroups", "SecurityGroupIds"):
        yield from instance.exclusive("NetworkInterfaces", groups)
    yield from _snapshots(instance)


def _launch_configuration(configuration: Properties) -> Iterator[Mistake]:
    if configuration.release.has("juno"):
        yield from _snapshots(configuration)
    if configuration.release.has("kilo"):
        for name in ("ImageId", "InstanceType"):
            yield from configuration.needs(name, "InstanceId", test=configuration.is_unset)


def _snapshots(instance: Properties) -> Iterator[Mistake]:
    for device in instance.each("BlockDeviceMappings"):
        if device.is_unset("Ebs") or ((disk := device.inner("Ebs")) and disk.is_unset("SnapshotId")):
            yield Mistake(
                device.at("Ebs"), "Heat makes a block device only from a snapshot. Add Ebs with a SnapshotId."
            )


def _deployment(deployment: Properties) -> Iterator[Mistake]:
    """Only an agent on the server applies a deployment, and only SOFTWARE_CONFIG tells the agent where to look."""
    given, reading = deployment.entries.get("server"), deployment.definition.reading
    if not given or not deployment.release.has("juno"):
        return
    is_reference = reading.outline.function_of(given.node) in ("get_resource", "Ref")
    server = reading.stack.resources.get(str(call_parts(given.node)[1])) if is_reference else None
    if server and server.type == "OS::Nova::Server" and not server.is_external:
        found = server.property("user_data_format")
        if found.is_known and found.data != "SOFTWARE_CONFIG":
            yield Mistake(
                given.path, f'"{server.name}" takes no deployments. Give it user_data_format: SOFTWARE_CONFIG.'
            )


_RULES = {
    "OS::Nova::Server": _server,
    "AWS::EC2::Instance": _instance,
    "AWS::AutoScaling::LaunchConfiguration": _launch_configuration,
    **dict.fromkeys(DEPLOYMENTS, _deployment),
}


CHECK = Validator(
    "server-rule",
    "error",
    for_types(_RULES),
    Sample(
        """
        resources:
          web:
            type: OS::Nova::Server
            properties:
              image: debian
              flavor: m1.small
              networks: [{port: web-port}]
              security_groups: [web]
        """
    ),
)
