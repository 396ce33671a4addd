"""Following an operation that Heat has begun, to its end."""

from __future__ import annotations

from collections.abc import Generator, Sequence
from dataclasses import replace
from functools import partial

from ..._errors import AnnealError
from ..client.concurrency import together
from ..client.errors import NotFoundError
from ..client.heat import DELETED, StackRef
from ..live.history import Event, events_since, failures, of_action, trace
from ..live.progress import ended_badly
from ..live.resources import LiveResource, innermost, listed, walk
from ..live.waiting import is_busy, is_sound, settle
from ..plan.changes import observed
from .event_feed import EventFeed, OnEvent
from .explanation import explain
from .plan import Plan
from .result import Result


def follow(
    result: Result, ref: StackRef, action: str, marker: str | None, on_event: OnEvent | None
) -> Generator[Result, None, Result]:
    """Wait, and record what Heat did. Raises the cause if the operation failed."""
    plan, heat = result.plan, result.plan.cloud.heat
    before = () if action == "CREATE" else plan.resources
    read = partial(_read_outcome, plan, ref, action, marker, before)
    feed = EventFeed(on_event)
    stack = settle(heat, ref, plan.cloud.deadline, partial(feed.look, lambda: read(is_gone=False)[1]))
    is_gone = stack["stack_status"] == DELETED
    yield (result := replace(result, stack=None if is_gone else stack))
    if is_gone and action != "DELETE":
        raise AnnealError(f'The stack "{ref.name}" was deleted by someone else before it was ready.')

    has_failed = not is_gone if action == "DELETE" else not is_sound(stack)
    (after, events), shown = together(
        partial(read, is_gone=is_gone), lambda: result.stack if is_gone or has_failed else heat.show(ref)
    )
    feed.finish(events)
    expected = [change for change in plan.changes if action != "CREATE" or change.action == "added"]
    changes = observed(before, after, events, expected)
    yield (result := replace(result, stack=shown, changes=changes, events=[*result.events, *events]))
    # Someone's stack check may already have overwritten the status of a failure.
    own = [event.status for event in events if not event.path and not event.status.endswith("_IN_PROGRESS")]
    if has_failed or (action != "DELETE" and ended_badly(own)):
        reason = plan.discretion.reason((), stack["stack_status_reason"] or "Heat gives no reason", is_old=True)
        causes = failures(events) or [trace(Event("", (), stack["stack_status"], reason))]
        yield replace(result, failures=causes)
        raise AnnealError(explain(causes, stack, plan))
    if not is_busy(shown or stack) and (broken := innermost(after, "_FAILED")):
        named = listed([f"{resource.label} is {resource.status}" for resource in broken])
        raise AnnealError(
            f'{named}, and Heat did not repair that although the stack "{ref.name}" is {stack["stack_status"]}. '
            "Change something in the definition of the resource, or of the group that holds it."
        )
    return result


def overtaken(ref: StackRef) -> AnnealError:
    return AnnealError(
        f'Someone else updated the stack "{ref.name}" meanwhile, so it is not what this run asked for. Run it again.'
    )


def _read_outcome(
    plan: Plan, ref: StackRef, action: str, marker: str | None, before: Sequence[LiveResource], *, is_gone: bool
) -> tuple[list[LiveResource], list[Event]]:
    heat = plan.cloud.heat
    after = [] if is_gone else walk(heat, ref)
    try:
        # Heat finds nested events through the stack's resources, and no event at all if there are none.
        events = of_action(action, events_since(heat, ref, marker, [*before, *after] if after else ()))
    except NotFoundError:
        # Heat may purge a stack as soon as it is deleted.
        events = []
    return after, plan.discretion.events(events)
