"""Updates that would destroy data without replacing anything. Each is refused, in check mode too, with a way out."""

from __future__ import annotations

import pytest
from ansible_collections.anneal.heat.plugins.module_utils._cloud.signal.signalling import Signal, Signaller
from ansible_collections.anneal.heat.tests.integration.templates import VOLUME, hot, planned, probe, ref, server, write
from ansible_collections.anneal.heat.tests.integration.verdicts import subnet_id


@pytest.fixture
def refused(stack, proxy):
    """Gives the result of a real run, having seen that check mode agrees and that nothing was sent."""

    def run(*template, **options):
        predicted, result = (stack(*template, check=check, fails=True, **options) for check in (True, False))
        assert predicted["msg"] == result["msg"] and proxy.writes == []
        return result

    return run


def scaled(member, **sizes):
    step = {"adjustment_type": "change_in_capacity", "scaling_adjustment": 1, "auto_scaling_group_id": ref("pool")}
    pool = {"min_size": 1, "max_size": 4, "resource": member} | sizes
    return {
        "pool": {"type": "OS::Heat::AutoScalingGroup", "properties": pool},
        "grow": {"type": "OS::Heat::ScalingPolicy", "properties": step},
    }


def test_a_grown_group_keeps_its_members_through_a_failure(stack, lab, refused):
    stack(hot(scaled(server(), desired_capacity=1)))
    assert Signaller(lab.cloud, Signal(stack.name, "grow")).run()["size_after"] == 2
    ids = stack.ids

    message = refused(hot(scaled(server(), desired_capacity=1) | {"other": probe()}))["msg"]
    assert "Heat sets pool back to its desired_capacity" in message and "or leave it out" in message
    stack(hot(scaled(server())))

    stack(hot(scaled(server(metadata={"c++": "1"}))), fails=True)
    assert "Heat does not count failed members" in refused(hot(scaled(server())))["msg"]
    stack(hot(scaled(server(metadata={"c": "1"}))))
    assert stack.ids == ids


def test_the_metadata_of_a_launch_configuration_starts_a_rolling_update(stack, lab, refused):
    def site(content):
        launch = {"ImageId": "lab-image", "InstanceType": "m1.tiny"}
        sizes = {"MinSize": 1, "MaxSize": 3, "AvailabilityZones": ["nova"], "VPCZoneIdentifier": [subnet_id(lab)]}
        resources = {
            "Launch": {"Type": "AWS::AutoScaling::LaunchConfiguration", "Metadata": content, "Properties": launch},
            "Pool": {
                "Type": "AWS::AutoScaling::AutoScalingGroup",
                "UpdatePolicy": {"AutoScalingRollingUpdate": {"MinInstancesInService": "1"}},
                "Properties": sizes | {"LaunchConfigurationName": {"Ref": "Launch"}},
            },
        }
        return {"AWSTemplateFormatVersion": "2010-09-09", "Resources": resources}

    stack(site({"file": "one"}))
    assert "would be replaced because MinInstancesInService" in refused(site({"file": "two"}))["msg"]


def test_a_new_image_is_a_rebuild(stack, lab, refused, other_image):
    stack(hot({"web": server()}))
    assert planned(refused(hot({"web": server(image=other_image)}))) == {"rebuilt": ["web"]}
    assert planned(stack(hot({"web": server(image=other_image)}), protect=[])) == {"rebuilt": ["web"]}
    actions = lab.cloud.compute.get(f"/servers/{stack.ids['web']}/os-instance-actions")["instanceActions"]
    assert [each["action"] for each in actions] == ["rebuild", "create"]


def test_a_volume_does_not_go_with_its_server(stack, refused):
    root = {"type": "OS::Cinder::Volume", "properties": {"size": 1, "image": "lab-image"}}
    web = server(image=None, block_device_mapping_v2=[{"volume_id": ref("root"), "delete_on_termination": True}])
    stack(hot({"root": root, "web": web}))
    assert "Nova deletes it along with web" in refused(hot({"root": root, "web": web | {"condition": False}}))["msg"]


def test_a_nested_template_that_is_mapped_to_nothing(stack, refused, tmp_path):
    def mapped(target):
        files = {"env.yaml": {"resource_registry": {"My::Data": target}}, "data.yaml": hot({"v": VOLUME})}
        return {"environment": [write(tmp_path, files)]}

    site = hot({"data": {"type": "My::Data"}})
    stack(site, **mapped("data.yaml"))
    assert refused(site, **mapped("OS::Heat::None"))["msg"].startswith("data/v (OS::Cinder::Volume) would be deleted")


def test_the_server_behind_a_failed_replacement_is_still_protected(stack, refused):
    stack(hot({"web": server()}))
    ids = stack.ids
    stack(hot({"web": server(user_data="new", metadata={"c++": "1"})}), protect=[], fails=True)
    assert "would be replaced because of a change to user_data" in refused(hot({"web": server(user_data="new")}))["msg"]
    stack(hot({"web": server()}))
    assert stack.ids == ids
