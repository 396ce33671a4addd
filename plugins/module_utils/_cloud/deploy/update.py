"""Updating a stack, such that neither the update nor its rollback can take a protected resource."""

from __future__ import annotations

import time
import uuid
from collections.abc import Generator, Iterator
from dataclasses import replace

from ..._spelling import option
from ..client.errors import CloudError, ConflictError, UnavailableError
from ..client.service import RETRY_PAUSES, Json
from ..content.bundle import Bundle
from ..content.comparison import Differs, compare, visible_state
from ..content.restricted_actions import guarded, has_guards
from ..live.presentation import output_map
from ..live.progress import Marker, has_begun, has_moved, mark
from ..live.resources import listed
from ..live.waiting import await_start, is_busy, is_sound, settle
from ..options import tags_of
from .event_feed import OnEvent
from .forecast import has_scaled
from .operation import follow, overtaken
from .plan import Plan
from .result import Result


class UnconfirmedError(ConflictError):
    """Someone else updated the stack too, with input that may or may not be the same, such as a hidden value."""


def update(result: Result, on_event: OnEvent | None) -> Iterator[Result]:
    plan, heat = result.plan, result.plan.cloud.heat
    if not (plan.stack and plan.deployed and plan.wanted):
        return
    if has_moved(plan.stack, heat.show(plan.ref, outputs=False)) or has_scaled(plan):
        raise ConflictError(f'The stack "{plan.ref.name}" has changed since it was planned. Plan it again.')

    receipt = uuid.uuid4().hex if plan.deployed.is_complete else None
    request = plan.update_request(plan.guards, receipt)
    if not request["disable_rollback"]:
        result, danger = yield from _guard_rollback(result, plan.stack, plan.deployed)
        if danger:
            result = result.warning(f"Rollback is off for this one update, because {danger}.")
            request["disable_rollback"] = True
    yield result
    marker = _send(plan, result.stack or plan.stack, request, patch=plan.options.existing)
    yield (result := replace(result, changed=True))
    await_start(heat, marker, plan.cloud.deadline, "UPDATE")
    if plan.options.wait:
        result = yield from follow(result, plan.ref, "UPDATE", marker.event, on_event)
    else:
        yield (result := replace(result, stack=heat.show(plan.ref, outputs=False)))

    # The sources are read after the outputs, so if they are ours, then so were the outputs.
    after = result.stack or plan.stack
    landed = Bundle.deployed(heat, after)
    is_as_before = landed.receipt == plan.deployed.receipt and visible_state(landed) == visible_state(plan.deployed)
    if plan.options.wait or (landed.receipt != receipt and (is_sound(after) or not is_as_before)):
        _confirm(result, after, landed, receipt)
    elif landed.receipt != receipt:
        # Without convergence, Heat stores the new sources only as the update goes on.
        yield result.warning(
            f"Heat has begun an update, but does not show this input yet. {option('wait', True)} confirms it."
        )
    if plan.options.wait:
        is_new = output_map(after) != output_map(plan.stack) or visible_state(landed) != visible_state(plan.deployed)
        yield replace(result, changed=plan.is_needed or bool(result.changes) or is_new)


def _confirm(result: Result, stack: Json, landed: Bundle, receipt: str | None) -> None:
    """Of two updates at once, Heat accepts both, and silently drops or cancels one."""
    plan = result.plan
    difference = compare(landed, plan.wanted or plan.given, plan.given)
    if difference is Differs.CERTAINLY or plan.options.changes_tags(stack):
        raise overtaken(plan.ref)
    updates = sum(not event.path and event.status == "UPDATE_IN_PROGRESS" for event in result.events)
    was_joined = updates > 1 or (landed.is_complete and landed.receipt != receipt)
    if (difference and was_joined) or (plan.options.wait and is_busy(stack)):
        raise UnconfirmedError(str(overtaken(plan.ref)))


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
    if plan.is_half_done:
        return result, danger
    plan.preview().validate()
    tags = {"tags": ",".join(tags_of(stack))} if tags_of(stack) else {}
    try:
        marker = _send(plan, stack, guarded(Bundle({}), plan.guards).as_request() | tags, patch=True)
    except CloudError as error:
        if error.status != 400:
            raise
        return result, danger
    yield (result := replace(result, changed=True))
    await_start(plan.cloud.heat, marker, plan.cloud.deadline, "UPDATE")
    stack = settle(plan.cloud.heat, plan.ref, plan.cloud.deadline)
    return replace(result, stack=stack), None if is_sound(stack) else danger


def _send(plan: Plan, stack: Json, request: Json, *, patch: bool) -> Marker:
    heat, deadline = plan.cloud.heat, plan.cloud.deadline
    marker = mark(heat, stack)
    for pause in RETRY_PAUSES:
        try:
            heat.update(plan.ref, request, patch)
            break
        except UnavailableError:
            time.sleep(min(pause, deadline.remaining))
            if has_begun(heat, marker, "UPDATE"):
                break
            if pause == RETRY_PAUSES[-1] or not deadline.remaining:
                raise
    return marker
