"""Heat rejects a function that only earlier versions have."""

from __future__ import annotations

from collections.abc import Iterator

from ..._spelling import option
from ..outline import Outline
from ..validator import Mistake, Sample, Validator


def find(outline: Outline) -> Iterator[Mistake]:
    for call in outline.calls:
        if call.name in outline.version.removed and not call.in_condition:
            step = f"Restore the old version line, and convert the template with {option('version')}."
            yield Mistake(call.at, f"The version {outline.version.date} no longer has {call.name}. {step}")


CHECK = Validator(
    "removed-function",
    "error",
    find,
    Sample(
        """
        outputs:
          first:
            value: {"Fn::Select": [0, [a, b]]}
        """
    ),
)
