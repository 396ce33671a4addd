"""Verifying a stack: every check, repeated until they pass or the time is up."""

from __future__ import annotations

import time
from collections import Counter
from collections.abc import Callable, Mapping, Sequence
from functools import partial
from typing import Any, NamedTuple

from ..._errors import AnnealError, UsageError
from ..._spelling import option
from ..client.concurrency import concurrently, together
from ..client.connection import Cloud
from ..client.deadline import Deadline
from ..client.errors import NotFoundError
from ..client.heat import StackRef
from ..live.deployed import DeployedResource
from ..live.deployment import Deployment, locate
from ..live.progress import last_change_failed
from ..live.resources import LiveResource, innermost, listed
from ..secrets.ancestry import has_maker
from ..secrets.masking import Secrets
from .check import MISMATCH, OK, UNVERIFIABLE, Check, Subject
from .drift import check_drift, read_ahead
from .expectations import Expectation, check_expectation, read_expectations
from .hints import check_hints
from .launch_configuration import check_launch_configuration
from .metadata import check_metadata
from .nested_stack import check_nested_stack
from .options import KINDS
from .placement import Placement
from .repairs import with_repair
from .resource_metadata import check_resource_metadata
from .servers import Server, declared_server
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
    kinds: Sequence[str] = KINDS


class Coverage(NamedTuple):
    """Groups and nested stacks are not counted, but what they hold is."""

    #: The number of resources that were compared with the service that holds them.
    checked: int = 0
    #: The number of the others, by type.
    unchecked: Mapping[str, int] = {}


class Verdict(NamedTuple):
    stack: StackRef
    status: str
    checks: list[Check]
    request: Request
    #: Those that the templates declare.
    resources: Sequence[LiveResource] = ()
    #: The paths of the remote stacks among them.
    remote: Sequence[str] = ()
    coverage: Coverage = Coverage()
    #: Its last create or update failed, whatever the status of a later check or resume says.
    has_failed: bool = False

    def with_status(self, status: str) -> list[Check]:
        return [check for check in self.checks if check.status == status]

    @property
    def state_problem(self) -> str | None:
        """Checks that pass prove little about a stack that is not what its template says yet."""
        if self.status.endswith("_IN_PROGRESS"):
            return f"The stack is still {self.status}. Raise {option('timeout')}."
        if self.status.startswith("DELETE_"):
            return f"The stack is {self.status}."
        # Heat's reasons are not quoted, since they may repeat a hidden value.
        advice = f'"openstack stack failures list {self.stack.name}" gives the reasons.'
        if self.status == "ROLLBACK_COMPLETE":
            return f"The stack is {self.status}: its last create or update failed and was undone. {advice}"
        # Scaling leaves the status of the stacks above the group as it was.
        failed, busy = self._innermost("_FAILED"), self._innermost("_IN_PROGRESS")
        if failed or self.status.endswith("_FAILED"):
            return f"The stack is {self.status}{f', with {failed}' if failed else ''}. {advice}"
        if self.has_failed:
            return f"The stack is {self.status}, but its last create or update failed. {advice}"
        return f"The stack is {self.status}, with {busy}. Raise {option('timeout')}." if busy else None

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
    if not request.kinds or not set(request.kinds) <= set(KINDS):
        raise UsageError(f"Give {option('kinds')} one or more of {', '.join(KINDS)}.")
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
                advice = f"Verify it again, and set {option('timeout')}."
                raise AnnealError(f'The stack "{root.name}" changed while it was read: {error} {advice}') from None
        time.sleep(min(_SECONDS_BETWEEN_LOOKS, deadline.remaining))


def _look(cloud: Cloud, root: StackRef, request: Request, expectations: Sequence[Expectation]) -> Verdict:
    deployment = Deployment.read(cloud, root, request.parameters, request.secret_parameters)
    stack = deployment.show(root)
    if has_maker(cloud.heat, deployment.show(deployment.top.ref)):
        deployment.secret_names = {*deployment.secret_names, *deployment.top.template.parameters}
    resources = deployment.resources()
    servers: list[Server]
    servers, _nothing = together(
        partial(concurrently, declared_server, [each for each in resources if each.is_server]),
        partial(read_ahead, resources, request.kinds),
    )
    by_resource = {server.resource: server for server in servers}
    placement = Placement(deployment.infrastructure, servers)
    results = concurrently(lambda each: _check(each, by_resource.get(each), placement, request.kinds), resources)
    # Nothing tells what the caller's expectations were made from, or what someone put in place of a declared value.
    secrets = Secrets(request.secret_parameters.values())
    checks = [check.without(secrets) if check.status == MISMATCH else check for found in results for check in found]
    for expectation in expectations:
        checks += [check.without(secrets) for check in check_expectation(resources, servers, placement, expectation)]
    by_label = {each.label: each for each in resources}
    position = {label: index for index, label in enumerate(by_label)}
    checks.sort(key=lambda check: (position.get(check.resource, len(position)), KINDS.index(check.kind)))
    return Verdict(
        root,
        stack["stack_status"],
        [with_repair(check, by_label.get(check.resource)) for check in checks],
        request,
        [each for each in deployment.listed if each.label in by_label],
        [each.label for each in resources if each.is_remote],
        _coverage(resources, checks),
        bool(last_change_failed(cloud.heat, stack)),
    )


def _check(
    resource: DeployedResource, server: Server | None, placement: Placement, kinds: Sequence[str]
) -> list[Check]:
    """A kind that is not wanted is not run, so it sends no request."""
    if "exists" in kinds and (gone := check_nested_stack(resource)):
        return gone
    checks = check_drift(resource, kinds)
    if "resource_metadata" in kinds:
        checks += check_resource_metadata(resource)
    if server:
        of_server: dict[str, Callable[[], list[Check]]] = {
            "properties": partial(check_launch_configuration, resource),
            "metadata": partial(check_metadata, server, server.metadata),
            "hints": partial(check_hints, server, server.hints),
            "placement": partial(placement.check, server),
            "volume": partial(check_devices, server),
        }
        checks += [check for kind, run in of_server.items() if kind in kinds for check in run()]
    elif resource.type in ATTACHMENT_TYPES and "volume" in kinds:
        checks += check_attachment(resource)
    elif resource.is_remote and (stack_id := resource.live.physical_id):
        reason = f"Heat does not list what a remote stack holds; verify {stack_id} in its own region"
        checks.append(Subject(resource.label, "metadata" if "metadata" in kinds else kinds[0]).unverifiable(reason))
    return checks


def _coverage(resources: Sequence[DeployedResource], checks: Sequence[Check]) -> Coverage:
    checked = {each.resource for each in checks if each.status != UNVERIFIABLE and each.kind != "resource_metadata"}
    leaves = [each for each in resources if not each.live.nested]
    unchecked = Counter(each.type for each in leaves if each.label not in checked)
    return Coverage(len(leaves) - unchecked.total(), dict(sorted(unchecked.items())))
