"""Each property, and each key inside one, is known to the type on the release, or to the nested template."""

from __future__ import annotations

from collections.abc import Iterator

from ..._language.types.availability import history_of
from ..._nearest import nearest
from ..resources.definition import Definition
from ..resources.settings import Setting
from ..validator import Mistake, Sample, Validator
from ..wording import advice, unknown_name

_BESIDE_PROPERTIES = ("depends_on", "deletion_policy", "update_policy", "condition", "DependsOn", "DeletionPolicy")


def find(definition: Definition) -> Iterator[Mistake]:
    for setting in definition.settings:
        if setting.is_item and setting.schema.unimplemented and setting.given.entries:
            yield Mistake(
                setting.given.path, f"Heat does not implement {setting.names[-1]}, and rejects any. Remove it."
            )
        if (members := setting.schema.members) is None:
            continue
        for name, given in (setting.given.entries or {}).items():
            if name in members and members[name].unimplemented:
                yield Mistake(given.path, f'Heat does not implement "{name}", and rejects it. Remove it.')
            elif name not in members and not definition.leaves_out(setting, given):
                yield Mistake(given.path, _message(definition, setting, name))


def _message(definition: Definition, setting: Setting, name: str) -> str:
    resource, release, path = definition.resource, definition.release, (*setting.names, name)
    if history := history_of(resource.type, release, lambda schema: schema.property_at(path)):
        return (
            f"In {release.name}, {resource.type} has no {'.'.join(path)}: it {history}. Remove it, or use that release."
        )
    owner, noun = resource.written_type, "parameter" if resource.is_template else "property"
    if setting.names:
        owner, noun = setting.names[-1], "key"
    if setting.given.value.is_all_private:
        return f"{owner} has no {noun} {unknown_name(name, (), is_private=True)}"
    if not setting.names and not definition.is_member and name in _BESIDE_PROPERTIES:
        return f'{owner} has no {noun} "{name}". It belongs beside the properties. Indent it less.'
    return f'{owner} has no {noun} "{name}". {_step(setting, name)}'


def _step(setting: Setting, name: str) -> str:
    members, given = setting.schema.members or {}, setting.given.entries or {}
    known = [other for other, schema in members.items() if not schema.unimplemented]
    # A slight likeness is enough if it is to a required name that is missing.
    missing = [other for other in known if members[other].required and other not in given]
    if not nearest(name, known) and (meant := nearest(name, missing, 0.45)):
        return f'Did you mean "{meant}"?'
    return advice(name, known, "" if known else "Remove it.")


CHECK = Validator(
    "unknown-property",
    "error",
    find,
    Sample(
        """
        resources:
          token:
            type: OS::Heat::RandomString
            properties: {lenght: 8}
        """
    ),
)
