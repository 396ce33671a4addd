"""Each resource that a function or `depends_on` names is declared."""

from __future__ import annotations

from collections.abc import Iterator

from ..outline import Outline
from ..validator import Mistake, Sample, Validator
from ..wording import advice


def find(outline: Outline) -> Iterator[Mistake]:
    named = [(call.at, name) for call, name in outline.references]
    named += [found for entry in outline.entries("resources") for found in outline.depends_on(*entry)]
    for path, name in named:
        if name in outline.resources:
            continue
        if name in outline.parameters and outline.version.is_hot:
            yield Mistake(path, f'"{name}" is a parameter, and not a resource. Read it with get_param.')
        else:
            yield Mistake(path, f'There is no resource "{name}". {advice(name, outline.resources, "Declare it.")}')


CHECK = Validator(
    "unknown-resource",
    "error",
    find,
    Sample(
        """
        resources:
          token: {type: OS::Heat::RandomString}
        outputs:
          secret:
            value: {get_resource: tokne}
        """
    ),
)
