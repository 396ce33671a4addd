"""An output has a value. Before newton, Heat rejects any key that the version lacks; since then it ignores such a key
in a top template, and so a `condition` under an old version line has no effect.
"""

from __future__ import annotations

from collections.abc import Iterator

from ..._language import engines
from ..._language.calls import section
from ..._language.versions import NEWTON
from ..outline import Outline
from ..validator import Mistake, Sample, Validator
from ..wording import advice, wrong_kind


def find(outline: Outline) -> Iterator[Mistake]:
    title, value = outline.key("outputs"), outline.key("value")
    for name, output in section(outline.data, title).items():
        if not isinstance(output, dict):
            yield wrong_kind((title, name), "An output", f'a map with the key "{value}"', output)
        elif value not in output:
            yield Mistake((title, name), f'This output has no "{value}". Add one.')
    is_ignored = engines.ANY_OUTPUT_KEY.is_in(outline.release)
    for mistake in stray_keys(outline, "Heat ignores it" if is_ignored else "Heat rejects it"):
        yield mistake._replace(severity="warning" if is_ignored else "error")


def stray_keys(outline: Outline, outcome: str) -> Iterator[Mistake]:
    known = ("value", "description", *(["condition"] if outline.has_conditions else []))
    for path, output in outline.entries("outputs") if outline.version.is_hot else ():
        for key in output:
            if key not in known:
                step = f"It needs the version {NEWTON}." if key == "condition" else advice(key, known)
                yield Mistake((*path, key), f'An output of this version has no key "{key}", and {outcome}. {step}')


CHECK = Validator(
    "output-definition",
    "error",
    find,
    Sample(
        """
        outputs:
          greeting:
            description: What to say
        """
    ),
)
