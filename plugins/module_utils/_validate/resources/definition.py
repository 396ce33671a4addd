"""Each resource of a template, and each member of a group, with the schema that its type has on the release."""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from functools import cached_property

from ..._language.calls import Path
from ..._language.definitions import CHAIN, EVALUATED_KEYS, GROUP, INDEX_VARIABLE, MEMBER_PROPERTY
from ..._language.releases import Release
from ..._language.shapes import NULL
from ..._language.types.lookup import find_type
from ..._language.types.schema import PropertySchema, TypeSchema
from ..._stack.resource import Resource
from ..._stack.value import Origin
from ..subjects import CheckedStack, Circumstances
from .given import Given, Reading
from .nested import KINDS, template_schema
from .settings import Setting, settings_in


class Definition:
    def __init__(
        self,
        path: Path,
        type_path: Path,
        resource: Resource,
        parts: Mapping[str, Given],
        reading: Reading,
        drops_nulls: bool = False,
    ) -> None:
        self.path, self.reading, self.drops_nulls = path, reading, drops_nulls
        #: Leads to the name of the type.
        self.type_path = type_path
        #: Knows what the type stands for. For a member, it has no other part of the definition.
        self.resource = resource
        #: The parts of the definition, by their names in HOT.
        self.parts = parts

    @property
    def release(self) -> Release:
        return self.reading.outline.release

    @cached_property
    def schema(self) -> TypeSchema | None:
        schema = schema_of(self.resource, self.reading.checked.circumstances)
        return self._typed_value(schema) if schema and schema.name == "OS::Heat::Value" else schema

    @property
    def properties(self) -> Given:
        given = self.parts.get("properties")
        return Given(self.path, {}, self.reading) if given is None or given.node is None else given

    @property
    def has_hidden_type(self) -> bool:
        return self.is_member and self.resource.setting("type").is_private

    @property
    def is_member(self) -> bool:
        return len(self.path) > 2

    @property
    def is_plugin(self) -> bool:
        """For a type that Heat does not ship: whether a cloud was named, and may have it."""
        cloud = self.reading.checked.circumstances.cloud
        return cloud is not None and not cloud.lacks("type", self.resource.type)

    @property
    def is_checked(self) -> bool:
        """Heat does not look at the properties of a stub, nor from ocata at those of an external resource."""
        is_external = "external_id" in self.parts and self.release.has("ocata")
        return self.schema is not None and not self.schema.stub and not is_external

    @cached_property
    def settings(self) -> list[Setting]:
        """The properties and the update policy as wholes, and everything in them that the schema describes."""
        if not self.schema or not self.is_checked:
            return []
        found = list(settings_in(self.properties, PropertySchema("map", members=self.schema.properties), ()))
        policy = self.parts.get("update_policy")
        if policy and policy.node is not None and (self.schema.update_policy or self.release.has("liberty")):
            found += settings_in(policy, PropertySchema("map", members=self.schema.update_policy), ("update_policy",))
        return found

    def leaves_out(self, setting: Setting, given: Given, *, is_inside: bool = True) -> bool:
        """A resource group leaves out the properties that are null. `given` is the setting, or a member of it."""
        is_property = len(setting.names) == (0 if is_inside else 1) and not setting.is_item
        return self.drops_nulls and is_property and not given.may_vanish and given.evaluated().value.data is None

    def is_null_at_first(self, given: Given) -> bool:
        """Heat checks the values of a resource before anything exists, and those of a group's member only later."""
        value = given.value
        reads_resource = value.origins & (Origin.RESOURCE | Origin.PARAMETER) == Origin.RESOURCE
        may_be_null = reads_resource and not value.is_known and value.shape.may_be(NULL)
        return not self.is_member and (given.is_attribute or may_be_null)

    def _typed_value(self, schema: TypeSchema) -> TypeSchema:
        given = (self.properties.evaluated().entries or {}).get("type")
        if not given or not (kind := KINDS.get(str(given.evaluated().value.data))):
            return schema
        return schema._replace(properties={**schema.properties, "value": PropertySchema(kind, required=True)})


def schema_of(resource: Resource, circumstances: Circumstances) -> TypeSchema | None:
    return (
        template_schema(resource, circumstances)
        if resource.is_template
        else find_type(resource.type, circumstances.release)
    )


def definitions_of(checked: CheckedStack) -> Iterator[Definition]:
    outline, stack, reading = checked.outline, checked.stack, Reading(checked)
    for path, written in outline.entries("resources"):
        resource = stack.resources.get(str(path[1]))
        if resource and isinstance(written.get(outline.key("type")), str):
            here = reading.only_if(resource.exists)
            spelled = {key: outline.key(key) for key in EVALUATED_KEYS if outline.key(key) in written}
            parts = {key: Given((*path, name), written[name], here) for key, name in spelled.items()}
            yield from _with_members(Definition(path, (*path, outline.key("type")), resource, parts, here))


def _with_members(definition: Definition) -> Iterator[Definition]:
    yield definition
    if definition.resource.is_group:
        for properties in definition.properties.cases():
            for member in _members(definition, properties.entries or {}):
                yield from _with_members(member)


def _members(group: Definition, properties: Mapping[str, Given]) -> Iterator[Definition]:
    if group.resource.type == CHAIN:
        shared = {"properties": properties["resource_properties"]} if "resource_properties" in properties else {}
        for link in properties["resources"].possible_items() if "resources" in properties else ():
            yield from _member(group, link.path, {"type": link, **shared})
    elif given := properties.get(MEMBER_PROPERTY[group.resource.type]):
        if group.resource.type == GROUP:
            given = given._replace(reading=_numbering(given.reading, properties))
        for case in given.cases():
            yield from _member(group, case.path, case.entries or {})


def _numbering(reading: Reading, properties: Mapping[str, Given]) -> Reading:
    count = properties["count"].evaluated().value.data if "count" in properties else 1
    variable = properties["index_var"].evaluated().value.data if "index_var" in properties else None
    variables = (*reading.index_variables, variable if variable and isinstance(variable, str) else INDEX_VARIABLE)
    return reading._replace(index_variables=variables).only_if(str(count) != "0")


def _member(group: Definition, path: Path, parts: Mapping[str, Given]) -> Iterator[Definition]:
    # Where both the type and the properties are chosen, only the pair that the inputs choose is certain to meet.
    chosen = parts["type"].evaluated() if "type" in parts else None
    if chosen and isinstance(name := chosen.value.data, str) and name:
        resource = Resource(
            group.resource.nested or group.resource.stack, "0", {"type": chosen.value, "Type": chosen.value}
        )
        yield Definition(path, chosen.path, resource, parts, chosen.reading, group.resource.type == GROUP)
