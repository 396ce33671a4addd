"""Each required property is given, and so is each parameter of a nested template that has no default."""

from __future__ import annotations

from collections.abc import Iterator, Mapping

from ..._language.releases import find_release
from ..._language.types.lookup import find_type
from ..._language.types.schema import PropertySchema
from ..._nearest import nearest
from ..resources.definition import Definition
from ..resources.settings import Setting
from ..validator import Mistake, Sample, Validator


def find(definition: Definition) -> Iterator[Mistake]:
    for setting in definition.settings:
        members = _members(definition, setting)
        if members and _is_null_at_first(definition, setting) and any(schema.required for schema in members.values()):
            yield Mistake(
                setting.given.path,
                f"Heat looks for the required keys of {setting.names[-1]} before the attribute has a value. "
                "Write out the map, with a get_attr for each key.",
            )
        # Heat makes an empty map of null.
        entries = {} if setting.given.value.data is None else setting.given.entries
        if not members or entries is None or (not entries and setting.schema.default):
            continue
        given = {name for name, entry in entries.items() if not definition.leaves_out(setting, entry)}
        given |= {members[name].becomes or name for name in given if name in members}
        for name, schema in members.items():
            # A misspelt name is reported once, as an unknown property.
            if (
                schema.required
                and schema.default is None
                and name not in given
                and not nearest(name, given - {*members})
            ):
                yield Mistake(setting.given.path, _message(definition, setting, name))


def _is_null_at_first(definition: Definition, setting: Setting) -> bool:
    return bool(setting.names) and not setting.schema.default and definition.is_null_at_first(setting.given)


def _members(definition: Definition, setting: Setting) -> Mapping[str, PropertySchema] | None:
    """Juno and kilo ask for one of an old and a new name in code, which later releases state in the schema."""
    members = setting.schema.members
    if not members or definition.release.name not in ("juno", "kilo"):
        return members
    later = find_type(definition.resource.type, find_release("liberty"))
    stated = (later.properties if later and not setting.names else {}).items()
    pairs = [(old, new) for old, schema in stated if (new := schema.becomes) in members and old in members]
    return {**members, **{name: schema for name, schema in stated if any(name in pair for pair in pairs)}}


def _message(definition: Definition, setting: Setting, name: str) -> str:
    if setting.names:
        return f'{setting.title} needs the key "{name}". Add it.'
    if definition.resource.is_template:
        step = "Give it here, or in parameter_defaults."
        return f'The parameter "{name}" of {definition.resource.written_type} has no default. {step}'
    return f'{definition.resource.written_type} needs the property "{name}". Add it.'


CHECK = Validator(
    "missing-property",
    "error",
    find,
    Sample(
        """
        resources:
          subnet:
            type: OS::Neutron::Subnet
            properties: {cidr: 10.0.0.0/24}
        """
    ),
)
