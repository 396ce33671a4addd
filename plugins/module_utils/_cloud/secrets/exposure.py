"""Which parameters, outputs and resources of a stack read a secret.

Searching for the values is not enough: Heat does not give them back, and functions split or encode them.
"""

from __future__ import annotations

import json
from collections.abc import Collection, Iterator
from functools import cached_property
from typing import Any

from ..._language.calls import section
from ..._language.definitions import DEPLOYMENT_GROUPS, DEPLOYMENTS, REMOTE_STACK
from ..._language.parameters import is_hidden
from ..._source.includes import names_template
from ..._stack.exposure import RANDOM_STRING, resources_read, sent_to_services
from ..._stack.groups import INSTANCE_GROUPS
from ..._stack.merging import VALUE_SECTIONS
from ..._stack.resource import Resource
from ..._stack.runtime import Offline, ResourcePath
from ..._stack.stack import Stack
from ..._stack.value import MASK, PRIVATE, Origin, Value, combined_origins
from ..content.bundle import Bundle
from ..content.hidden import hidden_names, marked_names

_REPORTERS = (
    "AWS::CloudFormation::WaitCondition",
    "OS::Heat::SwiftSignal",
    "OS::Heat::WaitCondition",
    *DEPLOYMENTS,
    *DEPLOYMENT_GROUPS,
)
#: Well below the length of any token or signed URL, and above that of any word.
_SHORTEST_TOKEN = 24


