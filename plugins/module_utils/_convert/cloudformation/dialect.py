"""Telling a template written for AWS from one written for Heat.

The two read the same text differently: for AWS every scalar is a string, so `true` equals "true" and a number
can be joined. A template that Heat can read keeps Heat's meaning. Any other can only have run on AWS.
"""

from __future__ import annotations

import re
from typing import Any

from ..._language.calls import Node, calls_in, section
from ..._language.versions import AWS_KEY, HEAT_CFN_KEY
from ..._source.document import Document, parse_document
from ..._source.read.scalars import plain_value

_AWS_SECTIONS = ("Metadata", "Rules", "Transform")
_NOT_IN_HEATS_CONDITIONS = ("Condition", "Fn::Join", "Fn::Select", "Fn::Split")
_HEAT_PSEUDO_PARAMETERS = ("AWS::Region", "AWS::StackId", "AWS::StackName")
_LIKE_A_NUMBER = r"[\s,:\[{]([-+]?\.?\d[\w.:+-]*)"


def is_aws_dialect(document: Document) -> bool:
    data = document.data
    if HEAT_CFN_KEY in data:
        # AWS has no such format, so only what Heat cannot parse is a sign.
        return bool(document.short_tags)
    return bool(
        AWS_KEY not in data
        or document.short_tags
        or "Fn::Sub" in document.single_keys
        or any(name in data for name in _AWS_SECTIONS)
        or any(map(_has_aws_type, section(data, "Parameters").values()))
        or any(calls_in(list(section(data, "Conditions").values()), _NOT_IN_HEATS_CONDITIONS))
        or _refers_as_only_aws_can([data.get(name) for name in ("Conditions", "Resources", "Outputs")])
    )


def with_numbers_as_written(document: Document) -> dict[Any, Any]:
    """The data, in which a number that would print differently from its source is the text that its author wrote."""
    text = document.text
    words = () if document.is_json else {word.rstrip(":") for word in re.findall(_LIKE_A_NUMBER, text)}
    respelt = set(filter(_prints_differently, words))
    if not respelt:
        return document.data
    pieces, done = [], 0
    for span in document.spans.walk():
        written = text[span.body : span.end] if isinstance(span.value, (int, float)) and not span.tag else ""
        if written in respelt:
            pieces += [text[done : span.body], f"'{written}'"]
            done = span.end
    return parse_document("".join([*pieces, text[done:]]), document.name).data if pieces else document.data


def _prints_differently(word: str) -> bool:
    """As the file mode 000644, the version 1.10 and the time 12:30 do."""
    try:
        return str(plain_value(word)) != word
    except ValueError:
        return False


def _has_aws_type(schema: Node) -> bool:
    return isinstance(schema, dict) and str(schema.get("Type")).startswith(("AWS::", "List<"))


def _refers_as_only_aws_can(node: Node) -> bool:
    if isinstance(node, dict) and len(node) == 1:
        name, attribute = node.get("Ref"), node.get("Fn::GetAtt")
        if isinstance(name, str):
            return name.startswith("AWS::") and name not in _HEAT_PSEUDO_PARAMETERS
        if isinstance(attribute, str) or (isinstance(attribute, list) and len(attribute) > 2):
            return True
    for child in node.values() if isinstance(node, dict) else node:
        if isinstance(child, (dict, list)) and _refers_as_only_aws_can(child):
            return True
    return False
