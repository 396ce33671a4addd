"""What `get_resource` and `get_attr` give now, where the templates do not tell.

Heat would take one call for each resource. So what was read anyway is used first, and Heat is asked only for the rest.
"""

from __future__ import annotations

import json
from typing import TYPE_CHECKING

from ..._language.calls import Node
from ..._language.definitions import CINDER_VOLUME, CLOUDFORMATION_STACK, DEPLOYMENT_GROUPS, LAUNCH_CONFIGURATION
from ..._language.lookup import attribute_path
from ..._language.nova import property_text
from ..._stack.value import Origin, Value
from ..client.heat import Heat, StackRef
from ..client.service import Json
from .deployed import LOAD_BALANCER
from .infrastructure import MAC
from .presentation import output_map
from .resources import addresses_by_network

if TYPE_CHECKING:
    from .deployed import DeployedResource

#: Types whose reference is not their physical ID, with the attribute that has the same value, if there is one.
_REFERENCE_ATTRIBUTES = {
    LAUNCH_CONFIGURATION: None,
    "AWS::AutoScaling::ScalingPolicy": "AlarmUrl",
    "AWS::CloudFormation::WaitConditionHandle": None,
    "AWS::EC2::EIPAssociation": None,
    "AWS::IAM::User": None,
    "OS::Heat::RandomString": "value",
    "OS::Heat::SwiftSignalHandle": "endpoint",
    "OS::Heat::UpdateWaitConditionHandle": None,
    "OS::Nova::FloatingIPAssociation": None,
}
_ADDRESS_ATTRIBUTES = ("first_address", "PrivateDnsName", "PrivateIp", "PublicDnsName", "PublicIp")


def reference(resource: DeployedResource) -> Value:
    live, deployment = resource.live, resource.deployment
    if resource.type in _REFERENCE_ATTRIBUTES:
        name = _REFERENCE_ATTRIBUTES[resource.type]
        return attribute(resource, name, []) if name else _unknown("the reference to", resource)
    if not live.physical_id or resource.type == LOAD_BALANCER:
        return Value(resource.name)
    if resource.type == "AWS::EC2::EIP":
        address = deployment.infrastructure.floating_ips.find(live.physical_id)
        return Value(address["floating_ip_address"]) if address else _unknown("the address of", resource)
    if live.nested and (resource.is_template or resource.type == CLOUDFORMATION_STACK):
        return Value(deployment.arn(live.nested))
    return Value(live.physical_id)


def attribute(resource: DeployedResource, key: str, steps: list[Node]) -> Value:
    if resource.type in DEPLOYMENT_GROUPS:
        # Their nested stacks have no outputs, and Heat's API does not show what their members reported.
        return Value.unknown(f'the results of the deployment group "{resource.name}"')
    if resource.nested and resource.type == CLOUDFORMATION_STACK:
        return resource.nested.output(key.removeprefix("Outputs.")).at(*steps)
    value = (_of_server(resource, key, steps) if resource.is_server else _of_other(resource, key)).at(*steps)
    # What the outputs of a remote stack are made of cannot be seen, and `config` may hold that of other resources.
    return value.resting_on(Origin.SECRET) if resource.is_remote or key == "config" else value


def _of_server(resource: DeployedResource, key: str, steps: list[Node]) -> Value:
    if key == "name" and (name := resource.property("name")).data:
        # Heat answers from the template, also after the server was renamed.
        return name.map(property_text)
    server = resource.deployment.infrastructure.servers.find(resource.live.physical_id)
    if not server or "addresses" not in server:
        return Value.unknown(f'the server "{resource.label}"')
    networks = addresses_by_network(server)
    if key in _ADDRESS_ATTRIBUTES:
        nothing = "" if key == "first_address" else "0.0.0.0"
        return Value(next((networks[name][0] for name in sorted(networks, reverse=True) if networks[name]), nothing))
    if key == "console_urls":
        return Value.unknown(f'the one-time console addresses of the server "{resource.label}"')
    if key in ("name", "accessIPv4", "accessIPv6"):
        return Value(server[key])
    # Heat also lists each network under its ID, and adds Neutron's facts to each address.
    if key == "networks" and steps[:1] and steps[0] in networks:
        return Value(networks)
    if key == "addresses" and steps[2:] == ["port"] and (port := _only_port(resource, server, steps[0])):
        return Value({steps[0]: [{"port": port["id"]} for _address in _addresses_of(server, port)]})
    if key == "addresses":
        # Heat's API is no help here: it answers with Nova's addresses, and not with the attribute.
        is_novas = len(steps) > 2 and attribute_path(server[key], steps) is not None
        return Value(server[key]) if is_novas else Value.unknown(f'the ports of the server "{resource.label}"')
    if key == "show" and steps[:1] and steps[0] in ("id", "name", "hostId", "created", "metadata", "addresses"):
        return Value(server)
    return _from_heat(resource, key)


def _only_port(resource: DeployedResource, server: Json, network: Node) -> Json | None:
    """Where a server has several ports in one network, the order in which Heat lists them is not known."""
    macs = {address.get(MAC) for address in server["addresses"].get(str(network), ())}
    ports = resource.deployment.infrastructure.ports_of(server)
    found = [port for port in ports if port["mac_address"] in macs or port["network_id"] == network]
    return found[0] if len(found) == 1 else None


def _addresses_of(server: Json, port: Json) -> list[Json]:
    return [each for listed in server["addresses"].values() for each in listed if each.get(MAC) == port["mac_address"]]


def _of_other(resource: DeployedResource, key: str) -> Value:
    deployment, live = resource.deployment, resource.live
    listed = deployment.reads.once(_list_attributes, deployment.heat, live.stack, live.type).get(resource.name, {})
    if listed.get(key) is None:
        return _from_heat(resource, key)
    if resource.is_remote and key == "outputs" and isinstance(listed[key], list):
        # The listing has the remote Heat's own list, of which the attribute is a map.
        return Value(output_map(listed))
    if resource.type == CINDER_VOLUME:
        # The listing has Cinder's own fields, of which the attributes are the text.
        return Value(json.dumps(listed[key]) if key == "metadata" else str(listed[key]))
    return Value(listed[key])


def _from_heat(resource: DeployedResource, key: str) -> Value:
    deployment = resource.deployment
    shown = deployment.reads.once(deployment.heat.resource, resource.live.stack, resource.name, key)
    value = (shown.get("attributes") or {}).get(key)
    # Heat gives null also where it failed to find out.
    return _unknown(f'the attribute "{key}" of', resource) if value is None else Value(value)


def _list_attributes(heat: Heat, stack: StackRef, type_name: str) -> dict[str, Json]:
    listed = heat.service.get(stack.path("resources"), type=type_name, with_detail=True)["resources"]
    return {item["resource_name"]: item.get("attributes") or {} for item in listed}


def _unknown(what: str, resource: DeployedResource) -> Value:
    return Value.unknown(f'{what} the resource "{resource.name}"')
