"""A HOT template as the rules see it: what it declares, and what stands behind each resource."""

from __future__ import annotations

import os
from collections.abc import Callable, Iterator
from typing import Any, Literal, NamedTuple

from ..._language.budget import Budget
from ..._language.calls import Node, is_map, section
from ..._language.definitions import CHAIN, GROUP, MEMBER_PROPERTY, SCALING_GROUP
from ..._language.evaluator import Evaluator
from ..._language.parameters import constraints, parameter_value
from ..._language.scope import CallError, Scope, Unknown
from ..._language.shapes import Shape
from ..._language.types.successors import without_quantum
from ..._language.versions import ANY_HOT, OCATA, Version
from ..._source.environment import Registry
from ..._source.includes import is_url, locate, names_template

Kind = Literal["plain", "nested", "group", "scaling group", "chain", "unseen"]
_KINDS: dict[str, Kind] = {GROUP: "group", SCALING_GROUP: "scaling group", CHAIN: "chain"}


class Model:
    def __init__(
        self,
        template: dict[str, Any],
        version: Version,
        path: str,
        registry: Registry,
        open_child: Callable[[str], Model | None],
    ) -> None:
        #: Whatever its version takes for data is marked, so any other function name in it is a call.
        self.template = template
        self.version, self.path, self.registry, self.open_child = version, path, registry, open_child
        self.parameters = section(template, "parameters")
        self.resources = section(template, "resources")
        self.outputs = section(template, "outputs")
        #: Shapes that were worked out for expressions that others refer to, by the id of the expression.
        self.shapes: dict[int, Shape] = {}
        self._json_defaults: dict[str, Node] = {}
        # Rules chain, so what one of them writes may call a function that the source version lacks.
        self._dialect = version._replace(functions=ANY_HOT.functions)

    def evaluator(self, scope: Scope | None = None, budget: Budget | None = None) -> Evaluator:
        return Evaluator(self.template, self._dialect, scope or Scope(), budget)

    def literal(self, node: Node) -> Node:
        """The value of an expression that needs no input, otherwise None."""
        if not isinstance(node, (dict, list)):
            return node
        try:
            return self.evaluator().value(node)
        except (Unknown, CallError):
            return None

    def parameter(self, name: Node) -> dict[str, Any]:
        return section(self.parameters, name) if isinstance(name, str) else {}

    def json_default(self, name: str) -> Node:
        """Raises CallError if it is not JSON."""
        if name not in self._json_defaults:
            default = self.parameter(name).get("default")
            self._json_defaults[name] = {} if default is None else parameter_value("json", default)
        return self._json_defaults[name]

    def constraints(self, name: str) -> Iterator[tuple[str, Node]]:
        return constraints(self.parameter(name), modulo=self.version.date >= OCATA)

    def resource(self, name: Node) -> Resource:
        name = self.literal(name)
        return self.defined(self.resources.get(name), name) if isinstance(name, str) else self.defined(None)

    def defined(self, definition: Node, name: str | None = None) -> Resource:
        type_name = self.literal(definition.get("type")) if is_map(definition) else None
        if not isinstance(type_name, str):
            return Resource("unseen", "", {}, self)
        type_name = without_quantum(self.registry.resolve(type_name, name))
        kind = "nested" if names_template(type_name) else _KINDS.get(type_name, "plain")
        return Resource(kind, type_name, section(definition, "properties"), self)


class Resource(NamedTuple):
    kind: Kind
    #: After the environments have had their say.
    type: str
    properties: dict[str, Any]
    #: The template in which the properties are written.
    model: Model

    @property
    def file(self) -> str | None:
        if self.kind != "nested" or is_url(self.type):
            return None
        return os.path.abspath(locate(self.type, self.model.path))

    @property
    def child(self) -> Model | None:
        return self.model.open_child(file) if (file := self.file) else None

    def inner(self, name: str) -> Resource:
        """The resource that the attribute `resource.<name>` reaches."""
        if child := self.child:
            return child.resource(name)
        return self.model.defined(self.properties.get(MEMBER_PROPERTY.get(self.type, "")))
