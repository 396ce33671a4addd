from __future__ import annotations

import pytest
from ansible_collections.anneal.heat.plugins.module_utils._convert.migrate.catalogue import OPENSTACK
from ansible_collections.anneal.heat.plugins.module_utils._convert.options import Options
from ansible_collections.anneal.heat.plugins.module_utils._language.releases import RELEASES
from ansible_collections.anneal.heat.plugins.module_utils._language.types.lookup import find_type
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
from ansible_collections.anneal.heat.tests.unit.convert.trees import Run, hot

MONITOR = resource("Neutron::HealthMonitor", type="TCP", delay=5, timeout=4, max_retries=3, url_path="/")
SWITCH = {"parameters": {"big": {"type": "boolean"}}, "conditions": {"big": {"get_param": "big"}}}


def pool(**changes):
    given = {"protocol": "HTTP", "lb_method": "ROUND_ROBIN", "subnet": "back", "vip": {"protocol_port": 80}}
    return resource("Neutron::Pool", **given | changes)


def listing(members):
    return resource("Neutron::LoadBalancer", pool_id=ref("pool"), protocol_port=8080, members=members)


def group(member, **more):
    return resource("Heat::ResourceGroup", count=3, resource_def=member, **more)


def family(prefix, **listener):
    return {
        "lb": resource(f"{prefix}::LoadBalancer", vip_subnet="front"),
        "listener": resource(
            f"{prefix}::Listener", loadbalancer=ref("lb"), protocol="TCP", protocol_port=1, **listener
        ),
        "pool": resource(f"{prefix}::Pool", listener=ref("listener"), protocol="TCP", lb_algorithm="SOURCE_IP"),
        "member": resource(f"{prefix}::PoolMember", pool=ref("pool"), address="10.0.0.1", protocol_port=2),
    }


@pytest.mark.parametrize("migration", OPENSTACK, ids=lambda each: f"{each.source}-{each.target}")
def test_each_migration_agrees_with_the_schemas(migration):
    release = next(each for each in reversed(RELEASES) if migration.applies(Options(release=each.name)))
    old = next(
        schema for each in reversed(RELEASES) if (schema := find_type(migration.source, each)) and not schema.stub
    )
    guarded = {"allowed_cidrs", "tls_enabled", "monitor_address", "monitor_port"}

    assert old.properties.keys() - {*migration.renames, *migration.reads, *migration.harmless} <= guarded
    if migration.target:
        new = find_type(migration.target, release)
        assert set(migration.renames.values()) <= new.properties.keys()
        assert {path[0] for path in migration.attributes.values() if isinstance(path, tuple)} <= set(new.attributes)


@pytest.mark.parametrize(("release", "prefix"), [("hibiscus", "Octavia"), ("mitaka", "Neutron::LBaaS")])
def test_a_v1_pool_becomes_a_load_balancer_a_listener_and_a_pool(release, prefix):
    vip = {
        "subnet": "front",
        "address": "10.0.0.9",
        "protocol_port": 80,
        "connection_limit": 7,
        "session_persistence": {"type": "APP_COOKIE", "cookie_name": "id"},
    }
    resources = {"web": SERVER, "monitor": MONITOR, "pool": pool(vip=vip, monitors=[ref("monitor")])}

    run = migrated(resources | {"lb": listing([ref("web")])}, release=release, version="2015-04-30")

    kinds = {"monitor": "HealthMonitor", "pool": "Pool", "pool_loadbalancer": "LoadBalancer"}
    kinds |= {"pool_listener": "Listener", "lb_web": "PoolMember"}
    assert types(run) == {"web": "Nova::Server", **{name: f"{prefix}::{kind}" for name, kind in kinds.items()}}
    assert properties(run, "pool_loadbalancer") == {"vip_subnet": "front", "vip_address": "10.0.0.9"}
    assert properties(run, "pool_listener") == {
        "loadbalancer": ref("pool_loadbalancer"),
        "protocol": "HTTP",
        "protocol_port": 80,
        "connection_limit": 7,
    }
    assert properties(run, "pool")["session_persistence"] == vip["session_persistence"]
    assert properties(run, "monitor") == {
        "type": "TCP",
        "delay": 5,
        "timeout": 4,
        "max_retries": 3,
        "pool": ref("pool"),
    }
    assert run.data()["resources"]["lb_web"] == {
        "type": f"OS::{prefix}::PoolMember",
        "properties": {
            "pool": ref("pool"),
            "protocol_port": 8080,
            "subnet": "back",
            "address": attribute("web", "first_address"),
        },
    }
    assert all("A live stack would" in each.message for each in run.findings if each.rule == "differs")


@pytest.mark.parametrize(
    ("old", "new"),
    [
        (attribute("pool", "vip", "address"), attribute("pool_loadbalancer", "vip_address")),
        ({"Fn::Select": ["port_id", attribute("pool", "vip")]}, attribute("pool_loadbalancer", "vip_port_id")),
        (
            attribute("pool", "vip", "session_persistence", "type"),
            attribute("pool", "show", "session_persistence", "type"),
        ),
        (attribute("pool", "lb_method"), attribute("pool", "show", "lb_algorithm")),
        (ref("pool"), ref("pool")),
    ],
)
def test_what_read_a_v1_pool_reads_the_new_resources(old, new):
    assert migrated({"pool": pool()}, old, version="2014-10-16").result() == new


def test_a_part_of_the_vip_that_is_gone_is_refused():
    assert "Name one of id, pool_id, address" in refusal(migrated({"pool": pool()}, attribute("pool", "vip", "status")))


