"""The recipe that audits a project: its commands run, and print what the page says."""

from __future__ import annotations

import json

import yaml
from ansible_collections.anneal.heat.tests.integration.recipes import copy_example, follow
from ansible_collections.anneal.heat.tests.integration.templates import HIDDEN, hot, param, value

NAMES = ("audited-blog", "audited-shop")


def test_a_project_is_audited(lab, proxy, tmp_path):
    # Other tests have stacks in this project too.
    proxy.rewrite(
        r"/stacks$", lambda body: {"stacks": [each for each in body["stacks"] if each["stack_name"] in NAMES]}
    )
    clouds = tmp_path / "clouds.yaml"
    clouds.write_text(yaml.safe_dump({"clouds": {"lab": proxy.cloud}}))
    balancer = hot({"lb": {"type": "OS::Neutron::LBaaS::LoadBalancer", "properties": {"vip_subnet": "private"}}})
    mapped = {"environment": {"resource_registry": {"My::Balancer": "balancer.yaml"}}}
    try:
        lab.create(hot({"a": value(param("word"))}, parameters={"word": HIDDEN}), NAMES[0], parameters={"word": "a"})
        lab.create(
            hot({"lb": {"type": "My::Balancer"}}), NAMES[1], files={"balancer.yaml": json.dumps(balancer)}, **mapped
        )
        follow("audit-project.md", copy_example("recipes/audit", tmp_path), OS_CLIENT_CONFIG_FILE=str(clouds))
    finally:
        lab.delete(*NAMES)
