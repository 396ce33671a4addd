"""Each constraint of a parameter is well formed, and suits the parameter's type."""

from __future__ import annotations

from collections.abc import Iterator

from ..._language.parameters import CONSTRAINT_RULES, enforced_rule
from ..._language.versions import OCATA
from ..declarations import declared_parameters
from ..outline import Outline
from ..validator import Mistake, Sample, Validator
from ..wording import unknown_keys, wrong_kind


def find(outline: Outline) -> Iterator[Mistake]:
    if outline.version.is_hot:
        yield from _entries(outline)
    for parameter in declared_parameters(outline):
        for rule in parameter.rules:
            if flaw := rule.flaw(parameter.type):
                yield Mistake(rule.path, flaw)


def _entries(outline: Outline) -> Iterator[Mistake]:
    for parameter, schema in outline.entries("parameters"):
        path, entries = (*parameter, "constraints"), schema.get("constraints")
        if not isinstance(entries, (list, type(None))):
            yield wrong_kind(path, "constraints", "a list", entries)
            continue
        for index, entry in enumerate(entries or ()):
            at = (*path, index)
            if not isinstance(entry, dict):
                yield wrong_kind(at, "A constraint", "a map", entry)
            elif unknown := list(unknown_keys(at, entry, (*CONSTRAINT_RULES, "description"), "A constraint")):
                yield from unknown
            elif not (rule := enforced_rule(entry, modulo=outline.version.date >= OCATA)):
                step = f"modulo needs the version {OCATA}." if "modulo" in entry else "Remove the dash before it."
                yield Mistake(at, f"This constraint has no rule that Heat knows. {step}")
            else:
                for other in (key for key in entry if key not in (rule, "description")):
                    message = f"Heat enforces only {rule} here. Put a dash before {other}, to make it a constraint."
                    yield Mistake((*at, other), message, "warning")


CHECK = Validator(
    "parameter-rule",
    "error",
    find,
    Sample(
        """
        parameters:
          name:
            type: string
            constraints:
              - range: {min: 1, max: 8}
        """
    ),
)
