"""One stack of a bundle, as the place where its template's functions are evaluated."""

from __future__ import annotations

from collections.abc import Callable, Collection
from typing import TYPE_CHECKING, Any, NamedTuple, Protocol

from ..._errors import MissingLibraryError
from ..._language.calls import Node, section
from ..._language.evaluator import Evaluator
from ..._language.parameters import parameter_value
from ..._language.scope import CallError, Scope, Unknown
from ..._language.versions import NEWEST, version_of
from ..client.service import Json
from ..content.bundle import Bundle, parameter_schemas, part
from ..live.resources import ResourcePath
from ..secrets.masking import MASK
from .readings import UNKNOWN, Basis, Reading

if TYPE_CHECKING:
    from .layout import Placed


class World(Protocol):
    """What the templates cannot tell."""

    def reference(self, path: ResourcePath) -> Reading: ...

    def attribute(self, path: ResourcePath, steps: list[Any]) -> Reading: ...

    def members(self, path: ResourcePath) -> dict[str, str] | None:
        """The physical ID of each resource nested in this one today; None if it does not exist."""

    def references(self, path: ResourcePath) -> dict[str, str]:
        """The references that the members of this group choose for themselves today, through an output."""

    def names(self, path: ResourcePath) -> Collection[str] | None:
        """The resources nested in this one on this side of the update; None if nothing tells."""

    def pseudo_parameter(self, path: ResourcePath, name: str) -> Reading: ...


class Side(NamedTuple):
    """A stack before or after an update."""

    bundle: Bundle
    world: World
    #: The parameters whose values in the bundle are guesses.
    guessed: Collection[str] = ()
    is_present: bool = False
    #: Also lay out what a condition or an empty group leaves out.
    is_exhaustive: bool = False


class Frame:
    def __init__(self, side: Side, template: Json, parent: Placed | None = None) -> None:
        self.side, self.template, self.parent = side, template, parent
        self.path: ResourcePath = parent.path if parent else ()
        self.version = version_of(template) or NEWEST
        self.schemas = parameter_schemas(template)
        self.resources: dict[str, Placed] = {}

    def part(self, name: str) -> Json:
        return part(self.template, name, hot=self.version.is_hot)

    def value(self, node: Node) -> Reading:
        return self._read(lambda evaluator: evaluator.value(node))

    def head(self, node: Node) -> Reading:
        return self._read(lambda evaluator: evaluator.head(node))

    def holds(self, definition: Json) -> Reading:
        """Whether the condition of a resource or an output is true."""
        return self._read(lambda evaluator: evaluator.condition(definition.get(self.version.key("condition"))))

    def output(self, name: str) -> Reading:
        definition = section(self.part("outputs"), name)
        holds = self.holds(definition)
        if not definition or not holds.is_known:
            return UNKNOWN
        return self.value(definition.get(self.version.key("value")) if holds.value else None).resting_on(holds.basis)

    def parameter(self, name: str) -> Reading:
        if name not in self.schemas:
            return self.side.world.pseudo_parameter(self.path, name)
        raw = self.parent.argument(name) if self.parent else self._given("parameters", name)
        if raw.value is None:
            raw = self._given("parameter_defaults", name).resting_on(raw.basis)
        if raw.value is None:
            raw = Reading(self.schemas[name]["default"], raw.basis)
        if raw.value is None or not raw.is_known:
            return UNKNOWN.resting_on(raw.basis)
        try:
            return Reading(parameter_value(self.schemas[name]["type"], raw.value), raw.basis)
        except CallError:
            return UNKNOWN

    def _given(self, kind: str, name: str) -> Reading:
        value = self.side.bundle.section(kind).get(name)
        if value is not None and name in self.side.guessed:
            return UNKNOWN if value == MASK else Reading(value, Basis.HIDDEN)
        return Reading(value, Basis.KEPT if value == MASK else Basis.CERTAIN)

    def _read(self, evaluate: Callable[[Evaluator], Any]) -> Reading:
        scope = _Scope(self)
        try:
            value = evaluate(Evaluator(self.template, self.version, scope))
        except (CallError, MissingLibraryError, RecursionError, Unknown):
            # Heat will say what is wrong with the template, if anything is.
            return UNKNOWN.resting_on(scope.basis)
        return Reading(value, scope.basis)


class _Scope(Scope):
    """Answers one evaluation, and notes what the answers rest on."""

    def __init__(self, frame: Frame) -> None:
        self._frame = frame
        self.basis = Basis.CERTAIN

    def parameter(self, name: str) -> Node:
        return self._use(self._frame.parameter(name))

    def reference(self, resource: str) -> Node:
        placed = self._frame.resources.get(resource)
        return self._use((placed.reference() if placed else Reading(None)).resting_on(Basis.RESOURCE))

    def attribute(self, resource: str, path: list[Node]) -> Node:
        placed = self._frame.resources.get(resource)
        return self._use((placed.attribute(path) if placed else Reading(None)).resting_on(Basis.RESOURCE))

    def file(self, name: str) -> Node:
        files = self._frame.side.bundle.files
        return self._use(Reading(files[name]) if name in files else UNKNOWN)

    def facade(self, key: str) -> Node:
        return self._use(self._frame.parent.setting(key) if self._frame.parent else UNKNOWN)

    def _use(self, reading: Reading) -> Node:
        self.basis |= reading.basis
        if not reading.is_known:
            raise Unknown("something that only Heat knows")
        return reading.value
