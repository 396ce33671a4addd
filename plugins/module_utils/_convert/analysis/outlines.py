"""Evaluating `get_attr` through a nested template, an OS::Heat::Value or a group.

Like the evaluator, this is lazy. A list or a map comes back as its outline: each member is the same `get_attr` with one
more step. So a fold learns the length or the keys, and its result still reads the values from the resource.
"""

from __future__ import annotations

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import Literal, NamedTuple

from ..._language.budget import Budget
from ..._language.calls import (
    FUNCTION_NAMES,
    Node,
    as_data,
    call_name,
    calls_in,
    data_map,
    is_map,
    map_children,
    section,
)
from ..._language.definitions import INDEX_VARIABLE, inner_steps
from ..._language.evaluator import Evaluator
from ..._language.group_attributes import gathering
from ..._language.lookup import attribute_path
from ..._language.parameters import is_hidden, number, passed_value
from ..._language.scope import CallError, Scope, Unknown
from ..._language.versions import JUNO
from .can_fail import can_fail
from .model import Declared, Model

#: Gives the bound value of a parameter of the template at this path, or raises Unknown.
TreeLookup = Callable[[str, str], Node]
#: Twice Heat's limit on nesting. It ends a circle of references.
_DEEPEST = 10
#: By the type of an OS::Heat::Value, what it hands on as it is.
_KEPT_BY_VALUE = {None: object, "json": dict, "comma_delimited_list": list, "string": str}


class UnknownBelow(Unknown):
    """The value rests on something in a nested template, or on one that is not at hand."""

    #: What would make it known: the binding of a default, or an entry in the registry.
    lacks: Literal["binding", "mapping"] | None = None


class OutputRead(NamedTuple):
    resource: str
    #: The name of the output, after "resource.N." for a member of a group.
    attribute: str
    child: Model

    def is_lost_check(self, result: Node) -> bool:
        """Whether the output can fail, and the result would not notice."""
        return not self._is_in(result) and can_fail(
            self.child, self.child.outputs[_output_name(self.attribute)]["value"]
        )

    def _is_in(self, node: Node) -> bool:
        if call_name(node) == "get_attr" and isinstance(node["get_attr"], list):
            return node["get_attr"][:2] == [self.resource, self.attribute]
        children = node.values() if isinstance(node, dict) else node if isinstance(node, list) else ()
        return call_name(node) != "if" and any(map(self._is_in, children))


class Reliance:
    """What a result rests on beyond its own template."""

    def __init__(self) -> None:
        self.files: set[str] = set()
        #: The template and the name of each parameter whose bound value was used.
        self.pins: set[tuple[str, str]] = set()

    def update(self, other: Reliance) -> None:
        self.files |= other.files
        self.pins |= other.pins


class _Arguments(Scope):
    """The parameters of a nested template: what this caller passes, or else what is bound for all callers."""

    def __init__(self, caller: Outlining, resource: Declared, child: Model, numbering: tuple[str, str] | None) -> None:
        """For a member of a group, `numbering` is the index variable and the member's number."""
        self._caller, self._properties, self._child, self._numbering = caller, resource.properties, child, numbering
        self.engine = caller.scope.engine

    def parameter(self, name: str) -> Node:
        schema, caller = self._child.parameter(name), self._caller
        if not schema or is_hidden(schema):
            raise UnknownBelow(f'its {"hidden " if schema else ""}parameter "{name}"')
        unknown = UnknownBelow(f'its parameter "{name}"')
        if name in self._properties:
            if (given := caller.value(self._properties[name])) is None:
                raise unknown
            if self._numbering:
                # The group hands its members' properties to Heat as a template, in which such data would be a call.
                if any(calls_in(given, FUNCTION_NAMES)):
                    raise unknown
                given = _numbered(given, *self._numbering)
            return passed_value(schema.get("type"), given)
        unknown.lacks = None if schema.get("default") is None else "binding"
        if caller.lookup is None:
            raise unknown
        try:
            value = caller.lookup(self._child.path, name)
        except Unknown as cause:
            unknown.what = cause.what.replace("the parameter", "its parameter", 1)
            raise unknown from None
        caller.reliance.pins.add((self._child.path, name))
        return value


