"""What each of AWS's types becomes."""

from __future__ import annotations

import copy
import random

import pytest
from ansible_collections.anneal.heat.plugins.module_utils._convert.options import Options
from ansible_collections.anneal.heat.plugins.module_utils._convert.tree.pipeline import convert_path
from ansible_collections.anneal.heat.plugins.module_utils._source.document import parse_document, read_document
from ansible_collections.anneal.heat.tests.catalogue import PAGE
from ansible_collections.anneal.heat.tests.unit.convert.cloudformation.cfn_support import pairs, ref, resource
from ansible_collections.anneal.heat.tests.unit.convert.migrate.from_aws import (
    MAPPING,
    ec2,
    either,
    migrated,
    server,
    switch,
    vpc,
)

SHOP = PAGE.parents[1] / "examples/recipes/port-cloudformation/shop.template"


def output(value):
    return {"Outputs": {"Out": {"Value": value}}}


def test_a_group_behind_a_load_balancer_gets_a_template_for_its_members():
    outcome = convert_path(str(SHOP), Options(release="hibiscus", migrate=True, mapping=MAPPING, drop=["AWS::IAM::*"]))

    top, member = (parse_document(file.after, file.name).data for file in outcome.files)

    assert top["resources"]["Web"]["properties"]["resource"]["type"] == outcome.files[1].name
    assert top["resources"]["SubnetB"]["properties"]["cidr"] == "10.20.1.0/24"
    web, place = (each["properties"] for each in member["resources"].values())
    assert (web["user_data_format"], web["metadata"]) == ("RAW", {"role": "web"})
    assert (place["protocol_port"], place["pool"]) == (8080, {"get_param": "Targets"})
    assert b"# Only the load balancer faces the internet.\n  Balancer:" in outcome.files[0].after


def test_an_instance_overrides_its_launch_template():
    data = {"ImageId": "ami-0a1b2c3d", "InstanceType": "t3.nano", "UserData": "IyEvYmluL3No"}
    tags = [{"ResourceType": "instance", "Tags": pairs(("a", "1"), ("b", "1"))}]
    launch = {"LaunchTemplateId": ref("T"), "Version": {"Fn::GetAtt": "T.LatestVersionNumber"}}
    resources = {
        "T": ec2("LaunchTemplate", LaunchTemplateData=data | {"TagSpecifications": tags}),
        "Key": ec2("KeyPair", KeyName="k", PublicKeyMaterial="ssh-ed25519 AAAA"),
        "Apart": ec2("PlacementGroup", Strategy="spread"),
        "Web": ec2("Instance", LaunchTemplate=launch, InstanceType="t3.large", SubnetId="net", Tags=pairs(("b", "2"))),
    }
    resources["Web"]["Properties"] |= {"KeyName": ref("Key"), "PlacementGroupName": ref("Apart")}

    result = migrated(resources)

    assert result.properties("Web") == {
        "flavor": "large",
        "image": "debian",
        "key_name": "<Key>",
        "metadata": {"a": "1", "b": "2"},
        "networks": [{"subnet": "net"}],
        "scheduler_hints": {"group": "<Apart>"},
        "user_data": "#!/bin/sh",
        "user_data_format": "RAW",
        "user_data_update_policy": "IGNORE",
    }
    assert result.properties("Apart") == {"policies": ["anti-affinity"]}


@pytest.mark.parametrize(
    ("more", "address"),
    [
        ({}, "<Web_address.floating_ip_address>"),
        ({"Ip": ec2("EIP", InstanceId=ref("Web"))}, "<Ip.floating_ip_address>"),
    ],
)
def test_an_elastic_ip_takes_the_place_of_the_public_address(more, address):
    resources = vpc() | {"Web": server(SubnetId=ref("Public")), **more}

    result = migrated(resources, sections=output({"Fn::GetAtt": "Web.PublicIp"}))

    assert result.output() == address
    assert result.text.count("OS::Neutron::FloatingIP") == 1


def test_the_primary_address_of_an_interface_comes_first():
    addresses = [{"PrivateIpAddress": f"10.0.0.{host}", "Primary": host == 9} for host in (5, 9)]
    resources = vpc() | {"Nic": ec2("NetworkInterface", SubnetId=ref("Public"), PrivateIpAddresses=addresses)}

    result = migrated(resources, sections=output({"Fn::GetAtt": "Nic.SecondaryPrivateIpAddresses"}))

    assert [each["ip_address"] for each in result.properties("Nic")["fixed_ips"]] == ["10.0.0.9", "10.0.0.5"]
    assert result.properties("Nic")["security_groups"] == ["<Vpc_default_group>"]
    assert result.output() == ["10.0.0.5"]


def test_a_volume_comes_from_a_snapshot_and_not_from_a_backup():
    assert migrated({"Data": ec2("Volume", SnapshotId="monday")}).properties("Data") == {"snapshot_id": "monday"}


def test_a_script_that_needs_aws_is_pointed_out():
    script = {"Fn::Base64": "#!/bin/sh\ncfn-init -s x\naws s3 cp a b\ncfn-signal -e 0"}
    wait = resource("AWS::CloudFormation::WaitCondition", Handle=ref("Handle"), Timeout="60")

    result = migrated({"Web": server(UserData=script), "Handle": resource(f"{wait['Type']}Handle"), "Wait": wait})

    for words in ("runs cfn-init", "none will come", "no credentials", "fails after Timeout"):
        assert words in result.said("aws-script")


def test_without_migrate_a_refusal_names_it():
    assert "--migrate" in migrated({"It": ec2("NatGateway")}, migrate=False, mapping={}).said("aws-type")


