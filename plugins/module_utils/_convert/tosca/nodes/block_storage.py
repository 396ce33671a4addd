"""tosca.nodes.BlockStorage: a volume, new or existing."""

from __future__ import annotations

from ...._language.calls import Node as Value
from ..build import Build
from ..reading.model import ATTACHES_TO, Node
from ..reading.parts import ToscaRefusal


def volume_id(build: Build, volume: Node) -> Value:
    return build.existing(volume, "volume_id") or build.stack.reference(volume)


def is_shared(volume: Node) -> bool:
    return len(volume.sources(ATTACHES_TO)) > 1


def add(build: Build, node: Node, after: list[str]) -> list[str]:
    given = build.properties(node)
    given.describe_only("volume_id")
    if build.existing(node, "volume_id"):
        # The type requires a size even of a volume that exists.
        given.describe_only("size")
        return after
    size = build.size(given, "size", "GiB")
    properties = given.renamed("snapshot_id", "name", "description", "volume_type", "availability_zone", "metadata")
    return [add_volume(build, node, {"size": size, **properties, **given.renamed("image")}, after)]


def add_volume(build: Build, node: Node, properties: dict[str, Value], after: list[str]) -> str:
    if properties["size"] == 0:
        raise ToscaRefusal("tosca-value", node.part, "A volume cannot be empty. Give it a size.")
    if is_shared(node) and "volume_type" not in properties:
        description = f"For {node.name}, which several servers attach: a volume type that allows multiattach."
        properties["volume_type"] = build.parameters.ask(f"{node.name}_volume_type", description, node.part)
    return build.stack.add(node, "", "OS::Cinder::Volume", properties, after)
