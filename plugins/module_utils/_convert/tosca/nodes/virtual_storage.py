"""ETSI's tosca.nodes.nfv.Vdu.VirtualBlockStorage: a volume, perhaps made from an image."""

from __future__ import annotations

from ..build import Build
from ..catalog import Image, choose_image
from ..reading.model import Node
from ..reading.operations import artifacts_of
from .block_storage import add_volume

STORAGE_WISHES = ("rdma_enabled", "vdu_storage_requirements")


def add(build: Build, node: Node, after: list[str]) -> list[str]:
    given = build.properties(node)
    storage = given.section("virtual_block_storage_data")
    build.not_enforced(storage, *STORAGE_WISHES)
    properties = {"size": build.size(storage, "size_of_storage", "GiB")}
    if "sw_image_data" in given:
        properties["image"] = software_image(build, node).value
    return [add_volume(build, node, properties, after)]


def software_image(build: Build, node: Node) -> Image:
    """Heat cannot upload the file, so the image is the one of that name in the cloud."""
    data = build.properties(node).section("sw_image_data")
    data.describe_only(*data.names())
    for name, artifact in artifacts_of(node).items():
        if artifact.is_map and artifact.get("type").text() == "tosca.artifacts.nfv.SwImage":
            build.functions.read_artifacts.add((node, name))
    return choose_image(build, node, data.renamed("name"))
