"""The template's own Metadata, of which HOT has a place only for parameter groups and labels."""

from __future__ import annotations

from typing import Any

from ..._language.calls import Node, Path, section
from ..._language.functions.conditions import OMITTED
from .branches import present
from .source import CfnSource

_INTERFACE = "AWS::CloudFormation::Interface"


def parameter_groups(source: CfnSource, metadata: dict[Any, Any]) -> list[Node]:
    """Give the groups, and put the labels on the parameters."""
    for key in metadata:
        if key != _INTERFACE:
            message = f'HOT has no template metadata, so "{key}" is dropped. It does not affect the stack.'
            source.report.info("template-metadata", ("Metadata", key), message)
    interface, path = section(metadata, _INTERFACE), ("Metadata", _INTERFACE)
    for name, label in section(interface, "ParameterLabels").items():
        if _is_declared(source, name, (*path, "ParameterLabels", name)) and _text_of(label) is not OMITTED:
            source.parameters[name]["label"] = _text_of(label)

    groups: list[Node] = []
    grouped: set[str] = set()
    for index, group in enumerate(_list_at(interface, "ParameterGroups")):
        place = (*path, "ParameterGroups", index)
        members = []
        for name in _list_at(group, "Parameters"):
            if not _is_declared(source, name, place):
                continue
            if name in grouped:
                message = f'HOT allows a parameter in one group only, so "{name}" stays in its first.'
                source.report.warning("parameter-group", place, message)
            else:
                members.append(name)
                grouped.add(name)
        if members:
            entry = present({"label": _text_of(group.get("Label")), "parameters": members})
            groups.append(source.origins.mark(entry, place))
    source.origins.mark(groups, ("Metadata",))
    return groups


def _is_declared(source: CfnSource, name: Node, path: Path) -> bool:
    if isinstance(name, str) and name in source.parameters:
        return True
    source.report.warning("parameter-group", path, f'"{name}" is no parameter, and is left out.')
    return False


def _list_at(node: Node, key: str) -> list[Node]:
    found = node.get(key) if isinstance(node, dict) else None
    return found if isinstance(found, list) else []


def _text_of(label: Node) -> Node:
    text = label.get("default") if isinstance(label, dict) else label
    return OMITTED if text is None or isinstance(text, (dict, list)) else str(text)
