"""Deleting a stack."""

from __future__ import annotations

from contextlib import suppress

from ..client.errors import NotFoundError
from ..client.heat import StackRef
from ..client.service import Json
from ..live.history import last_event
from ..live.resources import walk
from ..live.waiting import await_start
from ..plan.changes import Change
from .run import Run


def delete(run: Run, stack: Json, *, wait: bool) -> None:
    ref = StackRef.of(stack)
    resources = walk(run.heat, ref)
    run.changes = [Change(resource.path, resource.type, "deleted") for resource in resources if resource.exists]
    if run.check_mode:
        run.changed = True
        return
    marker = last_event(run.heat, ref)
    send_delete(run, ref)
    run.changed = True
    await_start(run.heat, ref, run.deadline, marker, "DELETE")
    if wait:
        run.follow(ref, "DELETE", marker, resources)
    run.stack = None


def send_delete(run: Run, ref: StackRef) -> None:
    with suppress(NotFoundError):
        run.heat.delete(ref)
