"""The inventory plugin, through ansible-inventory and a play."""

from __future__ import annotations

import json
import os
import subprocess
import sys

import pytest
import yaml
from ansible_collections.anneal.heat.plugins.module_utils._cloud.client.connection import connect
from ansible_collections.anneal.heat.plugins.module_utils._cloud.client.deadline import Deadline
from ansible_collections.anneal.heat.plugins.module_utils._cloud.inventory import read_stacks
from ansible_collections.anneal.heat.tests.integration.old_apis import pretend
from ansible_collections.anneal.heat.tests.integration.templates import connected_server, group, hot, server
from ansible_collections.anneal.heat.tests.integration.verdicts import physical_ids

JINJA = "{{ 6 * 7 }}"


@pytest.fixture(scope="module")
def stack(lab):
    port = {"get_attr": ["front", "addresses", "private", 0, "port"]}
    random = {"get_attr": ["random", "value"]}
    resources = {
        "front": connected_server(name="inventory-front", metadata={"role": "front", "note": JINJA}),
        "public": {"type": "OS::Neutron::FloatingIP", "properties": {"floating_network": "public", "port_id": port}},
        "odd": server(name=JINJA, metadata={"word": {"get_param": "password"}, "made": random, "role": "odd"}),
        "random": {"type": "OS::Heat::RandomString"},
        "pool": group(2, {"type": "node.yaml"}) | {"type": "My::Pool"},
    }
    outputs = {
        "public": {"value": {"get_attr": ["public", "floating_ip_address"]}},
        "login": {"value": {"list_join": [":", ["admin", {"get_param": "password"}]]}},
        "made": {"value": random},
        "urls": {"value": {"shop": [JINJA]}},
    }
    made = lab.create(
        hot(resources, outputs=outputs, parameters={"password": {"type": "string", "hidden": True, "default": "pw"}}),
        files={"node.yaml": json.dumps(hot({"server": server(name="inventory-twin", metadata={"role": "worker"})}))},
        environment={"resource_registry": {"My::Pool": "OS::Heat::ResourceGroup"}},
        tags="inventory,shop",
    )
    # Neutron tells Nova of a floating IP a moment later.
    front = physical_ids(lab, made)["front"]
    for _poll in Deadline(60).polls():
        if len(lab.cloud.compute.get(f"/servers/{front}")["server"]["addresses"]["private"]) > 1:
            break
    return made


def write_source(folder, **options):
    path = folder / "test.stacks.yml"
    path.write_text(yaml.safe_dump({"plugin": "anneal.heat.stacks", "cloud": "lab", **options}))
    return path


def ansible_inventory(source):
    command = [sys.executable, "-m", "ansible", "inventory", "--list", "-i", source]
    env = os.environ | {"ANSIBLE_INVENTORY_UNPARSED_FAILED": "true", "ANSIBLE_INVENTORY_ENABLED": "auto"}
    return subprocess.run(command, env=env, stdin=subprocess.DEVNULL, capture_output=True, text=True, check=False)


def listed(source):
    done = ansible_inventory(source)
    assert done.returncode == 0, done.stderr
    return json.loads(done.stdout, object_hook=lambda entries: entries.get("__ansible_unsafe", entries))


def test_every_server_is_a_host_in_the_groups_of_its_stack(lab, stack, tmp_path):
    ids = physical_ids(lab, stack)
    twins = [f"inventory-twin_{ids[f'pool/{index}/server'][:8]}" for index in (0, 1)]
    of_stack = f"stack_{stack.name.replace('-', '_')}"

    inventory = listed(write_source(tmp_path))

    assert sorted(inventory[of_stack]["hosts"]) == sorted(["inventory-front", ids["odd"], *twins])
    assert inventory[f"{of_stack}__pool"]["hosts"] == twins
    front, twin = (inventory["_meta"]["hostvars"][host] for host in ("inventory-front", twins[1]))
    assert front["ansible_host"] == front["heat_outputs"]["public"]
    assert front["heat_outputs"]["login"] == front["heat_outputs"]["made"] == "******"
    odd = inventory["_meta"]["hostvars"][ids["odd"]]
    assert odd["heat_metadata"] == {"word": "******", "made": "******", "role": "odd"}
    assert (twin["heat_stack"], twin["heat_resource"]) == (stack.name, "pool/1/server")
    assert twin["heat_metadata"] == {"role": "worker"}
    assert "ansible_host" not in twin


