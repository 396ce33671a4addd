"""Pairing what a template gives with the schema for it, at every depth and in every branch."""

from __future__ import annotations

from collections.abc import Iterator
from typing import NamedTuple

from ..._language.types.schema import PropertySchema
from .given import Given


class Setting(NamedTuple):
    given: Given
    schema: PropertySchema
    #: The property, then the keys inside it. Empty for the properties as a whole.
    names: tuple[str, ...]
    is_item: bool = False

    @property
    def title(self) -> str:
        name = ".".join(self.names) or "properties"
        return f"Each item of {name}" if self.is_item else name


def settings_in(
    given: Given, schema: PropertySchema, names: tuple[str, ...], is_item: bool = False
) -> Iterator[Setting]:
    if schema.kind == "any":
        return
    for case in given.cases():
        yield Setting(case, schema, names, is_item)
        members = schema.members or {}
        for name, entry in (case.entries or {}).items() if members else ():
            if name in members:
                yield from settings_in(entry, members[name], (*names, name))
    if schema.item:
        for item in given.possible_items():
            yield from settings_in(item, schema.item, names, True)
