"""Metadata, volumes and broken servers, each right and with a fault made behind Heat's back."""

from __future__ import annotations

from contextlib import contextmanager

import openstack
import pytest
from ansible_collections.anneal.heat.plugins.module_utils._cloud.client.deadline import Deadline
from ansible_collections.anneal.heat.plugins.module_utils._cloud.client.heat import StackRef
from ansible_collections.anneal.heat.plugins.module_utils._errors import AnnealError
from ansible_collections.anneal.heat.tests.integration.lab import STACK_TIMEOUT
from ansible_collections.anneal.heat.tests.integration.templates import VOLUME, connected_server, hot, ref, server
from ansible_collections.anneal.heat.tests.integration.verdicts import (
    checks_of,
    not_ok,
    physical_ids,
    subnet_id,
    the_check,
    verdict_on,
)

ATTRIBUTES = {
    "first_address": ["web", "first_address"],
    "by_network": ["web", "networks", "private", 0],
    "all_networks": ["web", "networks"],
    "address": ["web", "addresses", "private", 0, "addr"],
    "own_port": ["web", "addresses", {"get_param": "network"}, -1, "port"],
    "name": ["web", "name"],
    "shown": ["web", "show", "hostId"],
    "instance_ip": ["instance", "PrivateIp"],
    "zone": ["instance", "AvailabilityZone"],
    "port_ip": ["port", "fixed_ips", 0, "ip_address"],
    "cidr": ["port", "subnets", 0, "cidr"],
    "size": ["data", "size"],
    "volume_metadata": ["data", "metadata"],
}


@pytest.fixture(scope="module")
def stack(lab):
    values = {"text": "web", "number": 3, "flag": True, "nothing": None, "map": {"z": [1], "a": "é"}}
    instance = {
        "ImageId": "lab-image",
        "InstanceType": "m1.tiny",
        "SubnetId": subnet_id(lab),
        "Tags": [{"Key": "flag", "Value": True}, {"Key": "stack", "Value": {"get_param": "OS::stack_name"}}],
        "Volumes": [{"VolumeId": ref("logs"), "Device": "/dev/vdb"}],
    }
    devices = [{"volume_id": ref("scratch"), "boot_index": -1}, {"image": "lab-image", "volume_size": 1}]
    resources = {
        "web": connected_server(metadata={"map_merge": [values, {"get_param": "more"}]}),
        "instance": {"type": "AWS::EC2::Instance", "properties": instance},
        "reader": server(metadata={key: {"get_attr": path} for key, path in ATTRIBUTES.items()}),
        "disks": server(image=None, block_device_mapping_v2=devices),
        "absent": server(metadata={"a": "b"}) | {"condition": False},
        "port": {"type": "OS::Neutron::Port", "properties": {"network": "private"}},
        "data": VOLUME,
        "logs": VOLUME,
        "scratch": VOLUME,
        "mount": {
            "type": "OS::Cinder::VolumeAttachment",
            "properties": {"instance_uuid": ref("web"), "volume_id": ref("data"), "mountpoint": "/dev/vdx"},
        },
    }
    declared = {"more": {"type": "json"}, "network": {"type": "string"}}
    given = {"more": {"role": "front"}, "network": lab.sdk.network.find_network("private").id}
    return lab.create(hot(resources, parameters=declared), parameters=given)


@pytest.fixture(scope="module")
def ids(lab, stack):
    return physical_ids(lab, stack)


@contextmanager
def metadata_changed(lab, server_id, **changes):
    path = f"/servers/{server_id}/metadata"
    before = lab.sdk.compute.get(path).json()["metadata"]
    after = {key: value for key, value in (before | changes).items() if value is not None}
    lab.sdk.compute.put(path, json={"metadata": after}, raise_exc=True)
    try:
        yield
    finally:
        lab.sdk.compute.put(path, json={"metadata": before}, raise_exc=True)


def test_what_heat_deployed_passes(lab, stack):
    verdict = verdict_on(lab, stack, strict=True)

    assert not_ok(verdict) == set()
    assert verdict.passed
    assert the_check(verdict, "web", "metadata").expected == {
        "text": "web",
        "number": "3",
        "flag": "true",
        "nothing": "null",
        "map": '{"z": [1], "a": "\\u00e9"}',
        "role": "front",
    }
    assert the_check(verdict, "instance", "metadata").expected == {"flag": "True", "stack": stack.name}
    assert the_check(verdict, "reader", "metadata").expected.keys() == ATTRIBUTES.keys()
    assert [check.resource for check in verdict.checks if check.kind == "volume"] == [
        "disks",
        "disks",
        "instance",
        "mount",
    ]
    assert "/dev/vdx was asked for" in the_check(verdict, "mount", "volume").message


