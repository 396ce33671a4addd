"""Native OpenStack types in place of Heat's AWS types, for HOT from any source."""

from __future__ import annotations

from collections.abc import Collection
from typing import Any

from ..._findings import Report
from ..._language.calls import Node, Path, call_name, calls_in, is_map, map_children, section
from ..._language.definitions import MEMBER_PROPERTY
from ..._stack.environment import Environment
from ..analysis.dependencies import explicit
from ..options import Options
from .aws_types import INSTANCE, aws_attributes
from .branches import is_choice, present
from .deployment_checks import check_deployment
from .hint_tags import move_hint_tags
from .native_types import elastic_ip, instance, network_interface, security_group, subnet, volume, vpc
from .native_types.stack import NativeDraft, NativeType
from .type_checks import check_resource
from .values import VARIABLE, constant

NATIVE_TYPES: dict[str, NativeType] = {
    "AWS::EC2::EIP": elastic_ip.ADDRESS,
    "AWS::EC2::EIPAssociation": elastic_ip.ASSOCIATION,
    "AWS::EC2::Instance": instance.SERVER,
    "AWS::EC2::NetworkInterface": network_interface.PORT,
    "AWS::EC2::SecurityGroup": security_group.GROUP,
    "AWS::EC2::Subnet": subnet.SUBNET,
    "AWS::EC2::VPC": vpc.NETWORK,
    "AWS::EC2::Volume": volume.VOLUME,
    "AWS::EC2::VolumeAttachment": volume.ATTACHMENT,
}


def to_native(
    template: dict[str, Any], options: Options, report: Report, environment: Environment, needed: Collection[str] = ()
) -> dict[str, Any]:
    """Apply `hint-tags` and `native-resources`. The `needed` resources are replaced even without that option.

    What needs no change keeps its identity.
    """
    check_deployment(template, options, report, environment)
    if options.hint_tags:
        template = move_hint_tags(template, options.hint_tags, report, environment)
    if not options.native_resources and not needed:
        return template
    stack = NativeDraft(template, options, report, environment)
    _choose_resources(stack, stack.types if options.native_resources else needed)
    if not stack.replaced:
        return template

    rewritten = {name: _follow(stack, body, ("resources", name)) for name, body in stack.resources.items()}
    stack.properties = {name: section(body, "properties") for name, body in rewritten.items()}
    resources = {}
    for name, body in rewritten.items():
        resources[name] = _replace(stack, name, body) if name in stack.replaced else body
        resources |= stack.companions.get(name, {})
    changed = {"resources": {name: _with_dependencies(stack, name, resources) for name in resources}}
    if "outputs" in template:
        changed["outputs"] = _follow(stack, template["outputs"], ("outputs",))
    return _with_parameters(template | changed, stack.new_parameters)


def _choose_resources(stack: NativeDraft, wanted: Collection[str]) -> None:
    # Whether an address can follow depends on what becomes of its instance.
    for name, type_name in sorted(stack.types.items(), key=lambda entry: entry[1] != INSTANCE):
        if name not in wanted:
            continue
        path, resource = ("resources", name), stack.resources[name]
        member = section(stack.properties[name], MEMBER_PROPERTY.get(type_name, "")).get("type")
        if isinstance(member, str) and member in NATIVE_TYPES:
            stack.report.warning("stays-aws", path, f"The members stay {member}. Move them to a template of their own.")
        if type_name not in NATIVE_TYPES or "external_id" in resource:
            continue
        if resource.get("properties") and not is_map(resource["properties"]):
            stack.refuse(name, None, "The properties cannot be renamed. Write them out as a map")
        elif check_resource(resource, path, stack.parameters, stack.report):
            if obstacle := NATIVE_TYPES[type_name].obstacle(stack, name):
                stack.report.warning("stays-aws", path, f"This stays {type_name}, because {obstacle}.")
            else:
                stack.replaced[name] = NATIVE_TYPES[type_name]


