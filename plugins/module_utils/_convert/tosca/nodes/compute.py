"""tosca.nodes.Compute: a server."""

from __future__ import annotations

from ...._language.calls import Node as Value
from ..build import Build
from ..catalog import Image, ask_flavor, choose_image, pick_flavor
from ..reading.model import Node
from ..reading.operations import artifacts_of
from ..reading.parts import Part
from ..reading.types import ARTIFACT
from .attachment import add_attachments, attachments_of
from .mounts import mount_script
from .server import add_server, with_boot_script

#: Derived types, such as Tacker's, declare these under the names that Heat gives them.
_SERVER_PROPERTIES = (
    *("name", "flavor", "image", "key_name", "availability_zone", "metadata", "scheduler_hints", "tags"),
    *("networks", "security_groups", "block_device_mapping", "block_device_mapping_v2", "diskConfig"),
    *("user_data", "user_data_format", "config_drive", "personality", "admin_pass", "software_config_transport"),
    *("flavor_update_policy", "image_update_policy", "user_data_update_policy", "reservation_id"),
)


def add(build: Build, node: Node, after: list[str]) -> list[str]:
    given = build.properties(node)
    properties = given.renamed(*_SERVER_PROPERTIES)
    given.describe_only("service_type")
    if "mgmt_driver" in given and build.functions.property(node, "mgmt_driver") == "noop":
        given.describe_only("mgmt_driver")
    if "key_name" in build.parameters.inputs:
        properties.setdefault("key_name", build.parameters.inputs["key_name"].reference)

    boots_from_volume = "block_device_mapping" in properties or "block_device_mapping_v2" in properties
    image = _image(build, node, properties.get("image"), boots_from_volume=boots_from_volume)
    properties = {
        "flavor": _flavor(build, node, properties.get("flavor"), image),
        **image.server_properties,
        **properties,
    }

    attachments = attachments_of(build, node)
    if script := mount_script(build, attachments):
        properties["user_data"] = with_boot_script(build, node, properties, script)
    server = add_server(build, node, properties, after)
    return add_attachments(build, node, attachments) or [server]


def _image(build: Build, node: Node, named: Value, *, boots_from_volume: bool) -> Image:
    system = build.capability(node, "os")
    wanted = system.renamed("architecture", type="os_type", distribution="os_distro", version="os_version")
    named = named or system.take("image")
    if named and wanted:
        _overruled(build, node, "image", "os")
    if named or (boots_from_volume and not wanted):
        return Image(named)
    for name, artifact in artifacts_of(node).items():
        if _is_image(build, artifact):
            build.functions.read_artifacts.add((node, name))
            wanted["name"] = artifact.get("file").text().rpartition("/")[2]
            break
    return choose_image(build, node, wanted)


def _overruled(build: Build, node: Node, what: str, capability: str) -> None:
    message = f'"{node.name}" names its {what}, so what its "{capability}" capability asks for is not checked.'
    build.notes.warning("tosca-not-enforced", node.part, message)


def _is_image(build: Build, artifact: Part) -> bool:
    if not artifact.is_map or not build.types.has(artifact.get("type").text(), ARTIFACT):
        return False
    return build.types.find(artifact.get("type"), ARTIFACT).is_a("tosca.artifacts.Deployment.Image")


def _flavor(build: Build, node: Node, named: Value, image: Image) -> Value:
    host = build.capability(node, "host")
    wanted: dict[str, Value] = {}
    # The second is Tacker's name for the first.
    for capability in (host, build.capability(node, "nfv_compute")):
        wanted |= capability.renamed(num_cpus="vcpus", mem_size="ram", disk_size="disk")
    frequency = host.take("cpu_frequency")
    if named:
        if wanted or frequency:
            _overruled(build, node, "flavor", "host")
        return named
    # A flavor does not say how fast its CPUs are.
    picked = None if frequency else pick_flavor(build, node, wanted, image)
    return picked or ask_flavor(build, node, wanted, frequency)
