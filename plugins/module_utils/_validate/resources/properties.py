"""The properties as the code of a type sees them. Each question is answered with True only if that is certain."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator, Mapping
from contextlib import suppress
from itertools import pairwise
from typing import NamedTuple

from ..._language import shapes
from ..._language.calls import Node, Path
from ..._language.releases import Release
from ..._language.scope import CallError
from ..._language.types.schema import PropertySchema
from ..._language.types.values import typed_value
from ..._nearest import nearest
from ..validator import Mistake
from ..wording import one_of
from .definition import Definition
from .given import Given


class Properties(NamedTuple):
    """Those of a resource, or the keys of a map inside them."""

    path: Path
    entries: Mapping[str, Given]
    schemas: Mapping[str, PropertySchema]
    definition: Definition
    #: Whether this is the empty map that Heat makes of an attribute while it validates.
    is_attribute: bool = False

    @property
    def release(self) -> Release:
        return self.definition.release

    def at(self, name: str) -> Path:
        given = self._given(name)
        return given.path if given else self.path

    def has(self, name: str) -> bool:
        """It is given, perhaps empty. Heat makes an empty value of null, but a group leaves null out."""
        given = self._given(name)
        if not given or given.may_vanish:
            return False
        return not (self.definition.drops_nulls and given.evaluated().value.shape.may_be(shapes.NULL))

    def lacks(self, *names: str) -> bool:
        return not any(self._given(name) or self._is_misspelt(name) for name in names)

    def is_set(self, name: str) -> bool:
        """It is neither empty nor false nor 0."""
        if (data := self.data(name)) is not None or not (given := self._given(name)) or given.may_vanish:
            return bool(data)
        found = given.evaluated()
        members = [*(found.entries or {}).values(), *(found.items or ())]
        is_text = found.value.shape.within(shapes.TEXT) and self.schemas[name].kind == "string"
        return is_text or any(not member.may_vanish for member in members)

    def is_unset(self, *names: str) -> bool:
        return all(map(self._is_unset, names))

    def data(self, name: str) -> Node:
        """The text, number or boolean, with the default applied. None if there is none, or if it is not known."""
        if not (schema := self.schemas.get(name)) or schema.kind in ("list", "map"):
            return None
        if not (given := self._given(name)):
            return schema.default
        if not given.may_vanish and (value := given.evaluated().value).is_known:
            with suppress(CallError):
                return typed_value(schema, value.data, self.release)
        return None

    def inner(self, name: str) -> Properties | None:
        """A map whose keys are known."""
        given = self._given(name)
        return self._inner(given, self.schemas[name]) if given else None

    def items(self, name: str) -> list[Properties] | None:
        """The maps in a list, if all of them are known. An empty list if it is not given."""
        if not (given := self._given(name)):
            return []
        items, schema = given.evaluated().items, self.schemas[name].item or PropertySchema("map")
        maps = [found for item in items or () if not item.may_vanish and (found := self._inner(item, schema))]
        return maps if items is not None and len(maps) == len(items) else None

    def each(self, name: str) -> Iterator[Properties]:
        """Each map that a list can hold, in any branch."""
        if given := self._given(name):
            schema = self.schemas[name].item or PropertySchema("map")
            members = schema.members or {}
            for case in (case for item in given.possible_items() for case in item.cases()):
                # A resource group runs the type's own checks early too, unless it has no members.
                is_early = case.is_attribute and self.definition.drops_nulls and case.reading.checked.is_real
                if not (is_early or self.definition.is_null_at_first(case)):
                    yield from filter(None, [self._inner(case, schema)])
                elif not any(member.required for member in members.values()):  # Or it is a missing property.
                    yield Properties(case.path, {}, members, self.definition, is_attribute=True)

    def exclusive(self, *names: str, test: Callable[[str], bool] | None = None) -> Iterator[Mistake]:
        if len(found := list(filter(test or self.is_set, names))) > 1:
            yield Mistake(self.at(found[1]), f"{found[0]} and {found[1]} exclude each other. Remove one of them.")

    def needs(self, *names: str, test: Callable[..., bool] | None = None) -> Iterator[Mistake]:
        """One of these must be given. `test` tells that none is."""
        if (test or self.lacks)(*names):
            wanted = one_of(name for name in names if name in self.schemas)
            early = ", before the attribute has a value. Write out the map, with a get_attr for each key"
            yield Mistake(self.path, f"Heat needs {wanted} here{early if self.is_attribute else '. Add it'}.")

    def ordered(self, *names: str) -> Iterator[Mistake]:
        """The numbers that are given must not fall."""
        known = [(name, number) for name in names if isinstance(number := self.data(name), (int, float))]
        for (low, least), (high, most) in pairwise(known):
            if least > most:
                yield Mistake(self.at(high), f"{high} is less than {low}. Correct one of them.")

    def _given(self, name: str) -> Given | None:
        """Also under the name from which Heat translates it."""
        if name not in self.schemas:
            return None
        older = (
            given for old, given in self.entries.items() if old in self.schemas and self.schemas[old].becomes == name
        )
        return self.entries.get(name) or next(older, None)

    def _is_misspelt(self, name: str) -> bool:
        """A misspelt name is reported once, as an unknown property."""
        return any(nearest(key, self.schemas) == name for key in self.entries if key not in self.schemas)

    def _is_unset(self, name: str) -> bool:
        if not (given := self._given(name)):
            return not self.data(name) and not self._is_misspelt(name)
        found = given.evaluated()
        is_empty = found.entries == {} or found.items == [] or found.value.data is None
        return is_empty or self.data(name) in ("", 0)

    def _inner(self, given: Given, schema: PropertySchema) -> Properties | None:
        entries = given.evaluated().entries
        return None if entries is None else Properties(given.path, entries, schema.members or {}, self.definition)


TypeRule = Callable[[Properties], Iterable[Mistake]]


def for_types(rules: Mapping[str, TypeRule]) -> Callable[[Definition], Iterator[Mistake]]:
    """A check that runs the rule for a resource's type."""

    def find(definition: Definition) -> Iterator[Mistake]:
        schema = definition.schema
        if schema and definition.is_checked and not definition.resource.is_template and schema.name in rules:
            for case in definition.properties.cases():
                if (entries := case.entries) is not None:
                    yield from rules[schema.name](Properties(case.path, entries, schema.properties, definition))

    return find
