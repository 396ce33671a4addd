"""Scaling through a signal, and the metadata that must follow it."""

from __future__ import annotations

import json
import re

import pytest
from ansible_collections.anneal.heat.plugins.module_utils._cloud.client.connection import connect
from ansible_collections.anneal.heat.plugins.module_utils._cloud.client.deadline import Deadline
from ansible_collections.anneal.heat.plugins.module_utils._cloud.signal.signalling import Signal, Signaller
from ansible_collections.anneal.heat.plugins.module_utils._errors import AnnealError
from ansible_collections.anneal.heat.tests.integration.lab import STACK_TIMEOUT
from ansible_collections.anneal.heat.tests.integration.templates import hot, ref, server
from ansible_collections.anneal.heat.tests.integration.verdicts import not_ok, subnet_id, the_check, verdict_on


def signal(lab, stack, resource, **options):
    return Signaller(lab.cloud, Signal(stack.name, resource, **options)).run()


def sizes(result):
    return result["changed"], result["size_before"], result["size_after"]


def stand_in_for_an_instance(lab):
    """A template with the properties and attributes that Heat asks of whatever replaces AWS::EC2::Instance."""
    schema = lab.cloud.heat.resource_schema("AWS::EC2::Instance")
    types = {"list": "comma_delimited_list", "boolean": "boolean", "string": "string"}
    parameters = {
        name: {"type": types[rules["type"]], "default": False if rules["type"] == "boolean" else ""}
        for name, rules in schema["properties"].items()
    }
    return hot({}, parameters=parameters, outputs={name: {"value": "none"} for name in schema["attributes"]})


@pytest.fixture(scope="module")
def balanced(lab):
    """The stack of Launchpad bug 1418942: a template resource whose Metadata lists a group's instances."""
    machine = {"ImageId": "lab-image", "InstanceType": "m1.tiny"}
    group = {
        "AvailabilityZones": ["nova"],
        "LaunchConfigurationName": {"Ref": "Config"},
        "MinSize": "1",
        "MaxSize": "2",
        "VPCZoneIdentifier": [subnet_id(lab)],
        "Tags": [{"Key": "role", "Value": "web"}, {"Key": "token", "Value": {"Ref": "Token"}}],
    }
    policy = {"AdjustmentType": "ChangeInCapacity", "AutoScalingGroupName": {"Ref": "Group"}, "ScalingAdjustment": "1"}
    metadata = {"pool": {"members": {"Fn::GetAtt": ["Group", "InstanceList"]}, "token": {"Ref": "Token"}}}
    template = {
        "AWSTemplateFormatVersion": "2010-09-09",
        "Parameters": {"Token": {"Type": "String", "NoEcho": "true"}},
        "Resources": {
            "Config": {"Type": "AWS::AutoScaling::LaunchConfiguration", "Properties": machine},
            "Group": {"Type": "AWS::AutoScaling::AutoScalingGroup", "Properties": group},
            "Grow": {"Type": "AWS::AutoScaling::ScalingPolicy", "Properties": policy},
            "Balancer": {"Type": "AWS::EC2::Instance", "Properties": machine, "Metadata": metadata},
        },
    }
    return lab.create(
        template,
        parameters={"Token": "s3cret"},
        files={"instance.yaml": json.dumps(stand_in_for_an_instance(lab))},
        environment={"resource_registry": {"resources": {"Balancer": {"AWS::EC2::Instance": "instance.yaml"}}}},
    )


