"""What `get_resource` and `get_attr` give for a resource now.

Heat's API has no call for this that covers groups and nested stacks, and would take one call for each server.
So those are worked out here from what was read anyway, and Heat is asked only for the rest.
"""

from __future__ import annotations

import json
from functools import partial
from typing import TYPE_CHECKING
from urllib.parse import quote

from ..._language.calls import Node
from ..._language.definitions import CLOUDFORMATION_STACK, REFERENCE_OUTPUT, REMOTE_STACK, inner_steps
from ..._language.lookup import attribute_path
from ..._language.nova import property_text
from ..._language.scope import CallError, Unknown
from ..client.heat import StackRef
from ..client.service import Json
from ..live.deployment import GROUP_TYPES, Deployment
from ..live.presentation import output_map
from ..live.resources import LiveResource, addresses_by_network
from .group_attributes import group_attribute
from .marks import Marked, Secret, Unverifiable, collapse, is_plain, part, secret, transform

if TYPE_CHECKING:
    from .declarations import Declarations


#: Types whose reference is not their physical ID, with the attribute that has the same value, if there is one.
_REFERENCE_ATTRIBUTES = {
    "AWS::AutoScaling::LaunchConfiguration": None,
    "AWS::AutoScaling::ScalingPolicy": "AlarmUrl",
    "AWS::CloudFormation::WaitConditionHandle": None,
    "AWS::EC2::EIPAssociation": None,
    "AWS::IAM::User": None,
    "OS::Heat::RandomString": "value",
    "OS::Heat::SwiftSignalHandle": "endpoint",
    "OS::Heat::UpdateWaitConditionHandle": None,
    "OS::Nova::FloatingIPAssociation": None,
}
#: Credentials that Heat makes itself, and `config`, into which it copies the content of other resources.
_SECRET_ATTRIBUTES = (
    "AlarmUrl",
    "SecretAccessKey",
    "alarm_url",
    "config",
    "curl_cli",
    "endpoint",
    "os_collect_config",
    "private_key",
    "signal",
    "signal_url",
    "token",
)
#: What the outputs of a remote stack are made of cannot be seen.
_SECRET_TYPES = ("OS::Heat::RandomString", "OS::Barbican::Secret", REMOTE_STACK)
#: Their nested stacks have no outputs, and Heat's API does not show what their members reported.
_DEPLOYMENT_GROUPS = (
    "OS::Heat::SoftwareDeploymentGroup",
    "OS::Heat::SoftwareDeployments",
    "OS::Heat::StructuredDeploymentGroup",
    "OS::Heat::StructuredDeployments",
)
_ADDRESS_ATTRIBUTES = ("first_address", "PrivateDnsName", "PrivateIp", "PublicDnsName", "PublicIp")


def reference(declarations: Declarations, resource: LiveResource) -> Marked:
    type_name = declarations.deployment.type_of(resource)
    if type_name in _REFERENCE_ATTRIBUTES:
        if name := _REFERENCE_ATTRIBUTES[type_name]:
            return attribute(declarations, resource, [name])
        raise Unknown(f'the reference to the resource "{resource.name}"')
    if not resource.physical_id or type_name == "AWS::ElasticLoadBalancing::LoadBalancer":
        return resource.name
    if type_name == "AWS::EC2::EIP":
        if address := declarations.deployment.infrastructure.floating_ips.get(resource.physical_id):
            return address["floating_ip_address"]
        raise Unknown(f'the address of the resource "{resource.name}"')
    if not resource.nested or type_name in (*GROUP_TYPES, *_DEPLOYMENT_GROUPS):
        return resource.physical_id
    outputs = declarations.deployment.template(resource.nested).section("outputs")
    if REFERENCE_OUTPUT in outputs and type_name != CLOUDFORMATION_STACK:
        return _output(declarations, resource.nested, REFERENCE_OUTPUT)
    return _arn(declarations.deployment, resource.nested)


def _attribute_or_id(declarations: Declarations, resource: LiveResource, path: list[Node]) -> Marked:
    return attribute(declarations, resource, path) if path else reference(declarations, resource)


