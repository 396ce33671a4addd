"""What works on AWS, and would do nothing or fail if Heat's AWS types got it as written."""

from __future__ import annotations

import pytest
from ansible_collections.anneal.heat.tests.unit.convert.cloudformation.cfn_support import (
    FOR_HEAT,
    Converted,
    instance,
    ref,
    resource,
)

CONFIG = "#cloud-config\npackages: [nginx]\n"


@pytest.mark.parametrize(
    "text", [CONFIG, {"Fn::Sub": CONFIG + "hostname: ${AWS::StackName}"}, {"Fn::Join": ["", [CONFIG, ref("Name")]]}]
)
def test_only_the_instance_with_cloud_config_becomes_a_server_with_raw_user_data(text):
    resources = {"Web": instance(UserData={"Fn::Base64": text}), "Db": instance(UserData={"Fn::Base64": "#!/bin/sh"})}
    converted = Converted({"Parameters": {"Name": {"Type": "String", "Default": "a"}}, "Resources": resources})
    assert [each["type"] for each in converted.hot["resources"].values()] == ["OS::Nova::Server", "AWS::EC2::Instance"]
    assert converted.properties("Web")["user_data_format"] == "RAW"
    assert converted.properties("Web")["user_data"].startswith(CONFIG)


def test_a_template_for_heat_keeps_its_meaning_with_a_warning():
    converted = Converted({**FOR_HEAT, "Resources": {"Web": instance(UserData=CONFIG)}})
    assert converted.hot["resources"]["Web"]["type"] == "AWS::EC2::Instance"
    assert "--native-resources" in converted.said("user-data")


def test_cloud_config_for_a_scaling_group_is_refused():
    launch = resource("AWS::AutoScaling::LaunchConfiguration", ImageId="i", InstanceType="t", UserData=CONFIG)
    assert Converted({"Resources": {"Launch": launch}}).refusals == ["user-data"]


def group(protocol, first, last):
    rule = {"IpProtocol": protocol, "FromPort": first, "ToPort": last, "CidrIp": "10.0.0.0/8"}
    return {"Resources": {"G": resource("AWS::EC2::SecurityGroup", GroupDescription="d", SecurityGroupIngress=[rule])}}


@pytest.mark.parametrize(
    ("given", "ports"),
    [(("tcp", 0, 65535), (1, 65535)), (("17", "0", 53), (1, 53)), (("50", 0, 0), (-1, -1)), (("icmp", 0, 0), (0, 0))],
)
def test_ports_are_those_that_neutron_takes(given, ports):
    (rule,) = Converted(group(*given)).properties("G")["SecurityGroupIngress"]
    assert (rule["FromPort"], rule["ToPort"], rule["CidrIp"]) == (*ports, "10.0.0.0/8")
    (native,) = Converted(group(*given), native_resources=True).properties("G")["rules"]
    assert (native.get("port_range_min", -1), native.get("port_range_max", -1)) == ports
    assert native["remote_ip_prefix"] == "10.0.0.0/8"


def test_a_rule_for_port_zero_alone_is_refused():
    assert Converted(group("tcp", 0, 0)).refusals == ["security-rule"]
