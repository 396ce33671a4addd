"""Resources and outputs."""

from __future__ import annotations

from typing import Any

from ..._language.calls import Node, Path, call_name, is_map
from ..._language.versions import AWS_CFN
from .branches import OMITTED, leaves, present
from .conditions import condition
from .expressions import refuses_macro, value
from .nested_stacks import STACK_TYPE, nested_stack
from .source import REFUSED, Source

_MAPS = {"Properties": "properties", "Metadata": "metadata", "UpdatePolicy": "update_policy"}
_DELETION_POLICIES = ("Delete", "Retain", "Snapshot")
#: Keys that Heat ignores, and what AWS would have done.
_IGNORED = {
    "CreationPolicy": "AWS would have waited for the resource to signal success; use a wait condition for that",
    "UpdateReplacePolicy": "AWS would have applied it to the old resource when an update replaces this one",
    "Export": "AWS would have offered the value to other stacks through Fn::ImportValue",
    "Version": "AWS would have passed it to the provider of the type",
}


def translate_resource(source: Source, name: str, body: Node, path: Path) -> dict[str, Any]:
    if not isinstance(body, dict) or not isinstance(body.get("Type"), str):
        source.refuse("malformed", path, "A resource is a map with a Type, which is plain text.")
        return {"type": "OS::Heat::None"}
    resource: dict[str, Any] = {}
    for key, node in body.items():
        place = (*path, key)
        if key in ("Type", "Description"):
            resource[key.lower()] = node
        elif key in _MAPS:
            resource[_MAPS[key]] = _map(source, key, node, place)
        elif key == "DependsOn":
            resource["depends_on"] = _depends_on(source, node, place)
        elif key == "DeletionPolicy":
            resource["deletion_policy"] = _deletion_policy(source, node, place)
        else:
            resource |= _other_key(source, key, node, path)
    resource = present(resource)
    return nested_stack(source, name, resource, path) if source.builtin_type(name) == STACK_TYPE else resource


def translate_output(source: Source, _name: str, body: Node, path: Path) -> dict[str, Any]:
    if not isinstance(body, dict) or "Value" not in body:
        source.refuse("malformed", path, "An output is a map with a Value.")
        return {"value": None}
    output: dict[str, Any] = {}
    for key, node in body.items():
        if key == "Description":
            output["description"] = node
        elif key == "Value":
            translated = value(source, node, (*path, key))
            output["value"] = None if translated is OMITTED else translated
        else:
            output |= _other_key(source, key, node, path)
    return output


def _other_key(source: Source, key: Node, node: Node, owner: Path) -> dict[str, Any]:
    path = (*owner, key)
    if key == "Condition" and source.version is AWS_CFN:
        return {} if node is None else {"condition": condition(source, node, path)}
    if key == "Condition":
        reason = f"The format {source.version.date} has no conditions, so this always applies"
    elif refuses_macro(source, key, owner):
        return {}
    else:
        reason = _IGNORED.get(key, "AWS would have rejected it")
    source.report.warning("ignored-key", path, f"Heat ignores {key}, so it is dropped. {reason}.")
    return {}


def _map(source: Source, key: str, node: Node, path: Path) -> Node:
    translated = OMITTED if node is None else value(source, node, path)
    if translated is OMITTED or is_map(translated) or (call_name(translated) and key != "Properties"):
        return translated
    if translated != REFUSED:
        source.refuse("malformed", path, f"Heat needs {key} to be a map written out. Move functions into its values.")
    return OMITTED


def _depends_on(source: Source, node: Node, path: Path) -> Node:
    names = node if isinstance(node, list) else [node]
    for name in names:
        if not isinstance(name, str):
            source.refuse("malformed", path, "DependsOn takes the name of a resource, or a list of names.")
            return OMITTED
        if name not in source.resources:
            source.refuse("undefined", path, f'"{name}" is no resource. Declare it, or correct the name.')
    return node


def _deletion_policy(source: Source, node: Node, path: Path) -> Node:
    policy = value(source, node, path)
    for leaf in leaves(policy):
        if not call_name(leaf) and leaf not in _DELETION_POLICIES:
            message = f'Heat has no deletion policy "{leaf}". Use one of {", ".join(_DELETION_POLICIES)}.'
            source.refuse("aws-deletion-policy", path, message)
            return OMITTED
    return policy
