"""Sending a signal and waiting for all its effects."""

from __future__ import annotations

from collections.abc import Mapping
from difflib import get_close_matches
from typing import Any, NamedTuple

from ..._errors import AnnealError
from ..client.concurrency import concurrently
from ..client.connection import Cloud
from ..client.deadline import Deadline
from ..client.errors import CloudError
from ..client.heat import StackRef
from ..client.service import Json
from ..live.deployed import DeployedResource
from ..live.deployment import Deployment, locate
from ..live.resources import listed
from ..secrets.ancestry import read_discretion
from ..secrets.masking import Secrets
from ..verify.check import MISMATCH, UNVERIFIABLE, Check
from ..verify.resource_metadata import check_resource_metadata
from .scaling import POLICY_TYPES, Forecast, forecast, scaled_group
from .traces import ScalingState, cloud_time, event_ids, scaling_state, send_signal

#: How long to watch for an effect that may or may not come, and for one that must.
_DOUBT_SECONDS = 10
_START_SECONDS = 120
_BAD_REQUEST = 400
_SEE_LOG = "Heat reports the cause only in its engine's log. Check that a new member's definition is still valid."


class Signal(NamedTuple):
    name: str
    resource: str
    data: Json | None = None
    parameters: Mapping[str, Any] = {}
    secret_parameters: Mapping[str, Any] = {}
    timeout: float = 600
    wait: bool = True
    check_mode: bool = False


class Signaller:
    def __init__(self, cloud: Cloud, signal: Signal) -> None:
        self._cloud, self._heat, self._signal = cloud, cloud.heat, signal
        self._deadline = Deadline(signal.timeout)
        self._root = locate(cloud, signal.name)
        self._target = self._look()
        self.warnings: list[str] = []

    def run(self) -> dict[str, Any]:
        """The result of the task."""
        is_policy = self._target.type in POLICY_TYPES
        # A signal that clears a hook goes to Heat's engine, not to the resource.
        clears_hook = "unset_hook" in (self._signal.data or {})
        result = self._scale() if is_policy and not clears_hook else self._notify(clears_hook)
        return {"resource": self._target.label, "refreshed": [], **result}

    def _notify(self, clears_hook: bool) -> dict[str, Any]:
        label, status = self._target.label, self._target.live.status
        is_deployment = self._target.type.endswith("Deployment")
        if is_deployment and not clears_hook and not status.endswith("_IN_PROGRESS"):
            # Heat would record an event, and drop the data.
            raise AnnealError(
                f'"{label}" is {status}, and a software deployment takes a signal only while it is in progress. '
                "Signal it while a create or an update of the stack waits for it."
            )
        if self._signal.check_mode:
            return {"changed": True, "msg": f"{label} would be signalled."}
        result = {"changed": True, "msg": f"Signalled {label}."}
        earlier = event_ids(self._heat, self._target.live)
        served = self._served_metadata()
        self._send()
        if not self._signal.wait:
            return result
        if not any(
            event_ids(self._heat, self._target.live) - earlier for _poll in self._within(_START_SECONDS).polls()
        ):
            advice = "Check that the data is what this type of resource takes."
            raise AnnealError(f'Heat accepted the signal, but "{self._target.label}" did not act on it. {advice}')
        # Heat refreshes nothing after a hook or a software deployment.
        if clears_hook or is_deployment:
            return result
        return result | {"refreshed": self._await_refresh(served, may_be_hidden=False)}

    def _scale(self) -> dict[str, Any]:
        group = scaled_group(self._target)
        members = group.live.nested or group.live.stack
        state = scaling_state(self._heat, group.live, members)
        if state.is_busy and self._signal.wait and not self._signal.check_mode:
            # Heat drops a signal to a group that is scaling.
            state = self._await_rest(group, members)
            self._target = self._look()
            group = scaled_group(self._target)
        size = len(group.working_members())
        expected = forecast(self._target, group, size, state, cloud_time(self._heat, members))
        undecided = {"changed": True, "group": group.label, "size_before": size}
        if self._signal.check_mode and expected.scales is None:
            return undecided | {"msg": f"{group.label} may scale. Only the signal itself can tell."}
        if self._signal.check_mode:
            return _scaled(group, size, expected.size, expected.reason, predicted=True)
        served = self._served_metadata()
        self._send()
        if not self._signal.wait and expected.scales is not False:
            return undecided | {"msg": f"Signalled {self._target.label}."}
        if not self._await_scaling(group, members, state, expected):
            return _scaled(group, size, size, expected.reason)
        new_size = len(scaled_group(self._look()).working_members())
        refreshed = self._await_refresh(served, may_be_hidden=True)
        return _scaled(group, size, new_size, "another signal undid it") | {"refreshed": refreshed}

    def _send(self) -> None:
        try:
            send_signal(self._heat, self._target.live, self._signal.data)
        except CloudError as error:
            if error.status != _BAD_REQUEST:
                raise
            target = f'"{self._target.label}" ({self._target.live.type}, {self._target.live.status})'
            reason = self._discreet(self._target, str(error)).rstrip(".")
            advice = "Signal a scaling policy, a wait condition handle or a software deployment, or clear a hook."
            raise AnnealError(f"Heat refused the signal to {target}: {reason}. {advice}") from None

    def _await_scaling(
        self, group: DeployedResource, members: StackRef, before: ScalingState, expected: Forecast
    ) -> bool:
        """Whether the group scaled."""
        if expected.scales is False:
            return False
        start = self._within(_START_SECONDS if expected.scales else _DOUBT_SECONDS)
        if all(scaling_state(self._heat, group.live, members) == before for _poll in start.polls()):
            if not expected.scales and self._deadline.remaining:
                return False
            raise AnnealError(f'Heat accepted the signal, but "{group.label}" has not begun to scale. {_SEE_LOG}')
        state = self._await_rest(group, members)
        if state.status.endswith("_FAILED") or state.status.startswith("ROLLBACK_"):
            raise AnnealError(f'Scaling "{group.label}" failed: {self._discreet(group, state.reason)}')
        if state.updated == before.updated and state.cooldown_end == before.cooldown_end:
            raise AnnealError(f'Heat began to scale "{group.label}" and gave up. {_SEE_LOG}')
        return True

    def _await_rest(self, group: DeployedResource, members: StackRef) -> ScalingState:
        for _poll in self._deadline.polls():
            if not (state := scaling_state(self._heat, group.live, members)).is_busy:
                return state
        raise AnnealError(f'"{group.label}" is still scaling after {self._signal.timeout} s. Raise the timeout.')

    def _await_refresh(self, served: dict[str, Json], may_be_hidden: bool) -> list[str]:
        """Wait until Heat serves current metadata. Gives the resources whose metadata changed."""
        doubt = self._within(_DOUBT_SECONDS if may_be_hidden else 0)
        for _poll in self._deadline.polls():
            target = self._look()
            dependents = _dependents(target)
            checks = _metadata_checks(dependents)
            changed = [item.label for item in dependents if item.served_metadata() != served.get(item.label)]
            stale = [check for check in checks if check.status == MISMATCH]
            # Where the new value cannot be worked out, a change is the only sign of the refresh.
            unsure = any(check.status == UNVERIFIABLE and check.resource not in changed for check in checks)
            if not stale and not (unsure and doubt.remaining):
                self._warn_of_unrefreshed(target, dependents)
                return changed
        problems = listed([f"{check.resource}: {self._masked(check.message)}" for check in stale], "; ")
        raise AnnealError(f"The signal took effect, but Heat did not refresh the metadata in time. {problems}")

    def _warn_of_unrefreshed(self, target: DeployedResource, refreshed: list[DeployedResource]) -> None:
        stacks = [target.stack]
        while stacks[0].ref != self._root and (owner := stacks[0].owner):
            stacks.insert(0, owner.stack)
        others = [item for stack in stacks for item in stack.resources.values() if item not in refreshed]
        if stale := [check.resource for check in _metadata_checks(others) if check.status == MISMATCH]:
            self.warnings.append(f"The metadata of {listed(stale)} is stale, and Heat does not refresh it on a signal.")

    def _served_metadata(self) -> dict[str, Json]:
        return dict(concurrently(lambda item: (item.label, item.served_metadata()), _dependents(self._target)))

    def _look(self) -> DeployedResource:
        """The resource to signal, in the stack as it is now."""
        signal = self._signal
        return _find(
            Deployment.read(self._cloud, self._root, signal.parameters, signal.secret_parameters), signal.resource
        )

    def _discreet(self, resource: DeployedResource, reason: str) -> str:
        """Heat's reasons may quote hidden values."""
        discretion = read_discretion(self._heat, resource.deployment.show(self._root))
        return self._masked(discretion.reason(resource.path[len(resource.deployment.start) :], reason, is_old=True))

    def _masked(self, text: str) -> str:
        return str(Secrets(self._signal.secret_parameters.values()).mask(text))

    def _within(self, seconds: float) -> Deadline:
        return Deadline(min(seconds, self._deadline.remaining))


