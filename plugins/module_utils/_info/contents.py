"""What one template declares and uses."""

from __future__ import annotations

import math
from collections import Counter
from collections.abc import Iterator
from typing import Any

from .._convert.tree.loading import LoadedTemplate
from .._language.calls import Node, Path, map_children, path_text, section
from .._language.parameters import is_hidden
from .._language.types.availability import first_unusable
from .._language.types.lookup import find_type
from .._language.types.successors import substitute
from .._language.versions import ANY_HOT, AWS_CFN, AWS_KEY, HEAT_CFN_KEY, HOT_KEY, HOT_VERSIONS, TOSCA_KEY, version_of
from .._source.includes import resource_types
from .._stack.environment import Environment
from .graph import mermaid, resources_of
from .usage import Usage


def usage_of(source: LoadedTemplate) -> Usage:
    """TOSCA is described by the HOT that it becomes, since that is what a cloud has to run."""
    data = source.document.data
    if source.language == "hot":
        return Usage(data, source.model.version)
    if source.language == "cloudformation":
        return Usage(data, version_of(data) or AWS_CFN)
    return Usage(source.model.template, ANY_HOT)


def contents_of(source: LoadedTemplate, usage: Usage) -> dict[str, Any]:
    data, key = source.document.data, usage.version.key
    parameters, outputs = usage.section("parameters"), usage.section("outputs")
    resources = resources_of(usage)
    return {
        "language": source.language,
        "version": next(
            (str(data[each]) for each in (HOT_KEY, TOSCA_KEY, AWS_KEY, HEAT_CFN_KEY) if each in data), None
        ),
        "parameters": {str(name): _for_json(_parameter(section(parameters, name), usage)) for name in parameters},
        "outputs": {
            str(name): {"description": _for_json(section(outputs, name).get(key("description")))} for name in outputs
        },
        "resources": resources,
        "types": dict(sorted(Counter(name for _path, name in _types(usage)).items())),
        "functions": dict(sorted(usage.functions.items())),
        "calls_read_as_data": [
            {"function": name, "since": _first_version(name, usage), **_place(source, usage, path)}
            for path, name in usage.lookalikes()
        ],
        "graph": mermaid(resources),
    }


def outdated_types(source: LoadedTemplate, usage: Usage) -> list[dict[str, Any]]:
    """A type that an environment maps is judged by what it is mapped to."""
    return [
        {"type": name, **facts, **_place(source, usage, path)}
        for path, name in _types(usage)
        if (facts := _outdated(_mapped(source, name, path)))
    ]


def _mapped(source: LoadedTemplate, name: str, path: Path) -> str:
    """Heat's own aliases are not followed here, since an alias can be outdated itself."""
    if not source.model.environment.data:
        return name
    found = source.model.defined({"type": name}, path).type
    return name if found == Environment().resolve(name) else found


def _parameter(schema: dict[str, Any], usage: Usage) -> dict[str, Any]:
    key = usage.version.key
    default, hidden = schema.get(key("default")), is_hidden(schema)
    described = {
        "type": schema.get(key("type")),
        "description": schema.get(key("description")),
        "required": default is None,
        "hidden": hidden,
    }
    return described if hidden or default is None else {**described, "default": default}


def _for_json(value: Node) -> Node:
    """JSON has no infinity and no NaN. They become text that Heat takes for the same number."""
    if isinstance(value, float) and not math.isfinite(value):
        return str(value)
    return map_children(value, lambda _key, child: _for_json(child))


def _types(usage: Usage) -> Iterator[tuple[Path, str]]:
    key = usage.version.key
    for name, definition in usage.section("resources").items():
        if usage.version.is_hot:
            yield from resource_types((key("resources"), name), definition)
        elif isinstance(definition, dict) and isinstance(type_name := definition.get(key("type")), str):
            yield (key("resources"), name, key("type")), type_name


def _outdated(name: str) -> dict[str, str | None] | None:
    """`since` is the first release in which the type no longer works."""
    schema, other = find_type(name), substitute(name)
    if since := first_unusable(name):
        return {"state": "stub" if schema and schema.stub else "removed", "since": since.name, "substitute": other}
    return {"state": "deprecated", "since": None, "substitute": other} if other else None


def _first_version(function: str, usage: Usage) -> str | None:
    """The later version in which this would be a call."""
    later = (version for version in HOT_VERSIONS.values() if version.date > usage.version.date)
    return next((version.date for version in later if usage.version.is_hot and function in version.functions), None)


def _place(source: LoadedTemplate, usage: Usage, path: Path) -> dict[str, Any]:
    as_written = usage.template is source.document.data
    position, where = (source.document.position_of(path), path_text(path)) if as_written else source.report.place(path)
    return {"line": position.line, "path": where}
