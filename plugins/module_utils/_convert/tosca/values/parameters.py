"""The stack's parameters: the topology's inputs, and what TOSCA leaves for the cloud's user to say."""

from __future__ import annotations

import math
from collections.abc import Mapping
from typing import Any

from ...._language.calls import Node as Value
from ...._language.calls import call_name, calls_in
from ...._language.evaluator import Evaluator
from ...._language.scope import CallError, Scope, Unknown
from ...._language.versions import ANY_HOT
from ...._spelling import option
from ..reading.parts import Notes, Part, ToscaRefusal
from ..reading.types import Types
from ..stack import safe_name
from .inputs import Input
from .sizes import amount


def parameter_name(value: Value) -> str | None:
    """The parameter that this value is, whole."""
    name = value["get_param"] if call_name(value) == "get_param" else None
    return name if isinstance(name, str) else None


class Parameters:
    def __init__(self, inputs: Part, types: Types, bound: Mapping[str, Any], notes: Notes) -> None:
        self.inputs = {name: Input(name, part, types) for name, part in inputs.entries().items()}
        self._bound, self._notes = bound, notes
        self._asked: dict[str, tuple[dict[str, Any], Part]] = {}

    def input_of(self, value: Value) -> Input | None:
        """The input that this value is, whole."""
        return self.inputs.get(parameter_name(value) or "")

    def type_of(self, value: Value, *below: Value) -> str | None:
        """The HOT type of a scalar that is read from an input, or that lies at further steps below what is read."""
        arguments = value["get_param"] if call_name(value) == "get_param" else ""
        name, *path = arguments if isinstance(arguments, list) else [arguments]
        return self.inputs[name].type_at([*path, *below]) if name in self.inputs else None

    def ask(self, name: str, description: str, origin: Part, default: str | None = None) -> Value:
        """A text parameter of our own. Asking the same again gives the same one."""
        schema = {"type": "string", "description": description} | ({"default": default} if default else {})
        name = safe_name(name)
        while name in self.inputs or self._asked.setdefault(name, (schema, origin))[0] != schema:
            name += "_"
        return {"get_param": name}

    def size(self, size: Value, unit: str, part: Part) -> Value:
        """A size as a whole number of a unit, rounded up. An input that gives it becomes such a number."""
        given = self.input_of(size)
        if given is None:
            return math.ceil(amount(self.fold(size, part), unit, part))
        if given.tosca_type not in ("scalar-unit.size", "string"):
            raise ToscaRefusal("tosca-value", part, f'The input "{given.name}" is no size. Make it a scalar-unit.size.')
        if given.unit not in (None, unit):
            message = f'The input "{given.name}" is needed in {given.unit} and in {unit}. Make it two inputs.'
            raise ToscaRefusal("tosca-value", part, message)
        given.unit = unit
        return {"get_param": given.name}

    def constrain(self, value: Value, pattern: str, description: str) -> None:
        """If the value is an input, have Heat reject what does not match."""
        constraint = {"allowed_pattern": pattern, "description": description}
        given = self.input_of(value)
        if given and given.hot_type == "string" and constraint not in given.added_constraints:
            given.added_constraints.append(constraint)
            if given.name in self._bound and not given.hidden:
                # The bound value chose the pattern, so the old default may not match it.
                given.default = given.default._replace(value=given.typed(self._bound[given.name]))

    def optional_text(self, value: Value) -> Input | None:
        """The input that this value is, if empty text stands for its not being given."""
        given = self.input_of(value)
        return given if given and given.hot_type == "string" and given.may_be_empty else None

    def unless_empty(self, value: Value, part: Part) -> Value:
        """None for an input that is left empty. It is then pinned, since its being empty decides what is written."""
        given = self.optional_text(value)
        if given is None:
            return value
        given.default = given.default._replace(value="")
        return self.fold(value, part) or None

    def preview(self, value: Value) -> Value:
        """The value as it is with each input bound or at its default. None if that does not settle it."""
        try:
            return Evaluator({}, ANY_HOT, _Defaults(self.inputs, self._bound)).value(value)
        except (Unknown, CallError):
            return None

    def fold(self, value: Value, part: Part) -> Value:
        """A value that decides what is written. The inputs behind it are pinned, so that another value fails loudly."""
        if not any(calls_in(value)):
            return value
        scope = _Defaults(self.inputs, self._bound)
        try:
            folded = Evaluator({}, ANY_HOT, scope).value(value)
        except (Unknown, CallError) as error:
            name = getattr(error, "parameter", None)
            advice = (
                f"Give the input a default, or bind it ({option('bind', {name: 'VALUE'})})."
                if name
                else "Write it out."
            )
            raise ToscaRefusal("tosca-value", part, f"This must be known when converting. {advice}") from None
        for name, used in scope.used.items():
            given = self.inputs[name]
            if given.is_collection or given.hidden:
                raise ToscaRefusal(
                    "tosca-value", part, f'This must be known when converting, so it cannot be "{name}".'
                )
            given.pinned = used
            message = (
                f'"{name}" decided what was written, so it is fixed at {used}. For another value, use {option("bind")}.'
            )
            self._notes.info("tosca-pinned", given.part, message)
        return folded

    def section(self) -> dict[str, tuple[dict[str, Any], Part]]:
        """Each parameter's schema and origin. Call it last: how an input is used decides its schema."""
        schemas = {}
        for name, given in self.inputs.items():
            with self._notes.going_on():
                schemas[name] = (given.finish(self._notes), given.part)
        return schemas | self._asked


class _Defaults(Scope):
    def __init__(self, inputs: Mapping[str, Input], bound: Mapping[str, Any]) -> None:
        self._inputs, self._bound = inputs, bound
        self.used: dict[str, Value] = {}

    def parameter(self, name: str) -> Value:
        given = self._inputs.get(name)
        if given is None or (name not in self._bound and given.default.value is None):
            return super().parameter(name)
        self.used[name] = given.typed(self._bound[name]) if name in self._bound else given.default.value
        return self.used[name]
