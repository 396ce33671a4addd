"""In a nested template, Heat rejects each key of an output that the version lacks."""

from __future__ import annotations

from collections.abc import Iterator

from ..._language import engines
from ..subjects import CheckedStack
from ..validator import Mistake, Sample, Validator
from .output_definition import stray_keys


def find(checked: CheckedStack) -> Iterator[Mistake]:
    owner = checked.stack.owner
    if owner and not owner.is_remote and engines.ANY_OUTPUT_KEY.is_in(checked.release):
        yield from stray_keys(checked.outline, "Heat rejects it in a nested template")


CHECK = Validator(
    "nested-output",
    "error",
    find,
    Sample(
        """
        resources:
          part: {type: child.yaml}
        """,
        files={"child.yaml": "heat_template_version: 2021-04-16\noutputs:\n  name: {value: web, label: Name}\n"},
    ),
)
