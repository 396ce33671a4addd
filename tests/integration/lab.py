"""The running lab, as tests see it."""

from __future__ import annotations

import json
import secrets
import subprocess
from contextlib import contextmanager, suppress
from functools import cached_property
from pathlib import Path

import openstack
import yaml
from ansible_collections.anneal.heat.plugins.module_utils._cloud.client.connection import connect
from ansible_collections.anneal.heat.plugins.module_utils._cloud.client.deadline import Deadline
from ansible_collections.anneal.heat.plugins.module_utils._cloud.client.errors import NotFoundError

TESTS = Path(__file__).parents[1]
STACK_TIMEOUT = 600


class Lab:
    def __init__(self, state, python):
        self.state, self._python = Path(state), python
        self.clouds_file = self.state / "clouds.yaml"
        self._names = []

    def settings(self, cloud="lab", **changes):
        """An entry of clouds.yaml, to be given as the `cloud` option."""
        return yaml.safe_load(self.clouds_file.read_text())["clouds"][cloud] | changes

    @cached_property
    def cloud(self):
        """The collection's own client."""
        return connect({"cloud": self.settings()})

    @cached_property
    def sdk(self):
        """An openstacksdk connection, for looking and meddling behind the collection's back."""
        return openstack.connect(**self.settings())

    def name(self, prefix="test"):
        """A new stack name. Whatever takes it is deleted by `clean`."""
        self._names.append(f"{prefix}-{secrets.token_hex(4)}")
        return self._names[-1]

    def create(self, template, name=None, wait=True, **body):
        """Create a stack straight through Heat's API. `body` may hold parameters, files and an environment."""
        ref = self.cloud.heat.create(name or self.name(), {"template": template, **body})
        if wait and (stack := self.settle(ref))["stack_status"] != "CREATE_COMPLETE":
            raise AssertionError(stack["stack_status_reason"])
        return ref

    def settle(self, ref):
        """Wait until the stack is no longer in progress, and give it."""
        for _poll in Deadline(STACK_TIMEOUT).polls():
            stack = self.cloud.heat.show(ref, outputs=False)
            if not stack["stack_status"].endswith("IN_PROGRESS"):
                return stack
        raise AssertionError(f"{ref.name} is still {stack['stack_status']}")

    def reach(self, ref, status):
        """Wait for the outcome of an action that Heat may not have begun yet."""
        statuses = (self.cloud.heat.show(ref, outputs=False)["stack_status"] for _poll in Deadline(60).polls())
        assert status in statuses

    def delete(self, *names, wait=True):
        refs = list(filter(None, map(self.cloud.heat.locate, names)))
        for ref in refs:
            with suppress(NotFoundError):
                self.cloud.heat.delete(ref)
        for ref in refs if wait else ():
            self.settle(ref)

    def clean(self):
        names, self._names = self._names, []
        self.delete(*names)

    def add(self, service):
        """Start a service that the lab does not run by default. It stays until the lab stops."""
        self._command("add", service)

    @contextmanager
    def restarted(self, *overrides):
        """The same lab and stacks with other settings, such as "nova.lab.max_microversion=2.88". Takes 2 x 13 s."""
        usual = json.loads((self.state / "lab.json").read_text())["overrides"]
        try:
            self._restart([*usual, *overrides])
            yield
        finally:
            self._restart(usual)

    def _restart(self, overrides):
        self._command("down")
        self._command("up", *(f"--set={override}" for override in overrides))

    def _command(self, *arguments):
        subprocess.run([self._python, "-m", "lab", *arguments, "--state", self.state], cwd=TESTS, check=True)
        # Both remember what the services offered before.
        vars(self).pop("cloud", None)
        vars(self).pop("sdk", None)
