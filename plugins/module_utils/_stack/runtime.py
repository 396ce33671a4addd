"""What the templates cannot tell about a stack."""

from __future__ import annotations

from collections.abc import Collection
from typing import TYPE_CHECKING

from .._language import shapes
from .._language.attributes import attribute_shape
from .._language.calls import Node
from .._language.parameters import PSEUDO_PARAMETERS
from .value import MASK, Origin, Value

if TYPE_CHECKING:
    from .resource import Resource
    from .stack import Stack

#: The names that lead from the top stack to a resource, such as ("web", "0", "server").
ResourcePath = tuple[str, ...]


class Runtime:
    """A stack that does not exist yet, and will be created with the inputs at hand. Subclasses know more, or less."""

    #: The stack exists, and is looked at as it is now.
    is_live = False
    #: Also include the resources that a false condition or an empty group leaves out.
    is_exhaustive = False
    #: If false, a group has one member that stands for all, whatever its size.
    counts_members = True
    #: Attributes of a resource that does not exist yet have values that stand in for the real ones.
    has_stand_ins = False
    #: The parameters that are secret in every template, hidden or not.
    secret_names: Collection[str] = ()

    def given(self, name: str, raw: Node) -> Value:
        """A parameter's value in the environment."""
        return Value.unknown(f'the hidden parameter "{name}"') if raw == MASK else Value(raw)

    def default(self, name: str, raw: Node) -> Value:
        """A parameter's default in its template, for when nothing else gives a value."""
        return Value.unknown(f'the parameter "{name}"') if raw is None else Value(raw)

    def pseudo_parameter(self, stack: Stack, name: str) -> Value:
        if name in PSEUDO_PARAMETERS or name.startswith("AWS::"):
            return Value.unknown(f'the parameter "{name}"', shapes.TEXT)
        return Value.error(f'the parameter "{name}" is not defined')

    def reference(self, resource: Resource) -> Value:
        return Value.unknown(f'the id of the resource "{resource.name}"', shapes.TEXT)

    def attribute(self, resource: Resource, steps: list[Node]) -> Value:
        """An attribute's name, and a path into it."""
        # Every attribute is null until its resource exists.
        shape = shapes.union([shapes.NULL, attribute_shape(resource.type, steps[0])])
        return Value.unknown(f'an attribute of the resource "{resource.name}"', shape).at(*steps[1:])

    def zones(self) -> Value:
        return Value.unknown("the cloud's availability zones", shapes.list_of(shapes.TEXT))

    def members(self, path: ResourcePath) -> dict[str, str] | None:
        """The physical ID of each resource nested in this one today; None if it does not exist.

        They are in the order in which a scaling group gives them up: those that failed, and then the oldest.
        """
        return None

    def removed(self, path: ResourcePath) -> Collection[str] | None:
        """The names that this resource group remembers from its removal policies, if known."""
        return None

    def has_failed(self, path: ResourcePath) -> bool:
        return False

    def references(self, path: ResourcePath) -> dict[str, str]:
        """The references that the members of this group choose for themselves today, through an output."""
        return {}

    def names(self, path: ResourcePath, origins: Origin) -> Collection[str] | None:
        """The names nested in this resource, if known. Asked when they depend on an unknown value of these origins."""
        return None


class Offline(Runtime):
    """Every stack that the templates could become, with any inputs but those in the environment."""

    is_exhaustive = True

    def __init__(
        self, *, keeps_defaults: bool = False, secret_names: Collection[str] = (), counts_members: bool = True
    ) -> None:
        #: Take it that no other input overrides a default.
        self.keeps_defaults = keeps_defaults
        self.secret_names, self.counts_members = secret_names, counts_members

    def default(self, name: str, raw: Node) -> Value:
        return super().default(name, raw if self.keeps_defaults else None)
