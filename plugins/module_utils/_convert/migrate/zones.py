"""`Fn::GetAZs` as a parameter, since only the cloud knows its zones and no function of HOT asks it."""

from __future__ import annotations

from typing import Any

from ..._language.calls import Node, Path, call_name, map_children
from ..._language.functions.conditions import OMITTED
from .draft import Draft


def with_zones_given(draft: Draft, template: dict[str, Any]) -> dict[str, Any]:
    zones = list(dict.fromkeys(map(str, (draft.options.mapping.get("zones") or {}).values())))
    # A template that ran on Heat may be nested, where nobody passes a new parameter. Nova's first zone is "nova".
    zones = zones or ([] if draft.is_for_aws else ["nova"])
    schema = {"type": "comma_delimited_list", "description": "The availability zones.", "default": zones or OMITTED}

    def given(node: Node, path: Path) -> Node:
        if call_name(node) != "Fn::GetAZs":
            return map_children(node, lambda key, child: given(child, (*path, key)))
        call = draft.add_parameter("availability_zones", schema)
        value = f"Its default is {', '.join(zones)}" if zones else "It is required"
        draft.report.warning("differs", path, f"Fn::GetAZs becomes the parameter {call['get_param']}. {value}.")
        return call

    changed: dict[str, Any] = map_children(
        template, lambda key, part: given(part, (key,)) if key in ("resources", "outputs") else part
    )
    return changed
