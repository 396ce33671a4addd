"""AWS::CloudFormation::Stack. Heat fetches its template over HTTP only, so a file on disk becomes the type."""

from __future__ import annotations

import os
import re
from typing import Any

from ..._errors import SourceError
from ..._language.calls import Node, Path, call_name, data_map, is_map, section
from ..._language.definitions import CLOUDFORMATION_STACK
from ..._language.evaluator import stored_key
from ..._source.document import read_document
from ..._source.includes import as_type_name, is_url, locate
from .branches import map_branches
from .parameters import STORED_VALUE
from .source import CfnSource
from .values import aws_text, is_text, parameter_type, printed, trimmed_list


def local_template(source: CfnSource, resource: str) -> str | None:
    definition = source.resources[resource]
    return template_on_disk(definition) or (_copy_on_disk(source, definition) if source.migrates else None)


def _copy_on_disk(source: CfnSource, definition: Node) -> str | None:
    """AWS takes a template only from a URL, so people upload their folder. This is the file that the URL ends in."""
    url, parent = section(definition, "Properties").get("TemplateURL"), source.report.document.name
    steps = _fixed_end(url).split("/")
    endings = ("/".join(steps[start:]) for start in range(len(steps)) if {"", ".."}.isdisjoint(steps[start:]))
    files = (file for file in endings if os.path.isfile(locate(file, parent)))
    return next((file for file in files if os.path.abspath(locate(file, parent)) != os.path.abspath(parent)), None)


def _fixed_end(url: Node) -> str:
    function = call_name(url, ("Fn::Join", "Fn::Sub"))
    if function == "Fn::Sub":
        url = url[function][0] if isinstance(url[function], list) and url[function] else url[function]
    elif function:
        url = url[function]
        while isinstance(url, list) and url:
            url = url[-1]
    return url.rpartition("}")[2] if isinstance(url, str) else ""


def template_on_disk(definition: Node) -> str | None:
    url = section(definition, "Properties").get("TemplateURL")
    if not isinstance(url, str):
        return None
    file = url.removeprefix("file://")
    return None if is_url(file) else file


def nested_stack(source: CfnSource, name: str, resource: dict[str, Any], path: Path) -> dict[str, Any]:
    """The translated resource, with its template as its type if that is on disk."""
    file = local_template(source, name)
    if not file and source.migrates:
        message = "This template has to be migrated too. Put its file beside this one, or give its path on disk."
        source.refuse("nested-stack", (*path, "Properties", "TemplateURL"), message)
        return resource
    if not file:
        source.report.warning(
            "nested-stack",
            (*path, "Properties", "TemplateURL"),
            "Heat fetches this template itself, so it is not converted and must be one that Heat reads. "
            "To convert it too, give the path of a file on disk.",
        )
        return resource
    if not template_on_disk(source.resources[name]):
        message = f'Nothing is fetched from this URL. The file "{file}" on disk is migrated in its place.'
        source.report.warning("differs", (*path, "Properties", "TemplateURL"), message)
    properties = resource["properties"]
    for key in properties:
        _check_property(source, key, properties[key], (*path, "Properties", key))
    type_name = as_type_name(file)
    if type_name != file:
        source.renamed_files[type_name] = file
    source.report.info("nested-stack", path, f'The nested stack becomes a resource of the type "{type_name}".')
    nested = {**resource, "type": type_name, "properties": properties.get("Parameters")}
    if is_map(nested["properties"]):
        if file not in source.nested_types:
            source.nested_types[file] = _parameter_types(source, file)
        place, types = (*path, "Properties", "Parameters"), source.nested_types[file]
        passed = {
            key: _passed(source, node, types.get(stored_key(key), ""), (*place, key))
            for key, node in nested["properties"].items()
        }
        nested["properties"] = source.origins.mark(data_map(passed), place)
    else:
        del nested["properties"]
    return nested


def _parameter_types(source: CfnSource, file: str) -> dict[str, str]:
    try:
        parameters = section(read_document(locate(file, source.report.document.name)).data, "Parameters")
    except SourceError:
        # The child's own conversion reports it.
        return {}
    return {stored_key(name): str(section(parameters, name).get("Type")) for name in parameters}


def _passed(source: CfnSource, node: Node, type_name: str, path: Path) -> Node:
    """A nested stack reads any value from its text. A template used as a type is stricter, as properties are."""
    stored = re.fullmatch(STORED_VALUE, type_name)
    # A migration maps the key of an image.
    if stored and not (source.migrates and stored[1] == "AWS::EC2::Image::Id"):
        message = (
            "AWS takes this for a key in its Parameter Store, which has no counterpart in Heat. "
            f"Pass the value itself, and change the type in the nested template to {stored[1]}."
        )
        return source.refuse("parameter-store", path, message)
    if type_name == "CommaDelimitedList" or type_name.startswith("List<"):
        return map_branches(node, lambda leaf: _as_list(source, leaf, path))
    return node if type_name == "Number" else map_branches(node, lambda leaf: _number_as_text(source, leaf))


def _number_as_text(source: CfnSource, node: Node) -> Node:
    if parameter_type(node, source.parameters) == "number":
        return printed(node)
    return aws_text(node) if type(node) in (int, float) else node


def _as_list(source: CfnSource, node: Node, path: Path) -> Node:
    if isinstance(node, list):
        if any(isinstance(item, str) and "," in item for item in node):
            message = "Heat would split this list's items at their commas. Give the nested parameter the type Json."
            return source.refuse("nested-stack", path, message)
        return [map_branches(item, lambda leaf: _number_as_text(source, leaf)) for item in node]
    if not (source.aws_dialect and is_text(node, source.parameters)):
        return _number_as_text(source, node)
    # AWS trims each item, and Heat does not.
    if isinstance(node, str):
        return trimmed_list(node)
    is_tight = call_name(node) == "Fn::Join" and node["Fn::Join"][0] == ","
    return node if is_tight else {"Fn::Replace": [{", ": ","}, node]}


def _check_property(source: CfnSource, key: Node, value: Node, path: Path) -> None:
    if key == "TimeoutInMinutes":
        message = "TimeoutInMinutes is dropped: a template used as a type shares the time limit of its parent."
        source.report.warning("nested-stack", path, message)
    elif key == "Tags" and source.migrates:
        source.report.warning("differs", path, "Tags are left out, because a template used as a type has none.")
    elif key == "Parameters" and value is not None and (call_name(value) or not isinstance(value, dict)):
        message = "These parameters become properties, which must be a map written out. Name each parameter."
        source.refuse("nested-stack", path, message)
    elif key not in ("TemplateURL", "Parameters"):
        source.refuse("aws-property", path, f'Heat\'s {CLOUDFORMATION_STACK} has no property "{key}". Remove it.')
