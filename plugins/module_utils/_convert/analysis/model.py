"""A HOT template as the rules see it: what it declares, and what stands behind each resource."""

from __future__ import annotations

import os
from collections.abc import Callable, Iterator
from functools import reduce
from typing import Any, Literal, NamedTuple

from ..._language.budget import Budget
from ..._language.calls import Node, Path, call_name, is_map, section
from ..._language.definitions import CHAIN, GROUP, MEMBER_PROPERTY, REMOTE_STACK, SCALING_GROUP, alternatives
from ..._language.evaluator import Evaluator
from ..._language.lookup import follow
from ..._language.parameters import constraints, parameter_value
from ..._language.scope import CallError, Scope, Unknown
from ..._language.shapes import Shape
from ..._language.versions import ANY_HOT, OCATA, Version
from ..._source.includes import is_url, locate, names_template, resource_types
from ..._stack.environment import Environment

Kind = Literal["plain", "nested", "group", "scaling group", "chain", "unseen"]
_KINDS: dict[str, Kind] = {GROUP: "group", SCALING_GROUP: "scaling group", CHAIN: "chain"}


class Model:
    def __init__(
        self,
        template: dict[str, Any],
        version: Version,
        path: str,
        environment: Environment,
        members: tuple[str, ...],
        open_child: Callable[[str, Environment], Model | None],
    ) -> None:
        #: Whatever its version takes for data is marked, so any other function name in it is a call.
        self.template = template
        self.version, self.path, self.environment, self.open_child = version, path, environment, open_child
        #: The member that each level of a group stands for; an empty name for one that the registry does not name.
        self.members = members
        self.parameters = section(template, "parameters")
        self.resources = section(template, "resources")
        self.outputs = section(template, "outputs")
        #: Shapes that were worked out for expressions that others refer to, by the id of the expression.
        self.shapes: dict[int, Shape] = {}
        self._json_defaults: dict[str, Node] = {}
        # Rules chain, so what one of them writes may call a function that the source version lacks.
        self.dialect = version._replace(functions=ANY_HOT.functions)

    def evaluator(self, scope: Scope | None = None, budget: Budget | None = None) -> Evaluator:
        return Evaluator(self.template, self.dialect, scope or Scope(), budget)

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

    def resource(self, name: Node) -> Declared:
        name = self.literal(name)
        return self.defined(self.resources.get(name) if isinstance(name, str) else None, ("resources", name))

    def defined(self, definition: Node, path: Path) -> Declared:
        """What a definition stands for at this place, which is that of a resource or of a member of a group."""
        names = [str(path[1]), *("" for step in path[2:] if step == "properties")]
        if path[2:] and path[-2] == "resources":
            names[-1] = str(path[-1])  # A chain numbers its members.
        return self.declared(definition, tuple(names))

    def declared(self, definition: Node, names: tuple[str, ...]) -> Declared:
        """`names` are those of the resource, and of the member at each level below it."""
        written = self.literal(definition.get("type")) if is_map(definition) else None
        if not isinstance(written, str):
            return Declared("unseen", "", {}, self, names, "")
        if names[1:] and self.members:
            names = (
                names[0],
                *(name or usual for name, usual in zip(names[1:], (*self.members, *[""] * len(names)), strict=False)),
            )
        type_name = self.environment.resolve_at(written, names)
        kind = "nested" if names_template(type_name) else _KINDS.get(type_name, "plain")
        return Declared(kind, type_name, section(definition, "properties"), self, names, written)

    def nested(self, template: dict[str, Any]) -> Iterator[Nested]:
        """What this template, or a rewritten one, may nest: by a type, through the registry, or as a remote stack."""
        for name, definition in section(template, "resources").items():
            for path, written in resource_types(("resources", name), definition):
                if not (self.environment.data or written == REMOTE_STACK or names_template(written)):
                    continue
                declared, place = self.defined({"type": written}, path), _definition_path(path)
                if names_template(written):
                    yield Nested(path, written, place, declared.inner_environment)
                elif (file := declared.file) and os.path.isfile(file):
                    target = os.path.relpath(file, os.path.dirname(self.path))
                    yield Nested(path, target, place, declared.inner_environment, is_mapped=True)
                elif declared.type == REMOTE_STACK:
                    text = section(follow(template, place), "properties").get("template")
                    for where, node in alternatives((*place, "properties", "template"), text):
                        if call_name(node) == "get_file" and isinstance(node["get_file"], str):
                            yield Nested((*where, "get_file"), node["get_file"], place, declared.inner_environment)
                        elif node is not None:
                            yield Nested(where, None, place, declared.inner_environment)


class Nested(NamedTuple):
    #: Leads to the name of the file, or to the text of a remote stack.
    path: Path
    #: None for a remote stack whose text is not a whole file.
    target: str | None
    definition: Path
    environment: Environment
    #: The registry leads to it. Each entry does so only once on the way down, so this is no part of a cycle.
    is_mapped: bool = False


class Declared(NamedTuple):
    """A resource or a member as it is written, for any values of the parameters."""

    kind: Kind
    #: After the environments have had their say.
    type: str
    properties: dict[str, Any]
    #: The template in which the properties are written.
    model: Model
    names: tuple[str, ...]
    written_type: str

    @property
    def file(self) -> str | None:
        """Of a nested template or a remote stack."""
        name = section(self.properties, "template").get("get_file") if self.type == REMOTE_STACK else None
        name = self.type if self.kind == "nested" else name
        return os.path.abspath(locate(name, self.model.path)) if isinstance(name, str) and not is_url(name) else None

    @property
    def is_switched_off(self) -> bool:
        """Whether an environment maps it to the type whose attributes are all null."""
        return self.type == "OS::Heat::None" and self.type != self.written_type

    @property
    def inner_environment(self) -> Environment:
        environment = reduce(Environment.child, self.names[:-1], self.model.environment)
        return environment.child(None if self.type == REMOTE_STACK else self.names[-1], self.written_type)

    @property
    def child(self) -> Model | None:
        file = self.file if self.kind == "nested" else None
        return self.model.open_child(file, self.inner_environment) if file else None

    def inner(self, name: str) -> Declared:
        """The resource that the attribute `resource.<name>` reaches."""
        if child := self.child:
            return child.resource(name)
        return self.model.declared(self.properties.get(MEMBER_PROPERTY.get(self.type, "")), (*self.names, name))


def _definition_path(type_path: Path) -> Path:
    """A type may be a branch of an `if`, and a member of a chain is nothing but its type."""
    path = type_path
    while path[-2] == "if" and isinstance(path[-1], int):
        path = path[:-2]
    return path[:-1] if path[-1] == "type" else type_path
