"""What a template passes to a nested one, which is migrated too."""

from __future__ import annotations

from ...._language.calls import Node, section
from ..draft import Draft
from .names import mapped, with_own_ids
from .ways_in import check_passed_subnets

#: These describe the cloud, so all the templates of a tree share them.
_SHARED = ("external_network", "availability_zones", "default_subnet")


def passed_down(draft: Draft, name: str, definition: dict[str, Node]) -> dict[str, Node]:
    """Its properties. Each parameter that the nested template now asks for is one of this template too."""
    child, given = draft.below(definition["type"], name), section(definition, "properties")
    if child:
        check_passed_subnets(draft, name, child)
    properties = {}
    for key, node in given.items():
        kind = child.mapped_parameters.get(key) if child else None
        properties[key] = mapped(draft, name, kind, node) if kind else with_own_ids(draft, name, node)
    asked = {key: schema for key, schema in child.asked_parameters.items() if key not in given} if child else {}
    for key, schema in asked.items():
        properties[key] = draft.add_parameter(key if key in _SHARED else f"{name}_{key}", schema)
    if asked:
        names = ", ".join(properties[key]["get_param"] for key in asked)
        draft.differs(name, f"These new parameters are passed to its template: {names}")
    return properties
