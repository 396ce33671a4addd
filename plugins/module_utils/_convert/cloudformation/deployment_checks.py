"""What a schema would accept, and a deployment would then fail on or misread."""

from __future__ import annotations

from collections.abc import Container, Mapping
from typing import Any

from ..._findings import Report
from ..._language import nova
from ..._language.calls import Node, Path, call_name, is_map, section
from ..._spelling import option
from ..._stack.environment import Environment
from ..options import Options
from .aws_types import AWS_SCALING_GROUP, INSTANCE, SECURITY_GROUP
from .branches import leaves, list_items
from .security_rules import DIRECTIONS, allows_any_protocol, ends_at_port_zero, may_lack_ports, starts_at_port_zero
from .type_checks import builtin_resources
from .values import constant_text, tag_key

#: The types that boot servers, and the properties that can give those a network.
_NETWORK_PROPERTIES = {INSTANCE: ("SubnetId", "NetworkInterfaces"), AWS_SCALING_GROUP: ("VPCZoneIdentifier",)}
_NEVER_ON_A_SUBNET = ("AWS::ElasticLoadBalancing::LoadBalancer", "AWS::RDS::DBInstance")


def check_deployment(template: Node, options: Options, report: Report, registry: Environment) -> None:
    route_tables = _route_tables(template, registry)
    for name, type_name, resource in builtin_resources(template, registry):
        properties, path = section(resource, "properties"), ("resources", name, "properties")
        if type_name in _NETWORK_PROPERTIES:
            hint_tags = options.hint_tags if type_name == INSTANCE else ()
            for tags in leaves(properties.get("Tags")):
                _check_count(tags, hint_tags, (*path, "Tags"), report)
            check_tags(properties.get("Tags"), hint_tags, (*path, "Tags"), report)
            _check_network(properties, _NETWORK_PROPERTIES[type_name], path, report)
        elif type_name in _NEVER_ON_A_SUBNET:
            message = f"Heat's {type_name} is a server with no subnet, which cannot boot on today's Nova. Replace it."
            report.warning("no-subnet", ("resources", name, "type"), message)
        elif type_name == SECURITY_GROUP:
            for key in DIRECTIONS:
                for rule, place in list_items(properties.get(key), (*path, key)):
                    _check_rule(rule, place, options, report)
        elif type_name == "AWS::EC2::VPCGatewayAttachment":
            _check_gateway(route_tables.get(repr(properties.get("VpcId")), []), ("resources", name), report)
        elif type_name == "AWS::EC2::EIPAssociation" and not options.is_native:
            _check_allocation(properties.get("AllocationId"), (*path, "AllocationId"), report)


def check_tags(tags: Node, hint_tags: Container[str], path: Path, report: Report) -> None:
    for tag, place in list_items(tags, path):
        key = tag_key(tag)
        if not is_map(tag) or key in hint_tags:
            continue
        if key is not None and (problem := nova.key_problem(key)):
            report.error("nova-tag", place, f'Tags become Nova metadata, and the key "{key}" {problem}. Rename it.')
        for value in leaves(tag.get("Value")):
            if problem := nova.value_problem(constant_text(value) or ""):
                subject = "this tag" if key is None else f'"{key}"'
                message = f"Tags become Nova metadata, and the value of {subject} {problem}. Shorten it."
                report.error("nova-tag", place, message)


def _check_count(tags: Node, hint_tags: Container[str], path: Path, report: Report) -> None:
    all_keys = dict.fromkeys(map(tag_key, tags if isinstance(tags, list) else ()))
    keys = [key for key in all_keys if key is not None and key not in hint_tags]
    if len(keys) > nova.MAX_ITEMS:
        message = (
            f"Tags become Nova metadata, and there are {len(keys)} where the default quota is {nova.MAX_ITEMS}. "
            f'Remove some; "{keys[nova.MAX_ITEMS]}" is the first too many.'
        )
        report.error("nova-tag", path, message)


def _check_network(properties: Mapping[Any, Any], keys: tuple[str, ...], path: Path, report: Report) -> None:
    if not any(properties.get(key) for key in keys):
        message = f"With no subnet this cannot boot on today's Nova, which requires a network. Add {' or '.join(keys)}."
        report.warning("no-subnet", path, message)


def _check_rule(rule: Node, path: Path, options: Options, report: Report) -> None:
    if not is_map(rule):
        return
    if allows_any_protocol(rule):
        if not options.is_native:
            message = (
                "Heat passes the protocol -1 on, and Neutron rejects it. "
                f"Use {option('native_resources', True)}, or name a protocol."
            )
            report.warning("security-rule", path, message)
    elif ends_at_port_zero(rule):
        report.error("security-rule", path, "Neutron rejects port 0. Remove the rule, or give the ports to open.")
    elif starts_at_port_zero(rule):
        report.warning("security-rule", path, "Heat passes port 0 on, and Neutron rejects it. Start the range at 1.")
    elif may_lack_ports(rule) and rule.get("CidrIp") not in (None, "0.0.0.0/0"):
        message = (
            "Heat ignores CidrIp in a rule without ports, so the rule is open to every address. Give ports, or -1."
        )
        report.warning("security-rule", path, message)


def _route_tables(template: Node, registry: Environment) -> dict[str, list[str]]:
    """Their names, by the `repr` of their VPC."""
    found: dict[str, list[str]] = {}
    for name, type_name, resource in builtin_resources(template, registry):
        if type_name == "AWS::EC2::RouteTable":
            found.setdefault(repr(section(resource, "properties").get("VpcId")), []).append(name)
    return found


def _check_gateway(route_tables: list[str], path: Path, report: Report) -> None:
    for name in route_tables:
        message = (
            f'Today\'s Heat fails to create this beside the route table "{name}", whose router it cannot find. '
            "Use an OS::Neutron::Router with external_gateway_info in place of both."
        )
        report.warning("gateway-attachment", path, message)


def _check_allocation(allocation: Node, path: Path, report: Report) -> None:
    if call_name(allocation) == "get_attr":
        message = (
            "Heat rejects an AllocationId that is an attribute, because it is still null when Heat validates it. "
            f"Use {option('native_resources', True)}, or give EIP a Ref to the address."
        )
        report.error("aws-property", path, message)
