"""Software components, databases and web applications. All that they add to a stack is their scripts."""

from __future__ import annotations

from ..build import Build
from ..reading.model import Node
from ..reading.parts import ToscaRefusal
from .lifecycle import steps_of


def add(build: Build, node: Node, after: list[str]) -> list[str]:
    build.properties(node)
    if not steps_of(node):
        message = f'"{node.name}" has no scripts, so nothing installs it. What depends on it waits for its host.'
        build.notes.warning("tosca-unused", node.part, message)
    return after


def add_unknown(build: Build, node: Node, after: list[str]) -> list[str]:
    """A type of the user's own counts as software if it has scripts and a server to run them on."""
    if not (node.servers() and steps_of(node)) or node.type.is_a("tosca.nodes.Container.Application"):
        message = (
            f'"{node.name}" is a {node.type.names[0]}, which has no mapping to Heat. Derive it from a type that has, '
            "or import a topology that substitutes it."
        )
        raise ToscaRefusal("tosca-unmapped", node.part, message)
    return add(build, node, after)


def add_substituted(build: Build, node: Node, after: list[str]) -> list[str]:
    """The nodes of its substitute have added all there is."""
    build.properties(node)
    return after
