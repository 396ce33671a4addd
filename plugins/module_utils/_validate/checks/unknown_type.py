"""A type in one of Heat's own families, such as `OS::Nova`, exists on the release."""

from __future__ import annotations

from collections.abc import Iterator, Sequence

from ..._language.types.availability import why_unusable
from ..._language.types.lookup import is_in_heat_family, type_names
from ..._nearest import nearest
from ..._spelling import option
from ..resources.definition import Definition
from ..validator import Mistake, Sample, Validator
from ..wording import unknown_name

_OTHER_NAMES = {"OS::Nova::Instance": "OS::Nova::Server", "OS::Neutron::Network": "OS::Neutron::Net"}


def find(definition: Definition) -> Iterator[Mistake]:
    name, release = definition.resource.type, definition.release
    if definition.schema is None and is_in_heat_family(name) and not definition.is_plugin:
        otherwise = f"Map it in an environment ({option('environment')})."
        meant = _meant(name, type_names(release))
        step = f'Did you mean "{meant}"?' if meant else otherwise
        named = unknown_name(name, [meant] if meant else (), step, is_private=definition.has_hidden_type)
        yield Mistake(definition.type_path, why_unusable(name, release) or f"Heat has no type {named}")


def _meant(name: str, known: Sequence[str]) -> str | None:
    """Only the last part is compared, since the types of a family have most of their names in common."""
    if name in _OTHER_NAMES:
        return _OTHER_NAMES[name]
    family, _colons, last = name.rpartition("::")
    siblings = {each.rpartition("::")[2]: each for each in known if each.startswith(f"{family}::")}
    if found := nearest(last, siblings, 0.65):
        return siblings[found]
    namesakes = [each for each in known if each.endswith(f"::{last}") and each[:3] == name[:3]]
    return nearest(name, namesakes, 0.5) or nearest(name, known, 0.9)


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
