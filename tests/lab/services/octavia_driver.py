"""Make Octavia's no-op drivers use the real Neutron for a load balancer's own address."""

from functools import cache
from typing import Any

import sqlalchemy
from octavia.compute.drivers.noop_driver import driver as noop_compute
from octavia.network.data_models import Port
from octavia.network.drivers.neutron.allowed_address_pairs import AllowedAddressPairsDriver
from octavia.network.drivers.noop_driver import driver as noop_network

from ..state import Lab

# With these, a load balancer has a port that can take a floating IP, and a security group that follows its listeners.
REAL_CALLS = (
    "allocate_vip",
    "deallocate_vip",
    "update_vip",
    "update_vip_sg",
    "get_network",
    "get_subnet",
    "get_port",
    "get_security_group_by_id",
)


def install(lab: Lab) -> None:
    # Patched in, since a driver of our own would need an installed entry point.
    for name in REAL_CALLS:
        setattr(noop_network.NoopNetworkDriver, name, _ask_neutron(name))
    noop_network.NoopNetworkDriver.plug_fixed_ip = _plug_fixed_ip
    # These drivers name a file in /tmp, which every lab on the machine would share.
    url = f"sqlite:///{lab.data_dir}/octavia/interfaces.db"
    for module in (noop_compute, noop_network):
        module.create_engine = lambda _url, **options: sqlalchemy.create_engine(url, **options)


_neutron = cache(AllowedAddressPairsDriver)


def _ask_neutron(name: str) -> Any:
    return lambda _driver, *args, **kwargs: getattr(_neutron(), name)(*args, **kwargs)


def _plug_fixed_ip(_driver: Any, port_id: str, subnet_id: str, _ip_address: str | None = None) -> Port:
    """For a member in another subnet of the same network. The no-op driver invents a network that Neutron lacks."""
    return Port(id=port_id, network_id=_neutron().get_subnet(subnet_id).network_id)
