"""AWS::EC2::EIP and AWS::EC2::EIPAssociation as Neutron's floating IPs."""

from __future__ import annotations

from ...._language.calls import Node, is_map, section
from ...._language.functions.conditions import OMITTED
from ...._language.versions import NEWTON
from ..aws_types import INSTANCE
from ..branches import is_choice, is_empty
from .instance import networks
from .stack import NativeDraft, NativeType

_EIP, _ASSOCIATION = "AWS::EC2::EIP", "AWS::EC2::EIPAssociation"
_NO_PORT = (
    "a floating IP needs the port of its instance, which can be found only for an instance of this template "
    f"that has NetworkInterfaces, or from {NEWTON} on"
)
# The attribute is null until the server exists, and also lists floating addresses, which have no port.
_FIRST_PORT = "coalesce($.data, {}).values().flatten().select($.get(port)).where($ != null).first(null)"


def external_network(stack: NativeDraft, user: str) -> Node:
    name = stack.new_name("external_network")
    description = "The network that floating IPs come from."
    stack.new_parameters[name] = {"type": "string", "description": description, "default": "public"}
    stack.differs(
        user, f'The external network is no longer looked up: the new parameter {name} names it, "public" by default'
    )
    return {"get_param": name}


def needs_gateway(stack: NativeDraft, vpc: str) -> bool:
    """An association by AllocationId gives the router of its VPC a gateway."""
    return vpc in stack.once(_vpcs_with_gateways)


def _vpcs_with_gateways(stack: NativeDraft) -> set[str | None]:
    associations = (name for name, native in stack.replaced.items() if native is ASSOCIATION)
    return {_vpc_of(stack, name) for name in associations if _given(stack, name, "AllocationId")}


def _associations_by_address(stack: NativeDraft) -> dict[str, list[str]]:
    found: dict[str, list[str]] = {}
    for name, type_name in stack.types.items():
        if type_name == _ASSOCIATION and (address := stack.referent(_given(stack, name, "EIP"), _EIP)):
            found.setdefault(address, []).append(name)
    return found


def _given(stack: NativeDraft, name: str, key: str) -> Node:
    """A property as it was written, before any reference in it was changed."""
    node = section(stack.resources[name], "properties").get(key)
    return None if is_empty(node) else node


def _vpc_of(stack: NativeDraft, association: str) -> str | None:
    owner = stack.referent(_port(stack, association), "AWS::EC2::NetworkInterface")
    owner = owner or stack.referent(_given(stack, association, "InstanceId"), INSTANCE)
    subnet = owner and stack.referent(_given(stack, owner, "SubnetId"), "AWS::EC2::Subnet")
    return stack.referent(_given(stack, subnet, "VpcId"), "AWS::EC2::VPC") if subnet else None


def _port(stack: NativeDraft, name: str) -> Node:
    """The port that the address goes to, or None if it cannot be found."""
    if _given(stack, name, "NetworkInterfaceId") and not _given(stack, name, "EIP"):
        interface = stack.properties[name]["NetworkInterfaceId"]
        return None if is_choice(stack.unless_empty(interface)) else interface
    server = stack.referent(_given(stack, name, "InstanceId"), INSTANCE, "OS::Nova::Server")
    if server is None or (stack.types[server] == INSTANCE and server not in stack.replaced):
        return None
    attached = networks(stack, server) if server in stack.replaced else stack.properties[server].get("networks")
    if isinstance(attached, list) and attached and is_map(attached[0]) and "port" in attached[0]:
        return attached[0]["port"]
    if stack.version < NEWTON:
        return None
    return {"yaql": {"expression": _FIRST_PORT, "data": {"get_attr": [server, "addresses"]}}}


def _address_obstacle(stack: NativeDraft, name: str) -> str | None:
    if _given(stack, name, "InstanceId") and _port(stack, name) is None:
        return _NO_PORT
    for other in stack.once(_associations_by_address).get(name, ()):
        # Such an association checks its EIP before anything exists, when a native address is still null.
        if _association_obstacle(stack, other):
            return f"its association {other} stays too"
    return None


def _address_properties(stack: NativeDraft, name: str) -> dict[str, Node]:
    port = _port(stack, name) if _given(stack, name, "InstanceId") else OMITTED
    return {"floating_network": external_network(stack, name), "port_id": port}


def _association_obstacle(stack: NativeDraft, name: str) -> str | None:
    address = _given(stack, name, "EIP")
    if address and not stack.referent(address, _EIP):
        return "a native association needs the id of the floating IP, and this one has only its address"
    return _NO_PORT if _port(stack, name) is None else None


def _association_properties(stack: NativeDraft, name: str) -> dict[str, Node]:
    if address := stack.referent(_given(stack, name, "EIP"), _EIP):
        kept = {"get_attr": [address, "AllocationId"]}
        return {
            "floatingip_id": {"get_resource": address} if address in stack.replaced else kept,
            "port_id": _port(stack, name),
        }
    if _vpc_of(stack, name) is None:
        stack.differs(name, "It no longer gives a gateway to the router of the port's network, which must have one")
    return {"port_id": _port(stack, name)}


ADDRESS = NativeType(
    "OS::Neutron::FloatingIP",
    {"InstanceId": "port_id"},
    _address_properties,
    _address_obstacle,
    lambda _stack, name, _attribute: {"get_resource": name},
    reference="floating_ip_address",
    differences=["The address itself would change"],
)

ASSOCIATION = NativeType(
    "OS::Neutron::FloatingIPAssociation",
    {"AllocationId": "floatingip_id", "EIP": "floatingip_id", "InstanceId": "port_id", "NetworkInterfaceId": "port_id"},
    _association_properties,
    _association_obstacle,
    differences=["A reference to it gives Heat's own id for it, no longer a name"],
)
