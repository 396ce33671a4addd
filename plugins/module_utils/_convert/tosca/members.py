"""Moving what a group scales into a template of its own, with a parameter for each value from outside."""

from __future__ import annotations

from collections.abc import Mapping
from typing import Any

from ..._language.calls import Node as Value
from ..._language.calls import call_name, map_children
from .build import Build, Group
from .reading.model import ATTACHES_TO, BINDS_TO, LINKS_TO, VOLUMES, Entity
from .reading.parts import ToscaRefusal
from .stack import HotResource, referenced, safe_name


class Member:
    """The template of one member of a group."""

    def __init__(self, build: Build, group: Group, parameters: Mapping[str, dict[str, Any]]) -> None:
        self._build, self._group, self._outer_parameters = build, group, parameters
        owners = _scaled_with(group)
        self.resources = {name: each for name, each in build.stack.resources.items() if each.owner in owners}
        self.parameters: dict[str, dict[str, Any]] = {}
        self.outputs: dict[str, dict[str, Any]] = {}
        self._arguments: dict[str, Value] = {}

    def move_out(self, file_name: str) -> None:
        stack = self._build.stack.resources
        group = stack[self._group.name]
        for name, resource in self.resources.items():
            del stack[name]
            self._check_repeatable(resource)
            resource.properties = self._from_outside(resource.properties)
            group.after += [needed for needed in resource.after if needed not in self.resources]
            resource.after = [needed for needed in resource.after if needed in self.resources]
        group.properties["resource"] = {"type": file_name, "properties": self._arguments}
        for resource in stack.values():
            resource.after = [self._group.name if needed in self.resources else needed for needed in resource.after]
            if inside := sorted(referenced(resource.properties) & self.resources.keys()):
                message = (
                    f'This needs one "{inside[0]}", but "{self._group.source.name}" makes many. Scale the two together.'
                )
                raise ToscaRefusal("tosca-conflict", resource.origin, message)

    def output(self, name: str, value: Value) -> Value:
        """A value that reads from the members, as a list with an entry for each."""
        self.outputs[name] = {"value": self._from_outside(value)}
        return {"get_attr": [self._group.name, "outputs_list", name]}

    def _from_outside(self, value: Value) -> Value:
        function = call_name(value, ("get_param", "get_resource", "get_attr"))
        if function is None:
            return map_children(value, lambda _key, child: self._from_outside(child))
        name, *path = value[function] if isinstance(value[function], list) else [value[function]]
        if function != "get_param" and name in self.resources:
            return map_children(value, lambda _key, child: self._from_outside(child))
        if function == "get_param" and name in self._outer_parameters:
            schema = {key: each for key, each in self._outer_parameters[name].items() if key in ("type", "hidden")}
            if schema["type"] == "comma_delimited_list":
                # Heat would join the items and split them again at every comma. JSON arrives whole.
                schema["type"] = "json"
            passed = self._pass(name, {"get_param": name}, schema)
            return {"get_param": [passed, *self._from_outside(path)] if path else passed}
        # Every id and attribute that the mappings read is text.
        words = [name.removeprefix("OS::"), *(step for step in path[-1:] if isinstance(step, str))]
        return {"get_param": self._pass("_".join(words), value, {"type": "string"})}

    def _pass(self, name: str, value: Value, schema: dict[str, Any]) -> str:
        name = safe_name(name)
        while self._arguments.setdefault(name, value) != value:
            name += "_"
        self.parameters[name] = schema
        return name

    def _check_repeatable(self, resource: HotResource) -> None:
        if self._build.stack.resources[self._group.name].properties["max_size"] in (0, 1):
            return
        unique: list[str] = [
            key for key in ("fixed_ips", "mac_address", "floating_ip_address") if key in resource.properties
        ]
        volumes = [resource.properties, *_listed(resource.properties.get("block_device_mapping_v2"))]
        if any("volume_id" in each and not referenced(each["volume_id"]) & self.resources.keys() for each in volumes):
            unique.append("volume")
        if unique:
            message = (
                f'"{self._group.source.name}" makes many of this, and they cannot share one {unique[0]}. Remove that.'
            )
            raise ToscaRefusal("tosca-conflict", resource.origin, message)


def _listed(value: Value) -> list[Value]:
    return [item for item in value if isinstance(item, dict)] if isinstance(value, list) else []


def _scaled_with(group: Group) -> set[Entity]:
    ports = [port for server in group.servers for port in server.sources(BINDS_TO)]
    floating_ips = [node for port in ports for node in port.sources(LINKS_TO) if node.kind == "floating_ip"]
    attached = [node for server in group.servers for node in server.targets(ATTACHES_TO) if node.kind in VOLUMES]
    volumes = [volume for volume in attached if set(volume.sources(ATTACHES_TO)) <= set(group.servers)]
    return {*group.servers, *ports, *floating_ips, *volumes}
