"""One template as the checks see it: its sections, and every call in it, found in a single walk."""

from __future__ import annotations

from functools import cached_property
from typing import Any, NamedTuple

from .._language import engines
from .._language.calls import CHOICES, Node, Path, call_name, first_argument, section
from .._language.definitions import EVALUATED_KEYS
from .._language.evaluator import stored_key
from .._language.releases import Release
from .._language.versions import AWS_CFN, NEWTON, Version

CONNECTIVES = ("not", "and", "or", "Fn::Not", "Fn::And", "Fn::Or")
_READERS = frozenset({"get_param", "get_resource", "get_attr", "get_file", "str_replace", "list_join"})

#: Each condition on the way to an expression, with the outcome for which Heat evaluates the expression.
Guards = tuple[tuple[Node, bool], ...]


class Call(NamedTuple):
    #: Leads to the map whose only key is the name.
    path: Path
    name: str
    args: Node
    guards: Guards
    in_condition: bool
    #: That map.
    node: Node

    @property
    def at(self) -> Path:
        return (*self.path, self.name)


class Outline:
    """HOT, or CloudFormation that Heat reads as it is. `key` spells a key of HOT in the template's language."""

    def __init__(self, data: dict[Any, Any], version: Version, release: Release) -> None:
        self.data, self.version, self.release, self.key = data, version, release, version.key
        self.has_conditions = version.date >= NEWTON or (version is AWS_CFN and release.has("newton"))
        self.functions = version.functions - ({"list_join"} if not engines.LIST_JOIN.is_in(release) else set())
        if not self.has_conditions:
            self.functions -= set(CHOICES)
        # Heat keeps a template as JSON, so a name such as 1 is text by the time that anything refers to it.
        self.parameters, self.resources, self.outputs, self.conditions = (
            {stored_key(name): entry for name, entry in section(data, self.key(title)).items()}
            for title in ("parameters", "resources", "outputs", "conditions")
        )
        #: In the order of the text, with those that this version has lost and those that a condition may not use.
        self.calls: list[Call] = []
        #: The maps with one key that Heat reads as data.
        self.lone_keys: list[Call] = []
        #: The maps that have other keys beside one that reads a parameter or a resource, and that key.
        self.crowded: list[tuple[Path, str]] = []
        #: Each place where a condition is expected, and what stands there.
        self.tests: list[tuple[Path, Node]] = []
        self._in_values = self.functions | version.removed
        self._in_conditions = self._in_values | version.condition_functions
        self._walk_sections()

    def entries(self, title: str) -> list[tuple[Path, dict[Any, Any]]]:
        """The path and the definition of each entry of a section that is a map."""
        found = section(self.data, self.key(title)).items()
        return [((self.key(title), name), entry) for name, entry in found if isinstance(entry, dict)]

    def function_of(self, node: Node) -> str | None:
        return call_name(node, self._in_values)

    def parameter_of(self, call: Call) -> Node:
        """What names the parameter that a call reads; None for a call that reads none."""
        if call.name == "get_param":
            return first_argument(call.args)
        return call.args if call.name == "Ref" and self.resource_of(call) is None else None

    def resource_of(self, call: Call) -> Node:
        """What names the resource that a call reads; None for a call that reads none."""
        if call.name in ("get_attr", "Fn::GetAtt"):
            return call.args[0] if isinstance(call.args, list) and call.args else None
        names_one = call.name == "Ref" and isinstance(call.args, str) and call.args in self.resources
        return call.args if call.name == "get_resource" or (names_one and not call.in_condition) else None

    def depends_on(self, path: Path, definition: dict[Any, Any]) -> list[tuple[Path, str]]:
        path, names = (*path, self.key("depends_on")), definition.get(self.key("depends_on"))
        if isinstance(names, list):
            return [((*path, index), name) for index, name in enumerate(names) if isinstance(name, str)]
        return [(path, names)] if isinstance(names, str) else []

    @cached_property
    def references(self) -> list[tuple[Call, str]]:
        """Each call that names a resource in plain text."""
        return [(call, name) for call in self.calls if isinstance(name := self.resource_of(call), str)]

    @cached_property
    def deciding_parameters(self) -> list[str]:
        """The parameters that a resource or a condition may read."""
        calls = (call for call in self.calls if call.in_condition or call.path[0] != self.key("outputs"))
        names = [name for call in calls if (name := self.parameter_of(call)) is not None]
        return sorted(set(names) if all(isinstance(name, str) for name in names) else self.parameters)

    def _walk_sections(self) -> None:
        if self.has_conditions:
            for name, definition in section(self.data, self.key("conditions")).items():
                self._walk((self.key("conditions"), name), definition, (), True)
        for title, keys in (("resources", EVALUATED_KEYS), ("outputs", ("value",))):
            spelled = list(map(self.key, keys))
            for path, entry in self.entries(title):
                guards: Guards = ()
                if self.has_conditions and (condition := entry.get(self.key("condition"))) is not None:
                    self._test((*path, self.key("condition")), condition, ())
                    guards = ((condition, True),)
                for key in spelled:
                    if key in entry:
                        self._walk((*path, key), entry[key], guards, False)

    def _test(self, path: Path, node: Node, guards: Guards) -> None:
        self.tests.append((path, node))
        self._walk(path, node, guards, True)

    def _walk(self, path: Path, node: Node, guards: Guards, in_condition: bool) -> None:
        if isinstance(node, dict):
            if len(node) == 1:
                ((name, args),) = node.items()
                call = Call(path, name, args, guards, in_condition, node)
                if call_name(node, self._in_conditions if in_condition else self._in_values) is None:
                    self.lone_keys.append(call)
                else:
                    self.calls.append(call)
                    if self._walk_special(call):
                        return
            elif not _READERS.isdisjoint(node):
                self.crowded += [(path, name) for name in node if name in _READERS and name in self.functions]
            children: Any = node.items()
        elif isinstance(node, list):
            children = enumerate(node)
        else:
            return
        for key, child in children:
            if isinstance(child, (dict, list)):
                self._walk((*path, key), child, guards, in_condition)

    def _walk_special(self, call: Call) -> bool:
        """Walk a call that takes conditions, and say whether this is one."""
        _path, name, args, guards, in_condition, _node = call
        if name == "not":
            self._test(call.at, args, guards)
        elif name in CONNECTIVES and isinstance(args, list):
            for index, operand in enumerate(args):
                self._test((*call.at, index), operand, guards)
        elif name in CHOICES and isinstance(args, list) and args:
            self._test((*call.at, 0), args[0], guards)
            for index, branch in enumerate(args[1:], 1):
                self._walk((*call.at, index), branch, (*guards, (args[0], index == 1)), in_condition)
        else:
            return False
        return True
