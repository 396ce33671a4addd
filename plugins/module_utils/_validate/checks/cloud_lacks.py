"""With `cloud`: the cloud has each type, and each image, flavor, network and key pair that a property names."""

from __future__ import annotations

from collections.abc import Iterator

from ..._language.types.lookup import find_type
from ..._stack.stack import Stack
from ..resources.definition import definitions_of
from ..resources.settings import Setting
from ..subjects import CheckedStack, CloudContents
from ..validator import Mistake, Sample, Validator
from ..wording import unknown_name

#: By the custom constraint with which Heat looks for it.
_KINDS = {"glance.image": "image", "nova.flavor": "flavor", "neutron.network": "network", "nova.keypair": "key pair"}


def find(checked: CheckedStack) -> Iterator[Mistake]:
    if not (cloud := checked.circumstances.cloud):
        return
    for definition in definitions_of(checked):
        name = definition.resource.type
        if not definition.reading.checked.is_real or not find_type(name, checked.release):
            continue
        if cloud.lacks("type", name):
            step = "Ask its operator whether the service behind the type is installed."
            yield Mistake(definition.type_path, f"The cloud does not offer {name}. {step}")
        else:
            for setting in definition.settings:
                yield from _lacking(cloud, setting)


def _lacking(cloud: CloudContents, setting: Setting) -> Iterator[Mistake]:
    value, reading = setting.given.value, setting.given.reading
    if not (reading.checked.is_real and value.data and isinstance(value.data, (str, int))):
        return
    for rule in setting.schema.constraints or ():
        kind, name = _KINDS.get(rule.get("custom_constraint", "")), str(value.data)
        if kind and cloud.lacks(kind, name) and not _is_made_here(reading.stack, name):
            named = unknown_name(name, cloud.names(kind), is_private=value.is_private)
            yield Mistake(setting.given.path, f"The cloud has no {kind} {named}")


def _is_made_here(stack: Stack, name: str) -> bool:
    """Whether a resource of the tree may get this name."""
    makers = ("OS::Nova::KeyPair", "OS::Nova::Flavor", "OS::Neutron::Net", "OS::Neutron::ProviderNet", "OS::Glance::")
    names = (each.property("name") for each in stack.top.walk() if each.type.startswith(makers))
    return any(each.data == name or not each.is_known for each in names)


CHECK = Validator(
    "cloud-lacks",
    "error",
    find,
    Sample(
        """
        resources:
          disk:
            type: OS::Cinder::Volume
            properties: {size: 1, image: debain-12}
        """,
        options={"cloud": "production"},
    ),
)