def _follow(stack: NativeDraft, node: Node, path: Path) -> Node:
    """Point the references and attributes in an expression at the native types."""
    if not isinstance(node, (dict, list)):
        return node
    node = map_children(node, lambda key, child: _follow(stack, child, (*path, key)))
    function = call_name(node, ("get_attr", "get_resource", "Ref"))
    if function is None or not node[function]:
        return node
    first, *rest = node[function] if isinstance(node[function], list) else [node[function]]
    name = constant(first)
    if name is VARIABLE:
        if function == "get_attr" or any(native.reference for native in stack.replaced.values()):
            message = "This computed name may be that of a resource whose attributes change. Write the name out."
            stack.report.error("native-resources", path, message)
        return node
    if not isinstance(name, str) or name not in stack.replaced:
        return node
    if function == "get_attr":
        return _attribute(stack, name, rest, path)
    reference = stack.replaced[name].reference
    return {"get_attr": [name, reference]} if reference else node


def _attribute(stack: NativeDraft, name: str, steps: list[Node], path: Path) -> Node:
    attribute = constant(steps[0]) if len(steps) == 1 else None
    known = aws_attributes(stack.types[name])
    if attribute not in known:
        advice = f"Name one of {', '.join(known)}, with no path" if known else "Remove it"
        stack.report.error("aws-attribute", path, f'This attribute of "{name}" has no native counterpart. {advice}.')
        return {"get_attr": [name, *steps]}
    return stack.replaced[name].attribute(stack, name, attribute)


def _replace(stack: NativeDraft, name: str, resource: dict[Any, Any]) -> dict[Any, Any]:
    native, old = stack.replaced[name], stack.properties[name]
    new = {native.renames[key]: value for key, value in old.items() if key in native.renames}
    new = present(new | native.properties(stack, name))
    path = ("resources", name)
    if origins := stack.report.origins:
        for key in old:
            if key in native.renames and (origin := origins.get((*path, "properties", key))):
                origins[(*path, "properties", native.renames[key])] = origin
    differences = "".join(f" {sentence}." for sentence in (*native.differences, *stack.differences.get(name, ())))
    message = f"{resource['type']} becomes {native.name}, so a live stack would replace this resource.{differences}"
    stack.report.warning("native-resources", path, message)
    replaced = {**resource, "type": native.name, "properties": new}
    return {key: value for key, value in replaced.items() if value or key != "properties"}


def _with_dependencies(stack: NativeDraft, name: str, resources: dict[str, Any]) -> Node:
    """Keep each dependency, also one on work that has moved out of a resource and into its companions."""
    resource = resources[name]
    if not isinstance(resource, dict) or "external_id" in resource:
        return resource
    kept = dict.fromkeys(_dependencies(resource))
    moved = {found for companion in stack.companions.get(name, {}).values() for found in _dependencies(companion)}
    needed = [found for found in _dependencies(stack.resources.get(name)) if found in resources and found not in moved]
    for other in dict.fromkeys([*kept, *needed]):
        companions = stack.companions.get(other, {})
        if name not in companions:
            needed += [companion for companion, body in companions.items() if "external_id" not in body]
    # A reference that is left only in one branch of an `if` makes no dependency while the other is taken.
    certain, were_certain = (set(_dependencies(_unconditional(body))) for body in (resource, stack.resources.get(name)))
    missing = [found for found in dict.fromkeys(needed) if found not in (certain if found in were_certain else kept)]
    return {**resource, "depends_on": [*explicit(resource), *missing]} if missing else resource


def _dependencies(resource: Node) -> list[str]:
    if not isinstance(resource, dict):
        return []
    calls = calls_in([resource.get("properties"), resource.get("metadata")], ("get_attr", "get_resource", "Ref"))
    names = [args[0] if isinstance(args, list) and args else args for _path, _function, args in calls]
    return [name for name in (*explicit(resource), *names) if isinstance(name, str)]


def _unconditional(node: Node) -> Node:
    return None if is_choice(node) else map_children(node, lambda _key, child: _unconditional(child))


def _with_parameters(template: dict[str, Any], added: dict[str, Any]) -> dict[str, Any]:
    if not added:
        return template
    parameters = {"parameters": section(template, "parameters") | added}
    if "parameters" in template:
        return template | parameters
    sections = list(template.items())
    place = list(template).index("resources")
    return dict(sections[:place]) | parameters | dict(sections[place:])
