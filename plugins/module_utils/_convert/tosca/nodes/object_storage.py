"""tosca.nodes.ObjectStorage: a private Swift container."""

from __future__ import annotations

from ..build import Build
from ..reading.model import Node


def add(build: Build, node: Node, after: list[str]) -> list[str]:
    given = build.properties(node)
    properties = given.renamed("name")
    # This is the size to start with, and Swift reserves nothing.
    given.describe_only("size")
    if "maxsize" in given:
        properties["X-Container-Meta"] = {"Quota-Bytes": build.size(given, "maxsize", "B")}
    return [build.stack.add(node, "", "OS::Swift::Container", properties, after)]