def test_the_new_member_appears_in_a_template_resources_metadata(lab, balanced, play, proxy):
    old = lab.cloud.heat.resource_metadata(balanced, "Balancer")
    task = {"anneal.heat.stack_signal": {"cloud": "lab", "name": balanced.name, "resource": "Grow"}}

    run = play([{"name": "check", "check_mode": True, **task}, {"name": "grow", **task}])

    assert sizes(run["check"]) == sizes(run["grow"]) == (True, 1, 2)
    assert (run["check"]["msg"], run["grow"]["msg"]) == ("Group would scale from 1 to 2.", "Group scaled from 1 to 2.")
    assert run["grow"]["refreshed"] == ["Balancer"]
    members = lab.cloud.heat.resource_metadata(balanced, "Balancer")["pool"]["members"].split(",")
    assert len(members) == 2 and members[0] == old["pool"]["members"]
    verdict = verdict_on(lab, balanced, parameters={"Token": "s3cret"}, strict=True)
    assert verdict.passed
    assert [check.actual["role"] for check in verdict.checks if check.kind == "metadata"] == ["web", "web"]
    assert "s3cret" not in repr(verdict.checks)

    proxy.answer("GET .*/resources/Balancer/metadata", 200, {"metadata": old})
    (stale,) = verdict_on(lab, balanced, through=proxy).failures
    assert (stale.resource, stale.kind) == ("Balancer", "resource_metadata")
    assert stale.message == f'stale: pool.members: expected "{",".join(members)}", found "{members[0]}"'

    at_limit = signal(lab, balanced, "Grow")
    assert sizes(at_limit) == (False, 2, 2)
    assert at_limit["msg"] == "The signal did nothing: the group is at its maximum size."


def scaling(member=None, **policies):
    """A group of cheap members in a nested stack, with a template resource that lists them."""
    member = member or {"type": "OS::Heat::RandomString"}
    resources = {
        "group": {
            "type": "OS::Heat::AutoScalingGroup",
            "properties": {"min_size": 0, "max_size": 9, "resource": member},
        },
        "listener": {"type": "empty.yaml", "metadata": {"size": {"get_attr": ["group", "current_size"]}}},
    }
    for name, properties in policies.items():
        basics = {"auto_scaling_group_id": ref("group"), "adjustment_type": "change_in_capacity"}
        resources[name] = {"type": "OS::Heat::ScalingPolicy", "properties": basics | properties}
    inner = hot(resources, outputs={"size": {"value": {"get_attr": ["group", "current_size"]}}})
    return {"inner.yaml": json.dumps(inner), "empty.yaml": json.dumps(hot({}))}


def test_a_nested_policy_scales_until_its_cooldown_stops_it(lab):
    files = scaling(up={"scaling_adjustment": 3}, down={"scaling_adjustment": -1, "cooldown": 600})
    outer = {"type": "OS::Heat::None", "metadata": {"size": {"get_attr": ["app", "size"]}}}
    stack = lab.create(hot({"app": {"type": "inner.yaml"}, "outer": outer}), files=files)

    assert sizes(signal(lab, stack, "down")) == (False, 0, 0)
    signaller = Signaller(lab.cloud, Signal(stack.name, "app/up"))
    grown = signaller.run()
    assert (sizes(grown), grown["group"], grown["refreshed"]) == ((True, 0, 3), "app/group", ["app/listener"])
    assert signaller.warnings == ["The metadata of outer is stale, and Heat does not refresh it on a signal."]
    assert sizes(signal(lab, stack, "down")) == (True, 3, 2)
    held = signal(lab, stack, "up")
    assert sizes(held) == (False, 2, 2) and "cooldown" in held["msg"]

    verdict = verdict_on(lab, stack)
    assert the_check(verdict, "app/listener", "resource_metadata").actual == {"size": 2}
    assert not_ok(verdict) == {("outer", "resource_metadata", "mismatch")}
    with pytest.raises(AnnealError, match=r'no resource "app/upp". It has app/up'):
        signal(lab, stack, "app/upp")
    with pytest.raises(AnnealError, match=r'refused the signal to "app/group" .* Signal a scaling policy'):
        signal(lab, stack, "group")


