"""What all kinds of server share: their networks and their user data."""

from __future__ import annotations

import re
from typing import Any

from ...._language.calls import Node as Value
from ..build import Build
from ..reading.model import BINDS_TO, PORTS, Node
from ..reading.parts import ToscaRefusal


def ports_of(build: Build, server: Node) -> list[Node]:
    def order(port: Node) -> int:
        value = build.decided(port, "order")
        return value if isinstance(value, int) else 0

    return sorted((port for port in server.sources(BINDS_TO) if port.kind in PORTS), key=order)


def private_network(build: Build, server: Node) -> Value:
    """TOSCA puts a server without ports on its logical network PRIVATE. Heat has to be told which that is."""
    description = "The name or id of the network for servers that have no port."
    return build.parameters.ask("private_network", description, server.part, default="private")


def add_server(build: Build, node: Node, properties: dict[str, Any], after: list[str]) -> str:
    ports = ports_of(build, node)
    if ports and "networks" in properties:
        raise ToscaRefusal(
            "tosca-conflict", node.part, "The server has both ports and networks. Make ports of them all."
        )
    if ports:
        properties["networks"] = [{"port": build.stack.reference(port)} for port in ports]
        # Nova applies security groups only to the ports that it makes itself, so the ports carry them.
        properties.pop("security_groups", None)
    elif "networks" not in properties:
        properties["networks"] = [{"network": private_network(build, node)}]
    # Changing the format replaces a server, so it is ready for scripts, unless that would wrap the user's own data.
    has_own_data = any(build.functions.property(node, name) for name in ("user_data", "boot_data"))
    properties.setdefault("user_data_format", "RAW" if has_own_data else "SOFTWARE_CONFIG")
    return build.stack.add(node, "", "OS::Nova::Server", properties, after)


def with_boot_script(build: Build, node: Node, properties: dict[str, Any], script: Value) -> Value:
    """The server's own user data, if it has any, and a script for cloud-init before it."""
    if properties.get("user_data_format", "RAW") not in ("RAW", "SOFTWARE_CONFIG"):
        message = "Mounting a volume needs the user_data_format RAW or SOFTWARE_CONFIG. Use one, or give a device name."
        raise ToscaRefusal("tosca-conflict", node.part, message)
    if "user_data" not in properties:
        return script
    own = {"config": properties["user_data"]}
    if re.match(r"(?i)(MIME-Version:.*\n)?Content-Type: *multipart/", str(build.parameters.preview(own["config"]))):
        own["type"] = "multipart"
    # cloud-init runs scripts in the order of their names. Heat would take the name for a missing subtype.
    parts = [{"config": script, "filename": "00-mount-volumes", "subtype": "x-shellscript"}, own]
    return {"get_resource": build.stack.add(node, "user_data", "OS::Heat::MultipartMime", {"parts": parts})}
