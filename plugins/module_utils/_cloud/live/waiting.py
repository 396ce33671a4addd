"""Waiting for Heat."""

from __future__ import annotations

from collections.abc import Callable
from contextlib import suppress

from ..._errors import AnnealError
from ..._spelling import option
from ..client.deadline import Deadline
from ..client.errors import CloudError, NotFoundError, UnavailableError
from ..client.heat import DELETED, NO_SUCH_STACK, Heat, StackRef
from ..client.service import Json
from .progress import Marker, has_begun
from .resources import innermost, listed, walk

#: The seconds for which to watch a status that Heat may still follow up.
_GRACE = 10


def is_busy(stack: Json) -> bool:
    return bool(stack["stack_status"].endswith("_IN_PROGRESS"))


def is_sound(stack: Json) -> bool:
    """Whether the last action of any kind succeeded, and left a stack to use."""
    action, _separator, state = stack["stack_status"].partition("_")
    return bool(state == "COMPLETE" and action not in ("ROLLBACK", "DELETE"))


def await_start(heat: Heat, marker: Marker, deadline: Deadline, action: str) -> None:
    """Heat accepts a request before it changes the status. Until it has, the old status would pass for the outcome."""
    for _poll in deadline.polls():
        try:
            if has_begun(heat, marker, action):
                return
        except (NotFoundError, UnavailableError) as error:
            if error.kind in NO_SUCH_STACK:
                return
    raise AnnealError(
        f'Timed out after {deadline.seconds:g} s: Heat accepted the request for "{marker.stack["stack_name"]}", '
        "but was not seen to begin. Check that its API and its engine are up, then try again."
    )


def settle(heat: Heat, ref: StackRef, deadline: Deadline, while_busy: Callable[[], None] | None = None) -> Json:
    """The stack, without outputs, once Heat has stopped working on it. An outage only counts against the deadline."""
    stack: Json = {}
    grace = outage = None
    for _poll in deadline.polls():
        try:
            stack, outage = _look(heat, ref), None
            if is_busy(stack) and while_busy:
                while_busy()
            if not is_busy(stack):
                grace = grace or Deadline(min(_GRACE, deadline.remaining))
                if not (_is_provisional(stack) and grace.remaining):
                    return stack
        except UnavailableError as error:
            outage = error
    if outage:
        raise AnnealError(f'Timed out after {deadline.seconds:g} s, with the state of "{ref.name}" unknown. {outage}')
    raise AnnealError(_timeout(heat, ref, stack, deadline))


def _look(heat: Heat, ref: StackRef) -> Json:
    try:
        return heat.show(ref, outputs=False)
    except NotFoundError as error:
        if error.kind not in NO_SUCH_STACK:
            # A load balancer without a backend may say 404 too, and that must not pass for a deletion.
            raise UnavailableError(f"Heat did not answer: {error}.", error.status) from None
        return {"stack_name": ref.name, "id": ref.id, "stack_status": DELETED, "stack_status_reason": ""}


def _is_provisional(stack: Json) -> bool:
    if stack["stack_status"] == DELETED:
        # Heat then deletes the stack's credentials, which can still fail, and only then frees the name.
        return "deletion_time" in stack and not stack["deletion_time"]
    # Heat marks a stack as failed first, and starts the rollback a moment later.
    return stack["stack_status"] in ("CREATE_FAILED", "UPDATE_FAILED") and not stack["disable_rollback"]


def _timeout(heat: Heat, ref: StackRef, stack: Json, deadline: Deadline) -> str:
    busy = []
    with suppress(CloudError):
        busy = innermost(walk(heat, ref), "_IN_PROGRESS")
    names = [f"{resource.label} ({resource.status})" for resource in busy]
    waiting_for = f" waiting for {listed(names)}" if names else ""
    return (
        f'Timed out after {deadline.seconds:g} s{waiting_for}. The stack "{ref.name}" is {stack["stack_status"]}. '
        f"Run it again to go on waiting, or raise {option('timeout')}."
    )
