"""What took the place of a type or a property."""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from functools import cache
from typing import NamedTuple

from ..releases import RELEASES
from .lookup import aliases, find_type
from .schema import PropertySchema

#: These two names take the same properties. Heat states the other such pairs as aliases.
_RENAMED = {
    "OS::Heat::SoftwareDeployments": "OS::Heat::SoftwareDeploymentGroup",
    "OS::Heat::StructuredDeployments": "OS::Heat::StructuredDeploymentGroup",
    "OS::Magnum::BayModel": "OS::Magnum::ClusterTemplate",
}
#: These do the same job with other properties. Heat says so only in prose.
_REPLACED = {
    "AWS::CloudWatch::Alarm": "OS::Aodh::GnocchiAggregationByResourcesAlarm",
    "OS::Aodh::Alarm": "OS::Aodh::GnocchiAggregationByResourcesAlarm",
    "OS::Aodh::CombinationAlarm": "OS::Aodh::CompositeAlarm",
    "OS::Designate::Domain": "OS::Designate::Zone",
    "OS::Designate::Record": "OS::Designate::RecordSet",
    "OS::Glance::Image": "OS::Glance::WebImage",
    "OS::Magnum::Bay": "OS::Magnum::Cluster",
    "OS::Nova::FloatingIP": "OS::Neutron::FloatingIP",
    "OS::Nova::FloatingIPAssociation": "OS::Neutron::FloatingIPAssociation",
    **{
        f"OS::Neutron::{name}": f"OS::Octavia::{name}"
        for name in ("HealthMonitor", "LoadBalancer", "Pool", "PoolMember")
    },
    **{
        f"OS::Neutron::LBaaS::{name}": f"OS::Octavia::{name}"
        for name in ("HealthMonitor", "L7Policy", "L7Rule", "Listener", "LoadBalancer", "Pool", "PoolMember")
    },
}


class Rename(NamedTuple):
    #: The list property whose items hold the name, or "" for the properties themselves.
    holder: str
    old: str
    new: str


def without_quantum(type_name: str) -> str:
    """The one alias that all releases share. It needs no schemas, which most conversions never load."""
    rest = type_name.removeprefix("OS::Quantum")
    return type_name if rest == type_name else f"OS::Neutron{rest}"


@cache
def renamed_types() -> Mapping[str, str]:
    """The current name for each old one."""
    return {**{old: new for old, new in aliases().items() if not old.endswith("*")}, **_RENAMED}


def substitute(type_name: str) -> str | None:
    """What to use in place of a type that is deprecated or no longer works."""
    current = renamed_types().get(type_name, without_quantum(type_name))
    return _REPLACED.get(current) or (current if current != type_name else None)


@cache
def renamed_properties(type_name: str) -> list[Rename]:
    """From the translations of the last release in which the type works. Heat never takes one back."""
    schemas = (find_type(type_name, release) for release in reversed(RELEASES))
    last = next((schema for schema in schemas if schema and not schema.stub), None)
    return list(_renames("", last.properties)) if last else []


def _renames(holder: str, properties: Mapping[str, PropertySchema]) -> Iterator[Rename]:
    for name, schema in properties.items():
        if schema.becomes:
            # Heat translates the `primaries` of a zone into the deprecated name.
            backwards = properties[schema.becomes].deprecated and not schema.deprecated
            yield Rename(holder, schema.becomes, name) if backwards else Rename(holder, name, schema.becomes)
        if not holder and schema.item and schema.item.members:
            yield from _renames(name, schema.item.members)
