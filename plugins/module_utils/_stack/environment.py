"""A stack's environment: its parameter values, and what its `resource_registry` makes of each type."""

from __future__ import annotations

from collections.abc import Iterator, Mapping, Sequence
from fnmatch import fnmatchcase
from functools import cached_property, reduce

from .._language.calls import Node, Path, section, with_replaced, without
from .._language.evaluator import stored_key
from .._source.environment import environment_includes, registry_entries
from .._source.includes import names_template
from .merging import merge_environments
from .templates import Json, TemplateSet

REGISTRY = "resource_registry"
#: The type of each member of a group that is built from a launch configuration.
SCALED_RESOURCE = "OS::Heat::ScaledResource"
#: In `parameter_defaults`, the start of a key with which an export names a hidden default that it does not hold.
LEFT_OUT = "anneal.heat::default_left_out::"
#: The key of the entries for particular resources, which nest as the stacks do.
_BY_NAME = "resources"


class Environment:
    """Immutable. It is not a dataclass, because importing that module would slow down each conversion."""

    def __init__(self, data: Json | None = None) -> None:
        #: The sections of one merged environment. The registry names each template by its location.
        self.data = data or {}
        self._resolved: dict[tuple[str, str], str] = {}

    @classmethod
    def read(
        cls, files: TemplateSet, locations: Sequence[str], parameters: Json, schemas: Mapping[str, Json]
    ) -> Environment:
        """Later files win, and `parameters` wins over all. `schemas` tell how values of each parameter merge."""
        return cls(merge_environments([(each, _located(files, each)) for each in locations], parameters, schemas))

    @classmethod
    def registry_of(cls, files: TemplateSet, locations: Sequence[str]) -> Environment:
        """Without the values, which cannot be merged before the registry has led to the templates that declare them."""
        registries = [(each, {REGISTRY: section(_located(files, each), REGISTRY)}) for each in locations]
        return cls(without(merge_environments(registries, {}, {}), "parameters"))

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Environment) and self.data == other.data

    def __hash__(self) -> int:
        return hash((*self.section(REGISTRY), None, *self.by_name))

    def section(self, name: str) -> Json:
        return section(self.data, name)

    @property
    def by_name(self) -> Json:
        return section(self.section(REGISTRY), _BY_NAME)

    def resolve(self, type_name: str, resource: str = "") -> str:
        """The type or the template that a resource's type stands for; the type itself if nothing maps it."""
        if (key := (type_name, resource)) not in self._resolved:
            self._resolved[key] = self._follow(type_name, resource)[0]
        return self._resolved[key]

    def resolve_at(self, type_name: str, path: Sequence[str]) -> str:
        """The same for a resource at any depth, where the templates on the way are not known."""
        return self.child(path[0]).resolve_at(type_name, path[1:]) if path[1:] else self.resolve(type_name, path[0])

    def child(self, resource: str | None, type_name: str = "") -> Environment:
        """The environment of the stack that a resource of this type nests. None is for a remote stack."""
        if not (registry := self.section(REGISTRY)) and "parameters" not in self.data:
            return self
        target, entry = self._follow(type_name, resource or "")
        if entry and names_template(target):
            # Inside a template that replaces a type, that type has its own meaning back.
            registry = _without_entry(registry, entry)
        if resource is not None and (by_name := section(registry, _BY_NAME)):
            patterns = (*(pattern for pattern in by_name if fnmatchcase(resource, str(pattern))), resource)
            found = (item for pattern in patterns for item in section(by_name, pattern).items())
            inside = {key: entry for key, entry in found if not _is_empty(entry)}
            registry = registry | {_BY_NAME: inside}
        if registry is self.section(REGISTRY) and "parameters" not in self.data:
            return self
        return Environment(without(self.data, "parameters") | {REGISTRY: registry})

    def without_template(self, location: str) -> Environment:
        """For a template that is taken by itself: no type leads back to it."""
        paths = [path for path, target in registry_entries(self.data) if target == location]
        return Environment(reduce(_without_entry, paths, self.data)) if paths else self

    def _follow(self, type_name: str, resource: str) -> tuple[str, Path]:
        """What a type comes to, and the last entry of the registry on the way."""
        entry: Path = ()
        seen = set()
        while type_name not in seen and not names_template(type_name):
            seen.add(type_name)
            type_name, entry = next(self._matches(type_name, resource), (type_name, entry))
        return type_name, entry

    def _matches(self, type_name: str, resource: str) -> Iterator[tuple[str, Path]]:
        """In Heat's order: the entry for this resource, the others by their keys, and those that Heat ships with."""
        if isinstance(target := section(self.by_name, resource).get(type_name), str) and target:
            yield target, (_BY_NAME, resource, type_name)
        for key, target in self._wildcards:
            if type_name != target and type_name.startswith(key[:-1]) and key <= type_name:
                yield _expanded(key, target, type_name), (key,)
        # Heat notes "My::Port: OS::Neutron::*" when it expands "My::*", and that is not meant literally.
        if isinstance(target := self.section(REGISTRY).get(type_name), str) and target and not target.endswith("*"):
            yield target, (type_name,)
        for key, target in self._wildcards:
            if type_name != target and type_name.startswith(key[:-1]):
                yield _expanded(key, target, type_name), (key,)
        if type_name == SCALED_RESOURCE:
            yield "AWS::EC2::Instance", ()
        elif type_name.startswith("OS::Quantum"):
            yield _expanded("OS::Quantum*", "OS::Neutron*", type_name), ()

    @cached_property
    def _wildcards(self) -> list[tuple[str, str]]:
        """The entries whose keys end in `*`. Heat never expands a wildcard that leads to a template."""
        entries = ((str(key), target) for key, target in self.section(REGISTRY).items() if isinstance(target, str))
        return sorted((key, target) for key, target in entries if key.endswith("*") and not names_template(target))


def _located(files: TemplateSet, location: str) -> Json:
    data = files.environment(location).data
    for include in environment_includes(data):
        data = with_replaced(data, include.path, files.locate(include.target, location))
    return data | {REGISTRY: _with_text_keys(data[REGISTRY])} if data.get(REGISTRY) else data


def _with_text_keys(node: Node) -> Node:
    """The number of a group's member is often written without quotes."""
    return {stored_key(key): _with_text_keys(child) for key, child in node.items()} if isinstance(node, dict) else node


def _is_empty(entry: Node) -> bool:
    """Heat drops an empty entry, so it does not hide an entry that a pattern matches."""
    return all(map(_is_empty, entry.values())) if isinstance(entry, dict) else entry is None


def _expanded(wildcard: str, target: str, type_name: str) -> str:
    return target[:-1] + type_name[len(wildcard) - 1 :] if target.endswith("*") else target


def _without_entry(entries: Json, path: Path) -> Json:
    key, *rest = path
    return entries | {key: _without_entry(entries[key], tuple(rest))} if rest else without(entries, key)