def test_a_changed_value_fails_the_task_with_the_server_the_key_and_both_values(lab, stack, ids, play, tmp_path):
    task = {"cloud": "lab", "name": stack.name, "junit_report": "out/junit.xml", "markdown_report": "out/report.md"}
    with metadata_changed(lab, ids["web"], role="back"):
        result = play([{"name": "verify", "anneal.heat.stack_verify": task}], fails=True)["verify"]

    assert 'web (metadata): role: expected "front", found "back".' in result["msg"]
    (check,) = [check for check in result["checks"] if check["status"] != "ok"]
    assert (check["resource"], check["expected"]["role"], check["actual"]["role"]) == ("web", "front", "back")
    assert 'failures="1"' in (tmp_path / "out/junit.xml").read_text()
    assert "| web | metadata | mismatch |" in (tmp_path / "out/report.md").read_text()


def test_a_missing_key_is_a_mismatch_and_an_extra_one_is_only_listed(lab, stack, ids):
    with metadata_changed(lab, ids["web"], note="by hand"), metadata_changed(lab, ids["instance"], flag=None):
        verdict = verdict_on(lab, stack)

    assert not_ok(verdict) == {("instance", "metadata", "mismatch")}
    assert the_check(verdict, "web", "metadata").extra == ["note"]


def test_a_timeout_waits_for_things_to_settle(lab, stack, ids, proxy_for):
    nova = proxy_for("compute")

    def drift(reply):
        for listed in reply["servers"]:
            listed["metadata"].pop("role", None)
        return reply

    drifting = nova.rewrite("GET .*/servers/detail", drift, times=2)

    assert not verdict_on(lab, stack, through=nova).passed
    assert verdict_on(lab, stack, through=nova, timeout=STACK_TIMEOUT).passed
    assert drifting.hits == 2


def test_expectations_add_to_what_the_stack_declares(lab, stack):
    expect = {"w*": {"metadata": {"number": 3}}, "instance": {"metadata": {"flag": True, "owner": "me"}}}
    verdict = verdict_on(lab, stack, expect=expect | {"db*": {"hints": {"a": "b"}}, "port": {"metadata": {"a": "b"}}})

    assert [check.status for check in checks_of(verdict, "web", "metadata")] == ["ok", "ok"]
    assert checks_of(verdict, "instance", "metadata")[1].message == 'owner: expected "me", but it is missing'
    assert "matches no server" in the_check(verdict, "db*", "hints").message
    assert the_check(verdict, "port", "metadata").status == "mismatch"


def test_a_detached_volume_is_a_mismatch(lab, stack, ids):
    def becomes(status):
        polls = Deadline(STACK_TIMEOUT).polls()
        return any(lab.sdk.volume.get_volume(ids["data"]).status == status for _poll in polls)

    lab.sdk.compute.delete(f"/servers/{ids['web']}/os-volume_attachments/{ids['data']}", raise_exc=True)
    assert becomes("available")
    lab.sdk.compute.create_volume_attachment(ids["reader"], volume=ids["data"])
    assert becomes("in-use")

    check = the_check(verdict_on(lab, stack), "mount", "volume")

    assert (check.status, check.actual["attached_to"]) == ("mismatch", [ids["reader"]])
    assert check.expected == {"server": ids["web"], "volume": ids["data"]}


def test_each_disk_from_one_image_needs_a_volume_of_its_own(lab):
    disk = {"image": "lab-image", "volume_size": 1, "delete_on_termination": True}
    disks = [disk | {"boot_index": index} for index in (0, -1)]
    stack = lab.create(hot({"db": server(image=None, block_device_mapping_v2=disks)}))
    root, data = sorted(
        (check.actual for check in checks_of(verdict_on(lab, stack), "db", "volume")), key=lambda found: found["device"]
    )
    assert root["volume"] != data["volume"]
    lab.sdk.compute.delete(f"/servers/{data['server']}/os-volume_attachments/{data['volume']}", raise_exc=True)
    lab.sdk.volume.wait_for_status(lab.sdk.volume.get_volume(data["volume"]), "available", interval=1)
    lab.sdk.volume.delete_volume(data["volume"])

    assert [check.status for check in checks_of(verdict_on(lab, stack), "db", "volume")] == ["ok", "mismatch"]


def test_a_server_that_is_deleted_or_in_error_is_a_mismatch(lab):
    stack = lab.create(hot({"gone": server(), "broken": server()}))
    ids = physical_ids(lab, stack)
    assert verdict_on(lab, stack).passed
    lab.sdk.delete_server(ids["gone"], wait=True)
    openstack.connect(**lab.settings("lab-admin")).compute.reset_server_state(ids["broken"], "error")

    verdict = verdict_on(lab, stack)

    assert {check.resource: check.actual for check in verdict.failures} == {"gone": "DELETED", "broken": "ERROR"}


def test_a_stack_with_nothing_to_check_fails_unless_that_is_allowed(lab):
    stack = lab.create(hot({"nothing": {"type": "OS::Heat::None"}}))

    assert not verdict_on(lab, stack).passed
    assert verdict_on(lab, stack, allow_empty=True).passed


def test_an_unknown_stack_is_named(lab):
    with pytest.raises(AnnealError, match='There is no stack "no/such"'):
        verdict_on(lab, StackRef("no/such", ""))
