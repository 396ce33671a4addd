"""Placement, scaling, monitoring and reservation, in the Simple Profile and as ETSI has them."""

from __future__ import annotations

import pytest
from ansible_collections.anneal.heat.plugins.module_utils._language.parameters import passed_value
from ansible_collections.anneal.heat.tests.unit.convert.tosca.converting import (
    TOPOLOGIES,
    from_data,
    from_path,
    load,
    topology,
)

PAIR = "{a: {type: Compute}, b: {type: Compute}}"
SCALE_A = "pool: {type: test.Scaling, targets: [a]}"


@pytest.fixture(scope="module", name="alarms")
def alarms_result():
    return from_path(TOPOLOGIES / "alarms.yaml")


@pytest.mark.parametrize(
    ("properties", "rule"),
    [
        ("{policy: anti-affinity}", "anti-affinity"),
        ("{policy: affinity, strict: false}", "soft-affinity"),
        ("{}", "affinity"),
    ],
)
def test_placement(properties, rule):
    result = topology(
        PAIR,
        groups="both: {type: tosca.groups.Root, members: [a, b]}",
        policies=f"[where: {{type: test.Placement, targets: [both], properties: {properties}}}]",
    )
    assert result.properties("where")["policies"] == [rule]
    assert [result.properties(name)["scheduler_hints"] for name in "ab"] == [{"group": {"get_resource": "where"}}] * 2


@pytest.mark.parametrize(
    ("policies", "rule", "words"),
    [
        ("anti_affinity: {type: tosca.policies.Placement, targets: [a]}", "tosca-policy", "suggests apart"),
        ("p: {type: test.Placement, targets: [c]}", "tosca-invalid", '"c"'),
        (
            "p: {type: test.Placement, targets: [a]}, q: {type: test.Placement, targets: [a]}",
            "tosca-conflict",
            "allows one",
        ),
        ("p: {type: tosca.policies.Scaling.Cluster, targets: [a]}", "tosca-retired", "Senlin"),
        ("p: {type: test.Scaling, targets: [a], properties: {min_instances: 5}}", "tosca-policy", "in that order"),
        ("p: {type: test.Scaling, targets: [a], properties: {increment: 1.5}}", "tosca-policy", "whole numbers"),
        (f"{SCALE_A}, again: {{type: test.Scaling, targets: [a]}}", "tosca-conflict", "already scaled"),
        (
            "p: {type: tosca.policies.Monitoring, triggers: {t: "
            "{metric: cpu, condition: {threshold: 1, comparison_operator: gt}, action: [respawn]}}}",
            "tosca-policy",
            '"respawn"',
        ),
    ],
)
def test_refused_policies(policies, rule, words):
    assert topology(PAIR, policies=f"[{policies}]").says("error", rule, words)


def test_a_group_takes_the_server_with_its_volume_and_software_and_nothing_else(alarms):
    assert sorted(alarms.member["resources"]) == [
        *("daemon_create_config", "daemon_create_deploy", "scratch", "scratch_attachment", "worker")
    ]
    assert "queue" in alarms.resources
    assert "worker" not in alarms.resources


def test_all_that_a_member_reads_from_outside_is_passed_in(alarms):
    passed = alarms.properties("pool_group")["resource"]["properties"]
    assert passed.keys() == alarms.member["parameters"].keys()
    inputs = alarms.member["resources"]["daemon_create_deploy"]["properties"]["input_values"]
    assert passed[inputs["queue"]["get_param"]]["get_attr"][0] == "queue"
    assert passed["stack_id"] == {"get_param": "OS::stack_id"}
    assert alarms.member["parameters"]["admin_password"]["hidden"]


@pytest.mark.parametrize(
    ("type_name", "value"),
    [
        *(("list", value) for value in (["cn=a,dc=x", "b"], [""], [], [80, 443])),
        *(("map", {"a": [1, "b,c"]}), ("string", "a, b"), ("float", 0.5), ("boolean", False)),
    ],
)
def test_an_input_reaches_a_member_unchanged(type_name, value):
    result = topology(
        "a: {type: test.VDU, properties: {metadata: {x: {get_input: x}}}}",
        inputs=f"x: {{type: {type_name}, default: {value!r}}}",
        policies=f"[{SCALE_A}]",
    )
    assert passed_value(result.member["parameters"]["x"]["type"], result.parameters["x"]["default"]) == value


def test_alarms_scale_the_right_way_and_measure_the_members(alarms):
    busy, idle = alarms.properties("busy"), alarms.properties("idle")
    assert busy["alarm_actions"] == [{"get_attr": ["pool_scale_out", "alarm_url"]}]
    assert idle["alarm_actions"] == [{"get_attr": ["pool_scale_in", "alarm_url"]}, "https://alerts.example/idle"]
    assert (busy["aggregation_method"], idle["comparison_operator"], idle["threshold"]) == ("max", "lt", 12.5)
    assert alarms.member["resources"]["worker"]["properties"]["metadata"] == {
        "metering.server_group": {"list_join": ["", [{"get_param": "stack_id"}, "-worker"]]},
        "role": "worker",
    }
    tag = {"list_join": ["", [{"get_param": "OS::stack_id"}, "-worker"]]}
    assert busy["query"]["list_join"][1] == ['{"in": {"server_group": ["', tag, '"]}}']


def triggered(constraint, action):
    trigger = f"{{metric: memory, condition: {{constraint: {constraint}}}, action: {action}}}"
    return topology(PAIR, policies=f"[p: {{type: test.Scaling, targets: [a], triggers: {{t: {trigger}}}}}]")


