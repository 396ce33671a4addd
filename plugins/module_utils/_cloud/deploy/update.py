"""Updating a stack, if it needs it and if that is safe."""

from __future__ import annotations

import time
from collections.abc import Sequence
from functools import partial

from ..._errors import AnnealError
from ..client.errors import CloudError, UnavailableError
from ..client.heat import StackRef
from ..client.service import RETRY_PAUSES, Json
from ..content.bundle import Bundle
from ..content.comparison import Difference, compare, visible_state
from ..content.restricted_actions import guarded, has_guards
from ..live.history import has_begun, last_event
from ..live.presentation import output_map
from ..live.resources import Resource, ResourcePath, label, listed, walk
from ..live.waiting import await_start, is_sound, settle
from ..options import tags_of
from ..plan.changes import Change
from ..plan.definitions import Schemas
from ..plan.planner import Planner
from ..plan.preview import Preview
from ..plan.protection import Protection
from ..plan.remote import with_remote
from ..plan.worlds import Today
from .run import Run


class Update:
    def __init__(self, run: Run, stack: Json, deployed: Bundle, given: Bundle) -> None:
        self._run, self._stack, self._ref = run, stack, StackRef.of(stack)
        self._patch = run.options.existing
        self._deployed, self._given = deployed, given
        self._wanted = deployed.patched(given) if self._patch else given
        is_reconfigured = run.options.changes_settings(stack)
        self.difference = Difference.CERTAIN if is_reconfigured else compare(deployed, self._wanted, given)

    def apply(self) -> None:
        run = self._run
        is_needed = self.difference is Difference.CERTAIN or not is_sound(self._stack)
        if not is_needed and not self.difference and not run.options.converge:
            return
        if self._stack["stack_status"] == "SUSPEND_COMPLETE":
            raise AnnealError(f'The stack "{self._ref.name}" is suspended, so Heat cannot update it. Resume it first.')
        run.sources = (self._deployed, self._wanted)
        resources = walk(run.heat, self._ref)
        preview = Preview(run.heat, self._ref, resources, self._request(()), self._patch)
        planner, protection = self._plan(resources, preview)
        if run.options.converge and (missed := _out_of_reach(resources)):
            run.warnings.append(
                f"Heat may not look for drift in {listed(missed)}. Unless the cloud sets observe_on_update, converge "
                "reaches only resources that depend on no other. Check the rest with anneal.heat.stack_verify."
            )
        if run.check_mode:
            run.changed = is_needed or any(change.is_certain or change.also_updated for change in run.changes)
            self._warn_of_doubts()
            return

        was_changed = run.changed
        marker = self._start(self._guarded_request(planner, protection, preview), self._patch)
        if not run.options.wait:
            run.stack = run.heat.show(self._ref, outputs=False)
            return
        (after,) = run.follow(self._ref, "UPDATE", marker, resources, partial(run.heat.show, self._ref))
        run.stack = after
        updates = sum(not event.path and event.status == "UPDATE_IN_PROGRESS" for event in run.events)
        if updates > 1 and compare(Bundle.deployed(run.heat, after), self._wanted, self._given) is Difference.CERTAIN:
            raise run.overtaken()
        run.changed = was_changed or is_needed or bool(run.changes) or self._shows_a_change(after)

    def _plan(self, live: Sequence[Resource], preview: Preview) -> tuple[Planner, Protection]:
        """Work out the changes, and refuse those that are not allowed."""
        run = self._run
        resources = with_remote(live, self._deployed if self._deployed.is_complete else self._wanted)
        today = Today(run.heat, self._stack, resources)
        has_failed = self._stack["stack_status"].endswith("_FAILED")
        planner = Planner(today, preview, Schemas(run.heat), self._deployed, self._wanted, has_failed=has_failed)
        protection = Protection(
            run.options.protect, resources, {each.path: planner.type_of(each) for each in resources}
        )
        run.warnings += [
            f'protect: "{pattern}" matches nothing in this stack.' for pattern in sorted(protection.unused)
        ]

        if run.check_mode:
            preview.validate()
        settled: dict[ResourcePath, Change | None] = {}
        run.changes = planner.changes()
        # What the preview settles for one resource may settle those that refer to it.
        while run.check_mode or protection.in_doubt(run.changes):
            if not (more := preview.settle([change for change in run.changes if change.path not in settled])):
                break
            settled |= more
            run.changes = planner.changes(settled)
        can_guard = not protection.in_doubt(run.changes) or run.capabilities.restricts_actions
        protection.check(run.changes, can_guard=can_guard)
        return planner, protection

    def _request(self, guards: Sequence[ResourcePath]) -> Json:
        bundle = guarded(self._given, guards, self._deployed if self._patch else None)
        return bundle.as_request() | self._run.options.settings(self._stack)

    def _guarded_request(self, planner: Planner, protection: Protection, preview: Preview) -> Json:
        """The request, such that neither the update nor its rollback can take a protected resource."""
        # All are guarded, not only those in doubt: Heat has reasons of its own, such as a new image with an old name.
        guards = protection.guards if protection.paths and self._run.capabilities.restricts_actions else ()
        request = self._request(guards)
        if request["disable_rollback"]:
            return request
        if members := [label(path) for path in planner.lost_on_going_back() if path in protection.holders]:
            danger = f"going back would resize a scaling group, and could delete {listed(members)}"
        elif has_guards(self._deployed, guards) or self._send_guards(guards, preview):
            return request
        else:
            danger = "the stack is failed or its old input invalid, so going back could replace what protect holds"
        self._run.warnings.append(f"Rollback is off for this one update, because {danger}.")
        return request | {"disable_rollback": True}

    def _send_guards(self, guards: Sequence[ResourcePath], preview: Preview) -> bool:
        """Heat rolls back under the environment that the stack had before. False if that cannot be given guards."""
        # Any update of a failed stack would carry out the rest of its stored template.
        if not self._stack["stack_status"].endswith("_COMPLETE"):
            return False
        preview.validate()
        tags = {"tags": ",".join(tags_of(self._stack))} if tags_of(self._stack) else {}
        try:
            self._start(guarded(Bundle({}), guards).as_request() | tags, patch=True)
        except CloudError as error:
            if error.status != 400:
                raise
            return False
        return is_sound(settle(self._run.heat, self._ref, self._run.deadline))

    def _start(self, request: Json, patch: bool) -> str | None:
        """Have Heat begin an update. Gives the marker of the last event before it."""
        run = self._run
        marker = last_event(run.heat, self._ref)
        self._send(request, patch, marker)
        run.changed = True
        await_start(run.heat, self._ref, run.deadline, marker, "UPDATE")
        return marker

    def _send(self, request: Json, patch: bool, marker: str | None) -> None:
        run = self._run
        for pause in RETRY_PAUSES:
            try:
                return run.heat.update(self._ref, request, patch)
            except UnavailableError:
                time.sleep(min(pause, run.deadline.remaining))
                if has_begun(run.heat, self._ref, marker, "UPDATE"):
                    return None
                if pause == RETRY_PAUSES[-1] or not run.deadline.remaining:
                    raise
        return None

    def _shows_a_change(self, after: Json) -> bool:
        """Whether an update that touched no resource left anything different that can be seen."""
        if output_map(after) != output_map(self._stack):
            return True
        return visible_state(Bundle.deployed(self._run.heat, after)) != visible_state(self._deployed)

    def _warn_of_doubts(self) -> None:
        run = self._run
        if doubtful := [label(change.path) for change in run.changes if not change.is_certain]:
            run.warnings.append(f"Only a real run can tell what happens to {listed(doubtful)}; see plan.uncertain.")
        if run.options.converge:
            run.warnings.append("Check mode cannot see drift: Heat looks for it only during a real update.")


def _out_of_reach(resources: Sequence[Resource]) -> list[str]:
    """Heat does not store `converge`, and so loses it when it goes on from one resource to those that need it."""
    dependents = {(*resource.path[:-1], name) for resource in resources for name in resource.required_by}
    return [resource.label for resource in resources if resource.path in dependents]
