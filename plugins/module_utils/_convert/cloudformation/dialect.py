"""Telling a template written for AWS from one written for Heat.

The two read the same text differently: for AWS every scalar is a string, so `true` equals "true" and a number
can be joined. A template that Heat can read keeps Heat's meaning. Any other can only have run on AWS.
"""

from __future__ import annotations

from ..._language.calls import Node, calls_in, section
from ..._language.versions import AWS_KEY, HEAT_CFN_KEY
from ..._source.document import Document

_AWS_SECTIONS = ("Metadata", "Rules", "Transform")
_HEAT_PSEUDO_PARAMETERS = ("AWS::Region", "AWS::StackId", "AWS::StackName")


def is_aws_dialect(document: Document) -> bool:
    data = document.data
    if HEAT_CFN_KEY in data:
        return False
    return bool(
        AWS_KEY not in data
        or document.short_tags
        or "Fn::Sub" in document.single_keys
        or any(name in data for name in _AWS_SECTIONS)
        or any(map(_has_aws_type, section(data, "Parameters").values()))
        or any(calls_in(data.get("Conditions"), ("Condition",)))
        or any(_needs_aws(name, args) for _path, name, args in calls_in(_evaluated(data), ("Ref", "Fn::GetAtt")))
    )


def _has_aws_type(schema: Node) -> bool:
    return isinstance(schema, dict) and str(schema.get("Type")).startswith(("AWS::", "List<"))


def _evaluated(data: Node) -> Node:
    return [data.get(name) for name in ("Conditions", "Resources", "Outputs")]


def _needs_aws(function: str, args: Node) -> bool:
    if not isinstance(args, str):
        return False
    return function == "Fn::GetAtt" or (args.startswith("AWS::") and args not in _HEAT_PSEUDO_PARAMETERS)
