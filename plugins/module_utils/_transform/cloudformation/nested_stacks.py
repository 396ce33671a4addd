"""AWS::CloudFormation::Stack. Heat fetches its template over HTTP only, so a file on disk becomes the type."""

from __future__ import annotations

from typing import Any

from ..._language.calls import Node, Path, call_name, is_map, section
from ..._language.definitions import CLOUDFORMATION_STACK
from ..._source.includes import is_url
from .source import Source

_TYPE_SUFFIXES = (".yaml", ".template")


def local_template(source: Source, resource: str) -> str | None:
    url = section(source.resources[resource], "Properties").get("TemplateURL")
    if not isinstance(url, str):
        return None
    file = url.removeprefix("file://")
    return None if is_url(file) else file


def nested_stack(source: Source, name: str, resource: dict[str, Any], path: Path) -> dict[str, Any]:
    """The translated resource, with its template as its type if that is on disk."""
    file = local_template(source, name)
    if not file:
        source.report.warning(
            "nested-stack",
            (*path, "Properties", "TemplateURL"),
            "Heat fetches this template itself, so it is not converted and must be one that Heat reads. "
            "To convert it too, give the path of a file on disk.",
        )
        return resource
    properties = resource["properties"]
    for key in properties:
        _check_property(source, key, properties[key], (*path, "Properties", key))
    type_name = file if file.endswith(_TYPE_SUFFIXES) else f"{file}.yaml"
    if type_name != file:
        source.renamed_files[type_name] = file
    source.report.info("nested-stack", path, f'The nested stack becomes a resource of the type "{type_name}".')
    nested = {**resource, "type": type_name, "properties": properties.get("Parameters")}
    if is_map(nested["properties"]):
        source.origins.mark(nested["properties"], (*path, "Properties", "Parameters"))
    else:
        del nested["properties"]
    return nested


def _check_property(source: Source, key: Node, value: Node, path: Path) -> None:
    if key == "TimeoutInMinutes":
        message = "TimeoutInMinutes is dropped: a template used as a type shares the time limit of its parent."
        source.report.warning("nested-stack", path, message)
    elif key == "Parameters" and value is not None and (call_name(value) or not isinstance(value, dict)):
        message = "These parameters become properties, which must be a map written out. Name each parameter."
        source.refuse("nested-stack", path, message)
    elif key not in ("TemplateURL", "Parameters"):
        source.refuse("aws-property", path, f'Heat\'s {CLOUDFORMATION_STACK} has no property "{key}". Remove it.')