def attribute(declarations: Declarations, resource: LiveResource, path: list[Node]) -> Marked:
    deployment = declarations.deployment
    type_name = deployment.type_of(resource)
    if type_name in _DEPLOYMENT_GROUPS:
        raise Unknown(f'the results of the deployment group "{resource.name}"')
    if not path:
        if not resource.nested or type_name in GROUP_TYPES:
            raise Unknown(f'all the attributes of the resource "{resource.name}"')
        outputs = deployment.template(resource.nested).section("outputs")
        return {name: _output(declarations, resource.nested, name) for name in outputs}
    key, *steps = path
    if type_name == "OS::Heat::None":
        return None
    if type_name in GROUP_TYPES:
        return group_attribute(deployment, resource, key, steps, partial(_attribute_or_id, declarations))
    if resource.nested and inner_steps(key):
        name, *inner = inner_steps(key)
        if name not in deployment.contents(resource.nested):
            raise CallError(f'"{resource.name}" holds no resource "{name}"')
        return _attribute_or_id(declarations, deployment.contents(resource.nested)[name], [*inner, *steps])
    if resource.nested:
        name = key.removeprefix("Outputs.") if type_name == CLOUDFORMATION_STACK else key
        return transform(_output(declarations, resource.nested, name), lambda value: attribute_path(value, steps))
    is_server = deployment.is_server(resource)
    if is_server and key == "name" and (name := declarations.property(resource, "name")):
        # Heat answers from the template, also after the server was renamed.
        return transform(name, lambda given: attribute_path(property_text(given), steps))
    read = _of_server if is_server else _of_other
    value = attribute_path(read(deployment, resource, key, steps), steps)
    if key in _SECRET_ATTRIBUTES or type_name in _SECRET_TYPES:
        return Secret(value)
    value = _as_secret_as_its_property(declarations, resource, path, value)
    # Other types echo a property under another name, as a volume's `display_name` does.
    return value if is_server or is_plain(declarations.property(resource)) else secret(value)


def _as_secret_as_its_property(
    declarations: Declarations, resource: LiveResource, path: list[Node], value: Node
) -> Marked:
    """Many attributes echo the property of the same name, as the `value` of an OS::Heat::Value does."""
    steps = path[1:] if path[0] == "show" else path
    source = declarations.property(resource, *map(str, steps[:1]))
    for step in steps[1:]:
        if not isinstance(source, dict):
            break
        source = part(source, step)
    whole = collapse(source)
    if isinstance(whole, Unverifiable) and whole.hidden:
        return whole
    return value if is_plain(whole) else secret(value)


def _output(declarations: Declarations, stack: StackRef, name: str) -> Marked:
    template = declarations.deployment.template(stack)
    output = template.section("outputs").get(name)
    if not isinstance(output, dict):
        raise CallError(f'the nested stack has no output "{name}"')
    condition = output.get(template.version.key("condition"))
    holds = True if condition is None else declarations.holds(stack, condition)
    return transform(
        holds, lambda on: declarations.evaluate(stack, output.get(template.version.key("value"))) if on else None
    )


def _arn(deployment: Deployment, stack: StackRef) -> str:
    own_url = next(link["href"] for link in deployment.stack(deployment.root)["links"] if link["rel"] == "self")
    project = own_url.split("/")[-4]
    return f"arn:openstack:heat::{project}:stacks/{quote(stack.name, safe='')}/{stack.id}"


def _of_server(deployment: Deployment, resource: LiveResource, key: str, steps: list[Node]) -> Node:
    server = deployment.infrastructure.servers.find(resource.physical_id)
    if not server or "addresses" not in server:
        raise Unknown(f'the server "{resource.label}"')
    networks = addresses_by_network(server)
    if key in _ADDRESS_ATTRIBUTES:
        nothing = "" if key == "first_address" else "0.0.0.0"
        return next((networks[name][0] for name in sorted(networks, reverse=True) if networks[name]), nothing)
    if key == "console_urls":
        raise Unknown(f'the one-time console addresses of the server "{resource.label}"')
    if key in ("name", "accessIPv4", "accessIPv6"):
        return server[key]
    # Heat also lists each network under its ID, and adds Neutron's facts to each address.
    if key == "networks" and steps[:1] and steps[0] in networks:
        return networks
    if key == "addresses":
        if len(steps) < 3 or attribute_path(server[key], steps) is None:
            raise Unknown(f'the ports of the server "{resource.label}"')
        return server[key]
    if key == "show" and steps[:1] and steps[0] in ("id", "name", "hostId", "created", "metadata", "addresses"):
        return server
    return deployment.attribute(resource, key)


def _of_other(deployment: Deployment, resource: LiveResource, key: str, _steps: list[Node]) -> Node:
    listed = deployment.reads.once(_list_attributes, deployment, resource.stack, resource.type).get(resource.name, {})
    if listed.get(key) is None:
        return deployment.attribute(resource, key)
    if deployment.type_of(resource) == REMOTE_STACK and key == "outputs" and isinstance(listed[key], list):
        # The listing has the remote Heat's own list, of which the attribute is a map.
        return output_map(listed)
    if deployment.type_of(resource) == "OS::Cinder::Volume":
        # The listing has Cinder's own fields, of which the attributes are the text.
        return json.dumps(listed[key]) if key == "metadata" else str(listed[key])
    return listed[key]


def _list_attributes(deployment: Deployment, stack: StackRef, type_name: str) -> dict[str, Json]:
    listed = deployment.heat.service.get(stack.path("resources"), type=type_name, with_detail=True)["resources"]
    return {item["resource_name"]: item.get("attributes") or {} for item in listed}
