"""Where a stack's parameter gets its value: from the parent, the environment or its default."""

from __future__ import annotations

from functools import partial
from typing import TYPE_CHECKING

from .._language.calls import Node
from .._language.parameters import empty_value, is_hidden, parameter_value, passed_value
from .._language.shapes import STRUCTURE
from .result_shapes import parameter_shape
from .value import Origin, Source, Value

if TYPE_CHECKING:
    from .stack import Stack


def parameter(stack: Stack, name: str) -> Value:
    schema = stack.template.parameters.get(name)
    if schema is None:
        return stack.runtime.pseudo_parameter(stack, name)
    is_secret = is_hidden(schema) or name in stack.runtime.secret_names
    origin = Origin.PARAMETER | Origin.SECRET if is_secret else Origin.PARAMETER
    return _value(stack, name, schema).resting_on([Source(origin, name, stack.template.location)])


def _value(stack: Stack, name: str, schema: dict[str, Node]) -> Value:
    type_name, owner = str(schema["type"]), stack.owner
    shape = parameter_shape(type_name)
    given = owner.argument(name) if owner else _from_environment(stack, "parameters", name)
    is_property = owner is not None and not owner.is_remote
    if given.data is not None:
        if type_name.lower() == "json" and (given.parts is not None or (given.gap and given.shape.within(STRUCTURE))):
            return given
        return given.map(partial(passed_value if is_property else parameter_value, type_name), shape)
    if is_property and owner is not None and name in (owner.property_names or ()):
        # No default takes the place of null.
        return Value(empty_value(type_name), given.sources)
    fallback = _from_environment(stack, "parameter_defaults", name)
    if fallback.data is None:
        fallback = stack.runtime.default(name, schema["default"])
    return fallback.map(partial(parameter_value, type_name), shape).resting_on(given.sources)


def _from_environment(stack: Stack, section: str, name: str) -> Value:
    raw = stack.environment.section(section).get(name)
    return Value(None) if raw is None else stack.runtime.given(name, raw)
