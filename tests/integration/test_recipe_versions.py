"""The two recipes that move a tree between versions: their commands run, and print what the pages say."""

from __future__ import annotations

import yaml
from ansible_collections.anneal.heat.tests.integration.recipes import copy_example, follow

LIBERTY = "2015-10-15"


def test_a_tree_is_audited_and_raised(tmp_path):
    folder = copy_example("recipes/upgrade", tmp_path)
    follow("upgrade-tree.md", folder)
    server = (folder / "templates/parts/server.yaml").read_text()
    assert "heat_template_version: wallaby" in server
    assert "# The agent registers the server under this name." in server


def test_one_tree_goes_to_a_new_cloud_and_an_old_one(lab, proxy, older, tmp_path):
    older(LIBERTY)
    folder = copy_example("recipes/two-clouds", tmp_path)
    clouds = tmp_path / "clouds.yaml"
    clouds.write_text(yaml.safe_dump({"clouds": {"lab": lab.settings(), "new": lab.settings(), "old": proxy.cloud}}))
    try:
        follow("two-clouds.md", folder, OS_CLIENT_CONFIG_FILE=str(clouds))
    finally:
        lab.delete("shipped-new", "shipped-old")
    assert f"heat_template_version: {LIBERTY}" in (folder / "for-liberty/server.yaml").read_text()
