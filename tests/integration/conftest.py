"""Fixtures for tests on the lab and in real playbooks."""

from __future__ import annotations

import os

import pytest
from ansible_collections.anneal.heat.tests.integration.lab import Lab
from ansible_collections.anneal.heat.tests.integration.playbooks import Playbooks
from ansible_collections.anneal.heat.tests.integration.proxy import Proxy


@pytest.fixture(scope="module")
def lab():
    """The running lab. Stacks that it named or created are deleted after the test module."""
    if not {"ANNEAL_LAB_STATE", "ANNEAL_LAB_PYTHON"} <= os.environ.keys():
        pytest.fail("This test needs the lab. Use `make test`, or see tests/lab/README.md.", pytrace=False)
    running = Lab(os.environ["ANNEAL_LAB_STATE"], os.environ["ANNEAL_LAB_PYTHON"])
    yield running
    running.clean()


@pytest.fixture
def play(tmp_path):
    """Runs tasks or playbooks, with tmp_path as the working directory."""
    return Playbooks(tmp_path)


@pytest.fixture
def proxy_for(lab):
    """Puts a proxy in front of a service. Its `cloud` is a value for the option of that name that leads through it."""
    proxies = []

    def start(service_type):
        proxy = Proxy(lab.sdk.session.get_endpoint(service_type=service_type, interface="public"))
        proxy.cloud = lab.settings(**{f"{service_type.replace('-', '_')}_endpoint_override": proxy.url})
        proxies.append(proxy)
        return proxy

    yield start
    for proxy in proxies:
        proxy.close()


@pytest.fixture
def proxy(proxy_for):
    """A proxy in front of Heat."""
    return proxy_for("orchestration")


@pytest.fixture
def older(proxy):
    """Makes the cloud list no HOT version after the given one."""

    def limit(newest):
        def kept(entry):
            return entry["version"].rpartition(".")[2] <= newest

        proxy.rewrite(
            r"/template_versions$", lambda body: {"template_versions": list(filter(kept, body["template_versions"]))}
        )

    return limit
