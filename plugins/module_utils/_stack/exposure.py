"""Which attributes show a secret: one that the resource was given, or one that Heat made for it."""

from __future__ import annotations

from typing import TYPE_CHECKING

from .._language.calls import Node
from .value import PRIVATE, Origin, Source, Value

if TYPE_CHECKING:
    from .resource import Resource

#: The attributes that give properties back under another name.
_ECHOES = {
    "config": ("cloud_config", "parts"),
    "data": ("input",),
    "decrypted_payload": ("payload",),
    "display_description": ("description",),
    "display_name": ("name",),
    "metadata_values": ("metadata",),
    "output": ("value",),
}
#: Credentials that Heat makes itself.
_GENERATED = (
    "AlarmUrl",
    "SecretAccessKey",
    "alarm_url",
    "curl_cli",
    "endpoint",
    "os_collect_config",
    "private_key",
    "signal",
    "signal_url",
    "token",
)
#: Types of which every attribute is a credential, and those of which the reference is.
_GENERATORS = ("OS::Heat::RandomString", "OS::Barbican::Secret")
_GENERATED_REFERENCES = (
    "AWS::AutoScaling::ScalingPolicy",
    "AWS::CloudFormation::WaitConditionHandle",
    "OS::Heat::RandomString",
    "OS::Heat::SwiftSignalHandle",
    "OS::Heat::UpdateWaitConditionHandle",
)


def shown_by(resource: Resource, steps: list[Node] | None) -> list[Source]:
    """The private sources of an attribute that only the cloud can give. `steps` are those of `Resource.read`."""
    generated = [Source(Origin.GENERATED, resource.name, resource.stack.template.location)]
    if steps is None:
        return generated if resource.type in _GENERATED_REFERENCES else []
    if resource.type in _GENERATORS or not steps or steps[0] in _GENERATED:
        return [*generated, *_private(resource.properties)]
    return _private(_echoed(resource, steps))


def _echoed(resource: Resource, steps: list[Node]) -> Value:
    name, *path = steps
    if resource.is_remote and resource.nested and name == "outputs":
        return resource.nested.outputs.at(*path[:1])
    if name == "show" and path and isinstance(path[0], str):
        return _echoed(resource, path)
    if name == "show" or resource.is_remote or resource.is_group:
        return resource.properties
    return Value.of([resource.property(each) for each in (name, *_ECHOES.get(name, ()))])


def _private(value: Value) -> list[Source]:
    return [source._replace(origin=source.origin & PRIVATE) for source in value.sources if source.origin & PRIVATE]
