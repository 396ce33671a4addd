"""ETSI's tosca.nodes.nfv.VNF, which describes the whole for a VNF manager and asks nothing of the cloud."""

from __future__ import annotations

from ..build import Build
from ..reading.model import Node


def add(build: Build, node: Node, after: list[str]) -> list[str]:
    given = build.properties(node)
    given.describe_only(*given.names())
    build.notes.info("tosca-unused", node.part, f'"{node.name}" describes the VNF to its manager, and is no resource.')
    return after
