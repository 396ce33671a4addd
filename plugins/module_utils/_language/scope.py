"""What an evaluation may know about the world, and the two ways in which it can stop."""

from __future__ import annotations

from .calls import Node
from .engines import DIGITS_INDEX
from .lookup import attribute_path, parameter_path
from .releases import RELEASES


class Unknown(Exception):
    """The value rests on something that the scope does not know."""

    def __init__(self, what: str, parameter: str | None = None) -> None:
        super().__init__(what)
        #: A noun phrase, such as 'the parameter "ports"'.
        self.what = what
        self.parameter = parameter
        #: The condition of the `if` that could not be decided, when that is where evaluation stopped.
        self.condition: Node = None


class UnknownZones(Unknown):
    """The value rests on `Fn::GetAZs`."""


class CallError(Exception):
    """Heat would fail on this call. The text never quotes a value, which might be a secret."""


class TooLargeError(CallError):
    """The result is past one of our limits."""


class Scope:
    """Knows nothing. Subclasses say what they know."""

    #: The release whose engine works out the functions.
    engine = RELEASES[-1]

    def parameter(self, name: str) -> Node:
        raise Unknown(f'the parameter "{name}"', name)

    def parameter_at(self, name: str, path: list[Node]) -> Node:
        return parameter_path(self.parameter(name), path, digits_index=DIGITS_INDEX.is_in(self.engine))

    def reference(self, resource: str) -> Node:
        raise Unknown(f'the id of the resource "{resource}"')

    def attribute(self, resource: str, path: list[Node]) -> Node:
        """The resource's own answer to an attribute name and a path; an empty path asks for all attributes."""
        raise Unknown(f'an attribute of the resource "{resource}"')

    def attribute_at(self, resource: str, name: Node, path: list[Node]) -> Node:
        """As in 2013-05-23, where the resource does not see the path."""
        return attribute_path(self.attribute(resource, [name]), path)

    def file(self, name: str) -> Node:
        raise Unknown(f'the file "{name}"')

    def facade(self, key: str) -> Node:
        """The parent resource's metadata, deletion_policy or update_policy."""
        raise Unknown("the parent resource")

    def zones(self) -> Node:
        raise UnknownZones("the cloud's availability zones")
