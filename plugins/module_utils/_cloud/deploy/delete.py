"""Deleting a stack."""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace

from ..client.errors import ConflictError, NotFoundError
from ..client.heat import DELETED, Heat, StackRef
from ..live.progress import mark
from ..live.waiting import await_start
from .event_feed import OnEvent, await_earlier
from .operation import follow
from .result import Result


def delete(result: Result, on_event: OnEvent | None) -> Iterator[Result]:
    plan, heat = result.plan, result.plan.cloud.heat
    marker = mark(heat, plan.stack or {})
    send_delete(heat, plan.ref)
    yield (result := replace(result, changed=True))
    await_start(heat, marker, plan.cloud.deadline, "DELETE")
    if plan.options.wait or plan.action == "recreate":
        yield from follow(result, plan.ref, "DELETE", marker.event, on_event)


def join_deletion(result: Result, on_event: OnEvent | None) -> Iterator[Result]:
    """Wait for a deletion that someone else began. If that fails, the next plan tries again."""
    plan = result.plan
    yield result
    if plan.options.wait:
        status = await_earlier(plan.cloud, plan.stack or {}, on_event)["stack_status"]
        if status != DELETED:
            raise ConflictError(f'The stack "{plan.ref.name}" is {status}.')


def send_delete(heat: Heat, ref: StackRef) -> None:
    with suppress(NotFoundError):
        heat.delete(ref)
