"""Verifying a stack: every check, repeated until they pass or the time is up."""

from __future__ import annotations

import time
from collections.abc import Mapping, Sequence
from functools import partial
from typing import Any, NamedTuple

from ..._errors import AnnealError
from ..._language.definitions import REMOTE_STACK
from ..client.concurrency import concurrently
from ..client.connection import Cloud
from ..client.deadline import Deadline
from ..client.errors import NotFoundError
from ..client.heat import StackRef
from ..live.deployment import Deployment, locate
from ..live.resources import LiveResource, innermost, listed
from .check import KINDS, MISMATCH, OK, UNVERIFIABLE, Check, Subject
from .declarations import Declarations
from .expectations import Expectation, check_expectation, read_expectations
from .hints import check_hints
from .metadata import check_metadata
from .placement import Placement
from .resource_metadata import check_resource_metadata
from .servers import declared_server
from .volume import ATTACHMENT_TYPES, check_attachment, check_devices

#: A look takes many requests, so looks are further apart than polls of a status.
_SECONDS_BETWEEN_LOOKS = 1.0


class Request(NamedTuple):
    name: str
    expect: Mapping[str, Any] = {}
    parameters: Mapping[str, Any] = {}
    secret_parameters: Mapping[str, Any] = {}
    timeout: float = 0
    strict: bool = False
    allow_empty: bool = False


class Verdict(NamedTuple):
    stack: StackRef
    status: str
    checks: list[Check]
    request: Request
    #: Those that the templates declare.
    resources: Sequence[LiveResource] = ()
    #: The paths of the remote stacks among them.
    remote: Sequence[str] = ()

    def with_status(self, status: str) -> list[Check]:
        return [check for check in self.checks if check.status == status]

    @property
    def state_problem(self) -> str | None:
        """Checks that pass prove little about a stack that is not what its template says yet."""
        if self.status.endswith("_IN_PROGRESS"):
            return f"The stack is still {self.status}. Give it a longer timeout."
        if self.status.startswith("DELETE_"):
            return f"The stack is {self.status}."
        # Heat's reasons are not quoted, since they may repeat a hidden value.
        advice = "anneal.heat.stack_info with events: true gives Heat's reasons."
        if self.status == "ROLLBACK_COMPLETE":
            return f"The stack is {self.status}: its last create or update failed and was undone. {advice}"
        # Scaling leaves the status of the stacks above the group as it was.
        failed, busy = self._innermost("_FAILED"), self._innermost("_IN_PROGRESS")
        if failed or self.status.endswith("_FAILED"):
            return f"The stack is {self.status}{f', with {failed}' if failed else ''}. {advice}"
        return f"The stack is {self.status}, with {busy}. Give it a longer timeout." if busy else None

    @property
    def checked_nothing(self) -> bool:
        if self.with_status(OK) or self.with_status(MISMATCH):
            return False
        return self.declares_something or not self.request.allow_empty

    @property
    def declares_something(self) -> bool:
        """Of its own, so not in a remote stack."""
        return any(check.resource not in self.remote for check in self.checks)

    @property
    def failures(self) -> list[Check]:
        failing = (MISMATCH, UNVERIFIABLE) if self.request.strict else (MISMATCH,)
        return [check for check in self.checks if check.status in failing]

    @property
    def passed(self) -> bool:
        return not (self.failures or self.state_problem or self.checked_nothing)

    @property
    def may_improve(self) -> bool:
        """Whether waiting could change the outcome."""
        if self.status.endswith("_IN_PROGRESS") or (self._innermost("_IN_PROGRESS") and "FAILED" not in self.status):
            return True
        return not self.state_problem and bool(self.with_status(MISMATCH))

    def _innermost(self, state: str) -> str:
        return listed([f"{resource.label} {resource.status}" for resource in innermost(self.resources, state)])


def verify(cloud: Cloud, request: Request) -> Verdict:
    expectations = read_expectations(request.expect)
    deadline = Deadline(request.timeout)
    root = locate(cloud, request.name)
    while True:
        try:
            verdict = _look(cloud, root, request, expectations)
            if not verdict.may_improve or not deadline.remaining:
                return verdict
        except NotFoundError as error:
            # A group that shrinks takes nested stacks away between two requests.
            if not deadline.remaining:
                advice = "Verify it again, with a timeout."
                raise AnnealError(f'The stack "{root.name}" changed while it was read: {error} {advice}') from error
        time.sleep(min(_SECONDS_BETWEEN_LOOKS, deadline.remaining))


def _look(cloud: Cloud, root: StackRef, request: Request, expectations: Sequence[Expectation]) -> Verdict:
    deployment = Deployment.read(cloud, root)
    declarations = Declarations(deployment, request.parameters, request.secret_parameters)
    resources = deployment.declared_resources()
    servers = concurrently(partial(declared_server, declarations), filter(deployment.is_server, resources))
    by_resource = {server.resource: server for server in servers}
    placement = Placement(deployment.infrastructure, servers)
    remote = [item.label for item in resources if item.physical_id and deployment.type_of(item) == REMOTE_STACK]

    def check(resource: LiveResource) -> list[Check]:
        checks = check_resource_metadata(declarations, resource)
        if server := by_resource.get(resource):
            checks += check_metadata(server, server.metadata)
            checks += check_hints(deployment.infrastructure, server, server.hints)
            checks += placement.check(server) + check_devices(declarations, server)
        elif deployment.type_of(resource) in ATTACHMENT_TYPES:
            checks += check_attachment(declarations, resource)
        elif resource.label in remote:
            reason = f"Heat does not list what a remote stack holds; verify {resource.physical_id} in its own region"
            checks.append(Subject(resource.label, "metadata").unverifiable(reason))
        return checks

    checks = [outcome for outcomes in concurrently(check, resources) for outcome in outcomes]
    for expectation in expectations:
        checks += check_expectation(declarations, servers, placement, expectation)
    position = {resource.label: index for index, resource in enumerate(deployment.resources)}
    checks.sort(key=lambda outcome: (position.get(outcome.resource, len(position)), KINDS.index(outcome.kind)))
    return Verdict(root, deployment.stack(root)["stack_status"], checks, request, resources, remote)