def places(node):
    for key, child in node.items() if isinstance(node, dict) else enumerate(node) if isinstance(node, list) else ():
        yield node, key
        yield from places(child)


def test_a_value_of_the_wrong_form_gives_a_result_or_a_refusal():
    shop, dice = read_document(str(SHOP)).data, random.Random(1)
    wrong = [None, 7, "x", [], [7], {}, {"a": 1}, ref("Stage"), {"Fn::If": ["IsLive", "x", ref("AWS::NoValue")]}]
    refused = set()

    for _round in range(60):
        resources = copy.deepcopy(shop["Resources"])
        holder, key = dice.choice(list(places(resources)))
        holder[key] = dice.choice(wrong)
        sections = {name: shop[name] for name in ("Conditions", "Outputs")}
        refused.add(bool(migrated(resources, shop["Parameters"], sections, drop=["AWS::IAM::*"], release=None).errors))

    assert refused == {True, False}


def disk(device, **ebs):
    return {"DeviceName": device, "Ebs": {"VolumeSize": 9, **ebs}}


@pytest.mark.parametrize(("setting", "sources"), [("on", ["snapshot_id"] * 2), ("off", ["image", "volume_id"])])
def test_a_disk_whose_snapshot_is_switched_off_still_has_a_source(setting, sources):
    disks = [disk(device, SnapshotId=either("saved")) for device in ("/dev/xvda", "/dev/sdf")]

    devices = migrated({"Web": server(BlockDeviceMappings=disks)}, *switch()).properties("Web", Switch=setting)

    found = [each.keys() & {"snapshot_id", "image", "volume_id"} for each in devices["block_device_mapping_v2"]]
    assert found == [{source} for source in sources]


def test_an_instance_keeps_what_it_does_not_replace_of_its_launch_template():
    data = {"KeyName": "usual", "BlockDeviceMappings": [disk("/dev/xvda"), disk("/dev/sdf")]}
    own = {"KeyName": either("other"), "BlockDeviceMappings": [disk("/dev/xvda", VolumeSize=20)]}
    resources = {
        "T": ec2("LaunchTemplate", LaunchTemplateData=data),
        "Web": server(LaunchTemplate={"LaunchTemplateId": ref("T")}, **own),
    }

    web = migrated(resources, *switch()).properties("Web", Switch="off")

    assert web["key_name"] == "usual"
    assert [each.get("volume_size", "blank") for each in web["block_device_mapping_v2"]] == ["blank", 20]


def test_an_elastic_ip_goes_to_the_primary_one_of_several_addresses():
    chosen = [{"PrivateIpAddress": f"10.0.0.{host}", "Primary": host == 9} for host in (5, 9)]
    interface = {"DeviceIndex": 0, "SubnetId": ref("Public"), "PrivateIpAddresses": chosen}

    result = migrated(vpc() | {"Web": server(NetworkInterfaces=[interface]), "Ip": ec2("EIP", InstanceId=ref("Web"))})

    assert result.properties("Ip")["fixed_ip_address"] == "10.0.0.9"


def test_a_tag_that_nova_would_reject_is_renamed_and_listed():
    result = migrated({"Web": server(Tags=pairs(("kubernetes.io/role", "node")))})

    assert result.properties("Web")["metadata"] == {"kubernetes.io_role": "node"}
    assert "kubernetes.io/role" in result.said("differs")


def test_a_step_policy_with_one_step_is_a_simple_one():
    steps = [{"MetricIntervalLowerBound": 0, "ScalingAdjustment": 2}]
    policy = {"AutoScalingGroupName": "g", "PolicyType": "StepScaling", "AdjustmentType": "ChangeInCapacity"}

    result = migrated({"Up": resource("AWS::AutoScaling::ScalingPolicy", StepAdjustments=steps, **policy)})

    assert result.properties("Up")["scaling_adjustment"] == 2


def test_the_parameter_for_a_certificate_no_longer_asks_for_an_arn():
    listener = {"LoadBalancerPort": 443, "InstancePort": 80, "Protocol": "HTTPS", "SSLCertificateId": ref("Cert")}
    schema = {"Type": "String", "Default": "arn:aws:acm:eu-west-1:1:certificate/a", "AllowedPattern": "arn:aws:acm:.*"}

    result = migrated(
        {"B": resource("AWS::ElasticLoadBalancing::LoadBalancer", Listeners=[listener])}, {"Cert": schema}
    )

    assert result.hot["parameters"]["Cert"] == {"type": "string"}


@pytest.mark.parametrize(("options", "rule"), [({}, "migrate"), ({"migrate": False, "mapping": {}}, "aws-property")])
def test_a_misspelt_property_gets_a_suggestion_and_another_of_aws_none(options, rule):
    assert 'Did you mean "KeyName"?' in migrated({"Web": server(KeyNmae="k")}, **options).said(rule)
    assert "Did you mean" not in migrated({"Web": server(Ipv6Addresses=["::1"])}, **options).said(rule)


def test_an_attribute_that_openstack_lacks_costs_an_output_and_refuses_a_property():
    acl = {"Fn::GetAtt": "Vpc.DefaultNetworkAcl"}

    result = migrated(vpc(), sections={"Outputs": {"Acl": {"Value": acl}, "Id": {"Value": ref("Vpc")}}})

    assert list(result.hot["outputs"]) == ["Id"] and "DefaultNetworkAcl" in result.said("differs")
    assert migrated(vpc() | {"Web": server(KeyName=acl)}).refusals == ["migrate"]
