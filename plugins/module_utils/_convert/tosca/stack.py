"""The resources of the HOT while it is being written."""

from __future__ import annotations

import re
from collections.abc import Iterable
from typing import Any

from ..._language.calls import Node as Value
from ..._language.calls import calls_in
from .reading.model import Entity


def safe_name(name: str) -> str:
    """Heat forbids a slash, and the rest would make trouble in URLs and host names."""
    return re.sub(r"[^\w.-]", "_", name)


def referenced(value: Value) -> set[str]:
    """The resources that Heat waits for by itself."""
    calls = calls_in(value, ("get_resource", "get_attr"))
    return {arguments if name == "get_resource" else arguments[0] for _path, name, arguments in calls}


class HotResource:
    def __init__(self, heat_type: str, properties: dict[str, Any], entity: Entity) -> None:
        self.type, self.properties, self.entity = heat_type, properties, entity
        self.origin = entity.part
        #: The node that it is scaled with. None if all instances share it.
        self.owner: Entity | None = entity
        self.after: list[str] = []

    def definition(self) -> dict[str, Any]:
        definition: dict[str, Any] = {"type": self.type}
        implied = referenced(self.properties)
        if depends_on := [name for name in dict.fromkeys(self.after) if name not in implied]:
            definition["depends_on"] = depends_on
        return definition | ({"properties": self.properties} if self.properties else {})


class HotDraft:
    def __init__(self, nodes: Iterable[Entity]) -> None:
        self.resources: dict[str, HotResource] = {}
        self._names: dict[tuple[Entity, str], str] = {}
        self._taken: set[str] = set()
        # Nodes have first call on their own names.
        for node in nodes:
            self.name(node)

    def name(self, entity: Entity, role: str = "", wanted: str = "") -> str:
        """The name of one of an entity's resources. It is settled when first asked for, even before it is added."""
        if (entity, role) not in self._names:
            stem = safe_name(wanted or "_".join(filter(None, (entity.name, role)))) or "_"
            name, count = stem, 1
            while name in self._taken:
                count += 1
                name = f"{stem}_{count}"
            self._taken.add(name)
            self._names[entity, role] = name
        return self._names[entity, role]

    def reference(self, entity: Entity, role: str = "") -> Value:
        return {"get_resource": self.name(entity, role)}

    def add(
        self, entity: Entity, role: str, heat_type: str, properties: dict[str, Any], after: Iterable[str] = ()
    ) -> str:
        name = self.name(entity, role)
        given = {key: value for key, value in properties.items() if value is not None}
        self.resources[name] = HotResource(heat_type, given, entity)
        self.resources[name].after += after
        return name

    def properties_of(self, entity: Entity) -> dict[str, Any]:
        """For a policy to add to. A node that was refused has none that count."""
        resource = self.resources.get(self.name(entity))
        return resource.properties if resource else {}
