"""AWS::EC2::EIP and AWS::EC2::EIPAssociation as Neutron's floating IPs."""

from __future__ import annotations

from ...._language.calls import Node
from ...._language.functions.conditions import OMITTED
from ...._language.versions import NEWTON
from ...cloudformation.aws_types import INSTANCE
from ...cloudformation.branches import is_choice, is_empty
from ..draft import Draft
from ..external import default_network
from ..migration import ID, Migration
from ..servers import first_port
from .instance import networks

_EIP, _ASSOCIATION = "AWS::EC2::EIP", "AWS::EC2::EIPAssociation"
_NO_PORT = (
    "a floating IP needs the port of its instance, which can be found only for an instance of this template "
    f"that has NetworkInterfaces, or from {NEWTON} on"
)


def needs_gateway(draft: Draft, vpc: str) -> bool:
    """An association by AllocationId gives the router of its VPC a gateway."""
    return vpc in draft.once(_vpcs_with_gateways)


def _vpcs_with_gateways(draft: Draft) -> set[str | None]:
    associations = (name for name, native in draft.migrations.items() if native is ASSOCIATION)
    return {_vpc_of(draft, name) for name in associations if _given(draft, name, "AllocationId")}


def _associations_by_address(draft: Draft) -> dict[str, list[str]]:
    found: dict[str, list[str]] = {}
    for name, type_name in draft.types.items():
        if type_name == _ASSOCIATION and (address := draft.referent(_given(draft, name, "EIP"), _EIP)):
            found.setdefault(address, []).append(name)
    return found


def _given(draft: Draft, name: str, key: str) -> Node:
    node = draft.properties[name].get(key)
    return None if is_empty(node) else node


def _vpc_of(draft: Draft, association: str) -> str | None:
    owner = draft.referent(_port(draft, association), "AWS::EC2::NetworkInterface")
    owner = owner or draft.referent(_given(draft, association, "InstanceId"), INSTANCE)
    subnet = owner and draft.referent(_given(draft, owner, "SubnetId"), "AWS::EC2::Subnet")
    return draft.referent(_given(draft, subnet, "VpcId"), "AWS::EC2::VPC") if subnet else None


def _port(draft: Draft, name: str) -> Node:
    """The port that the address goes to, or None if it cannot be found."""
    if _given(draft, name, "NetworkInterfaceId") and not _given(draft, name, "EIP"):
        interface = draft.properties[name]["NetworkInterfaceId"]
        return None if is_choice(draft.unless_empty(interface)) else interface
    server = draft.referent(_given(draft, name, "InstanceId"), INSTANCE, "OS::Nova::Server")
    if server is None or (draft.types[server] == INSTANCE and server not in draft.migrations):
        return None
    attached = networks(draft, server) if server in draft.migrations else draft.properties[server].get("networks")
    return first_port(draft, server, attached)


def _address_obstacle(draft: Draft, name: str) -> str | None:
    if _given(draft, name, "InstanceId") and _port(draft, name) is None:
        return _NO_PORT
    for other in draft.once(_associations_by_address).get(name, ()):
        # Such an association checks its EIP before anything exists, when a native address is still null.
        if _association_obstacle(draft, other):
            return f"its association {other} stays too"
    return None


def _address_properties(draft: Draft, name: str) -> dict[str, Node]:
    port = _port(draft, name) if _given(draft, name, "InstanceId") else OMITTED
    return {"floating_network": default_network(draft, name), "port_id": port}


def _association_obstacle(draft: Draft, name: str) -> str | None:
    address = _given(draft, name, "EIP")
    if address and not draft.referent(address, _EIP):
        return "a native association needs the id of the floating IP, and this one has only its address"
    return _NO_PORT if _port(draft, name) is None else None


def _association_properties(draft: Draft, name: str) -> dict[str, Node]:
    if address := draft.referent(_given(draft, name, "EIP"), _EIP):
        kept = {"get_attr": [address, "AllocationId"]}
        return {
            "floatingip_id": {"get_resource": address} if address in draft.migrations else kept,
            "port_id": _port(draft, name),
        }
    if _vpc_of(draft, name) is None:
        draft.differs(name, "It no longer gives a gateway to the router of the port's network, which must have one")
    return {"port_id": _port(draft, name)}


ADDRESS = Migration(
    "AWS::EC2::EIP",
    "OS::Neutron::FloatingIP",
    {"InstanceId": "port_id"},
    _address_properties,
    obstacle=_address_obstacle,
    attributes={"AllocationId": ID},
    reference=("floating_ip_address",),
    differences=["The address itself would change"],
)

ASSOCIATION = Migration(
    "AWS::EC2::EIPAssociation",
    "OS::Neutron::FloatingIPAssociation",
    {"AllocationId": "floatingip_id", "EIP": "floatingip_id", "InstanceId": "port_id", "NetworkInterfaceId": "port_id"},
    _association_properties,
    obstacle=_association_obstacle,
    differences=["A reference to it gives Heat's own id for it, no longer a name"],
)
