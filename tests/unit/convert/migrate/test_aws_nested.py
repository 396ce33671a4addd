"""A tree of templates for AWS is migrated as a whole."""

from __future__ import annotations

import json

import pytest
import yaml
from ansible_collections.anneal.heat.plugins.module_utils._convert.options import Options
from ansible_collections.anneal.heat.plugins.module_utils._convert.tree.pipeline import convert_path
from ansible_collections.anneal.heat.tests.unit.convert.cloudformation.cfn_support import ref, resource
from ansible_collections.anneal.heat.tests.unit.convert.migrate.from_aws import (
    MAPPING,
    ec2,
    either,
    server,
    switch,
    vpc,
)

SIZE = {"Size": {"Type": "String", "AllowedValues": ["t3.nano", "t3.large"]}}


def stack(url, **parameters):
    return resource("AWS::CloudFormation::Stack", TemplateURL=url, Parameters=parameters)


@pytest.fixture
def migrate(tmp_path):
    def run(**templates):
        for name, template in templates.items():
            (tmp_path / f"{name}.yaml").write_text(json.dumps(template))
        return convert_path(str(tmp_path / "top.yaml"), Options(migrate=True, mapping=MAPPING, release="hibiscus"))

    return run


def errors_of(outcome):
    return [finding.path for finding in outcome.findings if finding.severity == "error"]


def results(outcome):
    assert not outcome.refused, outcome.findings
    return {file.name.removesuffix(".yaml"): yaml.safe_load(file.after) for file in outcome.files}


def test_what_a_nested_template_now_asks_for_is_asked_at_the_top(migrate):
    inner = {
        "Parameters": {"Group": {"Type": "String", "Default": "sg-0a1b2c3d"}},
        "Resources": {"Key": ec2("KeyPair", KeyName="k"), "Web": server(SubnetId="", SecurityGroupIds=[ref("Group")])},
    }
    middle = {"Resources": {"Inner": stack("inner.yaml")}}

    top = results(migrate(top={"Resources": {"Middle": stack("middle.yaml")}}, middle=middle, inner=inner))["top"]

    required = {name for name, schema in top["parameters"].items() if "default" not in schema}
    assert required == {"default_subnet", "Middle_Inner_Group", "Middle_Inner_Key_public_key"}
    assert top["resources"]["Middle"]["properties"]["external_network"] == {"get_param": "external_network"}


@pytest.mark.parametrize(
    ("sections", "allowed"),
    [
        ({}, ["small", "large"]),
        ({"Conditions": {"Big": {"Fn::Equals": [ref("Size"), "t3.large"]}}}, ["t3.nano", "t3.large"]),
    ],
)
def test_a_caller_passes_the_names_that_the_nested_template_takes(migrate, sections, allowed):
    web = {"Web": server(InstanceType=ref("Size"))}
    top = {"Parameters": SIZE, "Resources": web | {"Inner": stack("inner.yaml", Size=ref("Size"))}}

    found = results(migrate(top=top, inner={"Parameters": SIZE, "Resources": web, **sections}))

    assert found["top"]["resources"]["Inner"]["properties"] == {"Size": {"get_param": "Size"}}
    assert [each["parameters"]["Size"]["constraints"] for each in found.values()] == [[{"allowed_values": allowed}]] * 2


@pytest.mark.parametrize(
    "url",
    [
        "https://bucket.example.org/v1/inner.yaml",
        {"Fn::Sub": "https://${AWS::Region}.example.org/${AWS::StackName}inner.yaml"},
        {"Fn::Join": ["/", ["https://example.org", ref("AWS::StackName"), "inner.yaml"]]},
    ],
)
def test_a_url_stands_for_the_file_beside_the_template_that_it_ends_in(migrate, url):
    outcome = migrate(top={"Resources": {"Inner": stack(url)}}, inner={"Resources": {"V": ec2("Volume", Size=1)}})

    assert results(outcome)["top"]["resources"]["Inner"] == {"type": "inner.yaml"}
    assert any('The file "inner.yaml" on disk' in finding.message for finding in outcome.findings)


def test_templates_that_nest_each_other_are_refused(migrate):
    assert migrate(top={"Resources": {"A": stack("a.yaml")}}, a={"Resources": {"B": stack("top.yaml")}}).refused


@pytest.mark.parametrize(("subnet", "is_refused"), [({"Fn::GetAtt": "Net.Outputs.Subnet"}, True), ("given", False)])
def test_a_nested_interface_needs_a_subnet_that_exists_before_the_stack(migrate, subnet, is_refused):
    takes = {"Parameters": {"Subnet": {"Type": "String"}}}

    outcome = migrate(
        top={"Resources": {"Net": stack("net.yaml"), "Middle": stack("middle.yaml", Subnet=subnet)}},
        net={"Resources": {"V": ec2("Volume", Size=1)}, "Outputs": {"Subnet": {"Value": "made"}}},
        middle=takes | {"Resources": {"Inner": stack("inner.yaml", Subnet=ref("Subnet"))}},
        inner=takes | {"Resources": {"Port": ec2("NetworkInterface", SubnetId=ref("Subnet"))}},
    )

    assert errors_of(outcome) == (["Resources.Middle.Properties.Parameters.Subnet"] if is_refused else [])


def on(subnet, is_public=True):
    interface = {"DeviceIndex": 0, "SubnetId": subnet, "AssociatePublicIpAddress": is_public}
    return ec2("Instance", ImageId="ami-0a1b2c3d", InstanceType="t3.nano", NetworkInterfaces=[interface])


def balancer(subnet):
    return resource("AWS::ElasticLoadBalancingV2::LoadBalancer", Subnets=[subnet])


