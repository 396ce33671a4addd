"""One run of the stack module: what it works with, and what it has found so far."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any

from ..._errors import AnnealError
from ..._findings import Finding
from ..client.capabilities import Capabilities
from ..client.concurrency import together
from ..client.connection import Cloud, connect
from ..client.deadline import Deadline
from ..client.errors import NotFoundError
from ..client.heat import Heat, StackRef
from ..client.service import Json
from ..content.bundle import Bundle
from ..content.diff import diff
from ..content.hidden import hidden_names
from ..content.restricted_actions import RESTRICTED
from ..live.history import Event, events_since, failures, of_action, trace
from ..live.presentation import output_map, present
from ..live.resources import Resource, label, walk
from ..live.waiting import DELETED, is_sound, settle
from ..options import StackOptions
from ..plan.changes import ACTIONS, Change, as_plan, observed
from ..plan.protection import HOW_TO_ALLOW
from ..secrets.exposure import Exposure
from ..secrets.hidden_values import hidden_values
from ..secrets.masking import Secrets


@dataclass
class Run:
    options: StackOptions
    connection: Json
    deadline: Deadline
    check_mode: bool = False
    diff_mode: bool = False

    changed: bool = False
    stack: Json | None = None
    changes: Sequence[Change] = ()
    events: list[Event] = field(default_factory=list)
    failures: Sequence[Event] = ()
    #: Why the task fails, if it does.
    error: str | None = None
    converted: bool = False
    findings: Sequence[Finding] = ()
    warnings: list[str] = field(default_factory=list)
    #: The stack's sources before and after, once they are known to differ.
    sources: tuple[Bundle | None, Bundle | None] = (None, None)

    secrets: Secrets = field(default_factory=Secrets)
    hidden: set[str] = field(default_factory=set)
    hidden_outputs: set[str] = field(default_factory=set)

    @cached_property
    def cloud(self) -> Cloud:
        return connect(self.connection, self.deadline)

    @cached_property
    def capabilities(self) -> Capabilities:
        return Capabilities(self.cloud)

    @property
    def heat(self) -> Heat:
        return self.cloud.heat

    @property
    def is_as_asked(self) -> bool:
        """Whether the run leaves a stack that is what the task asks for."""
        is_pending = not self.options.wait or (self.check_mode and self.changed)
        return self.options.state == "present" and not self.error and not is_pending

    def learn_secrets(self, bundle: Bundle) -> None:
        self.hidden |= hidden_names(bundle) | set(self.options.secret_parameters)
        self.secrets.add(hidden_values(bundle, also=self.hidden))
        if self.hidden:
            self.hidden_outputs |= Exposure(bundle, self.options.secret_parameters).outputs

    def follow(
        self, ref: StackRef, action: str, marker: str | None, before: Sequence[Resource], *reads: Callable[[], Any]
    ) -> list[Any]:
        """Wait for an action that Heat has begun, and record what it did. Raises its cause if it failed.

        Gives the results of `reads`, which are sent once the action has ended.
        """
        self.stack = stack = settle(self.heat, ref, self.deadline)
        return together(lambda: self._record(stack, action, marker, before), *reads)[1:]

    def _record(self, stack: Json, action: str, marker: str | None, before: Sequence[Resource]) -> None:
        ref = StackRef.of(stack)
        is_gone = stack["stack_status"] == DELETED
        if is_gone and action != "DELETE":
            raise AnnealError(f'The stack "{ref.name}" was deleted by someone else before it was ready.')
        after = [] if is_gone else walk(self.heat, ref)
        try:
            # Heat finds nested events through the stack's resources, and no event at all if there are none.
            events = of_action(action, events_since(self.heat, ref, marker, [*before, *after] if after else ()))
        except NotFoundError:
            # Heat may purge a stack as soon as it is deleted.
            events = []
        self.events += events
        expected, self.changes = self.changes, observed(before, after, events, self.changes)
        if _has_failed(stack, action):
            self.failures = failures(events) or [trace(Event("", (), stack["stack_status"], _reason(stack)))]
            raise AnnealError(_explain(self.failures, stack, expected, before))

    def result(self) -> Json:
        """The result of the task. A failure is part of it, along with what had happened by then."""
        stack = self.stack and present(self.stack, self.secrets, self.hidden, self.hidden_outputs)
        result = {
            "changed": self.changed,
            "stack": stack,
            "outputs": output_map(stack or {}),
            "plan": as_plan(self.changes),
            "failures": [event.as_result(self.secrets) for event in self.failures],
            "events": [event.as_result(self.secrets) for event in self.events],
            "converted": self.converted,
            "findings": [each._replace(message=self.secrets.mask(each.message))._asdict() for each in self.findings],
            "warnings": self.secrets.mask(list(dict.fromkeys(self.warnings))),
        }
        if self.error:
            result |= {"failed": True, "msg": self.secrets.mask(self.error)}
        return result | ({"diff": self._diff()} if self.diff_mode else {})

    def overtaken(self) -> AnnealError:
        return AnnealError(
            f'Someone else updated the stack "{self.options.name}" meanwhile, so it is not what this task asked for. '
            "Run the task again."
        )

    def _diff(self) -> list[Json]:
        if not self.changed and not self.changes:
            return []
        plan = as_plan(self.changes)
        lines = [f"{action} {entry['resource']} ({entry['type']})\n" for action in ACTIONS for entry in plan[action]]
        return diff(*self.sources, self.hidden, self.secrets) + ([{"prepared": "".join(lines)}] if lines else [])


def _reason(stack: Json) -> str:
    return stack["stack_status_reason"] or "Heat gives no reason"


def _has_failed(stack: Json, action: str) -> bool:
    if action == "DELETE":
        return bool(stack["stack_status"] != DELETED)
    return not is_sound(stack)


def _explain(causes: Sequence[Event], stack: Json, expected: Sequence[Change], before: Sequence[Resource]) -> str:
    first = causes[0]
    sentences = [": ".join(filter(None, (label(first.path), first.reason.strip().rstrip(".")))) + "."]
    if RESTRICTED in first.reason:
        suspects = [name for change in expected if change.path == first.path for name in change.properties]
        cause = f" The likely cause is a change to {' or '.join(suspects)}." if suspects else ""
        sentences.append(f"The update would have replaced it, so Heat stopped and left it as it is.{cause}")
        if failed := next((each for each in before if each.path == first.path and "FAILED" in each.status), None):
            sentences.append(
                f"Heat replaces it because it is {failed.status}. If it works, clear that status: run "
                f'"openstack stack resource mark unhealthy {failed.stack.id} {failed.name}", then again with --reset.'
            )
        sentences.append(HOW_TO_ALLOW)
    if len(causes) > 1:
        sentences.append(f"{len(causes) - 1} more failed or were cancelled; see failures.")
    return " ".join([*sentences, f'The stack "{stack["stack_name"]}" is {stack["stack_status"]}.'])