def test_a_monitor_of_two_pools_is_copied():
    watched = pool(monitors=[ref("monitor")])

    run = migrated({"monitor": MONITOR, "extra": watched | {"condition": "big"}, "pool": watched}, **SWITCH)

    assert properties(run, "monitor")["pool"] == ref("pool")
    assert properties(run, "monitor_extra") == properties(run, "monitor") | {"pool": ref("extra")}
    resources = run.data()["resources"]
    assert {resources[name]["condition"] for name in ("monitor_extra", "extra_listener", "extra_loadbalancer")} == {
        "big"
    }


def test_members_follow_conditions_and_may_come_from_outside():
    members = [{"if": ["big", ref("web"), {"get_param": "other"}]}]
    sections = SWITCH | {"parameters": SWITCH["parameters"] | {"other": {"type": "string"}}}

    resources = migrated({"web": SERVER, "pool": pool(), "lb": listing(members)}, **sections).data()["resources"]

    assert (resources["lb_web"]["condition"], resources["lb_member_2"]["condition"]) == ("big", {"not": "big"})
    assert resources["lb_server_2"] == {
        "type": "OS::Nova::Server",
        "external_id": {"get_param": "other"},
        "condition": {"not": "big"},
    }
    assert resources["lb_member_2"]["properties"]["address"] == attribute("lb_server_2", "first_address")


def test_a_group_of_servers_stays_as_it_is_and_gets_a_group_of_members():
    run = migrated({"fleet": group(SERVER), "pool": pool(), "lb": listing(attribute("fleet", "refs"))})

    assert run.data()["resources"]["fleet"] == group(SERVER)
    assert properties(run, "lb_fleet")["count"] == 3
    assert run.data("top_lb_member.yaml")["resources"]["member"]["type"] == "OS::Octavia::PoolMember"


def test_a_group_of_pools_gets_a_nested_template():
    run = migrated({"pools": group(pool(name="p%index%"))}, attribute("pools", "vip"))

    member = run.data(properties(run, "pools")["resource_def"]["type"])
    assert len(member["resources"]) == 3
    assert member["outputs"]["vip"]["value"]["address"] == attribute("pools_member_loadbalancer", "vip_address")


@pytest.mark.parametrize(
    ("resources", "advice"),
    [
        ({"a": MONITOR, "b": MONITOR, "pool": pool(monitors=[ref("a"), ref("b")])}, "only one health monitor"),
        ({"pool": pool(monitors=["some-id"])}, "Define the monitor in this template"),
        ({"monitor": MONITOR}, "Put the monitor and the pool into one template"),
        ({"pool": pool(), "lb": listing({"str_split": [",", "a,b"]})}, "this list is computed"),
        (
            {
                "fleet": group(SERVER, removal_policies=[{"resource_list": ["0"]}]),
                "pool": pool(),
                "lb": listing(attribute("fleet", "refs")),
            },
            "with a pool member beside it",
        ),
    ],
)
def test_what_cannot_be_migrated_is_refused_with_the_next_step(resources, advice):
    assert any(advice in error.message for error in migrated(resources).errors)


def test_a_member_in_a_nested_template_is_migrated_and_keeps_its_comments():
    hot("top.yaml", "2013-05-23", "resources:\n  one: {type: member.yaml, properties: {pool: p}}\n")
    text = """
        parameters:
          pool: {type: string}
        resources:
          # One for each server.
          member:
            type: OS::Neutron::PoolMember
            properties:
              pool_id: {get_param: pool}
              protocol_port: 80  # plain HTTP
              address: 10.0.0.1
        """
    hot("member.yaml", "2013-05-23", text)

    assert "Or use --migrate" in Run(release="hibiscus").said("resource-type").message
    file = Run(release="hibiscus", migrate=True).files["member.yaml"]
    assert file.after == file.before.replace(b"Neutron", b"Octavia").replace(b"pool_id", b"pool")
    assert "Add the property subnet" in Run(release="pike", migrate=True).said("migrate").message


def test_v2_becomes_octavia_only_where_there_is_one():
    old = family("Neutron::LBaaS")
    old["member"]["properties"]["subnet"] = "back"
    old["lb"]["properties"]["provider"] = "haproxy"

    run = migrated(old, attribute("member", "pool_id"), release="queens")

    assert {kind.partition("::")[0] for kind in types(run).values()} == {"Octavia"}
    assert (properties(run, "lb"), run.result()) == ({"vip_subnet": "front"}, ref("pool"))
    assert migrated(old, release="pike").statuses == {"top.yaml": "unchanged"}


def test_octavia_goes_back_to_v2_where_a_pool_must_name_its_listener():
    new = family("Octavia", default_pool=ref("pool"))
    new["pool"] = resource("Octavia::Pool", loadbalancer=ref("lb"), protocol="TCP", lb_algorithm="SOURCE_IP")

    run = migrated(new, release="ocata")

    assert properties(run, "pool") == {"listener": ref("listener"), "protocol": "TCP", "lb_algorithm": "SOURCE_IP"}
    assert run.data()["resources"]["listener"] == family("Neutron::LBaaS")["listener"]
    assert properties(run, "member")["subnet"] == "front"


def test_what_guards_a_listener_is_left_out_only_on_request():
    guarded, subject = family("Octavia", allowed_cidrs=["10.0.0.0/8"]), "OS::Octavia::Listener.allowed_cidrs"

    assert f"--drop {subject}" in refusal(migrated(guarded, release="pike"))
    assert "allowed_cidrs" not in properties(migrated(guarded, release="pike", options={"drop": [subject]}), "listener")
