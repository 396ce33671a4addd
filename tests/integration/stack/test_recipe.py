"""The recipe of docs/switching.md, run as the page shows it."""

from __future__ import annotations

from pathlib import Path

from ansible_collections.anneal.heat.tests.integration.templates import planned

ROOT = Path(__file__).parents[3]
RECIPE = ROOT / "examples/recipes/switch"


def test_the_page_shows_the_recipes_files():
    page = (ROOT / "docs/switching.md").read_text()
    for name in ("tasks/stack.yml", "site.yml", "drift.yml"):
        assert (RECIPE / name).read_text().removeprefix("---\n") in page


def test_a_stack_of_openstack_cloud_is_taken_over_and_watched_for_drift(lab, stack, play):
    # This call is all that openstack.cloud.stack does to create a stack.
    files = {"template_file": f"{RECIPE}/heat/shop.yaml", "environment_files": [f"{RECIPE}/heat/production.yaml"]}
    lab.sdk.create_stack(stack.name, **files, rollback=False, timeout=3600, release="1.0")
    assert lab.settle(stack.ref)["stack_status"] == "CREATE_COMPLETE"
    ids = stack.ids

    def run(playbook, *arguments, fails=False, **variables):
        variables |= {"cloud": lab.settings(), "stack_name": stack.name}
        return play.run(RECIPE / playbook, *arguments, variables=variables, fails=fails)

    for arguments in (["--check", "--diff"], []):
        taken_over = run("site.yml", *arguments)["Deploy the shop"]
        assert not taken_over["changed"] and planned(taken_over) == {}
    assert stack.ids == ids
    assert not any(result["changed"] for result in run("drift.yml").results)

    behind = run("drift.yml", shop_release="2.0", fails=True)
    assert "~ update web/0/server (OS::Nova::Server)" in behind.output
    assert "not what the repository says" in behind.results[-1]["msg"]

    assert lab.sdk.compute.get_server(ids["web/0/server"]).metadata == {"release": "1.0"}
    lab.sdk.compute.set_server_metadata(ids["web/0/server"], release="by hand")
    assert "by hand" in run("drift.yml", fails=True).results[-1]["msg"]
