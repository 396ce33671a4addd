"""How bound values and literals travel from the user, through callers, into nested templates."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Collection, Iterator
from contextlib import suppress
from functools import partial
from typing import NamedTuple

from ..._errors import SourceError
from ..._language.calls import Node, is_map, section
from ..._language.definitions import CHAIN, INDEX_VARIABLE, definitions
from ..._language.parameters import parameter_value, passed_value
from ..._language.scope import CallError, Unknown
from ..._source.includes import locate
from ..analysis.bindings import BoundScope, checked_value
from ..analysis.model import Model
from ..engine.conversion import Callers
from .converted_file import origin_of, template_includes
from .library import Library


class Caller(NamedTuple):
    path: str
    model: Model
    #: None where the call cannot be read, as when a function builds the member of a group.
    properties: dict[str, Node] | None
    #: What a group replaces by each member's number.
    index_variables: tuple[Node, ...] = ()


class Flow:
    def __init__(self, library: Library, starts: Collection[str]) -> None:
        """The user's values go to those of the starts that nothing calls."""
        self._library = library
        self._callers: dict[str, list[Caller]] = defaultdict(list)
        self._children: dict[str, list[str]] = {}
        #: By template and parameter. Each is worked out once, however many uses and callers lead to it.
        self._values: dict[tuple[str, str], Node | Unknown] = {}
        self._environments_used: dict[str, set[str]] = defaultdict(set)
        self.removed: dict[str, Collection[str]] = {}
        #: The file to convert for each template. That is another one where a translator gave the result a new name.
        self.origins = {start: start for start in starts}
        #: Each template after those that it nests.
        self.order = [path for start in starts for path in self._explore(start)]

    def callers(self, path: str) -> Callers:
        removed = {child: self.removed[child] for child in self._children[path] if self.removed.get(child)}
        return Callers(partial(self._value, path), bool(self._callers[path]), removed, partial(self._value_files, path))

    def unused_bindings(self) -> list[str]:
        """The user's names that no top-level template declares."""
        tops = (self._library.model(path) for path in self.order if not self._callers[path])
        declared = {name for model in tops if model for name in model.parameters}
        return [name for name in self._library.options.bind if name not in declared]

    def _explore(self, path: str) -> Iterator[str]:
        if path in self._children:
            return
        self._children[path] = []
        with suppress(SourceError):
            self._children[path] = self._note_calls(path)
        for child in self._children[path]:
            yield from self._explore(child)
        yield path

    def _note_calls(self, path: str) -> list[str]:
        source = self._library.load(self.origins[path])
        model, found = source.model, dict(definitions(source.model.template))
        children = []
        for where, target, kind in template_includes(source, model.template):
            child, origin = locate(target, path), origin_of(target, path, source.companions)
            if kind == "template" and self._library.model(origin):
                children.append(child)
                self.origins.setdefault(child, origin)
                definition = found.get(where[:-1])
                readable = definition and definition["type"] != CHAIN and is_map(definition.get("properties") or {})
                groups = [
                    section(found[where[:at]], "properties") for at in range(len(where) - 1) if where[:at] in found
                ]
                variables = tuple(group.get("index_var") or INDEX_VARIABLE for group in groups)
                self._callers[child].append(
                    Caller(path, model, section(definition, "properties") if readable else None, variables)
                )
        return children

    def _value_files(self, path: str) -> tuple[str, ...]:
        paths = [path]
        for each in paths:
            paths += {caller.path for caller in self._callers[each]}.difference(paths)
        environments = (name for each in paths for name in self._environments_used[self.origins[each]])
        return *(self.origins[each] for each in paths[1:]), *environments

    def _value(self, path: str, name: str) -> Node:
        if (path, name) not in self._values:
            # This is the answer where templates nest each other, which is reported as a cycle.
            self._values[path, name] = unknown = Unknown(f'the parameter "{name}"', name)
            model = self._library.load(self.origins[path]).model
            try:
                self._values[path, name] = checked_value(model, name, self._given(path, model, name, unknown))
            except Unknown as cause:
                self._values[path, name] = cause
        if isinstance(found := self._values[path, name], Unknown):
            raise Unknown(found.what, found.parameter)
        return found

    def _given(self, path: str, model: Model, name: str, unknown: Unknown) -> Node:
        callers = self._callers[path]
        if not callers:
            return self._from_user(model, name, unknown)
        values = [self._passed(caller, model, name, unknown) for caller in callers]
        if len({repr(value) for value in values}) > 1:
            files = ", ".join(sorted({self._library.name(caller.model.path) for caller in callers}))
            raise Unknown(f'the parameter "{name}", on whose value its callers in {files} disagree', name)
        return values[0]

    def _from_user(self, model: Model, name: str, unknown: Unknown) -> Node:
        if self._library.options.bind.get(name) is not None:
            return self._library.options.bind[name]
        return self._default(model, name, unknown, "parameters")

    def _default(self, model: Model, name: str, unknown: Unknown, *sections: str) -> Node:
        if self._library.options.bind_defaults:
            for key in (*sections, "parameter_defaults"):
                environments = self._library.environments
                given = [each for each in environments if section(each.data, key).get(name) is not None]
                if len(given) > 1 and any(each.data.get("parameter_merge_strategies") for each in environments):
                    raise Unknown(f'the parameter "{name}", whose value the environments merge', name)
                if given:
                    self._environments_used[model.path].add(given[-1].name)
                    return given[-1].data[key][name]
            if (default := model.parameter(name).get("default")) is not None:
                return default
        raise unknown

    def _passed(self, caller: Caller, child: Model, name: str, unknown: Unknown) -> Node:
        if caller.properties is None:
            raise unknown
        type_name = child.parameter(name).get("type")
        try:
            if name not in caller.properties:
                return parameter_value(type_name, self._default(child, name, unknown))
            run = caller.model.evaluator(BoundScope(caller.model, partial(self._value, caller.path)))
            value = run.value(caller.properties[name])
            if any(str(run.value(variable)) in repr(value) for variable in caller.index_variables):
                raise Unknown("the number of each member of a group")
            return passed_value(type_name, value)
        except Unknown as inner:
            if inner is unknown:
                raise
            source = f"{inner.what} in {self._library.name(caller.model.path)}"
            raise Unknown(f'the parameter "{name}", which comes from {source}', name) from None
        except CallError:
            raise unknown from None
