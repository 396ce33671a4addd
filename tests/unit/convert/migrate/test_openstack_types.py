from __future__ import annotations

import json

import pytest
from ansible_collections.anneal.heat.tests.unit.convert.migrate.old_types import (
    SERVER,
    attribute,
    migrated,
    properties,
    ref,
    refusal,
    resource,
    types,
)

STACK_ID = {"get_param": "OS::stack_id"}
ROUTER = {"type": "OS::Neutron::Router"}
GATEWAY = resource("Neutron::RouterGateway", router_id=ref("router"), network_id="public")


def associated(**server):
    return {
        "web": resource("Nova::Server", image="i", flavor="f", **server),
        "ip": resource("Nova::FloatingIP", pool="ext"),
        "link": resource("Nova::FloatingIPAssociation", floating_ip=ref("ip"), server_id=ref("web")),
    }


def record(data, kind="A", **more):
    return resource("Designate::Record", domain="example.org.", name="example.org.", type=kind, data=data, **more)


def alarm(**changes):
    given = {"meter_name": "cpu_util", "statistic": "avg", "period": 300, "threshold": 50, "comparison_operator": "gt"}
    return resource("Ceilometer::Alarm", **given | changes)


@pytest.mark.parametrize(
    ("networks", "release", "port"),
    [
        ([{"port": "p"}], "hibiscus", "p"),
        ([{"network": "net"}], "victoria", attribute("web", "addresses", "net", 0, "port")),
        ([{"network": "net"}], "wallaby", attribute("web", "addresses", "net", -1, "port")),
    ],
)
def test_a_floating_ip_goes_to_the_port_of_its_server(networks, release, port):
    run = migrated(associated(networks=networks), attribute("ip", "ip"), release, "2015-04-30")

    assert properties(run, "ip") == {"floating_network": "ext"}
    assert properties(run, "link") == {"floatingip_id": ref("ip"), "port_id": port}
    assert run.result() == attribute("ip", "floating_ip_address")


def test_an_association_that_finds_no_port_stays_because_it_still_works():
    resources = associated(networks=[{"subnet": "s"}])

    run = migrated(resources, version="2015-04-30")

    assert types(run)["link"] == "Nova::FloatingIPAssociation"
    assert "--version 2016-10-14" in run.said("migrate").message
    assert "yaql" in properties(migrated(resources), "link")["port_id"]


def test_a_floating_ip_without_a_pool_takes_the_network_of_the_mapping():
    run = migrated({"ip": {"type": "OS::Nova::FloatingIP"}}, options={"mapping": {"external_network": "ext"}})

    assert properties(run, "ip") == {"floating_network": {"get_param": "external_network"}}
    assert run.data()["parameters"]["external_network"]["default"] == "ext"


def test_a_gateway_moves_into_its_router_and_what_waited_for_it_still_waits():
    resources = {
        "router": ROUTER,
        "interface": resource("Neutron::RouterInterface", router=ref("router"), subnet="s"),
        "gateway": GATEWAY,
        "ip": resource("Neutron::FloatingIP", floating_network="public", port_id="p"),
    }

    run = migrated(resources)

    assert properties(run, "router") == {"external_gateway_info": {"network": "public"}}
    assert set(run.data()["resources"]["ip"]["depends_on"]) == {"router", "interface"}
    assert "deletion_policy: Retain" in run.said("differs").message


def test_a_gateway_keeps_its_condition():
    resources = {"router": ROUTER, "gateway": GATEWAY | {"condition": "open"}}

    run = migrated(resources, version="2021-04-16", conditions={"open": False})

    assert properties(run, "router") == {"external_gateway_info": {"if": ["open", {"network": "public"}]}}
    assert "--version 2021-04-16" in migrated(resources, conditions={"open": False}).said("migrate").message


def test_the_gateway_of_a_router_from_elsewhere_stays():
    run = migrated({"gateway": resource("Neutron::RouterGateway", router_id="r", network="public")})

    assert (run.statuses, run.said("migrate").severity) == ({"top.yaml": "unchanged"}, "warning")


@pytest.mark.parametrize(
    ("old", "text"),
    [
        (record("10.0.0.1", priority=5), "10.0.0.1"),
        (record("mail.example.org.", "MX", priority=0), "0 mail.example.org."),
        (record("v=spf1 -all", "TXT"), '"v=spf1 -all"'),
        (record('"a" "b"', "TXT"), '"a" "b"'),
        (
            record(STACK_ID, "SRV", priority=1),
            {"str_replace": {"template": "$priority $data", "params": {"$priority": 1, "$data": STACK_ID}}},
        ),
    ],
)
def test_a_record_is_written_as_in_a_zone_file(old, text):
    assert properties(migrated({"record": old}), "record")["records"] == [text]


