"""Each value that is given, as a parameter or in an environment, has the parameter's type and meets its constraints."""

from __future__ import annotations

from collections.abc import Iterator

from ..._language.calls import section
from ..._language.evaluator import stored_key
from ..._stack.merging import VALUE_SECTIONS
from ..declarations import declared_parameters
from ..subjects import CheckedStack
from ..validator import Mistake, Sample, Validator


def find(checked: CheckedStack) -> Iterator[Mistake]:
    stack, circumstances = checked.stack, checked.circumstances
    for title in VALUE_SECTIONS:
        values = stack.environment.section(title)
        for parameter in declared_parameters(checked.outline) if values else ():
            name = stored_key(parameter.path[1])
            if values.get(name) is None or not (objection := parameter.objection(values[name])):
                continue
            message = f'Heat rejects the value that is given for "{name}": it must {objection}. Correct the value.'
            files = [each.name for each in circumstances.environments if name in section(each.data, title)]
            if files and not (title == "parameters" and name in circumstances.parameters):
                yield Mistake((title, name), message, file=files[-1])
            else:
                yield Mistake(parameter.path, message)


CHECK = Validator(
    "parameter-value",
    "error",
    find,
    Sample(
        """
        parameters:
          size:
            type: number
            constraints: [range: {min: 1, max: 8}]
        """,
        options={"parameters": {"size": "12"}},
    ),
)
