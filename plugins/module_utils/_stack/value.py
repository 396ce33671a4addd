"""Data that may have unknown parts, with the sources that each part came from."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Mapping, Sequence
from enum import Flag, auto
from functools import reduce
from operator import or_
from typing import Final, NamedTuple

from .._language import shapes
from .._language.calls import Node
from .._language.lookup import attribute_path
from .._language.scope import CallError
from .._language.shapes import Shape

#: What Heat shows in place of a hidden value.
MASK = "******"


class Origin(Flag):
    """The kinds of source. A value with none of them is written out in the templates."""

    WRITTEN = 0
    PARAMETER = auto()
    #: The ID or an attribute of a resource.
    RESOURCE = auto()
    #: A hidden parameter, or one that was given as a secret.
    SECRET = auto()
    #: A credential that Heat makes itself, such as a random string.
    GENERATED = auto()
    #: Something that is not known here, or that only an update itself will show.
    PENDING = auto()
    #: A hidden value that a live stack keeps. It cannot be read, but it does not change.
    KEPT = auto()
    #: A hidden value that cannot be read back, and is taken to be the one now given.
    GUESSED = auto()
    #: The last attempt at a stack, which its resources may never have followed.
    UNRELIABLE = auto()
    #: A resource that an update creates, which nothing can refer to yet.
    FRESH = auto()


DOUBTS = Origin.GUESSED | Origin.UNRELIABLE | Origin.PENDING
PRIVATE = Origin.SECRET | Origin.GENERATED


class Source(NamedTuple):
    origin: Origin
    #: The parameter or the resource, and the template that declares it.
    name: str = ""
    template: str = ""


Sources = frozenset[Source]


class Gap(NamedTuple):
    """Stands for data that is not known."""

    #: A noun phrase, such as 'the parameter "ports"'. For an error, a clause that says what Heat would fail on.
    reason: str
    shape: Shape = shapes.UNKNOWN
    is_error: bool = False


class Value:
    """Immutable. It is not a dataclass, because importing that module would be a tenth of a short run."""

    __slots__ = ("_sources_of_parts", "data", "own_sources", "parts")

    def __init__(
        self,
        data: Node,
        own_sources: Sources = frozenset(),
        parts: Sequence[Value] | Mapping[str, Value] | None = None,
        sources_of_parts: Sources = frozenset(),
    ) -> None:
        #: Plain data. If any part is unknown, the gap of the first such part.
        self.data: Final = data
        #: What all of the value rests on, and for a list or a map, its length and its keys.
        self.own_sources: Final = own_sources
        #: The members of a list or a map, if they differ in what is known about them or in their sources.
        self.parts: Final = parts
        self._sources_of_parts: Final = sources_of_parts

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Value) and self._fields() == other._fields()

    def __hash__(self) -> int:
        return hash(self._fields())

    def __repr__(self) -> str:
        return f"Value{self._fields()}"

    def _fields(self) -> tuple[object, ...]:
        return self.data, self.own_sources, self.parts

    @classmethod
    def unknown(cls, reason: str, shape: Shape = shapes.UNKNOWN, sources: Iterable[Source] = ()) -> Value:
        return cls(Gap(reason, shape), frozenset({Source(Origin.PENDING), *sources}))

    @classmethod
    def error(cls, cause: str, sources: Iterable[Source] = ()) -> Value:
        return cls(Gap(cause, is_error=True), frozenset({Source(Origin.PENDING), *sources}))

    @classmethod
    def of(cls, parts: Sequence[Value] | Mapping[str, Value], sources: Sources = frozenset()) -> Value:
        """A list or a map of values."""
        members = _members(parts)
        data: Node = next((part.data for part in members if not part.is_known), None)
        if data is None:
            plain = [part.data for part in members]
            data = dict(zip(parts, plain, strict=True)) if isinstance(parts, Mapping) else plain
        is_even = all(part.parts is None and part.is_known and part.own_sources <= sources for part in members)
        return cls(data, sources) if is_even else cls(data, sources, parts, sources_of(members))

    @property
    def is_known(self) -> bool:
        return not isinstance(self.data, Gap)

    @property
    def gap(self) -> Gap | None:
        return self.data if isinstance(self.data, Gap) else None

    @property
    def sources(self) -> Sources:
        return self.own_sources | self._sources_of_parts if self.parts else self.own_sources

    @property
    def origins(self) -> Origin:
        return combined_origins(source.origin for source in self.sources)

    @property
    def is_private(self) -> bool:
        """Whether any part comes from a secret or from a credential that Heat made."""
        return bool(self.origins & PRIVATE)

    @property
    def is_all_private(self) -> bool:
        """Whether even its structure is private, such as the keys of a map."""
        return any(source.origin & PRIVATE for source in self.own_sources)

    @property
    def shape(self) -> Shape:
        if self.parts is None:
            return self.gap.shape if self.gap else shapes.shape_of(self.data)
        if isinstance(self.parts, Mapping):
            return shapes.map_of(shapes.NOTHING, **{key: part.shape for key, part in self.parts.items()})
        return shapes.list_of(shapes.union(part.shape for part in self.parts))

    @property
    def entries(self) -> dict[str, Value] | None:
        """The members, if this is a map whose keys are known."""
        outline = self.data if self.parts is None else self.parts
        return {key: self.at(key) for key in outline} if isinstance(outline, Mapping) else None

    @property
    def items(self) -> list[Value] | None:
        """The members, if this is a list whose length is known."""
        outline = self.data if self.parts is None else self.parts
        return [self.at(index) for index in range(len(outline))] if isinstance(outline, list) else None

    def at(self, *path: Node, follow: Callable[[Node, Sequence[Node]], Node] = attribute_path) -> Value:
        """The part that a path leads to. `follow` decides what a path that finds nothing gives."""
        if not path:
            return self
        if self.parts is not None:
            part = follow(self.parts, path[:1])
            found = part.at(*path[1:], follow=follow) if isinstance(part, Value) else Value(part)
            return found.resting_on(self.own_sources)
        if self.gap:
            missing = shapes.shape_of(follow(None, path))
            shape = shapes.union([reduce(Shape.at, path, self.gap.shape), missing])
            return Value(self.gap._replace(shape=shape), self.own_sources)
        return Value(follow(self.data, path), self.own_sources)

    def map(self, change: Callable[[Node], Node], shape: Shape = shapes.UNKNOWN) -> Value:
        """Apply a function that needs all of the data. `shape` is that of its results."""
        if self.gap:
            return Value(self.gap._replace(shape=shape), self.sources)
        try:
            return Value(change(self.data), self.sources)
        except CallError as error:
            return Value.error(str(error), self.sources)

    def resting_on(self, sources: Iterable[Source] | Origin) -> Value:
        if isinstance(sources, Origin):
            sources = [Source(sources)] if sources else []
        return Value(self.data, self.own_sources.union(sources), self.parts, self._sources_of_parts)


def combined_origins(origins: Iterable[Origin]) -> Origin:
    return reduce(or_, origins, Origin.WRITTEN)


def sources_of(values: Iterable[Value]) -> Sources:
    return frozenset().union(*(value.sources for value in values))


def _members(parts: Sequence[Value] | Mapping[str, Value]) -> Iterable[Value]:
    return parts.values() if isinstance(parts, Mapping) else parts
