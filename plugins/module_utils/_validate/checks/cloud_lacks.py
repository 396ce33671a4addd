"""With `cloud`: the cloud has each type, and each image, flavor, network and key pair that a property names."""

from __future__ import annotations

from collections.abc import Iterator

from ..._language.calls import Path
from ..._language.types.lookup import find_type
from ..._language.types.schema import PropertySchema
from ..._stack.value import Value
from ..subjects import CheckedResource
from ..validator import Mistake, Sample, Validator
from ..wording import advice

#: By the custom constraint with which Heat looks for it.
_KINDS = {"glance.image": "image", "nova.flavor": "flavor", "neutron.network": "network", "nova.keypair": "key pair"}


def find(checked: CheckedResource) -> Iterator[Mistake]:
    cloud, resource = checked.holder.given.cloud, checked.resource
    if cloud is None or not resource.exists or not checked.holder.is_real:
        return
    if not (schema := find_type(resource.type, checked.release)):
        return
    if cloud.lacks("type", resource.type):
        step = "Ask its operator whether the service behind the type is installed."
        yield Mistake(checked.at("type"), f"The cloud does not offer {resource.type}. {step}")
        return
    for key, member in schema.properties.items():
        for path, kind, value in _names(checked.at("properties", key), resource.property(key), member):
            if cloud.lacks(kind, name := str(value.data)) and not _is_made_here(checked, name):
                if value.is_private:
                    yield Mistake(path, f"The cloud has no {kind} of this hidden name. Check the name.")
                else:
                    yield Mistake(path, f'The cloud has no {kind} "{name}". {advice(name, cloud.names(kind))}')


def _names(path: Path, value: Value, schema: PropertySchema) -> Iterator[tuple[Path, str, Value]]:
    for rule in schema.constraints or ():
        if (
            (kind := _KINDS.get(rule.get("custom_constraint", "")))
            and value.data
            and isinstance(value.data, (str, int))
        ):
            yield path, kind, value
    for index, item in enumerate(value.items or ()):
        if schema.item:
            yield from _names((*path, index), item, schema.item)
    for key, entry in (value.entries or {}).items():
        if schema.members and key in schema.members:
            yield from _names((*path, key), entry, schema.members[key])


def _is_made_here(checked: CheckedResource, name: str) -> bool:
    """Whether a resource of the tree may get this name."""
    top = checked.resource.stack
    while top.owner:
        top = top.owner.stack
    makers = ("OS::Nova::KeyPair", "OS::Nova::Flavor", "OS::Neutron::Net", "OS::Neutron::ProviderNet", "OS::Glance::")
    names = (each.property("name") for each in top.walk() if each.type.startswith(makers))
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
