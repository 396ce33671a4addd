"""ETSI's tosca.nodes.nfv.Vdu.Compute: a server, with a flavor made to measure if the cloud has none that fits."""

from __future__ import annotations

from typing import Any

from ...._errors import SourceError
from ...._language.calls import Node as Value
from ...._language.calls import as_data, is_map
from ...._source.document import parse_document
from ..build import Build
from ..catalog import Image, ask_flavor, pick_flavor
from ..reading.model import ATTACHES_TO, VOLUMES, Node
from ..reading.parts import ToscaRefusal
from ..values.properties import ToscaProperties
from ..values.text import as_text
from .block_storage import volume_id
from .server import add_server
from .virtual_storage import STORAGE_WISHES, software_image


def add(build: Build, node: Node, after: list[str]) -> list[str]:
    given = build.properties(node)
    # The scaling policies read the profile.
    given.describe_only("description", "vdu_profile", "monitoring_parameters", "configurable_properties")
    build.not_enforced(given, "nfvi_constraints")
    volumes = _volumes(build, node, given)
    boots_from_volume = bool(volumes) and "sw_image_data" not in given and _is_bootable(build, volumes[0])
    image = Image(None) if boots_from_volume else software_image(build, node)
    properties = {"flavor": _flavor(build, node, image), **image.server_properties}
    properties |= given.renamed("name", boot_data="user_data")
    if is_map(properties.get("user_data")):
        raise ToscaRefusal(
            "tosca-unmapped", given.place("boot_data"), "Only text can be boot_data. Give the user data itself."
        )
    if volumes:
        properties["block_device_mapping_v2"] = [
            {"volume_id": volume_id(build, volume), "boot_index": 0 if boots_from_volume and not position else -1}
            for position, volume in enumerate(volumes)
        ]
    return [add_server(build, node, properties, after)]


def _is_bootable(build: Build, volume: Node) -> bool:
    return bool(build.functions.property(volume, "sw_image_data"))


def _volumes(build: Build, node: Node, given: ToscaProperties) -> list[Node]:
    """The one to boot from comes first."""
    attached = node.targets(ATTACHES_TO)
    for target in attached:
        if target.kind not in VOLUMES:
            message = f'"{target.name}" is no block storage, so "{node.name}" waits for it but cannot attach it.'
            build.notes.warning("tosca-not-enforced", node.part, message)
    given.describe_only("boot_order")
    order = build.decided(node, "boot_order")
    order = order if isinstance(order, list) else []
    return sorted(
        (volume for volume in attached if volume.kind in VOLUMES),
        key=lambda volume: ([*order, volume.local_name].index(volume.local_name), not _is_bootable(build, volume)),
    )


def _flavor(build: Build, node: Node, image: Image) -> Value:
    compute = build.capability(node, "virtual_compute")
    cpu, memory = compute.section("virtual_cpu"), compute.section("virtual_memory")
    disks = compute.sections("virtual_local_storage")
    if len(disks) > 2:
        message = "A flavor has a root disk and one ephemeral disk. Make the others VirtualBlockStorage."
        raise ToscaRefusal("tosca-unmapped", disks[2].part, message)
    build.not_enforced(compute, "logical_node", "requested_additional_capabilities")
    build.not_enforced(cpu, "cpu_architecture", "virtual_cpu_clock")
    for disk in disks:
        build.not_enforced(disk, *STORAGE_WISHES)
    extra_specs = _extra_specs(build, compute.section("compute_requirements"))
    if build.known(cpu.section("virtual_cpu_pinning"), "virtual_cpu_pinning_policy", "") == "static":
        extra_specs.setdefault("hw:cpu_policy", "dedicated")

    wanted = {"vcpus": cpu.take("num_virtual_cpu"), "ram": memory.take("virtual_mem_size")}
    wanted["disk"] = disks[0].take("size_of_storage") if disks else None
    # The list of the cloud's flavors says nothing of extra specs or ephemeral disks.
    if not extra_specs and len(disks) < 2 and (picked := pick_flavor(build, node, wanted, image)):
        return picked
    if wanted["vcpus"] is None or wanted["ram"] is None:
        return ask_flavor(build, node, wanted)
    flavor = {"vcpus": wanted["vcpus"], "ram": build.size(memory, "virtual_mem_size", "MiB")}
    for key, disk in zip(("disk", "ephemeral"), disks, strict=False):
        flavor[key] = build.size(disk, "size_of_storage", "GiB")
    name = build.stack.add(node, "flavor", "OS::Nova::Flavor", flavor | {"extra_specs": as_data(extra_specs) or None})
    build.stack.resources[name].owner = None
    message = (
        f'The stack makes the flavor "{name}", which takes an administrator. Given flavors, one that fits is used.'
    )
    build.notes.info("tosca-flavor", node.part, message)
    return {"get_resource": name}


def _extra_specs(build: Build, requirements: ToscaProperties) -> dict[Any, Any]:
    """ETSI allows only text here, so Tacker's convention is a map written as text."""
    text = build.known(requirements, "nova_extra_specs", "")
    try:
        specs = parse_document(text, "nova_extra_specs", may_be_empty=True).data
    except SourceError:
        message = '"nova_extra_specs" is no map in JSON or YAML, so the flavor has no extra specs. Correct its syntax.'
        build.notes.warning("tosca-not-enforced", requirements.place("nova_extra_specs"), message)
        return {}
    return {str(key): as_text(value) for key, value in specs.items()}
