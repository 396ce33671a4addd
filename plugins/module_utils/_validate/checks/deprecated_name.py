"""A type or a property is not deprecated on the release. `convert` can replace many with `replace_deprecated`."""

from __future__ import annotations

from collections.abc import Iterator

from ..._language.types.availability import why_unusable
from ..._language.types.lookup import find_type
from ..._language.types.successors import substitute
from ..resources.definition import Definition
from ..validator import Mistake, Sample, Validator


def find(definition: Definition) -> Iterator[Mistake]:
    schema, resource, release = definition.schema, definition.resource, definition.release
    if not schema or resource.is_template or why_unusable(resource.type, release):
        return
    name = resource.written_type if find_type(resource.written_type, release) == schema else resource.type
    if schema.status in ("deprecated", "hidden") or name != schema.name:
        other = substitute(name)
        other = other if other and find_type(other, release) else schema.name
        yield Mistake(definition.type_path, _message(name, other if other != name else None))
    for setting in definition.settings:
        members = setting.schema.members or {}
        for key, given in (setting.given.entries or {}).items() if members else ():
            if key in members and members[key].deprecated:
                yield Mistake(given.path, _message(key, members[key].becomes))


def _message(name: str, successor: str | None) -> str:
    step = f"Use {successor} instead." if successor else "A later release may remove it."
    return f"{name} is deprecated. {step}"


CHECK = Validator(
    "deprecated-name",
    "warning",
    find,
    Sample(
        """
        resources:
          port:
            type: OS::Neutron::Port
            properties: {network_id: private}
        """
    ),
)
