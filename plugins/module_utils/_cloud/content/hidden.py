"""The hidden parameters of a stack, and its templates without their values."""

from __future__ import annotations

from collections.abc import Collection

from ..._language.calls import Path, calls_in, map_children, section
from ..._language.definitions import map_definitions
from ..._language.parameters import is_hidden
from ..._stack.templates import parameter_schemas
from ..._stack.value import MASK
from ..client.service import Json
from .bundle import Bundle
from .marks import marked_names


def hidden_names(bundle: Bundle) -> set[str]:
    return {name for name, schema in bundle.schemas() if is_hidden(schema)} | marked_names(bundle)


def without_hidden_defaults(template: Json) -> Json:
    hidden = {name for name, schema in parameter_schemas(template).items() if is_hidden(schema)}

    def censor(name: str, schema: Json) -> Json:
        if name not in hidden:
            return schema
        return {key: MASK if key.lower() == "default" else value for key, value in schema.items()}

    return {
        key: map_children(content, censor) if key.lower() == "parameters" else content
        for key, content in template.items()
    }


def without_properties(template: Json, names: Collection[str]) -> Json:
    """Heat writes the values themselves into the template that it makes for a group."""

    def censor(_path: Path, definition: Json) -> Json:
        properties = section(definition, "properties")
        masked = {name: MASK for name in names if name in properties and not any(calls_in(properties[name]))}
        return definition | {"properties": properties | masked} if masked else definition

    return map_definitions(template, censor)
