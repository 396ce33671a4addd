"""What one release's engine knows of a resource type."""

from __future__ import annotations

from collections.abc import Mapping
from typing import Literal, NamedTuple

from ..calls import Node, Path

Kind = Literal["string", "integer", "number", "boolean", "list", "map", "any"]
#: As in "it must be a list".
KIND_WORDS = {
    "string": "text",
    "integer": "a whole number",
    "number": "a number",
    "boolean": "true or false",
    "list": "a list",
    "map": "a map",
}
#: A hidden name still works, but Heat no longer lists it. An unsupported one is not tested by Heat's makers.
Status = Literal["supported", "deprecated", "hidden", "unsupported"]


class PropertySchema(NamedTuple):
    kind: Kind
    required: bool = False
    default: Node = None
    #: As in a HOT parameter: {"range": {"min": 1}}.
    constraints: list[dict[str, Node]] | None = None
    #: The schema of a list's items, if Heat checks them.
    item: PropertySchema | None = None
    #: The only keys that a map may have, if Heat checks them.
    members: Mapping[str, PropertySchema] | None = None
    #: A change is made in place, unless the type's own code decides otherwise, as a server's does for its image.
    update_allowed: bool = False
    #: A change fails the update. With neither of these two, a change replaces the resource.
    immutable: bool = False
    status: Status = "supported"
    #: Heat knows the name from CloudFormation, and rejects it.
    unimplemented: bool = False
    #: A list also takes text, and a map also takes text or a list, as a nested template's parameters do.
    converts: bool = False
    #: Heat moves the value to the property of this name beside it.
    becomes: str | None = None
    #: Heat removes the property without checking it, perhaps after it has copied the value elsewhere.
    dropped: bool = False

    @property
    def deprecated(self) -> bool:
        return self.status in ("deprecated", "hidden")


class TypeSchema(NamedTuple):
    #: After Heat's default environment has mapped the name.
    name: str
    properties: Mapping[str, PropertySchema]
    update_policy: Mapping[str, PropertySchema]
    attributes: Mapping[str, Status]
    status: Status = "supported"
    #: The type takes any properties, reports success and creates nothing.
    stub: bool = False
    #: The type has more attributes than it lists, such as a group's "resource.0".
    open_attributes: bool = False
    #: `deletion_policy: Snapshot` is allowed.
    snapshots: bool = False

    def property_at(self, path: Path) -> PropertySchema | None:
        """The path names a property, then the keys inside it. Lists take no step of their own."""
        found: PropertySchema | None = PropertySchema("map", members=self.properties)
        for name in path:
            found = found and ((found.item or found).members or {}).get(name)
        return found

    @property
    def retired(self) -> bool:
        """Whether this is a stub that stands for a type that once worked. OS::Heat::None is one on purpose."""
        return self.stub and self.name != "OS::Heat::None"