TAKES = {"Parameters": {"Place": {"Type": "String"}, "Open": {"Type": "String", "Default": "true"}}}
NETWORK = {"Resources": vpc(), "Outputs": {name: {"Value": ref(name)} for name in ("Public", "Private")}}


@pytest.mark.parametrize("subnet", ["Public", "Private"])
@pytest.mark.parametrize(
    "inner",
    [
        {"Web": on(ref("Place"))},
        {"Web": server(SubnetId=ref("Place")), "Ip": ec2("EIP", InstanceId=ref("Web"))},
        {"Front": balancer(ref("Place"))},
    ],
)
def test_a_private_subnet_is_not_passed_to_a_template_that_would_open_it(migrate, inner, subnet):
    middle = stack("middle.yaml", Place={"Fn::GetAtt": f"Net.Outputs.{subnet}"})

    outcome = migrate(
        top={"Resources": {"Net": stack("net.yaml"), "Middle": middle}},
        net=NETWORK,
        middle=TAKES | {"Resources": {"Inner": stack("inner.yaml", Place=ref("Place"))}},
        inner=TAKES | {"Resources": inner},
    )

    assert errors_of(outcome) == (["Resources.Middle.Properties.Parameters.Place"] if subnet == "Private" else [])


@pytest.mark.parametrize(
    ("passed", "is_refused"),
    [
        ({"Place": ref("Private")}, True),
        ({"Place": ref("Private"), "Open": "false"}, False),
        ({"Place": ref("Private"), "Open": ref("Switch")}, True),
        ({"Place": either(ref("Public"), ref("Private")), "Open": either("true", "false")}, False),
        ({"Place": either(ref("Private"), ref("Public")), "Open": either("true", "false")}, True),
    ],
)
def test_a_private_subnet_may_be_passed_while_the_public_address_is_off(migrate, passed, is_refused):
    parameters, sections = switch()
    top = {"Parameters": parameters, "Resources": vpc() | {"Inner": stack("inner.yaml", **passed)}, **sections}

    outcome = migrate(top=top, inner=TAKES | {"Resources": {"Web": on(ref("Place"), ref("Open"))}})

    assert errors_of(outcome) == (["Resources.Inner.Properties.Parameters.Place"] if is_refused else [])


@pytest.mark.parametrize("subnet", ["Public", "Private"])
def test_an_interface_that_is_passed_down_is_as_private_as_its_subnet(migrate, subnet):
    made = {"Port": ec2("NetworkInterface", SubnetId=ref(subnet)), "Inner": stack("inner.yaml", Place=ref("Port"))}
    address = ec2("EIPAssociation", AllocationId="address", NetworkInterfaceId=ref("Place"))

    outcome = migrate(top={"Resources": vpc() | made}, inner=TAKES | {"Resources": {"Ip": address}})

    assert bool(outcome.refused) is (subnet == "Private")


@pytest.mark.parametrize("subnet", ["Public", "Private"])
def test_a_subnet_from_a_nested_template_gets_a_floating_ip_only_if_it_is_public(migrate, subnet):
    def beside_the_network(body):
        middle = {"Resources": {"Net": stack("net.yaml")}, "Outputs": {subnet: {"Value": given}}}
        return migrate(top={"Resources": {"Net": stack("middle.yaml"), "It": body}}, middle=middle, net=NETWORK)

    given = {"Fn::GetAtt": f"Net.Outputs.{subnet}"}

    assert ("It_address" in results(beside_the_network(on(given)))["top"]["resources"]) is (subnet == "Public")
    assert bool(beside_the_network(balancer(given)).refused) is (subnet == "Private")


@pytest.mark.parametrize("subnet", ["Public", "Private"])
def test_a_subnet_that_a_nested_template_gives_back_is_as_private_as_before(migrate, subnet):
    returned = {"Fn::GetAtt": "Inner.Outputs.Back"}

    def through(file):
        return {"Resources": {"Inner": stack(file, Place=ref("Place"))}, "Outputs": {"Back": {"Value": returned}}}

    def beside_it(body):
        top = {"Resources": vpc() | {"Inner": stack("middle.yaml", Place=ref(subnet)), "It": body}}
        inner = {"Resources": {"V": ec2("Volume", Size=1)}, "Outputs": {"Back": {"Value": ref("Place")}}}
        return migrate(top=top, middle=TAKES | through("inner.yaml"), inner=TAKES | inner)

    assert ("It_address" in results(beside_it(on(returned)))["top"]["resources"]) is (subnet == "Public")
    assert bool(beside_it(balancer(returned)).refused) is (subnet == "Private")


def test_two_templates_whose_members_would_share_a_file_are_told_its_name(tmp_path):
    for name, size in (("web.json", 1), ("web.yaml", 2)):
        disk = {"DeviceName": "xvdf", "Ebs": {"VolumeSize": size}}
        settings = {"ImageId": "ami-0a1b2c3d", "InstanceType": "t3.nano", "BlockDeviceMappings": [disk]}
        sizes = {"MinSize": 1, "MaxSize": 2, "VPCZoneIdentifier": ["net"]}
        resources = {
            "Launch": resource("AWS::AutoScaling::LaunchConfiguration", **settings),
            "Group": resource("AWS::AutoScaling::AutoScalingGroup", LaunchConfigurationName=ref("Launch"), **sizes),
        }
        (tmp_path / name).write_text(json.dumps({"AWSTemplateFormatVersion": "2010-09-09", "Resources": resources}))

    outcome = convert_path(str(tmp_path), Options(migrate=True, mapping=MAPPING, release="hibiscus"))

    errors = [finding.message for finding in outcome.findings if finding.severity == "error"]
    assert len(errors) == 3
    assert all("web_Group_member.yaml" in message for message in errors)
