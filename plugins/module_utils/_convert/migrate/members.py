"""A group has one definition for its members. Where a member needs several resources, they go in a nested template."""

from __future__ import annotations

import re
from collections.abc import Collection
from typing import Any

from ..._language.calls import Node, call_name, calls_in, map_children
from ..._language.definitions import INDEX_VARIABLE
from ..._language.functions.conditions import OMITTED
from ..cloudformation.branches import is_choice, present
from ..cloudformation.values import parameter_schema, parameter_type, unused_name
from .draft import Draft
from .repointing import NAMING, named_in


def attributes_in_use(draft: Draft, member: str) -> list[str]:
    """Those of its migration that the template names in any way on its group, such as in resource.0.NAME."""
    group = member
    while group in draft.groups:
        group = draft.groups[group]
    calls = (args for _path, _function, args in calls_in(draft.template, ("get_attr",)) if isinstance(args, list))
    words = {word for args in calls if args[:1] == [group] for step in args[1:] for word in str(step).split(".")}
    return [attribute for attribute in draft.migrations[member].attributes if attribute in words]


def nested(draft: Draft, group: str, resources: dict[str, Any], outputs: dict[str, Node]) -> Node:
    """The definition of a member, which names a new template. What comes from outside becomes a parameter."""
    lifter = _Lifter(draft, resources, draft.properties[group].get("index_var", INDEX_VARIABLE))
    inner = {name: lifter.definition(body) for name, body in resources.items()}
    values = {name: {"value": lifter.lifted(value)} for name, value in outputs.items()}
    sections = {"parameters": lifter.parameters, "resources": inner, "outputs": values}
    template = {"description": f"One member of {group}.", **{key: part for key, part in sections.items() if part}}
    return present({"type": draft.add_template(f"{group}_member", template), "properties": lifter.passed or OMITTED})


class _Lifter:
    def __init__(self, draft: Draft, inside: Collection[str], index: Node) -> None:
        self._draft, self._inside, self._index = draft, inside, index
        self.parameters: dict[str, Any] = {}
        self.passed: dict[str, Node] = {}

    def definition(self, body: dict[str, Any]) -> dict[str, Any]:
        def lift(key: str, node: Node) -> Node:
            return self._condition(node) if key == "condition" else self.lifted(node)

        lifted: dict[str, Any] = map_children(body, lift)
        return lifted

    def lifted(self, node: Node) -> Node:
        if isinstance(node, str) and isinstance(self._index, str) and self._index in node:
            return self._parameter("indexed", {"type": "string"}, node)
        if is_choice(node):
            return {"if": [self._condition(node["if"][0]), *map(self.lifted, node["if"][1:])]}
        function = call_name(node, (*NAMING, "get_param"))
        if function is None or (function != "get_param" and any(name in self._inside for name in named_in(node))):
            return map_children(node, lambda _key, child: self.lifted(child))
        args = node[function]
        wanted = "_".join(word for word in (args if isinstance(args, list) else [args]) if isinstance(word, str))
        declared = self._draft.parameters | self._draft.new_parameters
        if function == "get_param" and isinstance(args, list) and len(args) == 2:
            is_item = parameter_type({"get_param": args[0]}, declared) == "comma_delimited_list"
            if is_item and not declared[args[0]].get("hidden"):
                return self._parameter(f"{wanted}_item", {"type": "string"}, node)
        schema = parameter_schema(node, declared)
        if schema or function == "get_resource":
            kept = {key: schema[key] for key in ("type", "hidden") if key in schema}
            return self._parameter(wanted, kept or {"type": "string"}, node)
        # Its type is not known, and only a map carries any value as it is.
        name = self._parameter(wanted, {"type": "json"}, {"value": node})["get_param"]
        return {"get_param": [name, "value"]}

    def _condition(self, condition: Node) -> Node:
        wanted = condition if isinstance(condition, str) else "condition"
        return self._parameter(wanted, {"type": "boolean"}, {"if": [condition, True, False]})

    def _parameter(self, wanted: str, schema: dict[str, Any], value: Node) -> Node:
        name = next((name for name, passed in self.passed.items() if passed == value), None)
        name = name or unused_name(re.sub(r"\W+", "_", wanted) or "value", self.passed, self._inside)
        self.parameters[name], self.passed[name] = schema, value
        return {"get_param": name}
