"""Resource definitions, among them those of the members of groups."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from typing import Any

from .calls import Node, Path, call_name, data_map, is_map, map_children, section

GROUP = "OS::Heat::ResourceGroup"
SCALING_GROUP = "OS::Heat::AutoScalingGroup"
CHAIN = "OS::Heat::ResourceChain"
REMOTE_STACK = "OS::Heat::Stack"
CLOUDFORMATION_STACK = "AWS::CloudFormation::Stack"
LAUNCH_CONFIGURATION = "AWS::AutoScaling::LaunchConfiguration"
NOVA_SERVER, CINDER_VOLUME = "OS::Nova::Server", "OS::Cinder::Volume"
SERVER_TYPES = (NOVA_SERVER, "AWS::EC2::Instance")
VOLUME_TYPES = (CINDER_VOLUME, "AWS::EC2::Volume")
DEPLOYMENTS = ("OS::Heat::SoftwareDeployment", "OS::Heat::StructuredDeployment")
DEPLOYMENT_GROUPS = tuple(f"{name}{ending}" for name in DEPLOYMENTS for ending in ("Group", "s"))
#: From 2016-10-14, Heat also takes them in lower case.
DELETION_POLICIES = ("Delete", "Retain", "Snapshot")
#: The property that holds the definition of each member.
MEMBER_PROPERTY = {GROUP: "resource_def", SCALING_GROUP: "resource"}
#: What a resource group replaces with each member's name, unless its `index_var` gives something else.
INDEX_VARIABLE = "%index%"
#: The output with which a nested template chooses what a reference to it gives.
REFERENCE_OUTPUT = "OS::stack_id"

#: Heat evaluates neither of these keys of a resource or an output.
UNEVALUATED_KEYS = ("depends_on", "description")
#: The keys of a resource under which Heat evaluates functions. A condition has functions of its own.
EVALUATED_KEYS = ("properties", "metadata", "update_policy", "deletion_policy", "external_id")
#: A reference under one of these keys makes the resource wait for the one that it names.
DEPENDENCY_KEYS = ("properties", "metadata")

Definition = dict[Any, Any]


def inner_steps(attribute: Node) -> list[str]:
    """For an attribute such as "resource.0.name", the resource inside and its attribute, if one is named. Else []."""
    return attribute.split(".", 2)[1:] if isinstance(attribute, str) and attribute.startswith("resource.") else []


def alternatives(path: Path, node: Node) -> Iterator[tuple[Path, Node]]:
    """The node, or each branch where it is an `if`."""
    if call_name(node) == "if" and isinstance(node["if"], list):
        for index, branch in enumerate(node["if"][1:], 1):
            yield from alternatives((*path, "if", index), branch)
    else:
        yield path, node


def map_alternatives(path: Path, node: Node, change: Callable[[Path, Node], Node]) -> Node:
    """Apply change(path, node) to the node, or to each branch where it is an `if`."""
    if call_name(node) != "if" or not isinstance(args := node["if"], list):
        return change(path, node)
    changed = map_children(args, lambda at, arg: map_alternatives((*path, "if", at), arg, change) if at else arg)
    return node if changed is args else {"if": changed}


def map_items(node: Node, change: Callable[[Node], Node]) -> Node:
    """Apply `change` to each item of a list, also one that functions put together, and to any call it cannot open."""
    name = call_name(node)
    if name == "if":
        return map_alternatives((), node, lambda _path, branch: map_items(branch, change))
    if name in ("list_concat", "list_concat_unique") and isinstance(node[name], list):
        return map_children(node, lambda _name, parts: map_children(parts, lambda _at, part: map_items(part, change)))
    if name == "repeat" and "template" in (args := section(node, name)):
        return map_children(node, lambda _name, _args: with_entry(args, "template", change(args["template"])))
    if isinstance(node, list):
        return map_children(node, lambda _at, item: map_alternatives((), item, lambda _path, branch: change(branch)))
    return change(node)


def map_definitions(template: dict[str, Any], change: Callable[[Path, Definition], Definition]) -> dict[str, Any]:
    """Apply change(path, definition) to each resource, and to each member of a group or a chain."""

    def visit(path: Path, definition: Node) -> Node:
        if not is_map(definition) or not isinstance(type_name := definition.get("type"), str):
            return definition
        properties = section(definition, "properties")
        if (key := "resources" if type_name == CHAIN else MEMBER_PROPERTY.get(type_name)) in properties:
            members = map_alternatives(
                (*path, "properties", key), properties[key], links if type_name == CHAIN else visit
            )
            definition = with_entry(definition, "properties", with_entry(properties, key, members))
        return change(path, definition)

    def links(path: Path, types: Node) -> Node:
        if not isinstance(types, list):
            return types
        return map_children(types, lambda index, name: visit((*path, index), {"type": name})["type"])

    resources = section(template, "resources")
    changed = map_children(resources, lambda name, definition: visit(("resources", name), definition))
    return template if changed is resources else {**template, "resources": changed}


def definitions(template: dict[str, Any]) -> list[tuple[Path, Definition]]:
    found: list[tuple[Path, Definition]] = []

    def collect(path: Path, definition: Definition) -> Definition:
        found.append((path, definition))
        return definition

    map_definitions(template, collect)
    return found


def with_entry(entries: dict[Any, Any], key: object, value: Node) -> dict[Any, Any]:
    """The map with this entry; the same object if it has it already."""
    return entries if key in entries and entries[key] is value else data_map({**entries, key: value})
