"""The ways in which Heat loses a server or a volume although no changed property asks for it."""

from __future__ import annotations

import pytest
from ansible_collections.anneal.heat.plugins.module_utils._cloud.signal.signalling import Signal, Signaller
from ansible_collections.anneal.heat.tests.integration.templates import (
    HIDDEN,
    PROBE,
    TEXT,
    VOLUME,
    group,
    hot,
    param,
    planned,
    probe,
    ref,
    server,
    write,
)
from ansible_collections.anneal.heat.tests.integration.verdicts import subnet_id


def instance(lab, **properties):
    basics = {"ImageId": "lab-image", "InstanceType": "m1.tiny", "SubnetId": subnet_id(lab)}
    return {"type": "AWS::EC2::Instance", "properties": basics | properties}


def test_a_rollback_does_not_replace_a_server(stack):
    stack(hot({"web": server(user_data="one")}), rollback=True)
    ids = stack.ids

    # Going back to the old policy and the old text is a replacement.
    ignored = server(user_data="two", user_data_update_policy="IGNORE")
    result = stack(hot({"web": ignored, "late": probe(fail=True) | {"depends_on": "web"}}), rollback=True, fails=True)
    assert result["msg"].startswith("late: ") and "ROLLBACK_FAILED" in result["msg"]
    assert stack.ids["web"] == ids["web"]


def test_the_guards_for_a_rollback_are_sent_only_once(stack, proxy):
    options = {"rollback": True, "protect": [PROBE], "tags": ["kept"]}
    stack(hot({"db": probe(value="a")}), **options)
    for value, requests in [("b", 2), ("c", 1)]:
        result = stack(hot({"db": probe(value=value)}), **options)
        assert planned(result) == {"updated": ["db"]} and len(proxy.writes) == requests
        assert (result["stack"]["tags"], result["stack"]["is_rollback_disabled"]) == (["kept"], False)


@pytest.mark.parametrize("is_scaled_by_policy", [True, False])
def test_no_rollback_shrinks_a_group_of_protected_members(stack, lab, is_scaled_by_policy):
    def site(size, **more):
        pool = {"min_size": 1, "max_size": 3, "desired_capacity": size, "resource": probe()}
        step = {"adjustment_type": "change_in_capacity", "scaling_adjustment": 1}
        policy = {"type": "OS::Heat::ScalingPolicy", "properties": step | {"auto_scaling_group_id": ref("pool")}}
        return hot({"pool": {"type": "OS::Heat::AutoScalingGroup", "properties": pool}, "grow": policy, **more})

    stack(site(1), rollback=True)
    if is_scaled_by_policy:
        assert Signaller(lab.cloud, Signal(stack.name, "grow")).run()["size_after"] == 2
    ids = stack.ids

    result = stack(site(2, late=probe(fail=True) | {"depends_on": "pool"}), rollback=True, protect=[PROBE], fails=True)
    assert "going back could delete or erase pool/" in result["warnings"][0]
    assert ids.items() <= stack.ids.items()


def test_a_rolling_group_may_read_the_address_of_a_port_that_is_renamed(stack):
    def site(name):
        address = {"get_attr": ["port", "fixed_ips", 0, "ip_address"]}
        pool = {
            "min_size": 1,
            "max_size": 2,
            "resource": probe(value=address),
            "rolling_updates": {"min_in_service": 1},
        }
        port = {"type": "OS::Neutron::Port", "properties": {"network": "private", "name": name}}
        return hot({"port": port, "pool": {"type": "OS::Heat::AutoScalingGroup", "properties": pool}})

    stack(site("old"))
    assert planned(stack(site("new"), protect=[PROBE])) == {"updated": ["port"]}


def test_no_guards_go_ahead_of_an_update_that_heat_rejects(stack, proxy):
    stack(hot({"db": probe()}), rollback=True)
    rejected = stack(hot({"db": probe(), "new": probe(no_such_property=1)}), rollback=True, protect=[PROBE], fails=True)
    assert not rejected["changed"] and proxy.writes == []


def test_the_template_of_a_failed_update_is_not_carried_out_for_the_sake_of_guards(stack, proxy):
    first = hot({"db": probe(), "user": probe() | {"depends_on": "db"}})
    stack(first)
    ids = stack.ids
    # Heat would delete db once its user has been updated.
    stack(hot({"late": probe(fail=True), "user": probe() | {"depends_on": "late"}}), protect=[], fails=True)

    restored = stack(first, rollback=True, protect=[PROBE])
    assert len(proxy.writes) == 1 and restored["warnings"][0].startswith("Rollback is off for this one update")
    assert stack.ids == ids


def test_a_rolling_update_that_a_failed_update_never_reached(stack):
    def site(member, fail=False):
        pool = {"min_size": 1, "max_size": 2, "resource": probe(value=member), "rolling_updates": {"min_in_service": 1}}
        scaled = {"type": "OS::Heat::AutoScalingGroup", "properties": pool, "depends_on": "first"}
        return hot({"first": probe(update_replace_value=str(fail), fail=fail), "pool": scaled})

    stack(site("a"))
    members = {path: each for path, each in stack.ids.items() if path.startswith("pool/")}
    stack(site("b", fail=True), protect=[], fails=True)

    assert "would be replaced because min_in_service" in stack(site("b"), protect=["pool"], fails=True)["msg"]
    stack(site("a"), protect=["pool"])
    assert members.items() <= stack.ids.items()


