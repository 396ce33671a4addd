"""A template has only the sections of its version, and each has the right form."""

from __future__ import annotations

from collections.abc import Iterator

from ..._language.versions import AWS_KEY, HEAT_CFN_KEY, HOT_KEY, NEWTON
from ..outline import Outline
from ..validator import Mistake, Sample, Validator
from ..wording import advice, wrong_kind

_SHARED = ("description", "parameters", "resources", "outputs")


def find(outline: Outline) -> Iterator[Mistake]:
    key = outline.key
    own = (HOT_KEY, "parameter_groups") if outline.version.is_hot else (AWS_KEY, HEAT_CFN_KEY, "Mappings")
    known = [*own, *map(key, _SHARED), *([key("conditions")] if outline.has_conditions else [])]
    for name, value in outline.data.items():
        if name == "conditions" and name not in known:
            yield Mistake((name,), f"The section conditions needs the version {NEWTON}. Raise {HOT_KEY}.")
        elif name not in known:
            step = advice(name, known, "Remove it, or indent it below the section to which it belongs.")
            yield Mistake((name,), f'A template has no section "{name}". {step}')
        elif not isinstance(value, dict) and (name == key("conditions") or (value and name in map(key, _SHARED[1:]))):
            yield wrong_kind((name,), f"The section {name}", "a map of names to definitions", value)


CHECK = Validator(
    "unknown-section",
    "error",
    find,
    Sample(
        """
        resource:
          token: {type: OS::Heat::RandomString}
        """
    ),
)
