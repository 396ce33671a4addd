"""The release has each custom constraint that a parameter names. One of a family that Heat lacks may come from a
plugin, and is a warning.
"""

from __future__ import annotations

from collections.abc import Iterator

from ..._language.releases import RELEASES
from ..._language.types.lookup import custom_constraints
from ..._nearest import nearest
from ..declarations import declared_parameters
from ..outline import Outline
from ..validator import Mistake, Sample, Validator
from ..wording import advice


def find(outline: Outline) -> Iterator[Mistake]:
    for parameter in declared_parameters(outline):
        for path, rule, name in parameter.rules:
            if rule != "custom_constraint" or not isinstance(name, str):
                continue
            if name in (known := custom_constraints(outline.release)):
                continue
            message = f'{outline.release.name} has no custom constraint "{name}", and rejects every value.'
            if having := [release.name for release in RELEASES if name in custom_constraints(release)]:
                yield Mistake(path, f"{message} It is in {having[0]} to {having[-1]}. Remove it.")
                continue
            family, dot, _rest = name.partition(".")
            is_foreign = dot and not nearest(name, known) and not any(each.startswith(family + dot) for each in known)
            step = advice(name, known, "Remove it, unless a plugin of the cloud adds it.")
            yield Mistake(path, f"{message} {step}", "warning" if is_foreign else None)


CHECK = Validator(
    "unknown-constraint",
    "error",
    find,
    Sample(
        """
        parameters:
          flavor:
            type: string
            constraints: [custom_constraint: nova.flavour]
        """
    ),
)
