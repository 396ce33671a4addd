"""Telling the templates that a cloud cannot read, or would misread."""

from __future__ import annotations

from collections.abc import Iterator

from ..._errors import SourceError
from ..._language.calls import calls_in, section
from ..._language.versions import (
    AWS_CFN,
    AWS_KEY,
    HEAT_CFN_KEY,
    HOT_KEY,
    NEWTON,
    TOSCA_KEY,
    find_hot_version,
    unknown_version,
    version_of,
)
from ..._source.document import Document
from ..client.capabilities import Capabilities

_SECTIONS = {AWS_KEY, HEAT_CFN_KEY, "Description", "Mappings", "Parameters", "Conditions", "Resources", "Outputs"}
_PARAMETER_TYPES = ("String", "Number", "CommaDelimitedList", "Json", "Boolean")
_PSEUDO_PARAMETERS = ("AWS::StackId", "AWS::StackName", "AWS::Region")


def obstacle(document: Document, cloud: Capabilities) -> str | None:
    """Why this template needs converting, as the end of a sentence that starts with its name."""
    data = document.data
    if TOSCA_KEY in data:
        return "is TOSCA"
    if HOT_KEY in data:
        if cloud.reads(data[HOT_KEY]):
            return None
        if not find_hot_version(data[HOT_KEY]):
            raise SourceError(document.name, document.line_of((HOT_KEY,)), unknown_version(data[HOT_KEY]))
        return f"is HOT {data[HOT_KEY]}, and the cloud's newest version is {cloud.newest_version}"
    if not data.keys() & {AWS_KEY, HEAT_CFN_KEY, "Resources"}:
        raise SourceError(document.name, 1, f"This is not a template: it has no {HOT_KEY}. Check the file.")
    feature = next(_aws_features(document, cloud), None)
    return feature and f"is CloudFormation with {feature}, which this Heat does not know"


def _aws_features(document: Document, cloud: Capabilities) -> Iterator[str]:
    data = document.data
    yield from (f"the tag {tag}" for tag, _line in document.short_tags)
    version = version_of(data)
    if version is None:
        yield "no version line, or a version"
        return
    has_conditions = version is AWS_CFN and cloud.newest_version >= NEWTON
    yield from (f"the section {key}" for key in data if key not in _SECTIONS)
    if "Conditions" in data and not has_conditions:
        yield "the section Conditions"
    known = version.functions | version.condition_functions
    yield from sorted(key for key in map(str, document.single_keys) if key.startswith("Fn::") and key not in known)
    if any(calls_in(section(data, "Conditions"), ("Condition",))):
        yield "a condition that names another"
    for _path, name, args in calls_in(data, ("Ref", "Fn::GetAtt")):
        if isinstance(args, str) and name == "Fn::GetAtt":
            yield "the dotted form of Fn::GetAtt"
        elif isinstance(args, str) and args.startswith("AWS::") and args not in _PSEUDO_PARAMETERS:
            yield args
    for schema in section(data, "Parameters").values():
        if isinstance(schema, dict) and schema.get("Type", "String") not in _PARAMETER_TYPES:
            yield f"the parameter type {schema['Type']}"
    if any(isinstance(output, dict) and "Export" in output for output in section(data, "Outputs").values()):
        yield "Export"
