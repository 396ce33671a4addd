"""From the resources and parameters that the mappings left, to the template and its companions."""

from __future__ import annotations

import os
from collections.abc import Mapping
from graphlib import CycleError, TopologicalSorter
from typing import Any

from ..._language.calls import Node as Value
from ..._language.calls import Path
from ..translation import Translation
from .build import Build
from .members import Member
from .reading.parts import Part, ToscaRefusal
from .stack import HotResource, referenced, safe_name


def assemble(build: Build, root: Part, values: dict[str, Value]) -> Translation:
    """`values` are those of the outputs."""
    topology = root.get("topology_template")
    parameters = build.parameters.section()
    schemas = {name: schema for name, (schema, _origin) in parameters.items()}
    _finish_resources(build)
    members = _move_members_out(build, root, schemas, values)
    _check_order(build.stack.resources)

    outputs = {}
    for name, value in values.items():
        outputs[name] = _described(topology.get("outputs").get(name)) | {"value": value}
    sections = {"parameters": schemas, "resources": _definitions(build.stack.resources), "outputs": outputs}
    origins = _origins(build.stack.resources)
    origins |= {("parameters", name): origin.entry_path for name, (_schema, origin) in parameters.items()}
    origins |= {("outputs", name): (*topology.path, "outputs", name) for name in outputs}
    return Translation(
        (_described(root) or _described(topology)) | {key: each for key, each in sections.items() if each},
        origins,
        _comments(root, origins),
        {name: _member_template(member) for name, member in members.items()},
    )


def _finish_resources(build: Build) -> None:
    # Nodes were mapped in the order of their needs. The file's own order reads better.
    position = {entity: index for index, entity in enumerate((*build.nodes, *build.policies))}
    resources = sorted(build.stack.resources.items(), key=lambda entry: position[entry[1].entity])
    build.stack.resources = dict(resources)
    for name, resource in resources:
        if results := build.script_outputs.get(name):
            resource.properties["outputs"] = [{"name": result} for result in dict.fromkeys(results)]
        for key, value in resource.properties.items():
            for piece in value[0].values() if key in ("fixed_ips", "allocation_pools") else [value]:
                given = build.parameters.optional_text(piece)
                if given and given.pinned is None:
                    # Heat would look for something whose name is empty. Null leaves the property unset.
                    resource.properties[key] = {"if": [{"equals": [piece, ""]}, None, resource.properties[key]]}


def _move_members_out(
    build: Build, root: Part, schemas: Mapping[str, dict[str, Any]], outputs: dict[str, Value]
) -> dict[str, Member]:
    stem = os.path.splitext(os.path.basename(build.entry))[0]
    members = {}
    for group in build.groups:
        file_name = safe_name(f"{stem}.{group.name}.yaml").lstrip("_.")
        member = members[file_name] = Member(build, group, schemas)
        member.move_out(file_name)
        for name, value in outputs.items():
            if referenced(value) & member.resources.keys():
                place = root.get("topology_template").get("outputs").get(name)
                if any(referenced(value) & {other.name} for other in build.groups):
                    raise ToscaRefusal(
                        "tosca-conflict", place, "An output can read from one scaled group only. Split it."
                    )
                outputs[name] = member.output(name, value)
                message = (
                    f'"{group.source.name}" scales what this reads, so it is a list with an entry for each instance.'
                )
                build.notes.warning("tosca-attribute", place, message)
    return members


def _check_order(resources: Mapping[str, HotResource]) -> None:
    needs = {name: [*resource.after, *sorted(referenced(resource.properties))] for name, resource in resources.items()}
    try:
        TopologicalSorter(needs).prepare()
    except CycleError as error:
        circle = error.args[1]
        message = f"These resources would wait for each other: {', '.join(circle)}. Check the functions that join them."
        raise ToscaRefusal("tosca-conflict", resources[circle[0]].origin, message) from None


def _member_template(member: Member) -> Translation:
    _check_order(member.resources)
    sections = {"parameters": member.parameters, "resources": _definitions(member.resources), "outputs": member.outputs}
    return Translation({key: each for key, each in sections.items() if each}, _origins(member.resources))


def _definitions(resources: Mapping[str, HotResource]) -> dict[str, Any]:
    return {name: resource.definition() for name, resource in resources.items()}


def _origins(resources: Mapping[str, HotResource]) -> dict[Path, Path]:
    return {("resources", name): resource.origin.entry_path for name, resource in resources.items()}


def _described(part: Part) -> dict[str, Any]:
    description = part.get("description").text().strip()
    return {"description": description} if description else {}


def _comments(root: Part, origins: Mapping[Path, Path]) -> dict[Path, list[str]]:
    """Each comment goes above the first thing made from what it stood in, or else to the top."""
    places = {source: path for path, source in reversed(list(origins.items())) if source}
    comments: dict[Path, list[str]] = {}
    for source, lines in root.file.document.comments().items() if root.file else ():
        holders = (source[:length] for length in range(len(source), 0, -1))
        comments.setdefault(next((places[holder] for holder in holders if holder in places), ()), []).extend(lines)
    return comments
