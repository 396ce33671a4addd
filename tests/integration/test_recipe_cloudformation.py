"""The recipe for porting CloudFormation: its commands run, and print what the page says."""

from __future__ import annotations

from ansible_collections.anneal.heat.tests.integration.recipes import copy_example, follow

STACK = "ported-shop"


def test_the_commands_of_the_page_port_deploy_scale_and_verify(lab, tmp_path):
    lab.add("octavia")
    folder = copy_example("recipes/port-cloudformation", tmp_path)

    try:
        follow("port-cloudformation.md", folder)
        assert lab.cloud.heat.locate(STACK) is None
    finally:
        lab.delete(STACK)

    converted = (folder / "heat/shop.template").read_text()
    assert "type: OS::Octavia::LoadBalancer" in converted
    assert "# Only the load balancer faces the internet." in converted
    assert 'failures="0"' in (folder / "shop.xml").read_text()
