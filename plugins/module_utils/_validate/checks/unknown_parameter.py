"""Each parameter that a function reads is declared."""

from __future__ import annotations

from collections.abc import Iterator

from ..._language import engines
from ..._language.parameters import AWS_PSEUDO_PARAMETERS, PSEUDO_PARAMETERS
from ..outline import Outline
from ..validator import Mistake, Sample, Validator
from ..wording import advice


def find(outline: Outline) -> Iterator[Mistake]:
    known = {*outline.parameters, *(PSEUDO_PARAMETERS if outline.version.is_hot else AWS_PSEUDO_PARAMETERS)}
    for call in outline.calls:
        name = outline.parameter_of(call)
        if name == "OS::project_id" and not engines.PROJECT_ID.is_in(outline.release):
            yield Mistake(call.at, "OS::project_id needs kilo. Pass the id of the project as a parameter.")
        elif not isinstance(name, str) or name in known:
            continue
        elif call.name == "Ref" and not call.in_condition:
            step = advice(name, {*known, *outline.resources}, "Declare it.")
            yield Mistake(call.at, f'There is no parameter or resource "{name}". {step}')
        elif name in outline.resources:
            yield Mistake(call.at, f'"{name}" is a resource, and not a parameter. Use get_resource or get_attr.')
        else:
            yield Mistake(call.at, f'There is no parameter "{name}". {advice(name, known, "Declare it.")}')


CHECK = Validator(
    "unknown-parameter",
    "error",
    find,
    Sample(
        """
        parameters:
          flavor: {type: string}
        outputs:
          size:
            value: [{get_param: flavor}, {get_param: flavr}]
        """
    ),
)
