"""Refuse the AWS types and properties that Heat lacks, so that the user learns of them all before deploying."""

from __future__ import annotations

from collections.abc import Container, Iterator, Mapping
from typing import Any

from ..._findings import Report
from ..._language.calls import Node, Path, call_name, is_map, section
from ..._language.parameters import satisfies
from ..._language.types.schema import KIND_WORDS, PropertySchema
from ..._nearest import nearest
from ..._spelling import option
from ..._stack.environment import Environment
from .aws_types import AWS_SCALING_GROUP, BUNDLED_TYPES, INSTANCE, aws_type
from .branches import branches, is_choice, leaves, list_items
from .values import Parameters, parameter_type

_SECURITY_GROUP_KEYS = ("SecurityGroups", "SecurityGroupIds")
_ONE_NEEDED = {
    AWS_SCALING_GROUP: [("LaunchConfigurationName", "InstanceId")],
    "AWS::AutoScaling::LaunchConfiguration": [("ImageId", "InstanceId"), ("InstanceType", "InstanceId")],
    "AWS::EC2::EIPAssociation": [("EIP", "AllocationId"), ("InstanceId", "NetworkInterfaceId")],
}
#: The schemas leave these keys optional, but the classes reject a block device without them.
_ALSO_REQUIRED = (("BlockDeviceMappings", "Ebs"), ("Ebs", "SnapshotId"))
#: AWS has many properties that Heat lacks, and whose names are much like those that it has.
SAME_NAME = 0.93
_TEXT_RULES = ("allowed_values", "allowed_pattern")


def builtin_resources(template: Node, registry: Environment) -> Iterator[tuple[Any, str, dict[Any, Any]]]:
    """The name, type and definition of each resource that no environment maps to something else."""
    for name, resource in section(template, "resources").items():
        type_name = resource.get("type") if isinstance(resource, dict) else None
        if isinstance(type_name, str) and registry.resolve(type_name, name) == type_name:
            yield name, type_name, resource


def check_types(template: Node, report: Report, registry: Environment, migratable: Container[str]) -> None:
    for name, type_name, resource in builtin_resources(template, registry):
        path = ("resources", name)
        offer = f" Or use {option('migrate', True)}." if type_name in migratable else ""
        if aws_type(type_name):
            check_resource(resource, path, section(template, "parameters"), report, offer)
        elif needs_aws(type_name, section(resource, "properties")):
            message = (
                f"Heat has no type {type_name}. Replace it, or map it to a template and use {option('environment')}."
            )
            report.error("aws-type", (*path, "type"), message + offer)


def check_resource(
    resource: dict[Any, Any], path: Path, parameters: Parameters, report: Report, offer: str = ""
) -> bool:
    """Check a resource of one of Heat's AWS types, and say whether it passed."""
    type_name, properties = resource["type"], section(resource, "properties")
    if not (schema := aws_type(type_name)):
        return False
    if type_name in BUNDLED_TYPES:
        message = f"{type_name} is a template in Heat's default environment, which a cloud may have changed or lack."
        report.warning("bundled-type", (*path, "type"), message)
    problems = [
        *_check_map(properties, schema.properties, (*path, "properties"), parameters),
        *_check_combinations(type_name, properties, (*path, "properties")),
    ]
    if is_map(resource.get("update_policy")):
        place = (*path, "update_policy")
        problems += _check_map(resource["update_policy"], schema.update_policy, place, parameters, "UpdatePolicy")
    for place, problem in problems:
        report.error(
            "aws-property", place, f"Heat's {type_name} {problem}{'' if problem.endswith('?') else '.'}{offer}"
        )
    if not schema.snapshots and "Snapshot" in leaves(resource.get("deletion_policy")):
        message = f"Heat's {type_name} cannot take a snapshot. Use Retain or Delete."
        report.error("aws-deletion-policy", (*path, "deletion_policy"), message)
    if type_name == "AWS::IAM::User":
        _warn_of_permissions(properties, (*path, "properties"), report)
    return not problems


def needs_aws(type_name: str, properties: Mapping[Any, Any]) -> bool:
    if type_name.startswith("Custom::"):
        return "ServiceToken" in properties
    # Any other name may belong to a plugin of the cloud.
    return type_name.startswith(("AWS::", "Alexa::", "AWSQS::", "AwsCommunity::")) or type_name.endswith("::MODULE")


