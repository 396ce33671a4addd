"""Which mapping each kind of node has, and the order in which nodes come up."""

from __future__ import annotations

from collections.abc import Callable
from graphlib import CycleError, TopologicalSorter

from ..build import Build
from ..reading.model import BINDS_TO, PORTS, Kind, Node
from ..reading.parts import ToscaRefusal
from . import (
    block_storage,
    compute,
    floating_ip,
    network,
    object_storage,
    port,
    software,
    vdu,
    vdu_cp,
    virtual_link,
    virtual_storage,
    vnf,
)
from .lifecycle import add_scripts

#: A mapping takes the resources that the node has to wait for, and gives those that tell when it is up.
MAPPINGS: dict[Kind, Callable[[Build, Node, list[str]], list[str]]] = {
    "compute": compute.add,
    "volume": block_storage.add,
    "object_storage": object_storage.add,
    "network": network.add,
    "port": port.add,
    "floating_ip": floating_ip.add,
    "software": software.add,
    "vdu": vdu.add,
    "virtual_storage": virtual_storage.add,
    "virtual_link": virtual_link.add,
    "vdu_cp": vdu_cp.add,
    "vnf": vnf.add,
    "substituted": software.add_substituted,
    "unknown": software.add_unknown,
}


def add_nodes(build: Build) -> None:
    needs = {node: _needs(node) for node in build.nodes}
    try:
        order = list(TopologicalSorter(needs).static_order())
    except CycleError as error:
        circle = error.args[1]
        message = f"These nodes require each other: {', '.join(node.name for node in circle)}. Break the circle."
        raise ToscaRefusal("tosca-requirement", circle[0].part, message) from None
    ready: dict[Node, list[str]] = {}
    for node in order:
        ready[node] = list(dict.fromkeys(name for needed in needs[node] for name in ready[needed]))
        with build.attempt(node):
            ready[node] = add_scripts(build, node, MAPPINGS[node.kind](build, node, ready[node]))


def _needs(node: Node) -> list[Node]:
    """A substituted node stands for its inner nodes, which wait for all that it requires."""
    needs = list(node.substitute.nodes.values()) if node.substitute else []
    holder: Node | None = node
    while holder:
        # In Heat it is the server that needs its port.
        needs += [
            each.target for each in holder.relationships if not (holder.kind in PORTS and each.type.is_a(*BINDS_TO))
        ]
        holder = holder.topology.stands_for
    return needs
