"""What came of a plan, and the one place where that becomes data for a front end to show."""

from __future__ import annotations

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

from ..._errors import AnnealError
from ..._findings import messages
from ..._spelling import option
from ..client.service import Json
from ..live.history import Event
from ..live.presentation import present
from ..live.resources import label, listed
from ..plan.changes import Change, as_plan
from ..plan.text import plan_lines
from .diff import diff
from .plan import Plan
from .rejection import is_rejected

_NOT_GIVEN = re.compile(r"The Parameter \(.*\) was not provided")


@dataclass(frozen=True)
class Result:
    plan: Plan
    changed: bool = False
    stack: Json | None = None
    #: What was planned, until it is known what Heat did.
    changes: Sequence[Change] = ()
    events: Sequence[Event] = ()
    failures: Sequence[Event] = ()
    warnings: Sequence[str] = ()
    error: AnnealError | None = None

    @classmethod
    def before(cls, plan: Plan) -> Result:
        """Nothing has been sent yet."""
        stack = None if plan.options.state == "absent" else plan.stack
        return cls(plan, stack=stack, changes=plan.changes, warnings=plan.warnings, error=plan.error)

    @classmethod
    def predicted(cls, plan: Plan) -> Result:
        """What applying the plan is expected to come to."""
        result = cls.before(plan)
        if plan.error:
            return result
        changed = plan.is_needed or any(change.at_least for change in plan.changes)
        return replace(result, changed=changed).warning(*_doubts(plan) if plan.action == "update" else ())

    @property
    def can_be_verified(self) -> bool:
        return self.plan.options.state == "present" and self.plan.options.wait and not self.error

    def warning(self, *warnings: str) -> Result:
        return replace(self, warnings=[*self.warnings, *warnings])

    def after(self, earlier: Result) -> Result:
        """Together with an earlier attempt that someone else disturbed."""
        if not earlier.changed:
            return self
        changes = self.changes or earlier.changes
        return replace(
            self,
            changed=self.changed or earlier.plan.is_needed or bool(changes),
            changes=changes,
            events=[*earlier.events, *self.events],
        )

    def as_data(self, *, with_diff: bool = False, is_verbose: bool = False) -> Json:
        """With every secret masked. A failure is part of it, along with what had happened by then."""
        data: Json = {
            "changed": self.changed,
            "stack": self.stack and present(self.stack),
            "outputs": {},
            "plan": as_plan(self.changes),
            "failures": [event.as_result() for event in self.failures],
            "events": [event.as_result() for event in self.events],
            "converted": self.plan.is_converted,
            "findings": [finding._asdict() for finding in self.plan.findings],
            "warnings": list(dict.fromkeys(self.warnings)),
        }
        data = self.plan.discretion.result(data | ({"failed": True, "msg": self._message()} if self.error else {}))
        data["warnings"] += _broken_outputs(data["stack"]) if not self.error else ()
        return data | ({"diff": self._diff(data["plan"], is_verbose)} if with_diff else {})

    def _message(self) -> str:
        message = str(self.error)
        if not is_rejected(self.error):
            return f"{message.rstrip('.')}."
        advice = "" if self.changed else " Heat rejected the request, and nothing was changed."
        if _NOT_GIVEN.match(message):
            ways = f"{option('parameters')}, {option('secret_parameters')} or {option('environment')}"
            could_keep = self.plan.action == "update" and not self.plan.options.existing
            keep = f" {option('existing', True)} keeps the stack's values." if could_keep else ""
            advice += f" Give its value with {ways}.{keep}"
        reason = f"{self.plan.discretion.rejection(message).rstrip('.')}.{advice}"
        return "\n".join([reason, *messages(self.plan.findings, "error")])

    def _diff(self, changes: Json, is_verbose: bool) -> list[Json]:
        if not self.changed and not self.changes:
            return []
        plan, discretion = self.plan, self.plan.discretion
        before = None if plan.action == "recreate" else plan.deployed
        # For a creation or a deletion, that would be every line of every file.
        sources = diff(before, plan.wanted, discretion) if is_verbose or (before and plan.wanted) else []
        return [*sources, {"prepared": "".join(f"{line.text}\n" for line in plan_lines(changes))}]


def _broken_outputs(stack: Json | None) -> Iterator[str]:
    for output in stack["outputs"] if stack and not stack["status"].endswith("_IN_PROGRESS") else ():
        if reason := output.get("output_error"):
            yield f'Heat could not evaluate the output "{output["output_key"]}", so it has no value: {reason}'


def _doubts(plan: Plan) -> Iterator[str]:
    if doubtful := [label(change.path) for change in plan.changes if not change.is_certain]:
        yield f"Only a real run can tell what happens to {listed(doubtful)}, so the plan lists that as uncertain."
    if plan.options.converge:
        yield "A plan cannot show drift: Heat looks for it only during a real update."