def _check_map(
    entries: Mapping[Any, Any],
    schema: Mapping[str, PropertySchema],
    path: Path,
    parameters: Parameters,
    owner: str = "",
) -> Iterator[tuple[Path, str]]:
    within = f" in {owner}" if owner else ""
    for key, node in entries.items():
        if key not in schema:
            meant = nearest(key, [each for each in schema if each not in entries], SAME_NAME)
            yield (
                (*path, key),
                f'has no property "{key}"{within}. ' + (f'Did you mean "{meant}"?' if meant else "Remove it"),
            )
        elif schema[key].unimplemented or ((item := schema[key].item) and item.unimplemented and any(leaves(node))):
            yield (*path, key), f'does not implement the property "{key}"{within}. Remove it'
        else:
            for leaf, place, _conditions in branches(node, (*path, key)):
                yield from _check_value(key, leaf, schema[key], place, parameters)
    for key, wanted in schema.items():
        if (wanted.required or (owner, key) in _ALSO_REQUIRED) and key not in entries:
            yield path, f'needs the property "{key}"{within}. Add it'


def _check_value(
    key: str, node: Node, wanted: PropertySchema, path: Path, parameters: Parameters
) -> Iterator[tuple[Path, str]]:
    rules = {rule: args for each in wanted.constraints or () for rule, args in each.items() if rule in _TEXT_RULES}
    broken = [
        args for rule, args in rules.items() if isinstance(node, str) and not satisfies(node, "string", rule, args)
    ]
    if not wanted.converts and not _fits(node, wanted.kind, parameters):
        yield path, f'needs {KIND_WORDS[wanted.kind]} for "{key}". Correct the value'
    elif broken:
        allowed = broken[0] if isinstance(broken[0], str) else " or ".join(broken[0])
        yield path, f'takes only {allowed} for "{key}". Correct the value'
    elif members := (wanted.item or wanted).members:
        for item, place in list_items(node, path) if wanted.kind == "list" else [(node, path)]:
            if is_map(item):
                yield from _check_map(item, members, place, parameters, key)
            elif item is not None and not call_name(item):
                yield place, f'needs a map for each item of "{key}". Correct the value'


def _fits(node: Node, kind: str, parameters: Parameters) -> bool:
    if node is None:
        return True
    if call_name(node):
        type_name = parameter_type(node, parameters)
        return type_name in (None, "json") or (type_name == "comma_delimited_list") == (kind == "list")
    if kind == "integer":
        return isinstance(node, (int, float)) or (isinstance(node, str) and node.strip().removeprefix("-").isdecimal())
    if kind == "boolean":
        return str(node).lower() in ("true", "false")
    return isinstance(node, {"string": (str, int), "list": (list,), "map": (dict,)}[kind])


def _check_combinations(type_name: str, properties: Mapping[Any, Any], path: Path) -> Iterator[tuple[Path, str]]:
    """What the classes reject beyond their schemas. The validator runs only for a release, and so cannot stand in."""
    for keys in _ONE_NEEDED.get(type_name, ()):
        if not any(key in properties for key in keys):
            yield path, f"needs {' or '.join(keys)}. Add one"
    if type_name == INSTANCE:
        interfaces = properties.get("NetworkInterfaces")
        if _fixed_items(interfaces) and any(_fixed_items(properties.get(key)) for key in _SECURITY_GROUP_KEYS):
            yield path, "takes no security groups beside NetworkInterfaces. Put them on the interfaces"
        for item, place in list_items(interfaces, (*path, "NetworkInterfaces")):
            if is_map(item) and not {"NetworkInterfaceId", "DeviceIndex"} <= set(item):
                yield place, "needs a NetworkInterfaceId and a DeviceIndex here. Use an AWS::EC2::NetworkInterface"
    if type_name == AWS_SCALING_GROUP and _fixed_items(properties.get("VPCZoneIdentifier")) > 1:
        yield (*path, "VPCZoneIdentifier"), "takes one subnet in VPCZoneIdentifier. Remove the others"


def _fixed_items(node: Node) -> int:
    return sum(not is_choice(item) for item in node) if isinstance(node, list) else 0


def _warn_of_permissions(properties: Mapping[Any, Any], path: Path, report: Report) -> None:
    policies = [policy for policy, _path in list_items(properties.get("Policies"))]
    if any(leaves(properties.get("Groups"))) or any(map(is_map, policies)):
        message = "Heat accepts a user's Groups and policy documents, and ignores them. AWS would have granted them."
        report.warning("ignored-property", path, message)
