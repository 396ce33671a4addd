"""A nested template as a type: its parameters are the properties, and its outputs are the attributes."""

from __future__ import annotations

from ..._language.calls import section
from ..._language.engines import TEXT_FOR_LISTS
from ..._language.types.schema import Kind, PropertySchema, TypeSchema
from ..._stack.environment import LEFT_OUT
from ..._stack.resource import Resource
from ..declarations import declared_parameters
from ..subjects import Circumstances

#: The kind of property for each type of parameter.
KINDS: dict[str, Kind] = {
    "string": "string",
    "number": "number",
    "boolean": "boolean",
    "comma_delimited_list": "list",
    "json": "map",
}


def template_schema(resource: Resource, circumstances: Circumstances) -> TypeSchema | None:
    if not (child := resource.nested):
        return None
    template, release = child.template, circumstances.release
    defaults = {
        # The stack that an export came from has the defaults that the export leaves out.
        str(name).removeprefix(LEFT_OUT): value
        for each in circumstances.environments
        for name, value in section(each.data, "parameter_defaults").items()
    }
    outline = circumstances.outline_of(template)
    # A parameter whose definition is wrong is reported in its own file.
    properties = dict.fromkeys(outline.parameters, PropertySchema("any"))
    for parameter in declared_parameters(outline):
        name = str(parameter.path[1])
        properties[name] = PropertySchema(
            KINDS[parameter.type],
            required=parameter.default is None and defaults.get(name) is None,
            constraints=[{rule.name: rule.args} for rule in parameter.rules if not rule.flaw(parameter.type)],
            converts=parameter.type == "json" or TEXT_FOR_LISTS.is_in(release),
        )
    outputs = map(str, (*template.section("outputs"), *(["show"] if release.has("liberty") else [])))
    return TypeSchema(resource.written_type, properties, {}, dict.fromkeys(outputs, "supported"))
