"""Which attributes show a secret: one that the resource was given, or one that Heat made for it."""

from __future__ import annotations

from collections.abc import Collection, Iterable
from typing import TYPE_CHECKING

from .._language.calls import Node
from .._language.definitions import CLOUDFORMATION_STACK, LAUNCH_CONFIGURATION
from .._source.includes import names_template
from .value import PRIVATE, Origin, Source, Value

if TYPE_CHECKING:
    from .resource import Resource
    from .stack import Stack

#: The attributes that give properties back under another name.
_ECHOES = {
    "data": ("input",),
    "decrypted_payload": ("payload",),
    "display_description": ("description",),
    "display_name": ("name",),
    "metadata_values": ("metadata",),
    "output": ("value",),
}
#: The attributes that may repeat everything that the resource was given, and the configs that it names.
_WHOLE = ("config", "deploy_stderr", "deploy_stderrs", "deploy_stdout", "deploy_stdouts", "show")
#: Credentials that Heat makes itself.
_GENERATED = (
    "AlarmUrl",
    "SecretAccessKey",
    "alarm_url",
    "console_urls",
    "curl_cli",
    "decrypted_payload",
    "endpoint",
    "os_collect_config",
    "private_key",
    "private_key_passphrase",
    "query_str",
    "signal",
    "signal_url",
    "signature",
    "token",
)
RANDOM_STRING = "OS::Heat::RandomString"
#: Types whose reference is a credential.
_GENERATED_REFERENCES = (
    RANDOM_STRING,
    "AWS::AutoScaling::ScalingPolicy",
    "AWS::CloudFormation::WaitConditionHandle",
    "OS::Heat::SwiftSignalHandle",
    "OS::Heat::UpdateWaitConditionHandle",
    "OS::Heat::WaitConditionHandle",
)
#: Heat copies the content of these into each resource that names one.
_CONFIGS = (
    LAUNCH_CONFIGURATION,
    "OS::Heat::CloudConfig",
    "OS::Heat::MultipartMime",
    "OS::Heat::SoftwareComponent",
    "OS::Heat::SoftwareConfig",
    "OS::Heat::StructuredConfig",
)


def shown_by(resource: Resource, steps: list[Node] | None) -> list[Source]:
    """The private sources of an attribute that only the cloud can give. `steps` are those of `Resource.read`."""
    generated = [Source(Origin.GENERATED, resource.name, resource.stack.template.location)]
    if steps is None:
        return generated if resource.type in _GENERATED_REFERENCES else []
    if not steps:
        return [*generated, *_private(sent_to_services([resource]))]
    is_generated = resource.type == RANDOM_STRING or steps[0] in _GENERATED
    return [*(generated if is_generated else ()), *_private(_echoed(resource, steps))]


def sent_to_services(resources: Iterable[Resource]) -> Value:
    """All that Heat sends to a service for these resources, which belong to one tree."""
    values: list[Value] = []
    pending, seen = list(resources), set()
    while pending:
        seen.update(pending)
        values += [part for each in pending for part in (each.properties, each.setting("metadata"))]
        pending = [each for each in resources_read(Value.of(values), pending[0].stack, _CONFIGS) if each not in seen]
    return Value.of(values)


def resources_read(value: Value, stack: Stack, types: Collection[str]) -> list[Resource]:
    """The resources of these types, anywhere in the tree, whose IDs or attributes the value may have read."""
    read = {(source.name, source.template) for source in value.sources if source.origin & Origin.RESOURCE}
    resources = stack.top.walk() if read else ()
    return [each for each in resources if each.type in types and (each.name, each.stack.template.location) in read]


def _echoed(resource: Resource, steps: list[Node]) -> Value:
    name, *path = steps
    if resource.is_remote and name == "stack_name":
        return Value(None)
    if resource.is_remote and resource.nested and name == "outputs":
        return Value.of([resource.nested.outputs.at(*path[:1]), resource.property("template")])
    if name == "show" and path and isinstance(path[0], str):
        return _echoed(resource, path)
    if name in _WHOLE or _is_opaque(resource):
        return sent_to_services([resource])
    return Value.of([resource.property(each) for each in (name, *_ECHOES.get(name, ()))])


def _is_opaque(resource: Resource) -> bool:
    """Whether its attributes come from a template or a plugin that cannot be read."""
    is_nested = resource.is_remote or resource.is_group or resource.type == CLOUDFORMATION_STACK
    return is_nested or names_template(resource.type) or not resource.type.startswith(("OS::", "AWS::"))


def _private(value: Value) -> list[Source]:
    return [source._replace(origin=source.origin & PRIVATE) for source in value.sources if source.origin & PRIVATE]
