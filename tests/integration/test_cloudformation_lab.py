"""A CloudFormation stack beside its conversions, on real services."""

from __future__ import annotations

import json

import pytest
from ansible_collections.anneal.heat.plugins.module_utils._convert.options import Options
from ansible_collections.anneal.heat.plugins.module_utils._convert.tree.pipeline import convert_path
from ansible_collections.anneal.heat.tests.unit.convert.cloudformation.cfn_support import (
    FOR_HEAT,
    Converted,
    pairs,
    ref,
    resource,
)


def attribute(name, key):
    return {"Fn::GetAtt": [name, key]}


def server(**properties):
    flavor = {"Fn::FindInMap": ["Sizes", ref("Size"), "Flavor"]}
    return resource("AWS::EC2::Instance", ImageId="lab-image", InstanceType=flavor, **properties)


RULES = [
    {"IpProtocol": "tcp", "FromPort": "22", "ToPort": "22", "CidrIp": "192.0.2.0/24"},
    {"IpProtocol": "icmp", "FromPort": "-1", "ToPort": "-1", "CidrIp": "0.0.0.0/0"},
]
# Heat validates an association while attributes are null, and rejects an empty id. This gives "pending" until then.
ALLOCATION = {
    "Fn::Replace": [{"xx": "pending", "x": ""}, {"Fn::Join": ["", ["x", attribute("DbIp", "AllocationId"), "x"]]}]
}
TEMPLATE = {
    **FOR_HEAT,
    "Parameters": {
        "Size": {"Type": "String", "Default": "s", "AllowedValues": ["s", "l"]},
        "Port": {"Type": "Number", "Default": 80},
        "Shared": {"Type": "String"},
    },
    "Mappings": {"Sizes": {"s": {"Flavor": "m1.tiny"}, "l": {"Flavor": "m1.small"}}},
    "Resources": {
        "Vpc": resource("AWS::EC2::VPC", CidrBlock="10.9.0.0/16"),
        "Net": resource("AWS::EC2::Subnet", VpcId=ref("Vpc"), CidrBlock="10.9.1.0/24"),
        "Group": resource(
            "AWS::EC2::SecurityGroup", GroupDescription="web", SecurityGroupIngress=RULES, SecurityGroupEgress=RULES[:1]
        ),
        "Inner": resource(
            "AWS::EC2::NetworkInterface", SubnetId=ref("Net"), PrivateIpAddress="10.9.1.50", GroupSet=[ref("Group")]
        ),
        "Outer": resource("AWS::EC2::NetworkInterface", SubnetId=ref("Shared")),
        "Data": resource("AWS::EC2::Volume", AvailabilityZone="nova", Size="1", Tags=pairs(("use", "data"))),
        "Logs": resource("AWS::EC2::Volume", AvailabilityZone="nova", Size=2),
        "Db": server(
            NetworkInterfaces=[ref("Inner"), ref("Outer")], Volumes=[{"Device": "/dev/vdb", "VolumeId": ref("Data")}]
        ),
        "Web": server(
            SubnetId=ref("Shared"),
            SecurityGroupIds=[ref("Group")],
            Tags=pairs(("port", ref("Port")), ("on", True), ("db", attribute("Inner", "PrivateIpAddress"))),
            NovaSchedulerHints=pairs(("different_host", ref("Db")), ("rack", "1"), ("rack", 2)),
            UserData={"Fn::Base64": {"Fn::Join": ["", ["#!/bin/sh\n", "echo ", ref("AWS::StackId"), "\n"]]}},
        ),
        "Mount": resource("AWS::EC2::VolumeAttachment", InstanceId=ref("Web"), VolumeId=ref("Logs"), Device="/dev/vdb"),
        "WebIp": resource("AWS::EC2::EIP", InstanceId=ref("Web")),
        "DbIp": resource("AWS::EC2::EIP"),
        "Link": resource("AWS::EC2::EIPAssociation", AllocationId=ALLOCATION, NetworkInterfaceId=ref("Inner")),
    },
    "Outputs": {
        "Zone": {"Value": attribute("Web", "AvailabilityZone")},
        "Address": {"Value": attribute("Web", "PrivateIp")},
        "Floating": {"Value": ref("WebIp")},
        "Stack": {"Value": ref("AWS::StackId")},
    },
}


@pytest.fixture(scope="module")
def parameters(lab):
    return {"Shared": lab.sdk.network.find_subnet("private-subnet").id}


@pytest.fixture(scope="module")
def original(lab, parameters):
    return lab.create(json.dumps(TEMPLATE), parameters=parameters)


def ids(lab, stack):
    return {item.name: item.physical_resource_id for item in lab.sdk.orchestration.resources(stack.id)}


def outputs(lab, stack):
    return {item["output_key"]: item["output_value"] for item in lab.sdk.orchestration.get_stack(stack.id).outputs}


