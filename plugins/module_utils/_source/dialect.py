"""What kind of file this is, and whether a Heat can read it as it is."""

from __future__ import annotations

from collections.abc import Iterator
from typing import Any

from .._language.calls import Path, calls_in, section
from .._language.parameters import AWS_PSEUDO_PARAMETERS, PARAMETER_TYPES
from .._language.releases import Release
from .._language.versions import (
    AWS_CFN,
    AWS_KEY,
    CLOUDFORMATION_KEYS,
    HEAT_CFN_KEY,
    HOT_KEY,
    NEWTON,
    TOSCA_KEY,
    version_of,
)
from .document import Document
from .environment import ENVIRONMENT_SECTIONS, registry_entries

_SECTIONS = {AWS_KEY, HEAT_CFN_KEY, "Description", "Mappings", "Parameters", "Conditions", "Resources", "Outputs"}
_AWS_SECTIONS = ("Metadata", "Rules", "Transform")
_EVALUATED = ("Conditions", "Resources", "Outputs")
_NOT_IN_HEATS_CONDITIONS = ("Condition", "Fn::Join", "Fn::Select", "Fn::Split")
_PARAMETER_TYPES = tuple(map(AWS_CFN.key, PARAMETER_TYPES))
_REGISTRY_KEYS = {"hooks": "kilo", "restricted_actions": "mitaka"}


def is_environment(data: dict[Any, Any]) -> bool:
    """`parameters` alone is an environment, unless it holds definitions as a template's does."""
    if data.keys() & {HOT_KEY, TOSCA_KEY, *CLOUDFORMATION_KEYS, "resources", "outputs"}:
        return False
    values = section(data, "parameters").values()
    has_values = not values or not all(isinstance(value, dict) and "type" in value for value in values)
    return any(key in data for key in ENVIRONMENT_SECTIONS if key != "parameters") or (
        "parameters" in data and has_values
    )


def too_new_for(environment: dict[Any, Any], engine: Release) -> Iterator[tuple[Path, str]]:
    """Each part of an environment that the engine lacks, with the release that brought it."""
    used = [((key,), ENVIRONMENT_SECTIONS.get(key)) for key in environment]
    used += [(path, _REGISTRY_KEYS.get(path[-1])) for path, _value in registry_entries(environment)]
    return ((path, since) for path, since in used if since and not engine.has(since))


def foreign_language(document: Document, newest_version: str) -> str | None:
    """What a template is that must be converted to HOT, as the end of "it is"."""
    data = document.data
    if TOSCA_KEY in data:
        return "TOSCA"
    if HOT_KEY in data or not data.keys() & CLOUDFORMATION_KEYS:
        return None
    feature = next(aws_features(document, newest_version), None)
    return feature and f"CloudFormation with {feature}"


def aws_features(document: Document, newest_version: str) -> Iterator[str]:
    """What a CloudFormation template has that a Heat with this newest HOT version does not know."""
    yield from signs_of_aws(document)
    data = document.data
    if (version := version_of(data)) is None:
        yield "a version"
        return
    yield from (f"the section {key}" for key in data if key not in _SECTIONS)
    if "Conditions" in data and not (version is AWS_CFN and newest_version >= NEWTON):
        yield "the section Conditions"
    known = version.functions | version.condition_functions
    yield from sorted(key for key in map(str, document.single_keys) if key.startswith("Fn::") and key not in known)
    yield from _beyond_heat([data.get(name) for name in _EVALUATED])
    yield from (f"the parameter type {name}" for name in _parameter_types(data) if name not in _PARAMETER_TYPES)
    if any(isinstance(output, dict) and "Export" in output for output in section(data, "Outputs").values()):
        yield "Export"


def signs_of_aws(document: Document) -> Iterator[str]:
    """Those features which show that the template can only have run on AWS. The others may be plain mistakes."""
    data = document.data
    yield from (f"the tag {tag}" for tag, _line in document.short_tags)
    if HEAT_CFN_KEY in data:
        # AWS has no such format, so only what Heat cannot parse is a sign.
        return
    if AWS_KEY not in data:
        yield "no version line"
    if "Fn::Sub" in document.single_keys:
        yield "Fn::Sub"
    yield from (f"the section {name}" for name in _AWS_SECTIONS if name in data)
    yield from (f"the parameter type {name}" for name in _parameter_types(data) if name.startswith(("AWS::", "List<")))
    for _path, name, _args in calls_in(list(section(data, "Conditions").values()), _NOT_IN_HEATS_CONDITIONS):
        yield "a condition that names another" if name == "Condition" else f"{name} in a condition"
    yield from _beyond_heat([data.get(name) for name in _EVALUATED])


def _parameter_types(data: dict[Any, Any]) -> list[str]:
    return [str(each.get("Type", "String")) for each in section(data, "Parameters").values() if isinstance(each, dict)]


def _beyond_heat(node: Any) -> Iterator[str]:
    """References that Heat cannot follow."""
    pending = [node]
    while pending:
        node = pending.pop()
        if isinstance(node, dict) and len(node) == 1:
            name, attribute = node.get("Ref"), node.get("Fn::GetAtt")
            if isinstance(name, str) and name.startswith("AWS::") and name not in AWS_PSEUDO_PARAMETERS:
                yield name
            elif isinstance(attribute, str) or (isinstance(attribute, list) and len(attribute) > 2):
                yield "Fn::GetAtt with dots, or with more than two arguments"
        pending += [
            each for each in (node.values() if isinstance(node, dict) else node) if isinstance(each, (dict, list))
        ]
