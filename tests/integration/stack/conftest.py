from __future__ import annotations

from types import SimpleNamespace

import pytest
from ansible_collections.anneal.heat.plugins.module_utils._ansible.deployment import STACK_SPEC, deploy_stack
from ansible_collections.anneal.heat.plugins.module_utils._ansible.spellings import in_task
from ansible_collections.anneal.heat.plugins.module_utils._cloud.live.resources import walk
from ansible_collections.anneal.heat.plugins.module_utils._spelling import spelled

_UNSET = dict.fromkeys(STACK_SPEC) | {"verification": None}


class Stack:
    """The stack module's work on one stack, without Ansible, through the proxy."""

    def __init__(self, lab, proxy):
        self._lab, self._proxy = lab, proxy
        self.name = lab.name("stack")

    def __call__(self, body=None, check=False, diff=False, fails=False, **options):
        params = {"cloud": self._proxy.cloud, "name": self.name, "template_body": body, "timeout": 600} | options
        self._proxy.requests.clear()
        with spelled(in_task):
            result = deploy_stack(SimpleNamespace(params=_UNSET | params, check_mode=check, _diff=diff, _verbosity=1))
        assert fails is None or result.get("failed", False) == fails, result.get("msg") or result
        assert not (check and self._proxy.writes)
        return result

    @property
    def ref(self):
        return self._lab.cloud.heat.locate(self.name)

    @property
    def ids(self):
        return {resource.label: resource.physical_id for resource in walk(self._lab.cloud.heat, self.ref)}

    @property
    def count(self):
        # Heat goes on listing a deleted stack for a moment.
        return sum(each["stack_status"] != "DELETE_COMPLETE" for each in self._lab.cloud.heat.stacks(name=self.name))


@pytest.fixture
def stack(lab, proxy):
    return Stack(lab, proxy)


@pytest.fixture(scope="module")
def other_image(lab):
    image = lab.sdk.image.create_image(lab.name("image"), data=bytes(1024), disk_format="raw", container_format="bare")
    yield image.name
    lab.sdk.image.delete_image(image)