class Outlining(Evaluator):
    #: Give whole values in place of outlines, for a place where the nulls of a resource that is not made yet do harm.
    copies = False

    def __init__(self, model: Model, scope: Scope, budget: Budget, lookup: TreeLookup | None) -> None:
        super().__init__(model.template, model.dialect, scope, budget)
        self.model, self.lookup, self._budget, self._depth = model, lookup, budget, 0
        self.reliance = Reliance()
        #: Each resource that was looked into, and for nested templates which output.
        self.resources: dict[str, None] = {}
        self.outputs: list[OutputRead] = []
        self._heads: dict[tuple[Node, ...], tuple[Evaluator, Node]] = {}

    def step(self, node: Node) -> Node:
        if call_name(node, self.functions) != "get_attr" or not isinstance(node["get_attr"], list):
            return super().step(node)
        args = self.value(node["get_attr"])
        if not self._can_look(args):
            return super().step(node)
        resource = self.model.resource(args[0])
        is_gathered = resource.kind == "group" and not inner_steps(args[1])
        found = self._members(resource, args) if is_gathered else self._outline(resource, args)
        self.spend(len(found) * len(args) if isinstance(found, (dict, list)) else 1)
        self.resources[args[0]] = None
        # A member that was looked into exists, so asking for it checks nothing.
        self.dropped.append({"get_resource": args[0]} if inner_steps(args[1]) else node)
        return found

    def _can_look(self, args: list[Node]) -> bool:
        if len(args) < 2 or not all(isinstance(step, (str, int)) for step in args) or self._depth > _DEEPEST:
            return False
        definition = section(self.model.resources, args[0])
        is_plain = is_map(definition.get("properties") or {}) and "external_id" not in definition
        is_own = isinstance(args[1], str) and _output_name(args[1]) != "show"
        return is_plain and is_own and self.condition(definition.get("condition"))

    def _members(self, group: Declared, args: list[Node]) -> Node:
        name, attribute, *path = args
        asked = gathering(group.type, attribute, path)
        is_numbered = not group.properties.get("removal_policies") and not (path and self.model.version.date < JUNO)
        if not is_numbered or not asked or asked.rest or not (asked.steps or "refs" in attribute):
            return self.scope.attribute(name, args[1:])
        size = member_count(self._beside().value(group.properties.get("count")))
        self.spend(size)
        members = {
            str(at): {"get_attr": [name, f"resource.{at}.{asked.steps[0]}", *asked.steps[1:]]}
            if asked.steps
            else {"get_attr": [name, "refs", at]}
            for at in range(size)
        }
        found = members if asked.into == "map" else list(members.values())
        return as_data(self.value(found)) if self.copies else found

    def _outline(self, resource: Declared, args: list[Node]) -> Node:
        if resource.type == "OS::Heat::Value" and args[1] == "value":
            return self._spelled(args)
        owner, output = self._owner(args[0], args[1]), _output_name(args[1])
        if owner and owner.is_switched_off:
            return None
        child = owner.child if owner else None
        if owner is None or child is None or "value" not in section(child.outputs, output):
            raise _unseen(args[0], owner)
        with _below(owner.written_type, output):
            found = self._spelled(args)
        self.reliance.files.add(child.path)
        self.outputs.append(OutputRead(args[0], args[1], child))
        return found

    def _owner(self, name: str, attribute: str) -> Declared | None:
        """The resource that has the attribute. For "resource.N.name" that is a member, if the group surely has it."""
        resource, steps = self.model.resource(name), inner_steps(attribute)
        if not steps:
            return resource
        definition: Node = resource.properties.get("resource_def")
        is_written = is_map(definition) and is_map(definition.get("properties") or {})
        is_numbered = resource.kind == "group" and not resource.properties.get("removal_policies")
        if not (is_written and is_numbered and steps[1:] and self.model.version.date >= JUNO):
            return None
        size = member_count(self._beside().value(resource.properties.get("count")))
        self.spend(size)
        return resource.inner(steps[0]) if steps[0] in map(str, range(size)) else None

    def _spelled(self, args: list[Node]) -> Node:
        run, head = self._head(tuple(args))
        if self.copies or not isinstance(head, (dict, list)):
            return as_data(run.value(head))
        if isinstance(head, dict):
            return data_map({key: {"get_attr": [*args, key]} for key in head})
        return [{"get_attr": [*args, at]} for at in range(len(head))]

    def _head(self, args: tuple[Node, ...]) -> tuple[Evaluator, Node]:
        """The outermost layer of what these arguments lead to, and the evaluator for the members."""
        if args not in self._heads:
            if args[2:]:
                run, holder = self._head(args[:-1])
                self._heads[args] = run, run.head(attribute_path(holder, args[-1:]))
            else:
                self._heads[args] = self._attribute(*args)
        return self._heads[args]

    def _attribute(self, name: str, attribute: str) -> tuple[Evaluator, Node]:
        resource, beside = self.model.resource(name), self._beside()
        if (owner := self._owner(name, attribute)) and (child := owner.child):
            numbering = None
            if steps := inner_steps(attribute):
                numbering = str(beside.value(resource.properties.get("index_var")) or INDEX_VARIABLE), steps[0]
            run = self._deeper(child, _Arguments(beside, owner, child, numbering))
            output = child.outputs[_output_name(attribute)]
            return run, run.head(output["value"]) if run.condition(output.get("condition")) else None
        head, declared = beside.head(resource.properties.get("value")), beside.value(resource.properties.get("type"))
        is_kept = not isinstance(declared, (dict, list)) and isinstance(head, _KEPT_BY_VALUE.get(declared, ()))
        return beside, head if is_kept and head is not None else self.scope.attribute(name, [attribute])

    def _beside(self) -> Outlining:
        """For the definition of another resource, which stays, so that nothing in it counts as dropped."""
        run = self._deeper(self.model, self.scope)
        run.decided = self.decided
        return run

    def _deeper(self, model: Model, scope: Scope) -> Outlining:
        run = Outlining(model, scope, self._budget, self.lookup)
        run.reliance, run._depth = self.reliance, self._depth + 1
        return run