def test_check_mode_predicts_a_hidden_step_only_when_it_is_given(lab):
    files = scaling(up={"scaling_adjustment": {"get_param": "step"}})
    template = json.loads(files["inner.yaml"]) | {"parameters": {"step": {"type": "number", "hidden": True}}}
    stack = lab.create(template, files=files, parameters={"step": 4})

    blind = signal(lab, stack, "up", check_mode=True)

    assert blind["changed"] and "size_after" not in blind
    assert sizes(signal(lab, stack, "up", check_mode=True, secret_parameters={"step": 4})) == (True, 0, 4)


def test_metadata_that_is_never_refreshed_fails_the_signal(lab, proxy, monkeypatch):
    stack = lab.create(hot({"app": {"type": "inner.yaml"}}), files=scaling(up={"scaling_adjustment": 1}))

    def stay_stale_until_the_time_is_up(_reply):
        monkeypatch.setattr(Deadline, "remaining", 0)
        return {"metadata": {"size": 0}}

    # The first read comes before the signal.
    proxy.rewrite("GET .*/resources/listener/metadata", stay_stale_until_the_time_is_up, skip=1)

    with pytest.raises(AnnealError, match=r"did not refresh .* app/listener: stale: size: expected 1, found 0"):
        Signaller(connect({"cloud": proxy.cloud}), Signal(stack.name, "up")).run()


def test_scaling_that_fails_is_a_failure(lab):
    failing = {"type": "OS::Heat::TestResource", "properties": {"fail": True}}
    stack = lab.create(hot({"app": {"type": "inner.yaml"}}), files=scaling(failing, up={"scaling_adjustment": 1}))

    with pytest.raises(AnnealError, match=r'Scaling "app/group" failed: .*Test Resource failed'):
        signal(lab, stack, "up")

    problem = verdict_on(lab, stack).state_problem
    assert re.match(r"The stack is CREATE_COMPLETE, with app/group/\w+ CREATE_FAILED\.", problem)


def test_a_wait_condition_takes_its_data(lab):
    resources = {
        "handle": {"type": "OS::Heat::WaitConditionHandle"},
        "wait": {"type": "OS::Heat::WaitCondition", "properties": {"handle": ref("handle"), "timeout": 600}},
    }
    stack = lab.create(hot(resources), wait=False)
    waiting = (lab.cloud.heat.resource(stack, "wait")["resource_status"] for _poll in Deadline(STACK_TIMEOUT).polls())
    assert "CREATE_IN_PROGRESS" in waiting
    assert "still CREATE_IN_PROGRESS" in verdict_on(lab, stack, allow_empty=True).state_problem

    assert signal(lab, stack, "handle", data={"status": "SUCCESS", "data": "done"})["changed"]

    assert verdict_on(lab, stack, allow_empty=True, timeout=STACK_TIMEOUT).passed
    assert "done" in lab.cloud.heat.resource(stack, "wait")["attributes"]["data"]


def test_a_software_deployment_takes_a_signal_only_while_it_waits(lab):
    deployment = {"config": ref("script"), "server": ref("host"), "signal_transport": "HEAT_SIGNAL"}
    resources = {
        "host": server(user_data_format="SOFTWARE_CONFIG", software_config_transport="POLL_SERVER_HEAT"),
        "script": {"type": "OS::Heat::SoftwareConfig", "properties": {"config": "true"}},
        "setup": {"type": "OS::Heat::SoftwareDeployment", "properties": deployment},
    }
    stack = lab.create(hot(resources), wait=False)
    assert any(lab.cloud.heat.resource(stack, "setup")["physical_resource_id"] for _poll in Deadline(60).polls())

    assert signal(lab, stack, "setup", data={"deploy_status_code": 0})["changed"]

    assert lab.settle(stack)["stack_status"] == "CREATE_COMPLETE"
    with pytest.raises(AnnealError, match='"setup" is CREATE_COMPLETE, and a software deployment takes a signal only'):
        signal(lab, stack, "setup", data={"deploy_status_code": 1})
