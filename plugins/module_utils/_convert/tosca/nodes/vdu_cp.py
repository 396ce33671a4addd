"""ETSI's tosca.nodes.nfv.VduCp: a port."""

from __future__ import annotations

from ..build import Build
from ..reading.model import Node
from .port import add_port


def add(build: Build, node: Node, after: list[str]) -> list[str]:
    given = build.properties(node)
    # The network decides the protocols, and the server reads the order.
    given.describe_only("description", "layer_protocols", "role", "order")
    build.not_enforced(given, "bitrate_requirement", "virtual_network_interface_requirements")
    for protocol in given.sections("protocol"):
        protocol.describe_only("associated_layer_protocol")
    vnic_type = given.take("vnic_type")
    if build.parameters.preview(vnic_type) == "virtio":
        # ETSI's name for what Neutron calls normal.
        build.parameters.fold(vnic_type, given.place("vnic_type"))
        vnic_type = "normal"
    return [add_port(build, node, {"binding:vnic_type": vnic_type}, after)]
