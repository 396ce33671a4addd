"""Ref and Fn::GetAtt."""

from __future__ import annotations

import re

from ..._language.calls import Node, Path
from ..._language.definitions import CLOUDFORMATION_STACK
from ..._language.functions.conditions import OMITTED
from ..._language.versions import KILO
from ..._spelling import option
from .aws_names import REGION
from .aws_types import KEPT_TYPES, aws_attributes, aws_type
from .nested_stacks import local_template
from .source import CfnSource
from .values import aws_text

HEAT_REGION = "ap-southeast-1"
_ONLY_IN_AWS = ("AWS::AccountId", "AWS::Partition", "AWS::URLSuffix")
_FIRST_REGION = "us-east-1"
_USUAL = {"AWS::Partition": "aws", "AWS::URLSuffix": "amazonaws.com"}
#: Attributes that Heat lacks, by type, and for each the attribute that has its value. None stands for the reference.
SAME_VALUE: dict[str, dict[str, str | None]] = {
    "AWS::EC2::EIP": {"PublicIp": None},
    "AWS::EC2::Instance": {"InstanceId": None},
    "AWS::EC2::InternetGateway": {"InternetGatewayId": None},
    "AWS::EC2::NetworkInterface": {"Id": None, "PrimaryPrivateIpAddress": "PrivateIpAddress"},
    "AWS::EC2::RouteTable": {"RouteTableId": None},
    "AWS::EC2::SecurityGroup": {"GroupId": None},
    "AWS::EC2::Subnet": {"SubnetId": None},
    "AWS::EC2::VPC": {"VpcId": None},
    "AWS::EC2::Volume": {"VolumeId": None},
}


def ref(source: CfnSource, name: Node, path: Path) -> Node:
    if not isinstance(name, str):
        return source.refuse("malformed", path, "Ref takes the name of a parameter or a resource, as plain text.")
    if name in source.resources:
        return {"get_resource": name}
    if name in source.parameters:
        return {"get_param": name}
    if name.startswith("AWS::"):
        return _pseudo_parameter(source, name, path)
    return source.refuse("undefined", path, f'"{name}" is no parameter or resource. Declare it, or correct the name.')


def get_att(source: CfnSource, args: Node, path: Path) -> Node:
    if isinstance(args, str):
        args = args.split(".", 1)
    elif isinstance(args, list) and len(args) > 2 and source.aws_dialect and all(isinstance(a, str) for a in args):
        args = [args[0], ".".join(args[1:])]
    if not isinstance(args, list) or len(args) != 2:
        return source.refuse("malformed", path, "Fn::GetAtt takes a resource and an attribute: [name, attribute].")
    resource, attribute = args
    if isinstance(resource, str) and resource not in source.resources:
        return source.refuse("undefined", path, f'"{resource}" is no resource. Declare it, or correct the name.')
    type_name = source.builtin_type(resource)
    if type_name == CLOUDFORMATION_STACK and local_template(source, resource):
        if not (isinstance(attribute, str) and attribute.startswith("Outputs.")):
            return source.refuse("aws-attribute", path, "A nested stack has only outputs. Write Outputs.NAME.")
        attribute = attribute.removeprefix("Outputs.")
    elif source.migrates and type_name not in KEPT_TYPES:
        pass  # The migration of the type knows its attributes.
    elif type_name and aws_type(type_name) and type_name != CLOUDFORMATION_STACK and isinstance(attribute, str):
        return _aws_attribute(source, resource, type_name, attribute, path)
    return {"get_attr": [resource, attribute]}


def _aws_attribute(source: CfnSource, resource: str, type_name: str, attribute: str, path: Path) -> Node:
    name, known = SAME_VALUE.get(type_name, {}).get(attribute, attribute), aws_attributes(type_name)
    if name is None:
        return {"get_resource": resource}
    if name in (*known, "show"):
        return {"get_attr": [resource, name]}
    advice = f"Use one of {', '.join(known)}, or Ref" if known else "It has none; Ref gives its id"
    return source.refuse("aws-attribute", path, f'Heat\'s {type_name} has no attribute "{name}". {advice}.')


def _pseudo_parameter(source: CfnSource, name: str, path: Path) -> Node:
    if name == "AWS::NoValue":
        return OMITTED
    if name == "AWS::StackName":
        return {"get_param": "OS::stack_name"}
    if name == "AWS::StackId":
        return _stack_arn(source, path)
    if name in ("AWS::Region", *_ONLY_IN_AWS) and name in source.options.bind:
        source.report.info("pseudo-parameter", path, f"{name} is replaced by the value that was bound to it.")
        return aws_text(source.options.bind[name])
    if source.migrates and name in ("AWS::Region", *_USUAL):
        text = _USUAL.get(name) or _usual_region(source)
        message = f'{name} is written as "{text}". For another value, use {option("bind", {name: "VALUE"})}.'
        source.report.info("pseudo-parameter", path, message)
        return text
    if name == "AWS::Region":
        source.report.warning(
            "aws-region",
            path,
            f'AWS::Region is the constant "{HEAT_REGION}" in Heat, whatever the region of the cloud, '
            f"and is written as that. For another value, use {option('bind', {'AWS::Region': 'NAME'})}.",
        )
        return HEAT_REGION
    advice = f"Give it a value ({option('bind', {name: 'VALUE'})}) or use" if name in _ONLY_IN_AWS else "Use"
    return source.refuse("pseudo-parameter", path, f"{name} has no counterpart in Heat. {advice} a parameter instead.")


def _usual_region(source: CfnSource) -> str:
    """One that the mappings know."""
    tables = [[key for key in table if re.fullmatch(REGION, key)] for table in source.stored_mappings.values()]
    regions = [_FIRST_REGION, *(region for table in tables for region in table)]
    return next((each for each in regions if all(each in table for table in tables if table)), _FIRST_REGION)


def _stack_arn(source: CfnSource, path: Path) -> Node:
    """AWS::StackId is an ARN, of which OS::stack_id is only the last part."""
    if source.options.target().date < KILO:
        source.report.warning(
            "pseudo-parameter", path, "AWS::StackId is built from OS::project_id, which engines before kilo lack."
        )
    project, name, identifier = ({"get_param": f"OS::{part}"} for part in ("project_id", "stack_name", "stack_id"))
    return {"Fn::Join": ["", ["arn:openstack:heat::", project, ":stacks/", name, "/", identifier]]}
