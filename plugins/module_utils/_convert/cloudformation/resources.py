"""Resources and outputs."""

from __future__ import annotations

from typing import Any

from ..._language.calls import Node, Path, call_name, is_map, section, without
from ..._language.definitions import CLOUDFORMATION_STACK, DELETION_POLICIES
from ..._language.functions.conditions import OMITTED
from ..._language.versions import AWS_CFN
from ..._spelling import option
from .aws_types import AWS_SCALING_GROUP, KEPT_TYPES, SECURITY_GROUP, aws_type
from .base64_text import plain_user_data
from .branches import leaves, map_branches, map_listed, present
from .conditions import condition
from .expressions import literal, refuses_macro, value
from .nested_stacks import nested_stack
from .security_rules import DIRECTIONS, rules_for_heat
from .source import REFUSED, CfnSource
from .type_checks import needs_aws
from .values import aws_scalar

_MAPS = {"Properties": "properties", "Metadata": "metadata", "UpdatePolicy": "update_policy"}
#: Keys that Heat ignores, and what AWS would have done.
_IGNORED = {
    "CreationPolicy": "AWS would have waited for the resource to signal success; use a wait condition for that",
    "UpdateReplacePolicy": "AWS would have applied it to the old resource when an update replaces this one",
    "Export": "AWS would have offered the value to other stacks through Fn::ImportValue",
    "Version": "AWS would have passed it to the provider of the type",
}


def translate_resource(source: CfnSource, name: str, body: Node, path: Path) -> dict[str, Any]:
    if not isinstance(body, dict) or not isinstance(body.get("Type"), str):
        source.refuse("malformed", path, "A resource is a map with a Type, which is plain text. Write the type out.")
        return {"type": "OS::Heat::None"}
    if _is_left_behind(source, source.builtin_type(name)):
        # It is dropped or refused, so what else Heat would lack in it does not matter.
        body = {key: body[key] for key in ("Type", "DependsOn", "Condition") if key in body}
    resource: dict[str, Any] = {}
    for key, node in body.items():
        place = (*path, key)
        if key in ("Type", "Description"):
            resource[key.lower()] = literal(source, node, place)
        elif key in _MAPS:
            resource[_MAPS[key]] = _map(source, key, node, place)
        elif key == "DependsOn":
            resource["depends_on"] = _depends_on(source, node, place)
        elif key == "DeletionPolicy":
            resource["deletion_policy"] = _deletion_policy(source, node, place)
        elif key == "UpdateReplacePolicy" and source.migrates:
            _check_replace_policy(source, body, place)
        else:
            resource |= _other_key(source, key, node, path)
    resource, type_name = present(resource), source.builtin_type(name)
    if source.aws_dialect and "properties" in resource:
        resource["properties"] = _as_aws_reads(source, type_name, resource["properties"], (*path, "Properties"))
    if type_name == AWS_SCALING_GROUP and "Tags" in (properties := resource.get("properties", {})):
        tags = map_listed(properties["Tags"], lambda item: map_branches(item, _group_tag))
        resource["properties"] = properties | {"Tags": tags}
    return nested_stack(source, name, resource, path) if type_name == CLOUDFORMATION_STACK else resource


def _is_left_behind(source: CfnSource, type_name: str | None) -> bool:
    if not (source.migrates and type_name and needs_aws(type_name, {"ServiceToken": None})):
        return False
    return type_name not in source.migratable and type_name not in KEPT_TYPES


def _check_replace_policy(source: CfnSource, body: dict[str, Node], path: Path) -> None:
    """Heat applies the deletion policy to a resource that it replaces too."""
    subject = f"{body['Type']}.UpdateReplacePolicy"
    if body["UpdateReplacePolicy"] in ("Delete", body.get("DeletionPolicy")) or str(
        body.get("DeletionPolicy")
    ).startswith("Retain"):
        return
    problem = "Heat has one policy for deleting and replacing, so the old resource would not be kept as this asks"
    if source.options.may_drop(subject):
        source.report.warning("differs", path, f"{problem}. It is left out, as {option('drop')} allows.")
    else:
        source.refuse("migrate", path, f"{problem}. Make DeletionPolicy the same, or add {option('drop', [subject])}")


def translate_output(source: CfnSource, _name: str, body: Node, path: Path) -> dict[str, Any]:
    if not isinstance(body, dict) or "Value" not in body:
        source.refuse("malformed", path, "An output is a map with a Value.")
        return {"value": None}
    output: dict[str, Any] = {}
    for key, node in body.items():
        if key == "Description":
            output["description"] = literal(source, node, (*path, key))
        elif key == "Value":
            translated = value(source, node, (*path, key))
            output["value"] = map_branches(translated, lambda leaf: _output_value(source, leaf))
        else:
            output |= _other_key(source, key, node, path)
    return output


def _output_value(source: CfnSource, leaf: Node) -> Node:
    if leaf is OMITTED:
        return None
    return aws_scalar(leaf) if source.aws_dialect else leaf


def _as_aws_reads(source: CfnSource, type_name: str | None, properties: dict[Any, Any], path: Path) -> dict[Any, Any]:
    """The properties that Heat's class would take in another sense, respelt for it."""
    if type_name == "AWS::EC2::LaunchTemplate" and "UserData" in (data := section(properties, "LaunchTemplateData")):
        user_data = plain_user_data(source, data["UserData"], (*path, "LaunchTemplateData", "UserData"))
        return properties | {"LaunchTemplateData": data | {"UserData": user_data}}
    if type_name == SECURITY_GROUP and not source.migrates:
        return properties | {key: rules_for_heat(properties[key]) for key in DIRECTIONS if key in properties}
    if aws_type(type_name) and "UserData" in properties:
        return properties | {"UserData": plain_user_data(source, properties["UserData"], (*path, "UserData"))}
    return properties


def _group_tag(tag: Node) -> Node:
    """AWS requires PropagateAtLaunch. Heat rejects it, and gives every tag of a group to its servers."""
    if not is_map(tag) or str(tag.get("PropagateAtLaunch")).lower() != "true":
        return tag
    return without(tag, "PropagateAtLaunch")


def _other_key(source: CfnSource, key: Node, node: Node, owner: Path) -> dict[str, Any]:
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


def _map(source: CfnSource, key: str, node: Node, path: Path) -> Node:
    translated = OMITTED if node is None else value(source, node, path)
    if translated is OMITTED or is_map(translated) or (call_name(translated) and key != "Properties"):
        return translated
    if translated != REFUSED:
        source.refuse("malformed", path, f"Heat needs {key} to be a map written out. Move functions into its values.")
    return OMITTED


def _depends_on(source: CfnSource, node: Node, path: Path) -> Node:
    names = node if isinstance(node, list) else [node]
    for name in names:
        if not isinstance(name, str):
            source.refuse("malformed", path, "DependsOn takes the name of a resource, or a list of names.")
            return OMITTED
        if name not in source.resources:
            source.refuse("undefined", path, f'"{name}" is no resource. Declare it, or correct the name.')
    return node


def _deletion_policy(source: CfnSource, node: Node, path: Path) -> Node:
    if source.migrates and node == "RetainExceptOnCreate":
        message = "This becomes Retain, so the resource also stays if the stack is rolled back while it is created."
        source.report.warning("differs", path, message)
        return "Retain"
    policy = value(source, node, path)
    for leaf in leaves(policy):
        if not call_name(leaf) and leaf not in DELETION_POLICIES:
            message = f'Heat has no deletion policy "{leaf}". Use one of {", ".join(DELETION_POLICIES)}.'
            source.refuse("aws-deletion-policy", path, message)
            return OMITTED
    return policy
