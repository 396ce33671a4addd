"""Heat's validation accepts what we write for AWS types, and rejects what we refuse."""

from __future__ import annotations

import json
import subprocess
import sys
from pathlib import Path

import pytest
from ansible_collections.anneal.heat.tests.unit.convert.cloudformation.cfn_support import (
    FOR_HEAT,
    Converted,
    instance,
    pairs,
    resource,
)

HERE = Path(__file__).parent
CONVERSIONS = {
    "plain": {},
    "native": {"native_resources": True, "hint_tags": ["group"]},
    "old-plain": {"version": "2013-05-23", "bind_defaults": True},
    "old-native": {"version": "2013-05-23", "bind_defaults": True, "native_resources": True},
}
GROUP = {"AvailabilityZones": ["nova"], "MinSize": 0, "MaxSize": 1}
REFUSED = {
    "type": {"Type": "AWS::SQS::Queue"},
    "unknown-property": instance(IamInstanceProfile="web"),
    "unimplemented-property": instance(Monitoring=True),
    "network-tags": resource("AWS::EC2::VPC", Tags=pairs(("Name", "main"))),
    "blank-disk": instance(BlockDeviceMappings=[{"DeviceName": "vdb", "Ebs": {"VolumeSize": 8}}]),
    "groups-and-interfaces": instance(SecurityGroups=["g"], NetworkInterfaces=["p"]),
    "snapshot": {**instance(), "DeletionPolicy": "Snapshot"},
    "update-policy": {**instance(), "UpdatePolicy": {"AutoScalingRollingUpdate": {}}},
    "no-launch-configuration": resource("AWS::AutoScaling::AutoScalingGroup", **GROUP),
    "two-subnets": resource(
        "AWS::AutoScaling::AutoScalingGroup", **GROUP, InstanceId="i", VPCZoneIdentifier=["a", "b"]
    ),
    "allocation": resource(
        "AWS::EC2::EIPAssociation", InstanceId="i", AllocationId={"Fn::GetAtt": ["Ip", "AllocationId"]}
    ),
}


def beside_an_address(definition):
    return {**FOR_HEAT, "Resources": {"Ip": {"Type": "AWS::EC2::EIP"}, "Tested": definition}}


@pytest.fixture(scope="module")
def complaints(tmp_path_factory):
    folder, source = tmp_path_factory.mktemp("validated"), (HERE / "written_for_aws.template").read_text()
    texts = {name: Converted(source, **options).text for name, options in CONVERSIONS.items()}
    texts |= {name: json.dumps(beside_an_address(definition)) for name, definition in REFUSED.items()}
    for name, text in texts.items():
        (folder / name).write_text(text)
    command = [sys.executable, HERE / "heat_validation.py", *texts]
    return json.loads(subprocess.run(command, cwd=folder, check=True, stdout=subprocess.PIPE).stdout)


@pytest.mark.parametrize("name", CONVERSIONS)
def test_heat_accepts_the_conversion(complaints, name):
    assert complaints[name] is None


@pytest.mark.parametrize("name", REFUSED)
def test_heat_rejects_what_is_refused(complaints, name):
    assert Converted(beside_an_address(REFUSED[name])).errors
    assert complaints[name].startswith(("StackValidationFailed", "NotSupported", "ResourcePropertyConflict"))