def test_a_failed_instance_can_be_kept_as_the_message_says(stack, lab):
    stack(hot({"web": instance(lab)}))
    ids = stack.ids
    stack(hot({"web": instance(lab, Tags=[{"Key": "not/allowed", "Value": "x"}])}), fails=True)

    stuck = stack(hot({"web": instance(lab)}), fails=True)
    assert f"openstack stack resource mark unhealthy {stack.ref.id} web" in stuck["msg"]
    for is_unhealthy in (True, False):
        lab.cloud.heat.service.request(
            "PATCH", stack.ref.path("resources", "web"), json={"mark_unhealthy": is_unhealthy}
        )
    assert stack(hot({"web": instance(lab)}))["stack"]["status"] == "UPDATE_COMPLETE"
    assert stack.ids == ids


def test_another_type_of_server_is_a_rename_too(stack, lab):
    stack(hot({"web": server()}))
    assert "deleted and Web added" in stack(hot({"Web": instance(lab)}), fails=True)["msg"]


@pytest.mark.parametrize(("name", "empty"), [("availability_zone", None), ("config_drive", False)])
def test_an_empty_property_is_not_one_that_is_left_out(stack, name, empty):
    stack(hot({"web": server()}))
    changed = server()
    changed["properties"][name] = empty
    refused = stack(hot({"web": changed}), fails=True)
    assert refused["msg"].startswith(f"web (OS::Nova::Server) would be replaced because of a change to {name}.")
    assert planned(stack(hot({"web": changed}), protect=[])) == {"replaced": ["web"]}


def test_a_property_that_is_given_its_default_replaces_nothing(stack):
    stack(hot({"web": server()}))
    ids = stack.ids
    stack(hot({"web": server(user_data_format="HEAT_CFNTOOLS", user_data="", security_groups=[])}))
    assert stack.ids == ids


def test_a_condition_on_a_hidden_value_that_is_kept_deletes_nothing(stack, tmp_path):
    node = hot(
        {"certs": probe() | {"condition": "secure"}},
        parameters={"key": HIDDEN},
        conditions={"secure": {"not": {"equals": [param("key"), ""]}}},
    )
    top = hot(
        {"pool": group(param("count"), {"type": "node.yaml", "properties": {"key": param("key")}})},
        parameters={"key": HIDDEN, "count": {"type": "number"}},
    )
    stack(template=write(tmp_path, {"top.yaml": top, "node.yaml": node}), parameters={"key": "a-key", "count": 1})
    grown = stack(existing=True, parameters={"count": 2}, protect=[PROBE])
    assert planned(grown) == {"added": ["pool/1", "pool/1/certs"], "updated": ["pool"]}


def test_a_policy_names_a_member_by_the_reference_that_it_chose(stack, tmp_path):
    def site(count, *removed):
        pool = group(count, {"type": "node.yaml"})
        pool["properties"]["removal_policies"] = [{"resource_list": list(removed)}]
        node = hot({"db": probe()}, outputs={"OS::stack_id": {"value": {"get_resource": "db"}}})
        return write(tmp_path, {"top.yaml": hot({"pool": pool}), "node.yaml": node})

    stack(template=site(2))
    smaller = site(1, stack.ids["pool/0/db"])
    for check in (True, False):
        assert planned(stack(template=smaller, check=check))["deleted"] == ["pool/0", "pool/0/db"]


def test_a_condition_on_an_attribute_that_may_change(stack, tmp_path):
    def site(stage, *names):
        volumes = {"small": VOLUME | {"condition": "staging"}, "big": VOLUME | {"condition": {"not": "staging"}}}
        child = hot(
            {name: volumes[name] for name in names},
            parameters={"stage": TEXT},
            conditions={"staging": {"equals": [param("stage"), "staging"]}},
        )
        disk = {"type": "child.yaml", "properties": {"stage": {"get_attr": ["source", "output"]}}}
        return write(tmp_path, {"top.yaml": hot({"source": probe(value=stage), "disk": disk}), "child.yaml": child})

    stack(template=site("staging", "small", "big"))
    refused = stack(template=site("production", "small", "big"), fails=True)
    assert refused["msg"].startswith("disk/small (OS::Cinder::Volume) might be deleted and disk/big added")
    (doubt,) = stack(template=site("production", "small"), check=True)["plan"]["uncertain"]
    assert (doubt["resource"], doubt["action"]) == ("disk/small", "deleted")


def test_a_group_that_takes_an_old_number_back(stack):
    def pool(**properties):
        members = group(1, probe())
        return hot({"pool": members | {"properties": members["properties"] | properties}})

    stack(pool(), protect=[PROBE])
    traded = stack(pool(removal_policies=[{"resource_list": ["0"]}]), protect=[PROBE])
    assert planned(traded)["deleted"] == ["pool/0"]
    refused = stack(pool(removal_policies_mode="update"), protect=[PROBE], fails=True)
    assert refused["msg"].startswith(f"pool/1 ({PROBE}) would be deleted because Heat would make a new member")
