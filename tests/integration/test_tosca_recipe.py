"""The commands of docs/recipes/tosca-service.md, as the page shows them."""

from __future__ import annotations

import re

import pytest
import yaml
from ansible_collections.anneal.heat.tests.integration.recipes import blocks_of, copy_example, run


@pytest.fixture(name="folder")
def prepared_folder(lab, tmp_path):
    """The example as its reader would set it up, but with this machine standing in for the servers."""
    folder = copy_example("recipes/tosca-service", tmp_path)
    key_pair = lab.sdk.create_keypair(lab.name("key"), "ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAI" + "A" * 43)
    settings = yaml.safe_load((folder / "settings.yml").read_text())
    settings["deploy_parameters"] |= {"image": "lab-image", "key_name": key_pair.name, "data_folder": f"{folder}/data"}
    (folder / "settings.yml").write_text(yaml.safe_dump(settings))
    (folder / "data/lost+found").mkdir(parents=True)
    (folder / "group_vars").mkdir()
    (folder / "group_vars/stack_store.yml").write_text("{ansible_connection: local, ansible_become: false}")
    yield folder
    lab.delete("store")
    lab.sdk.delete_keypair(key_pair.name)


def test_the_recipe(lab, folder):
    deploy, graph, configure, destroy = (block for _language, block in blocks_of("tosca-service.md"))
    run(deploy, folder)
    servers = {
        name: lab.sdk.compute.get_server(resource.physical_resource_id)
        for resource in lab.sdk.orchestration.resources("store")
        if (name := resource.name) in ("left", "right")
    }
    assert sorted(re.findall(r"\|--(\S+)", run(graph, folder))) == [servers["left"].name, servers["right"].name]

    run(configure, folder, ANSIBLE_PIPELINING="true")
    fixed = {
        name: next(each["addr"] for each in addresses if each["OS-EXT-IPS:type"] == "fixed")
        for name, server in servers.items()
        for addresses in server.addresses.values()
    }
    for name, peer in (("left", "right"), ("right", "left")):
        assert (folder / f"data/{name}.conf").read_text() == f"listen = {fixed[name]}\npeer = {fixed[peer]}\n"

    run(destroy, folder)
    assert lab.cloud.heat.locate("store") is None
