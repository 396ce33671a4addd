"""The attributes of nodes, and the results of their scripts, as the running stack has them."""

from __future__ import annotations

from ...._language.calls import Node as Value
from ...._language.calls import data_map
from ..build import Build
from ..reading.model import LINKS_TO, NETWORKS, PORTS, SERVERS, VOLUMES, Capability, Entity, Node, Relationship
from ..reading.parts import Part, ToscaRefusal
from .block_storage import volume_id
from .lifecycle import is_run, steps_of
from .network import network_of
from .server import ports_of, private_network


class LiveValues:
    def __init__(self, build: Build) -> None:
        self._build = build

    def attribute(self, entity: Entity, name: str, part: Part) -> Value:
        if isinstance(entity, Capability):
            return self._endpoint_address(entity, part) if name == "ip_address" else None
        if not isinstance(entity, Node):
            return None
        if name == "tosca_name":
            return entity.local_name
        if entity.kind in SERVERS:
            return self._of_server(entity, name, part)
        if entity.kind in VOLUMES and name in ("tosca_id", "volume_id"):
            return volume_id(self._build, entity)
        if entity.kind in NETWORKS and name in ("tosca_id", "network_id"):
            return network_of(self._build, entity)
        if entity.kind in PORTS and name in ("ip_address", "address"):
            return self._address(entity)
        if entity.kind == "floating_ip" and name == "floating_ip_address":
            return self._get(entity, name)
        if entity.kind in (*PORTS, "floating_ip", "object_storage") and name == "tosca_id":
            return self._build.stack.reference(entity)
        return None

    def operation_output(self, entity: Entity, operation: tuple[str, str], name: str, part: Part) -> Value:
        node = entity.source if isinstance(entity, Relationship) else entity
        for step in steps_of(node) if isinstance(node, Node) else []:
            if step.entity is entity and (step.interface, step.name) == operation and is_run(step):
                if len(step.place.servers()) > 1:
                    message = f'"{step.name}" runs on several servers, and each has its own result. Give it one host.'
                    raise ToscaRefusal("tosca-function", part, message)
                config = self._build.stack.name(node, f"{step.role}_config")
                self._build.script_outputs.setdefault(config, []).append(name)
                return {"get_attr": [self._build.stack.name(node, f"{step.role}_deploy"), name]}
        raise ToscaRefusal(
            "tosca-function", part, f'"{entity.name}" runs no script for {".".join(operation)}. Give it one.'
        )

    def _endpoint_address(self, endpoint: Capability, part: Part) -> Value:
        servers = endpoint.node.servers()
        if len(servers) != 1 or not endpoint.type.is_a("tosca.capabilities.Endpoint"):
            return None
        if endpoint.type.is_a("tosca.capabilities.Endpoint.Public"):
            return self._public_address(servers[0], part)
        return self._private_address(servers[0])

    def _of_server(self, server: Node, name: str, part: Part) -> Value:
        if name == "tosca_id":
            return self._build.stack.reference(server)
        if name == "private_address":
            return self._private_address(server)
        if name == "public_address":
            return self._public_address(server, part)
        if name == "ports":
            return data_map({port.local_name: self._port_info(port) for port in self._ports(server)}) or None
        if name == "networks":
            return self._networks(server)
        return None

    def _ports(self, server: Node) -> list[Node]:
        """The default port first."""
        return sorted(ports_of(self._build, server), key=lambda port: not self._build.decided(port, "is_default"))

    def _private_address(self, server: Node) -> Value:
        if ports := self._ports(server):
            return self._address(ports[0])
        own = self._build.functions.property(server, "networks")
        if own is None:
            return self._get(server, "networks", private_network(self._build, server), 0)
        first = own[0] if own and isinstance(own, list) else None
        return (
            self._get(server, "networks", first["network"], 0)
            if isinstance(first, dict) and "network" in first
            else None
        )

    def _public_address(self, server: Node, part: Part) -> Value:
        for port in self._ports(server):
            for linked in port.sources(LINKS_TO):
                if linked.kind == "floating_ip":
                    return self._get(linked, "floating_ip_address")
        message = f'"{server.name}" has no floating IP, so its public address is that of its first network.'
        self._build.notes.warning("tosca-attribute", part, message)
        return self._private_address(server)

    def _networks(self, server: Node) -> Value:
        networks: dict[str, Value] = {}
        for port in ports_of(self._build, server):
            for network in port.targets(LINKS_TO):
                name = self._build.functions.property(network, "network_name") or self._get(port, "network", "name")
                info = {"network_name": name, "network_id": self._get(port, "network_id"), "addresses": []}
                networks.setdefault(network.local_name, info)["addresses"].append(self._address(port))
        return data_map(networks) or None

    def _port_info(self, port: Node) -> Value:
        return {
            "port_name": self._get(port, "name"),
            "port_id": self._build.stack.reference(port),
            "network_id": self._get(port, "network_id"),
            "mac_address": self._get(port, "mac_address"),
            "addresses": [self._address(port)],
        }

    def _address(self, port: Node) -> Value:
        return self._get(port, "fixed_ips", 0, "ip_address")

    def _get(self, node: Node, *path: Value) -> Value:
        return {"get_attr": [self._build.stack.name(node), *path]}
