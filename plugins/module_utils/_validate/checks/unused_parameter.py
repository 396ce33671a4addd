"""Nothing in the template reads this parameter."""

from __future__ import annotations

from collections.abc import Iterator

from ..._language.evaluator import stored_key
from ..outline import Outline
from ..validator import Mistake, Sample, Validator


def find(outline: Outline) -> Iterator[Mistake]:
    names = [name for call in outline.calls if (name := outline.parameter_of(call)) is not None]
    # A computed name may be any parameter. And a template with nothing in it only stands in for another.
    if not all(isinstance(name, str) for name in names) or not (outline.resources or outline.outputs):
        return
    used = set(names)
    for path, _schema in outline.entries("parameters"):
        if stored_key(path[1]) not in used:
            yield Mistake(path, f'Nothing reads the parameter "{path[1]}". Use it, or remove it.')


CHECK = Validator(
    "unused-parameter",
    "warning",
    find,
    Sample(
        """
        parameters:
          length: {type: number}
        resources:
          token: {type: OS::Heat::RandomString}
        """
    ),
)
