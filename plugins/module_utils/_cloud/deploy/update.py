"""Updating a stack, such that neither the update nor its rollback can take a protected resource."""

from __future__ import annotations

import time
from collections.abc import Generator, Iterator
from dataclasses import replace

from ..._spelling import option
from ..client.errors import CloudError, ConflictError, UnavailableError
from ..client.service import RETRY_PAUSES, Json
from ..content.bundle import Bundle
from ..content.comparison import Difference, compare, visible_state
from ..content.restricted_actions import guarded, has_guards
from ..live.history import has_begun, last_event
from ..live.presentation import output_map
from ..live.resources import listed
from ..live.waiting import await_start, is_sound, settle
from ..options import tags_of
from .operation import OnEvent, follow, overtaken
from .plan import Plan
from .result import Result


def update(result: Result, on_event: OnEvent | None) -> Iterator[Result]:
    plan, heat = result.plan, result.plan.cloud.heat
    if not (plan.stack and plan.deployed and plan.wanted):
        return
    now = heat.show(plan.ref, outputs=False)
    if any(now[key] != plan.stack[key] for key in ("stack_status", "updated_time")):
        raise ConflictError(f'The stack "{plan.ref.name}" has changed since it was planned. Plan it again.')

    request = plan.update_request(plan.guards)
    if not request["disable_rollback"]:
        result, danger = yield from _guard_rollback(result, plan.stack, plan.deployed)
        if danger:
            result = result.warning(f"Rollback is off for this one update, because {danger}.")
            request["disable_rollback"] = True
    yield result
    marker = _send(plan, request, patch=plan.options.existing)
    yield (result := replace(result, changed=True))
    await_start(heat, plan.ref, plan.cloud.deadline, marker, "UPDATE")
    if not plan.options.wait:
        yield replace(result, stack=heat.show(plan.ref, outputs=False))
        return

    result = yield from follow(result, plan.ref, "UPDATE", marker, on_event)
    after = result.stack or plan.stack
    landed = Bundle.deployed(heat, after)
    if compare(landed, plan.wanted, plan.given) is Difference.CERTAIN:
        raise overtaken(plan.ref)
    is_different = output_map(after) != output_map(plan.stack) or visible_state(landed) != visible_state(plan.deployed)
    yield replace(result, changed=plan.is_needed or bool(result.changes) or is_different)


def _guard_rollback(
    result: Result, stack: Json, deployed: Bundle
) -> Generator[Result, None, tuple[Result, str | None]]:
    """Heat rolls back under the environment that the stack had before, so that needs the guards too.

    Returns why a rollback is not safe, if it is not.
    """
    plan = result.plan
    if plan.rollback_losses:
        return result, f"going back could delete or erase {listed(list(plan.rollback_losses))}"
    if has_guards(deployed, plan.guards):
        return result, None
    danger = f"the stack is failed or its old input invalid, so going back could replace what {option('protect')} holds"
    # Any update of a failed stack would carry out the rest of its stored template.
    if not stack["stack_status"].endswith("_COMPLETE"):
        return result, danger
    plan.preview().validate()
    tags = {"tags": ",".join(tags_of(stack))} if tags_of(stack) else {}
    try:
        marker = _send(plan, guarded(Bundle({}), plan.guards).as_request() | tags, patch=True)
    except CloudError as error:
        if error.status != 400:
            raise
        return result, danger
    yield (result := replace(result, changed=True))
    await_start(plan.cloud.heat, plan.ref, plan.cloud.deadline, marker, "UPDATE")
    return result, None if is_sound(settle(plan.cloud.heat, plan.ref, plan.cloud.deadline)) else danger


def _send(plan: Plan, request: Json, *, patch: bool) -> str | None:
    """Gives the marker of the last event before the update."""
    heat, deadline = plan.cloud.heat, plan.cloud.deadline
    marker = last_event(heat, plan.ref)
    for pause in RETRY_PAUSES:
        try:
            heat.update(plan.ref, request, patch)
            break
        except UnavailableError:
            time.sleep(min(pause, deadline.remaining))
            if has_begun(heat, plan.ref, marker, "UPDATE"):
                break
            if pause == RETRY_PAUSES[-1] or not deadline.remaining:
                raise
    return marker