def _find(deployment: Deployment, wanted: str) -> DeployedResource:
    """By its path or, where that is unambiguous, by its name."""
    found = [item for item in deployment.listed if item.label == wanted]
    found = found or [item for item in deployment.listed if item.name == wanted]
    if len(found) == 1 and (resource := deployment.find(found[0])):
        return resource
    if len(found) > 1:
        raise AnnealError(f'Several resources are called "{wanted}". Give one of {listed([i.label for i in found])}.')
    labels = [item.label for item in deployment.listed]
    known = listed(get_close_matches(wanted, labels) or labels) or "none"
    raise AnnealError(f'The stack "{deployment.root.name}" has no resource "{wanted}". It has {known}.')


def _dependents(target: DeployedResource) -> list[DeployedResource]:
    """Heat refreshes servers and template resources, and only in the stack that was signalled."""
    siblings = [item for item in target.stack.resources.values() if item is not target]
    return [item for item in siblings if item.has_setting("metadata") and (item.is_server or item.is_template)]


def _metadata_checks(resources: list[DeployedResource]) -> list[Check]:
    return [check for checks in concurrently(check_resource_metadata, resources) for check in checks]


def _scaled(
    group: DeployedResource, before: int, after: int, reason: str, *, predicted: bool = False
) -> dict[str, Any]:
    changed = before != after
    scaled, did = ("would scale", "would do") if predicted else ("scaled", "did")
    message = f"{group.label} {scaled} from {before} to {after}." if changed else f"The signal {did} nothing: {reason}."
    return {"changed": changed, "group": group.label, "size_before": before, "size_after": after, "msg": message}
