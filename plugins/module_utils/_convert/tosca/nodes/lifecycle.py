"""The scripts of a node and of its relationships: one deployment each, one after another."""

from __future__ import annotations

import os
import shlex
from typing import Any, NamedTuple

from ...._language.calls import Node as Value
from ...._language.calls import data_map, is_map
from ..build import Build
from ..reading.model import Entity, Node, Relationship
from ..reading.operations import Operation, artifacts_of, operations_of
from ..reading.parts import Part, ToscaRefusal
from ..reading.spelling import as_written

#: Heat deletes in the opposite order to that in which it creates, so `stop` is the first to run then.
_ON_DELETE = ("delete", "remove_target", "stop")
_ORDER = (
    *("create", "pre_configure_source", "pre_configure_target", "configure"),
    *("post_configure_source", "post_configure_target", "start", "add_target", "add_source"),
    *_ON_DELETE,
)
_ON_TARGET = ("pre_configure_target", "post_configure_target", "add_source")
_HOOKS = {".yaml": "ansible", ".yml": "ansible", ".ansible": "ansible", ".pp": "puppet"}
_GALAXY_ROLE = "tosca.artifacts.ansiblegalaxy.role"


class Step(NamedTuple):
    entity: Entity
    interface: str
    name: str
    operation: Operation
    #: The node whose servers run it.
    place: Node
    #: Its part in the names of its resources.
    role: str


def steps_of(node: Node) -> list[Step]:
    """The operations that have a script, in the order of their deployments. Those that Heat never runs come last."""
    steps = []
    for entity in (node, *node.relationships):
        for (interface, name), operation in operations_of(entity).items():
            if operation.implementation.value is None:
                continue
            if isinstance(entity, Relationship):
                place = entity.target if name in _ON_TARGET else node
                role = f"{entity.name}_{entity.target.name}_{name}"
                steps.append(Step(entity, interface, name, operation, place, role))
            else:
                steps.append(Step(entity, interface, name, operation, node, name))
    return sorted(steps, key=lambda step: _ORDER.index(step.name) if is_run(step) else len(_ORDER))


def is_run(step: Step) -> bool:
    return step.name in _ORDER and step.interface == ("Standard" if isinstance(step.entity, Node) else "Configure")


def add_scripts(build: Build, node: Node, after: list[str]) -> list[str]:
    """Gives what to wait for to know that they have all run."""
    if roles := _galaxy_roles(build, node):
        script = "".join(f"ansible-galaxy install {shlex.quote(role)}\n" for role in roles)
        config = {"group": "script", "config": f"#!/bin/sh -e\n{script}"}
        after = [_deploy(build, node, node, "install_roles", config, {}, after)]
    for step in steps_of(node):
        if is_run(step):
            after = [_add_step(build, node, step, after)]
        else:
            message = f'Creating or deleting a stack does not call "{step.interface}.{step.name}", so it is left out.'
            build.notes.warning("tosca-unused", step.operation.implementation, message)
    return after


def _add_step(build: Build, node: Node, step: Step, after: list[str]) -> str:
    if step.operation.outputs.value:
        message = "Results cannot be mapped to attributes. Read them with get_operation_output."
        raise ToscaRefusal("tosca-unmapped", step.operation.outputs, message)
    script = build.functions.file(_script(build, step))
    hook = _HOOKS.get(os.path.splitext(script["get_file"])[1].lower(), "script")
    copies, first_request = build.functions.copies, len(build.functions.copies.requested)
    inputs = _input_values(build, step, hook)
    for number, copy in enumerate(copies.needed_by(inputs, first_request), 1):
        config = {"group": "script", "config": copy.script()}
        after = [_deploy(build, node, step.place, f"{step.role}_artifact_{number}", config, {}, after)]
    settings = {"input_values": data_map(inputs) or None, "actions": ["DELETE"] if step.name in _ON_DELETE else None}
    name = _deploy(build, node, step.place, step.role, {"group": hook, "config": script}, settings, after)
    build.stack.resources[build.stack.name(node, f"{step.role}_config")].origin = step.operation.implementation
    return name


def _input_values(build: Build, step: Step, hook: str) -> dict[str, Value]:
    """All hooks but Ansible's put inputs in the environment as they come, and crash on one that is not text."""
    if hook == "ansible":
        return {name: build.functions.value(part, step.entity) for name, part in step.operation.inputs.items()}
    values = {}
    for name, part in step.operation.inputs.items():
        value = build.functions.value(as_written(part), step.entity)
        given = build.parameters.input_of(value)
        if isinstance(value, list) or is_map(value) or (given and given.is_collection):
            # The script hook makes JSON of these by itself.
            values[name] = value if hook == "script" else {"str_replace": {"template": "#", "params": {"#": value}}}
        elif value is not None:
            values[name] = build.functions.concat([value])
    return values


def _script(build: Build, step: Step) -> Part:
    script = step.operation.implementation
    if script.is_map:
        script.allow_only(("primary",))
        script = script.get("primary")
    if not script.is_map and (artifact := artifacts_of(step.entity).get(script.text())):
        build.functions.read_artifacts.add((step.entity, script.text()))
        return artifact
    return script


def _deploy(
    build: Build, node: Node, place: Node, role: str, config: dict[str, Any], settings: dict[str, Any], after: list[str]
) -> str:
    servers = place.servers()
    if not servers:
        message = f'"{place.name}" is not hosted on a server, so "{role}" has nowhere to run. Give it a host.'
        raise ToscaRefusal("tosca-requirement", node.part, message)
    if build.stack.name(node, f"{role}_deploy") in build.stack.resources:
        raise ToscaRefusal(
            "tosca-conflict", node.part, f'Two requirements have the script "{role}". Give them different names.'
        )
    for server in servers:
        if build.functions.property(server, "user_data_format") not in (None, "SOFTWARE_CONFIG"):
            message = f'"{node.name}" runs scripts here, which needs the user_data_format SOFTWARE_CONFIG.'
            raise ToscaRefusal("tosca-conflict", server.part, message)
        build.stack.properties_of(server)["user_data_format"] = "SOFTWARE_CONFIG"
    where: dict[str, Value] = {"server": build.stack.reference(servers[0])}
    if len(servers) > 1:
        where = {"servers": {build.stack.name(server): build.stack.reference(server) for server in servers}}
    config_name = build.stack.add(node, f"{role}_config", "OS::Heat::SoftwareConfig", config)
    heat_type = "OS::Heat::SoftwareDeploymentGroup" if len(servers) > 1 else "OS::Heat::SoftwareDeployment"
    properties = {"config": {"get_resource": config_name}, **where, **settings}
    name = build.stack.add(node, f"{role}_deploy", heat_type, properties, after)
    # A script is scaled with the server that runs it. Several servers' script belongs to none of them.
    for each in (config_name, name):
        build.stack.resources[each].owner = servers[0] if len(servers) == 1 else None
    return name


def _galaxy_roles(build: Build, node: Node) -> list[str]:
    roles = []
    for name, artifact in artifacts_of(node).items():
        if artifact.is_map and artifact.get("type").text().lower() == _GALAXY_ROLE:
            build.functions.read_artifacts.add((node, name))
            roles.append(artifact.get("file").text())
    return roles