def member_count(count: Node) -> int:
    """The size of a resource group, given the value of its `count`."""
    try:
        return 1 if count is None else int(number(count))
    except (ArithmeticError, TypeError, ValueError):
        raise CallError("the count of the group is not a number") from None


def _output_name(attribute: str) -> str:
    return (inner_steps(attribute) or [attribute])[-1]


def _numbered(value: Node, variable: str, member: str) -> Node:
    if isinstance(value, (dict, list)):
        return map_children(value, lambda _key, child: _numbered(child, variable, member))
    return value.replace(variable, member) if isinstance(value, str) else value


def _unseen(name: str, owner: Declared | None) -> UnknownBelow:
    """Why there is no template to look into."""
    from ..._language.types.lookup import is_in_heat_family

    what = f'an attribute of the resource "{name}"'
    if owner and owner.kind == "nested" and not owner.child:
        return UnknownBelow(f"{what}, whose template {owner.type} cannot be read")
    if not owner or owner.kind != "plain" or is_in_heat_family(owner.type):
        return UnknownBelow(what)
    unknown = UnknownBelow(f"{what}, whose type {owner.type} is not mapped to a template")
    unknown.lacks = "mapping"
    return unknown


@contextmanager
def _below(template: str, output: str) -> Iterator[None]:
    """Also forgets the condition at which evaluation stopped, which means nothing in the caller."""
    try:
        yield
    except Unknown as cause:
        unknown = UnknownBelow(f'the output "{output}" of {template}, which comes from {cause.what}', cause.parameter)
        unknown.lacks = cause.lacks if isinstance(cause, UnknownBelow) else None
        raise unknown from None
