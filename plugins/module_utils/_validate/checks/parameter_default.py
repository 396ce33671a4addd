"""The default of a parameter has the parameter's type, and meets its constraints."""

from __future__ import annotations

from collections.abc import Iterator

from ..declarations import declared_parameters
from ..outline import Outline
from ..validator import Mistake, Sample, Validator


def find(outline: Outline) -> Iterator[Mistake]:
    for parameter in declared_parameters(outline):
        at = (*parameter.path, outline.key("default"))
        if parameter.default is not None and (objection := parameter.objection(parameter.default)):
            yield Mistake(at, f"Heat rejects this default: it must {objection}. Correct or remove the default.")
        elif function := outline.function_of(parameter.default):
            message = f"Heat does not evaluate {function} in a default. Write the value, or use the function elsewhere."
            yield Mistake(at, message, "warning")


CHECK = Validator(
    "parameter-default",
    "error",
    find,
    Sample(
        """
        parameters:
          size: {type: number, default: big}
        """
    ),
)