@pytest.mark.parametrize(
    ("action", "called"),
    [
        ("{resize: {}}", {"get_attr": ["p_scale_in", "alarm_url"]}),
        ("{grow: {type: SCALE_OUT}}", {"get_attr": ["p_scale_out", "alarm_url"]}),
        ("'https://alerts.example/low'", "https://alerts.example/low"),
    ],
)
def test_what_an_action_says_overrules_the_way_of_the_comparison(action, called):
    assert triggered("free less_than 10", action).properties("t")["alarm_actions"] == [called]


@pytest.mark.parametrize("constraint", ["free less_than 2 GB", "{greater_than: 1, less_than: 5}"])
def test_a_constraint_is_not_read_in_part(constraint):
    assert triggered(constraint, "[p]").says("error", "tosca-policy", "needs a threshold")


def test_a_policy_overrules_the_scalable_capability_aloud():
    nodes = "a: {type: Compute, capabilities: {scalable: {properties: {max_instances: 9}}}}"
    result = topology(nodes, policies=f"[{SCALE_A}]")
    assert result.properties("pool_group")["max_size"] == 3
    assert result.says("warning", "tosca-unused", '"scalable"')


def test_the_default_level_must_exist():
    template = load("etsi.yaml")
    template["topology_template"]["policies"][3]["levels"]["properties"]["default_level"] = "bussy"
    assert from_data(template).says("error", "tosca-policy", 'no level "bussy"')


def test_a_reservation_listens_to_its_own_lease(alarms):
    assert alarms.properties("night_before_end_actions") == {
        "event_type": "lease.event.before_end_lease",
        "query": [{"field": "traits.lease_id", "op": "eq", "value": {"get_param": "lease"}}],
        "alarm_actions": [{"get_attr": ["pool_scale_in", "alarm_url"]}],
    }


def test_the_scalable_capability_makes_a_group_and_its_address_a_list():
    scalable = "{scalable: {properties: {min_instances: 1, max_instances: 4, default_instances: 2}}}"
    result = topology(
        f"a: {{type: Compute, capabilities: {scalable}}}", outputs="ips: {value: {get_attribute: [a, private_address]}}"
    )
    assert [result.properties("a_group")[key] for key in ("min_size", "desired_capacity", "max_size")] == [1, 2, 4]
    assert result.output("ips") == {"get_attr": ["a_group", "outputs_list", "ips"]}
    assert result.member["outputs"]["ips"]["value"]["get_attr"][0] == "a"


@pytest.mark.parametrize(
    ("other", "words"),
    [
        ("{type: test.CP, properties: {ip_address: 10.0.0.1}, requirements: [binding: a]}", "cannot share one"),
        ("{type: test.VDU, properties: {metadata: {peer: {get_attribute: [a, private_address]}}}}", "makes many"),
    ],
)
def test_what_needs_a_single_instance_cannot_be_scaled(other, words):
    result = topology(f"{{a: {{type: Compute}}, other: {other}}}", policies=f"[{SCALE_A}]")
    assert result.says("error", "tosca-conflict", words)


def test_an_etsi_descriptor():
    result = from_path(TOPOLOGIES / "etsi.yaml")
    group = result.properties("traffic_group")
    assert [group[key] for key in ("min_size", "desired_capacity", "max_size")] == [1, 5, 7]
    assert result.properties("traffic_scale_in")["scaling_adjustment"] == -2
    assert result.properties("forwarder_flavor") == {"vcpus": 2, "ram": 954, "extra_specs": {"hw:numa_nodes": "1"}}
    assert result.properties("fabric_bandwidth")["max_kbps"] == 2000
    assert result.properties("fabric_subnet_2")["ip_version"] == 6

    member = {name: resource["properties"] for name, resource in result.member["resources"].items()}
    assert member["forwarder"]["block_device_mapping_v2"] == [{"volume_id": {"get_resource": "root"}, "boot_index": 0}]
    assert "image" not in member["forwarder"]
    assert member["forwarder"]["scheduler_hints"] == {"group": {"get_param": "apart"}}
    assert member["data_port"]["binding:vnic_type"] == "normal"
    assert member["external_port"] == {"network": {"get_param": "external_port_network"}}


def test_a_vdu_uses_the_clouds_flavor_and_image_where_they_fit():
    flavors = [{"name": "roomy", "vcpus": 8, "ram": 8192, "disk": 10}]
    result = from_path(TOPOLOGIES / "etsi.yaml", flavors=flavors, images=[{"name": "controller-os"}])
    assert [result.properties("controller")[key] for key in ("flavor", "image")] == ["roomy", "controller-os"]
    assert "forwarder_flavor" in result.resources


@pytest.mark.parametrize(
    ("targets", "severity", "rule"),
    [(["everything"], "error", "tosca-policy"), (["controller"], "warning", "tosca-unused")],
)
def test_anti_affinity_between_zones_is_refused_unless_it_is_empty(targets, severity, rule):
    template = load("etsi.yaml")
    template["topology_template"]["policies"][-1]["apart"] |= {"targets": targets, "properties": {"scope": "zone"}}
    assert from_data(template).says(severity, rule, '"zone"')


@pytest.mark.parametrize(("name", "refused"), [("anti_affinity", True), ("keep_apart", True), ("quantity", False)])
def test_a_placement_without_a_rule_is_refused_if_its_name_means_apart(name, refused):
    assert bool(topology(PAIR, policies=f"[{name}: {{type: test.Placement, targets: [a, b]}}]").errors) == refused


def test_the_scalable_capability_takes_defaults_and_inputs():
    scalable = "{max_instances: 3, default_instances: {get_input: count}}"
    result = topology(
        f"a: {{type: Compute, capabilities: {{scalable: {{properties: {scalable}}}}}}}", inputs="count: {type: integer}"
    )
    group = result.properties("a_group")
    assert (group["min_size"], group["desired_capacity"], group["max_size"]) == (1, {"get_param": "count"}, 3)
