"""The AWS resource types that Heat has."""

from __future__ import annotations

from ..._language.types.lookup import find_type
from ..._language.types.schema import TypeSchema

INSTANCE = "AWS::EC2::Instance"
AWS_SCALING_GROUP = "AWS::AutoScaling::AutoScalingGroup"
SECURITY_GROUP = "AWS::EC2::SecurityGroup"
#: Not classes but templates, which Heat's default environment maps these names to.
BUNDLED_TYPES = ("AWS::CloudWatch::Alarm", "AWS::RDS::DBInstance")
#: Heat's classes for these do what AWS's do, so a migration keeps them.
KEPT_TYPES = tuple(f"AWS::CloudFormation::{name}" for name in ("Stack", "WaitCondition", "WaitConditionHandle"))


def aws_type(name: str | None) -> TypeSchema | None:
    return find_type(name) if name and name.startswith("AWS::") else None


def aws_attributes(name: str | None) -> list[str]:
    """Without "show", which Heat adds to every type."""
    schema = aws_type(name)
    return [attribute for attribute in schema.attributes if attribute != "show"] if schema else []