def test_a_server_that_another_stack_refers_to_keeps_its_owners_variables(lab, stack, tmp_path):
    borrowed = {"type": "OS::Nova::Server", "external_id": physical_ids(lab, stack)["front"]}
    borrower = lab.create(hot({"bastion": borrowed}), lab.name("zz"))

    inventory = listed(write_source(tmp_path, stacks=[stack.name, borrower.id]))

    assert inventory[f"stack_{borrower.name.replace('-', '_')}"]["hosts"] == ["inventory-front"]
    assert inventory["_meta"]["hostvars"]["inventory-front"]["heat_stack"] == stack.name


def test_tags_select_nothing_on_a_cloud_that_ignores_them(stack, proxy):
    cloud = connect({"cloud": proxy.cloud})
    assert len(read_stacks(cloud, [stack.name], ["shop"])) == 1
    pretend(proxy, "kilo")

    assert read_stacks(cloud, [stack.name], ["other"]) == []


@pytest.mark.parametrize("cached", [False, True])
def test_constructed_values_work_and_text_from_the_cloud_stays_text(stack, play, tmp_path, cached):
    source = write_source(
        tmp_path,
        tags=["inventory", "shop"],
        address="fixed",
        strict=True,
        compose={"url": "heat_outputs | anneal.heat.get_attr('urls', 'shop', 0)"},
        groups={"addressed": "heat_server | anneal.heat.get_attr('networks', 'private', 0) is not none"},
        keyed_groups=[{"key": "heat_metadata.role | default('none')", "prefix": "role"}],
        **({"cache": True, "cache_plugin": "jsonfile", "cache_connection": str(tmp_path / "cache")} if cached else {}),
    )
    if cached:
        listed(source)
    shown = "{{ [url, heat_metadata.note, heat_outputs.urls.shop[0], ansible_host, groups.role_worker | length] }}"

    run = play([{"name": "show", "debug": {"msg": shown}}], "-i", source, play={"hosts": "addressed:&role_front"})

    *texts, address, workers = run["show"]["msg"]
    assert (texts, address[:3], workers) == ([JINJA] * 3, "10.", 2)


def test_the_cache_spares_the_cloud_until_the_source_changes(stack, proxy, tmp_path):
    options = {"cloud": proxy.cloud, "cache": True, "cache_plugin": "jsonfile", "cache_connection": str(tmp_path / "c")}
    first = listed(write_source(tmp_path, stacks=[stack.name], **options))
    proxy.requests.clear()

    assert listed(write_source(tmp_path, stacks=[stack.name], **options)) == first
    assert proxy.requests == []
    other = ansible_inventory(write_source(tmp_path, stacks=["no-such-*"], **options))
    assert json.loads(other.stdout)["_meta"]["hostvars"] == {}
    assert 'no stack matches "no-such-*"' in other.stderr


@pytest.mark.parametrize(
    ("options", "warning"),
    [
        ({"network": "privat"}, 'no server is on the network "privat", so none has ansible_host. They are on private.'),
        ({"tags": ["shopp"], "stacks": ["*"]}, 'no stack with the tags shopp matches "*".'),
    ],
)
def test_an_option_that_selects_nothing_is_a_warning(stack, tmp_path, options, warning):
    done = ansible_inventory(write_source(tmp_path, **{"stacks": [stack.name], **options}))

    assert done.returncode == 0
    assert warning in " ".join(done.stderr.split())


def test_an_unknown_cloud_is_an_error_without_a_traceback(lab, tmp_path):
    done = ansible_inventory(write_source(tmp_path, cloud="nowhere"))

    assert done.returncode != 0
    assert "nowhere was not found" in " ".join(done.stderr.split())
    assert "Traceback" not in done.stderr