@pytest.mark.parametrize(
    "resources",
    [
        {"a": record("10.0.0.1"), "b": record("10.0.0.2") | {"deletion_policy": "Retain"}},
        {"a": resource("Heat::ResourceGroup", count=2, resource_def=record("10.0.0.%index%"))},
    ],
)
def test_records_that_one_record_set_cannot_stand_for_are_refused(resources):
    assert "cannot be migrated" in refusal(migrated(resources))


def test_records_of_one_name_and_type_become_one_record_set():
    zone = resource("Designate::Domain", name="example.org.", email="a@example.org")

    run = migrated(
        {"zone": zone, "a": record("10.0.0.1"), "b": record("10.0.0.2"), "c": record("::1", "AAAA")}, ref("b")
    )

    assert types(run) == {"zone": "Designate::Zone", "a": "Designate::RecordSet", "c": "Designate::RecordSet"}
    assert (properties(run, "a")["records"], run.result()) == (["10.0.0.1", "10.0.0.2"], ref("a"))


def test_a_computed_type_decides_on_the_priority_in_a_condition():
    resources, parameters = {"r": record("x.", {"get_param": "type"}, priority=1)}, {"type": {"type": "string"}}

    assert properties(migrated(resources, parameters=parameters), "r")["records"][0]["if"][1:] == ["1 x.", "x."]
    assert "--version 2016-10-14" in migrated(resources, version="2015-04-30", parameters=parameters).errors[0].message


@pytest.mark.parametrize(
    ("release", "expected"),
    [("rocky", ("cpu_util", "mean", 50)), ("hibiscus", ("cpu", "rate:mean", 150 * 10**9))],
)
def test_an_alarm_reads_the_metric_that_the_release_has(release, expected):
    new = properties(
        migrated({"alarm": alarm(query=[{"field": "resource_id", "value": "s"}])}, release=release), "alarm"
    )

    assert (new["metric"], new["aggregation_method"], new["threshold"]) == expected
    assert (new["granularity"], json.loads(new["query"])) == (300, {"=": {"id": "s"}})


@pytest.mark.parametrize(
    "member_type", ["OS::Nova::Server", {"str_replace": {"template": "X", "params": {"X": STACK_ID}}}]
)
def test_the_servers_of_an_alarm_get_the_only_key_that_gnocchi_keeps(member_type):
    member = {"type": member_type, "properties": SERVER["properties"] | {"metadata": {"metering.stack": STACK_ID}}}
    resources = {
        "fleet": resource("Heat::AutoScalingGroup", min_size=1, max_size=2, resource=member),
        "alarm": alarm(matching_metadata={"metadata.user_metadata.stack": STACK_ID}),
    }

    run = migrated(resources)

    metadata = properties(run, "fleet")["resource"]["properties"]["metadata"]
    assert metadata == {"metering.stack": STACK_ID, "metering.server_group": STACK_ID}
    assert properties(run, "alarm")["query"] == {
        "str_replace": {"template": '{"=": {"server_group": "$value1"}}', "params": {"$value1": STACK_ID}}
    }


def test_a_group_that_an_alarm_selects_by_name_gets_a_tag():
    fleet = resource("Heat::InstanceGroup", AvailabilityZones=["nova"], LaunchConfigurationName=ref("launch"), Size=1)
    launch = {"type": "AWS::AutoScaling::LaunchConfiguration", "properties": {"ImageId": "i", "InstanceType": "f"}}
    watching = alarm(matching_metadata={"metering.groupname": ref("fleet")})

    run = migrated({"launch": launch, "fleet": fleet, "alarm": watching})

    (tag,) = properties(run, "fleet")["Tags"]
    assert tag == {"Key": "metering.server_group", "Value": {"list_join": ["-", [STACK_ID, "fleet"]]}}
    assert properties(run, "alarm")["query"]["str_replace"]["params"] == {"$value1": tag["Value"]}


@pytest.mark.parametrize(
    ("changes", "reason"),
    [
        ({"meter_name": "network.incoming.bytes.rate"}, "Gnocchi has no metric"),
        ({"statistic": "max"}, "Use avg"),
        ({"matching_metadata": {"stack": "x"}}, "Rename stack here and on the servers"),
        ({"query": [{"field": "source", "value": "x"}]}, "cannot select servers by source"),
    ],
)
def test_an_alarm_without_a_counterpart_is_refused(changes, reason):
    assert reason in refusal(migrated({"alarm": alarm(**changes)}))
