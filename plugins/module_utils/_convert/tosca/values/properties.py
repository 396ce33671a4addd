"""An entity's properties, keeping count of those that a mapping has dealt with."""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from typing import Any

from ...._language.calls import Node as Value
from ...._language.calls import is_map
from ..reading.parts import Part, ToscaRefusal


class ToscaProperties:
    def __init__(self, values: Mapping[str, Value], parts: Mapping[str, Part], part: Part) -> None:
        self._values = {name: value for name, value in values.items() if value is not None}
        self._parts, self.part = parts, part
        self._taken: set[str] = set()
        self._whole: set[str] = set()
        self._sections: dict[tuple[str, int], ToscaProperties] = {}

    def __contains__(self, name: str) -> bool:
        return name in self._values

    def names(self) -> list[str]:
        return list(self._values)

    def place(self, name: str) -> Part:
        part = self._parts.get(name, self.part)
        return part if part.file else self.part

    def take(self, name: str, default: Value = None) -> Value:
        self._taken.add(name)
        return self._values.get(name, default)

    def take_list(self, name: str) -> list[Part]:
        return self.place(name)._replace(value=self.take(name)).items()

    def require(self, name: str) -> Value:
        if name not in self:
            raise ToscaRefusal("tosca-invalid", self.part, f'This needs "{name}".')
        return self.take(name)

    def renamed(self, *same: str, **hot_names: str) -> dict[str, Any]:
        """Those of the properties that are set, under the same name or the one given."""
        names = {name: name for name in same} | hot_names
        return {hot_name: self.take(name) for name, hot_name in names.items() if name in self}

    def describe_only(self, *names: str) -> None:
        """These say something about the node and ask nothing of the cloud."""
        self._taken.update(names)
        self._whole.update(names)

    def section(self, name: str) -> ToscaProperties:
        return self._section((name, 0), self.take(name, {}), self.place(name))

    def sections(self, name: str) -> list[ToscaProperties]:
        values = self.take(name, [])
        if not isinstance(values, list):
            raise ToscaRefusal("tosca-value", self.place(name), "This must be a list, written out.")
        return [
            self._section((name, index), value, _child(self.place(name), index)) for index, value in enumerate(values)
        ]

    def left_over(self) -> Iterator[tuple[str, Value, Part]]:
        """What was set and not taken. The parser's defaults ask for nothing."""
        for name, value in self._values.items():
            if name not in self._taken and self._parts[name].file and value not in ([], {}):
                yield name, value, self._parts[name]
        for (name, _index), section in self._sections.items():
            if name not in self._whole:
                yield from ((f"{name}.{inner}", value, part) for inner, value, part in section.left_over())

    def _section(self, key: tuple[str, int], value: Value, part: Part) -> ToscaProperties:
        if not is_map(value):
            raise ToscaRefusal("tosca-value", part, "This must be a map, written out.")
        if key not in self._sections:
            values = {str(name): child for name, child in value.items()}
            self._sections[key] = ToscaProperties(values, {str(name): _child(part, name) for name in value}, part)
        return self._sections[key]


def _child(part: Part, step: Value) -> Part:
    # Only its place is used. The source may hold a function where the value has a map.
    return part._replace(path=(*part.path, step))
