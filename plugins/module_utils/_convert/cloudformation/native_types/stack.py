"""What the replacement of one resource needs to know about the others, and what it may add."""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence
from typing import Any, NamedTuple, TypeVar

from ...._findings import Report
from ...._language.calls import Node, section
from ...._language.functions.conditions import OMITTED
from ...._language.versions import HOT_KEY, NEWEST, find_hot_version
from ...._spelling import option
from ...._stack.environment import Environment
from ...options import Options
from ..branches import all_of, choose, is_empty, map_branches, present
from ..type_checks import builtin_resources
from ..values import named_by, parameter_schema, unused_name

_Found = TypeVar("_Found")


class NativeType(NamedTuple):
    """How one AWS type is replaced. Each function takes the stack and the name of the resource."""

    name: str
    #: The native name for each property. The value is carried over, unless `properties` gives another.
    renames: Mapping[str, str] = {}
    #: The properties that need more than a new name. OMITTED removes one.
    properties: Callable[[NativeDraft, str], dict[str, Node]] = lambda _stack, _name: {}
    #: Why the native type cannot do what the AWS type does here, in which case the resource stays.
    obstacle: Callable[[NativeDraft, str], str | None] = lambda _stack, _name: None
    #: The expression for an attribute of the AWS type, whose name is the third argument.
    attribute: Callable[[NativeDraft, str, str], Node] = lambda _stack, _name, _attribute: None
    #: The attribute that holds what a reference gave, if that was not the id.
    reference: str | None = None
    #: Sentences on what always differs.
    differences: Sequence[str] = ()


class NativeDraft:
    def __init__(self, template: dict[str, Any], options: Options, report: Report, registry: Environment) -> None:
        self.options, self.report = options, report
        self.version = options.target(find_hot_version(template.get(HOT_KEY) or options.source_version) or NEWEST).date
        self.parameters, self.resources = section(template, "parameters"), section(template, "resources")
        self.types = {name: type_name for name, type_name, _body in builtin_resources(template, registry)}
        #: Once the resources to replace are chosen, the references in these point at the native types.
        self.properties = {name: section(body, "properties") for name, body in self.resources.items()}
        self.replaced: dict[str, NativeType] = {}
        #: For each replaced resource, the new ones that do part of its work.
        self.companions: dict[str, dict[str, Any]] = {}
        self.differences: dict[str, list[str]] = {}
        self.new_parameters: dict[str, Any] = {}
        self._new_names: dict[str, str] = {}
        self._taken: set[str] = set()
        self._surveys: dict[object, Any] = {}

    def once(self, survey: Callable[[NativeDraft], _Found]) -> _Found:
        """The result of a pass over all the resources, so that each of them need not make its own."""
        if survey not in self._surveys:
            self._surveys[survey] = survey(self)
        found: _Found = self._surveys[survey]
        return found

    def referent(self, node: Node, *types: str) -> str | None:
        """The resource whose reference this is, if it has one of these types."""
        name = named_by(node, "get_resource") or named_by(node, "Ref")
        return name if self.types.get(name) in types else None

    def new_name(self, wanted: str) -> str:
        """A name that nothing else has, and the same one each time."""
        if wanted not in self._new_names:
            self._new_names[wanted] = unused_name(wanted, self.parameters, self.resources, self._taken)
            self._taken.add(self._new_names[wanted])
        return self._new_names[wanted]

    def add_companion(self, owner: str, role: str, definition: dict[str, Any], conditions: Sequence[Node] = ()) -> str:
        """Add a resource that exists, and is kept, when its owner is."""
        name, original = self.new_name(f"{owner}_{role}"), self.resources[owner]
        inherited = [] if original.get("condition") is None else [original["condition"]]
        policy = OMITTED if "external_id" in definition else original.get("deletion_policy", OMITTED)
        shared = {"condition": all_of([*inherited, *conditions]), "deletion_policy": policy}
        self.companions.setdefault(owner, {})[name] = present(definition | shared)
        if origin := self.report.origins.get(("resources", owner)):
            self.report.origins[("resources", name)] = origin
        return name

    def differs(self, name: str, sentence: str) -> None:
        sentences = self.differences.setdefault(name, [])
        if sentence not in sentences:
            sentences.append(sentence)

    def drops(self, name: str, key: str) -> None:
        if key in self.properties[name]:
            self.differs(name, f"Heat never sent {key} to the cloud, so that is left out")

    def refuse(self, name: str, key: str | None, reason: str) -> Node:
        path = ("resources", name, "properties", *filter(None, [key]))
        other_way = f", or convert without {option('native_resources', True)}" if self.options.native_resources else ""
        self.report.error("native-resources", path, f"{reason}{other_way}.")
        return OMITTED

    def unless_empty(self, node: Node, build: Callable[[Node], Node] = lambda value: value) -> Node:
        """Heat's AWS types take an empty string for "not given", and the native ones would try to use it."""

        def optional(leaf: Node) -> Node:
            if is_empty(leaf):
                return OMITTED
            if parameter_schema(leaf, self.parameters).get("default") == "":
                return choose({"equals": [leaf, ""]}, OMITTED, build(leaf))
            return build(leaf)

        return map_branches(node, optional)