class Exposure:
    """Each answer holds the kinds of secret that are read: SECRET, GENERATED, both or neither."""

    def __init__(self, bundle: Bundle, secret: Collection[str] = (), base: ResourcePath = ()) -> None:
        """`secret` count as hidden in every template. With a `base`, the answers are about the stack nested there."""
        self.bundle, self._base = bundle, base
        self._marked = {*secret, *marked_names(bundle)}

    def parameter(self, name: str) -> Origin:
        if not self._stack:
            return Origin.WRITTEN if "::" in name else self.resource(())
        return self._stack.parameter(name).origins & PRIVATE

    def output(self, name: str) -> Origin:
        return self._stack.output(name).origins & PRIVATE if self._stack else self.resource(())

    def is_reported(self, output: str) -> bool:
        """Whether an output holds what a script has sent from a server. No template tells what is in that."""
        return bool(self._stack and resources_read(self._stack.output(output), self._stack, _REPORTERS))

    def resource(self, path: ResourcePath, at_property: str | None = None) -> Origin:
        """All that Heat could quote when this resource fails, or with an empty path, the stack."""
        resource = self._nearest(path)
        is_plain = resource and not resource.nested and len(resource.path) == len(self._base) + len(path)
        if resource and is_plain and at_property and at_property in (resource.property_names or ()):
            return resource.property(at_property).origins & PRIVATE
        stack = resource.nested if resource else self.top
        inside = list(stack.walk()) if stack else []
        stacks = [each for each in (stack, *(inner.nested for inner in inside)) if each]
        values = [each.parameter(name) for each in stacks for name in each.template.parameters]
        values.append(sent_to_services([resource, *inside] if resource else inside))
        return combined_origins(value.origins for value in values) & PRIVATE

    def properties(self, path: ResourcePath, *names: str) -> Value:
        """The values of these properties of a resource."""
        resource = self._nearest(path)
        return Value.of([resource.property(name) for name in names] if resource else [])

    def private_metadata(self, path: ResourcePath, keys: Collection[str]) -> list[str]:
        """Those of the keys in a server's metadata that hold a secret."""
        resource = self._nearest(path)
        if not resource or len(resource.path) < len(self._base) + len(path):
            return list(keys) if self.resource(path) else []
        # The members of a group that is built from a launch configuration get the group's tags.
        owner = resource.stack.owner
        tags = owner.property("Tags") if owner and owner.type in INSTANCE_GROUPS else resource.property("Tags")
        return [key for key in keys if resource.property("metadata").at(key).is_private or _is_private_tag(tags, key)]

    def sent_away(self) -> set[str]:
        """The parameters that hand a secret to a remote stack which, read on its own, shows no sign of its maker."""
        if REMOTE_STACK not in repr(self.bundle):
            return set()
        return {
            name
            for resource in self.top.walk()
            if resource.is_remote and resource.property("context").data and not _has_template_file(resource)
            for name, value in (resource.property("parameters").entries or _arguments(resource)).items()
            if value.is_private
        }

    @cached_property
    def shortest_generated(self) -> int:
        """No generated secret has fewer characters."""
        return min([_SHORTEST_TOKEN, *map(_generated_length, self.top.walk())])

    @cached_property
    def has_written_secrets(self) -> bool:
        owner = self._nearest(())
        return bool(owner and not self._stack and not names_template(owner.type) and self.resource(()))

    def _nearest(self, path: ResourcePath) -> Resource | None:
        """The resource, or the closest one around it that the templates tell. Any member stands for all of a group."""
        resource = None
        for name in (*self._base, *path):
            stack = resource.nested if resource else self.top
            resources = stack.resources if stack else {}
            stand_in = next(iter(resources.values()), None) if resource and resource.is_group else None
            if not (found := resources.get(name, stand_in)):
                break
            resource = found
        return resource

    @cached_property
    def top(self) -> Stack:
        return self.bundle.stack(Offline(keeps_defaults=True, secret_names=self._marked | self._handed_down))

    @cached_property
    def names(self) -> set[str]:
        """The parameters that are secret in any of the templates."""
        return hidden_names(self.bundle) | self._marked | self._handed_down

    @cached_property
    def values(self) -> list[Any]:
        """The secrets that can be read in the sources, and MASK for each of those that Heat keeps to itself."""
        given = [self.bundle.section(kind).get(name) for kind in VALUE_SECTIONS for name in self.names]
        defaults = [schema["default"] for _name, schema in self.bundle.schemas() if is_hidden(schema)]
        return [*given, *defaults, *(value.data for value in self._nested_values)]

    @property
    def knows_values(self) -> bool:
        return self.bundle.is_complete and MASK not in self.values

    @cached_property
    def _stack(self) -> Stack | None:
        """None where the templates do not tell it. Heat gives the stack of a group outputs of its own."""
        if not self._base:
            return self.top
        owner = self._nearest(())
        if not owner or len(owner.path) < len(self._base):
            return None
        is_written_out = owner.is_template or (owner.is_remote and not owner.property("template").is_private)
        return owner.nested if is_written_out else None

    @cached_property
    def _nested_values(self) -> list[Value]:
        """What the hidden parameters of nested templates are given."""
        if not any(is_hidden(schema) for _name, schema in self.bundle.schemas()):
            return []
        stacks = (each.nested for each in self.bundle.stack(Offline(keeps_defaults=True)).walk() if each.nested)
        return [value for stack in stacks for value in _hidden_values(stack) if value.is_known and value.data]

    @cached_property
    def _handed_down(self) -> set[str]:
        """The parameters that are not hidden themselves, but hold the value of one that is."""
        defaults = {name: schema["default"] for name, schema in self.bundle.schemas()}
        raw = defaults | self.bundle.section("parameter_defaults") | self.bundle.section("parameters")
        return {
            source.name
            for value in self._nested_values
            for source in value.sources
            if source.origin == Origin.PARAMETER and _holds(raw.get(source.name), value.data)
        }


def _hidden_values(stack: Stack) -> Iterator[Value]:
    return (stack.parameter(name) for name, schema in stack.template.parameters.items() if is_hidden(schema))


def _has_template_file(remote: Resource) -> bool:
    return "get_file" in section(section(remote.definition, "properties"), "template")


def _arguments(remote: Resource) -> dict[str, Value]:
    return {name: remote.argument(name) for name in (remote.nested.template.parameters if remote.nested else ())}


def _generated_length(resource: Resource) -> int:
    if resource.type == RANDOM_STRING and (length := resource.property("length").data) is not None:
        return int(length) if str(length).isdecimal() else 0
    return 0 if resource.type == "OS::Barbican::Secret" else _SHORTEST_TOKEN


def _holds(raw: Any, secret: Any) -> bool:
    """A list or a map may have been given in any spelling."""
    return isinstance(secret, (dict, list)) or json.dumps(str(secret))[1:-1] in json.dumps(raw)


def _is_private_tag(tags: Value, key: str) -> bool:
    if tags.items is None:
        return tags.is_private
    return any(tag.is_private and (tag.at("Key").data == key or not tag.at("Key").is_known) for tag in tags.items)
