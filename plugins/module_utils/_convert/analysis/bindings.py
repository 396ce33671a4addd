"""Parameter values that may be folded into a template."""

from __future__ import annotations

from collections.abc import Callable
from typing import Any

from ..._language.calls import Node, data_map, section, without
from ..._language.parameters import is_hidden, parameter_value, satisfies
from ..._language.scope import CallError, Scope, Unknown
from .model import Model

#: Gives the value that a parameter is bound to, as `checked_value` makes it, or raises Unknown.
Lookup = Callable[[str], Node]

# On a list, `allowed_values` checks each item, and a json parameter cannot have it at all.
_PINNABLE = ("string", "number", "boolean")


class BoundScope(Scope):
    """Knows the bound parameters, and remembers which of them were asked for."""

    def __init__(self, model: Model, lookup: Lookup) -> None:
        self.model, self.lookup = model, lookup
        self.used: dict[str, Node] = {}

    def parameter(self, name: str) -> Node:
        schema = self.model.parameter(name)
        if not schema or is_hidden(schema):
            return super().parameter(name)
        self.used[name] = self.lookup(name)
        return self.used[name]


def checked_value(model: Model, name: str, raw: Node) -> Node:
    """The value that Heat makes of an input. Raises Unknown for one that it rejects."""
    type_name = model.parameter(name).get("type")
    try:
        value = parameter_value(type_name, raw)
    except CallError:
        raise Unknown(f'the parameter "{name}", whose bound value is not a valid {type_name}', name) from None
    for rule, args in model.constraints(name):
        if not satisfies(value, str(type_name), rule, args):
            raise Unknown(f'the parameter "{name}", whose bound value breaks its {rule} constraint', name)
    return value


def can_be_pinned(schema: dict[str, Any]) -> bool:
    return schema.get("type") in _PINNABLE


def pin(schema: dict[str, Any], value: Node) -> dict[str, Any]:
    """Make any other value fail loudly."""
    if schema.get("default") is not None and not satisfies(
        value, schema["type"], "allowed_values", [schema["default"]]
    ):
        schema = {**schema, "default": value}
    constraint = {"allowed_values": [value]}
    existing = schema["constraints"] if isinstance(schema.get("constraints"), list) else []
    return schema if constraint in existing else {**schema, "constraints": [*existing, constraint]}


def settle_parameters(template: dict[str, Any], folded: dict[str, Node]) -> dict[str, Any]:
    """Pin each parameter that was folded in, or remove it where its type cannot be pinned."""
    parameters = section(template, "parameters")
    removed = [name for name in folded if not can_be_pinned(parameters[name])]
    kept = {
        name: pin(schema, folded[name]) if name in folded else schema
        for name, schema in without(parameters, *removed).items()
    }
    template = {**template, "parameters": data_map(kept)}
    if removed and isinstance(groups := template.get("parameter_groups"), list):
        # Heat rejects a group that is empty or names a parameter that does not exist.
        remaining = (_without_members(group, removed) for group in groups)
        template["parameter_groups"] = [group for group in remaining if group]
    return template


def _without_members(group: Node, names: list[str]) -> Node:
    members = group.get("parameters") if isinstance(group, dict) else None
    if not isinstance(members, list) or not any(name in members for name in names):
        return group
    members = [name for name in members if name not in names]
    return {**group, "parameters": members} if members else None
