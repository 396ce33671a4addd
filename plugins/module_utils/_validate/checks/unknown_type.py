"""A type in one of Heat's own families, such as `OS::Nova`, exists on the release."""

from __future__ import annotations

from collections.abc import Iterator

from ..._language.types.availability import why_unusable
from ..._language.types.lookup import is_in_heat_family, type_names
from ..._spelling import option
from ..resources.definition import Definition
from ..validator import Mistake, Sample, Validator
from ..wording import advice


def find(definition: Definition) -> Iterator[Mistake]:
    name, release = definition.resource.type, definition.release
    if definition.schema is None and is_in_heat_family(name) and not definition.is_plugin:
        step = advice(name, type_names(release), f"Map it in an environment ({option('environment')}).")
        yield Mistake(definition.type_path, why_unusable(name, release) or f'Heat has no type "{name}". {step}')


CHECK = Validator(
    "unknown-type",
    "error",
    find,
    Sample(
        """
        resources:
          web: {type: OS::Nova::Sever}
        """
    ),
)