def observe(lab, stack):
    """What the cloud holds, with the stack's own ids replaced by the names of their resources."""
    known, network = ids(lab, stack), lab.sdk.network
    names = {known[name]: name for name in ("Db", "Group", "Net", "Data", "Logs", "WebIp", "DbIp")}

    def name_of(identifier):
        return names.get(identifier, identifier)

    def ports(device):
        return {
            name_of(port.fixed_ips[0]["subnet_id"]): (
                sorted(map(name_of, port.security_group_ids)),
                [name_of(address.id) for address in network.ips(port_id=port.id)],
            )
            for port in network.ports(device_id=device)
        }

    def volume(identifier):
        found = lab.sdk.block_storage.get_volume(identifier)
        return name_of(identifier), found.size, found.metadata, found.attachments[0]["device"]

    seen = {}
    for name in ("Web", "Db"):
        found = lab.cloud.compute.get(f"servers/{known[name]}", microversion="2.100")["server"]
        seen[name] = {
            "flavor": found["flavor"]["original_name"],
            "metadata": found["metadata"],
            "hints": {key: list(map(name_of, values)) for key, values in found["scheduler_hints"].items()},
            "ports": ports(known[name]),
            "volumes": [volume(item["id"]) for item in found["os-extended-volumes:volumes_attached"]],
        }
    keys = ("direction", "ethertype", "protocol", "port_range_min", "port_range_max", "remote_ip_prefix")
    rules = network.get_security_group(known["Group"]).security_group_rules
    router = network.find_router(network.get_network(known["Vpc"]).name)
    seen["rules"] = sorted(str([rule[key] for key in keys]) for rule in rules)
    seen["router"] = (router.external_gateway_info["network_id"], "Net" in ports(router.id))
    return seen


def test_a_native_stack_gives_the_same_cloud(lab, parameters, original):
    converted = Converted(TEMPLATE, native_resources=True)
    assert "AWS::" not in converted.text
    native = lab.create(converted.text, parameters=parameters)

    seen = observe(lab, native)
    assert seen == observe(lab, original)
    assert seen["Web"]["metadata"] == {"port": "80", "on": "True", "db": "10.9.1.50"}
    assert seen["Web"]["hints"] == {"different_host": ["Db"], "rack": ["1", "2"]}
    assert seen["Web"]["ports"] == {parameters["Shared"]: (["Group"], ["WebIp"])}
    assert seen["Db"]["ports"]["Net"] == (["Group"], ["DbIp"])
    assert [found[:3] for found in seen["Db"]["volumes"]] == [("Data", 1, {"use": "data"})]

    said = outputs(lab, native)
    assert said["Zone"] == outputs(lab, original)["Zone"] == "nova"
    assert said["Floating"] == lab.sdk.network.get_ip(ids(lab, native)["WebIp"]).floating_ip_address
    assert said["Address"].startswith("10.0.")

    lab.delete(native.name)
    assert lab.settle(native)["stack_status"] == "DELETE_COMPLETE"


@pytest.mark.parametrize("version", ["2013-05-23", "2021-04-16"])
def test_an_update_with_the_plain_conversion_replaces_nothing(lab, parameters, original, version):
    before = ids(lab, original), outputs(lab, original)
    converted = Converted(TEMPLATE, version=version)
    lab.sdk.orchestration.put(
        f"/stacks/{original.name}/{original.id}", json={"template": converted.text, "parameters": parameters}
    ).raise_for_status()
    assert lab.settle(original)["stack_status"] == "UPDATE_COMPLETE"
    assert lab.cloud.heat.template(original)["heat_template_version"] == version
    assert (ids(lab, original), outputs(lab, original)) == before


@pytest.mark.parametrize("native", [False, True])
def test_rules_written_for_aws_open_only_their_own_addresses(lab, native):
    converted = Converted(
        """
        Resources:
          Group:
            Type: AWS::EC2::SecurityGroup
            Properties:
              GroupDescription: !Ref AWS::StackName
              SecurityGroupIngress:
                - {IpProtocol: -1, FromPort: 0, ToPort: 65535, CidrIp: 10.0.0.0/8}
                - {IpProtocol: 50, CidrIp: 192.0.2.0/24}
        """,
        native_resources=native,
    )
    group = lab.sdk.network.get_security_group(ids(lab, lab.create(converted.text))["Group"])
    ingress = [rule for rule in group.security_group_rules if rule["direction"] == "ingress"]
    opened = {rule["remote_ip_prefix"]: (rule["protocol"], rule["port_range_min"]) for rule in ingress}
    assert opened == {"10.0.0.0/8": (None, None), "192.0.2.0/24": ("50", None)}


def test_the_aws_dialect_and_its_nested_stack_run(lab, parameters, tmp_path):
    (tmp_path / "child.json").write_text(
        json.dumps(
            {
                "Parameters": {"Ports": {"Type": "List<Number>"}, "Subnet": {"Type": "AWS::EC2::Subnet::Id"}},
                "Resources": {"Port": resource("AWS::EC2::NetworkInterface", SubnetId=ref("Subnet"))},
                "Outputs": {
                    "Url": {
                        "Value": {
                            "Fn::Sub": ["${Port.PrivateIpAddress}:${P}", {"P": {"Fn::Join": ["+", ref("Ports")]}}]
                        }
                    }
                },
            }
        )
    )
    (tmp_path / "top.yaml").write_text(
        "Parameters: {Shared: {Type: 'AWS::EC2::Subnet::Id'}}\n"
        "Resources:\n"
        "  Child:\n"
        "    Type: AWS::CloudFormation::Stack\n"
        "    Properties: {TemplateURL: child.json, Parameters: {Ports: '80,443', Subnet: !Ref Shared}}\n"
        "Outputs: {Url: {Value: !Sub 'http://${Child.Outputs.Url}'}}\n"
    )
    top, *others = convert_path(str(tmp_path / "top.yaml"), Options()).files
    stack = lab.create(
        top.after.decode(), parameters=parameters, files={file.name: file.after.decode() for file in others}
    )
    url = outputs(lab, stack)["Url"]
    assert url.startswith("http://10.0.")
    assert url.endswith(":80+443")
