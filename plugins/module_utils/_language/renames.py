"""Types and properties that Heat renamed. It still accepts the old names; older engines lack the new ones."""

from __future__ import annotations

from typing import NamedTuple


class Rename(NamedTuple):
    old: str
    new: str
    #: The first release that has the new name.
    since: str


_ALARMS = ("", "Combination", "GnocchiResources", "GnocchiAggregationByMetrics", "GnocchiAggregationByResources")

TYPE_RENAMES = (
    *(Rename(f"OS::Ceilometer::{kind}Alarm", f"OS::Aodh::{kind}Alarm", "newton") for kind in _ALARMS),
    Rename("OS::Metering::Alarm", "OS::Aodh::Alarm", "newton"),
    Rename("OS::Heat::SoftwareDeployments", "OS::Heat::SoftwareDeploymentGroup", "liberty"),
    Rename("OS::Heat::StructuredDeployments", "OS::Heat::StructuredDeploymentGroup", "liberty"),
    Rename("OS::Magnum::BayModel", "OS::Magnum::ClusterTemplate", "pike"),
)

_NETWORK = Rename("network_id", "network", "juno")
_SUBNET = Rename("subnet_id", "subnet", "juno")
_ROUTER = Rename("router_id", "router", "kilo")

#: By type, then by the list property whose items hold the name; "" stands for the properties themselves.
PROPERTY_RENAMES: dict[str, dict[str, tuple[Rename, ...]]] = {
    "OS::Cinder::Volume": {"": (Rename("imageRef", "image", "havana"),)},
    "OS::Designate::Zone": {"": (Rename("masters", "primaries", "victoria"),)},
    "OS::Neutron::FloatingIP": {"": (Rename("floating_network_id", "floating_network", "juno"),)},
    "OS::Neutron::NetworkGateway": {"connections": (_NETWORK,)},
    "OS::Neutron::Port": {"": (_NETWORK,), "fixed_ips": (_SUBNET,)},
    "OS::Neutron::RouterGateway": {"": (_NETWORK,)},
    "OS::Neutron::RouterInterface": {"": (_SUBNET, _ROUTER, Rename("port_id", "port", "kilo"))},
    "OS::Neutron::Subnet": {"": (_NETWORK,)},
    "OS::Neutron::VPNService": {"": (_SUBNET, _ROUTER)},
    "OS::Nova::Server": {
        "networks": (Rename("uuid", "network", "icehouse"),),
        "block_device_mapping_v2": (Rename("image_id", "image", "newton"),),
    },
}


def without_quantum(type_name: str) -> str:
    """Heat's default environment maps every OS::Quantum name to Neutron, in all the releases that we target."""
    rest = type_name.removeprefix("OS::Quantum")
    return type_name if rest == type_name else f"OS::Neutron{rest}"
