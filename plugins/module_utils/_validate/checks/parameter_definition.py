"""A parameter has a type that Heat knows, and only the keys of its version."""

from __future__ import annotations

from collections.abc import Iterator

from ..._language import engines
from ..._language.calls import Node, section
from ..._language.parameters import PARAMETER_TYPES
from ..._language.versions import QUEENS
from ..declarations import RULE_TYPES
from ..outline import Outline
from ..validator import Mistake, Sample, Validator
from ..wording import advice, unknown_keys, wrong_kind

_HOT_KEYS = ("type", "description", "default", "schema", "constraints", "hidden", "label", "immutable", "tags")
_AWS_KEYS = (
    *("Type", "Default", "NoEcho", "AllowedValues", "AllowedPattern", "MaxLength", "MinLength", "MaxValue"),
    *("MinValue", "Description", "ConstraintDescription", "Label"),
)
_OTHER_NAMES = {"list": "comma_delimited_list", "map": "json", "integer": "number", "int": "number", "bool": "boolean"}


def find(outline: Outline) -> Iterator[Mistake]:
    key, release, is_hot = outline.key, outline.release, outline.version.is_hot
    types = list(map(key, PARAMETER_TYPES))
    for name, schema in section(outline.data, key("parameters")).items():
        path = (key("parameters"), name)
        if not isinstance(schema, dict):
            yield wrong_kind(path, "A parameter", "a map with a type", schema)
            continue
        yield from unknown_keys(path, schema, _HOT_KEYS if is_hot else _AWS_KEYS, "A parameter", _home_of)
        type_name, at = schema.get(key("type")), (*path, key("type"))
        if type_name is None:
            yield Mistake(path, f'This parameter has no "{key("type")}". Add one, such as {types[0]}.')
        elif type_name not in types:
            meant = _OTHER_NAMES.get(str(type_name).lower())
            step = f"Use {key(meant)}." if meant else advice(type_name, types)
            yield Mistake(at, f'"{type_name}" is not a type of parameter. {step}')
        elif type_name == key("boolean") and not engines.BOOLEAN_PARAMETERS.is_in(release):
            yield Mistake(at, "A boolean parameter needs juno. Make it a string with allowed values.")
        if is_hot and "immutable" in schema and not engines.IMMUTABLE_PARAMETERS.is_in(release):
            yield Mistake((*path, "immutable"), "An immutable parameter needs mitaka. Remove this key.")
        if is_hot and "tags" in schema and outline.version.date < QUEENS:
            yield Mistake((*path, "tags"), f"tags needs the version {QUEENS}. Raise heat_template_version.")
        elif is_hot and not isinstance(schema.get("tags", []), list):
            yield wrong_kind((*path, "tags"), "tags", "a list", schema["tags"])


def _home_of(key: object, _value: Node) -> str | None:
    if key == "required":
        return "A parameter without a default is required. Remove this key."
    return f"In HOT, write it in a list: constraints: [{{{key}: ...}}]." if key in RULE_TYPES else None


CHECK = Validator(
    "parameter-definition",
    "error",
    find,
    Sample(
        """
        parameters:
          size: {type: integer}
        """
    ),
)
