"""Bringing a stack from whatever state it is in to the one that the options ask for. Start here.

`plan` only reads, and `apply` carries a plan out. Neither raises for a failure: the value that it returns holds the
error, along with what was known or done by then.
"""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import replace

from ..._errors import AnnealError
from ..client.connection import Cloud
from ..client.errors import ConflictError, NotFoundError
from ..options import StackOptions
from .create import create
from .delete import delete, join_deletion
from .event_feed import OnEvent
from .plan import Plan
from .planning import worked_out
from .rejection import is_rejected, with_mistakes
from .result import Result
from .update import UnconfirmedError, update

#: How often in a row a stack may turn out to be busy or gone before that counts as the cloud's answer.
_MOST_ROUNDS = 15
_OPERATIONS = {
    "keep": (),
    "create": (create,),
    "update": (update,),
    "delete": (delete,),
    "recreate": (delete, create),
    "join deletion": (join_deletion,),
}


def plan(cloud: Cloud, options: StackOptions, *, thorough: bool = True, on_wait: OnEvent | None = None) -> Plan:
    """What `apply` would do. A `thorough` plan also asks Heat's preview about all that the real run would find out."""
    options.validate()
    found = worked_out(Plan(cloud, options, thorough, on_wait=on_wait))
    for _round in _rounds(cloud):
        if not _was_disturbed(found.error):
            break
        found = worked_out(found.afresh())
    return found


def apply(plan: Plan, on_event: OnEvent | None = None) -> Result:
    """Carry out the plan, unless it was refused or the stack has changed since. `on_event` gets each masked event."""
    result = Result.before(plan)
    try:
        for operation in () if plan.error else _OPERATIONS[plan.action]:
            # An operation yields the result so far before each step that can fail.
            for so_far in operation(result, on_event):
                result = so_far
    except AnnealError as error:
        return replace(result, plan=with_mistakes(plan) if is_rejected(error) else plan, error=error)
    return result


def deploy(cloud: Cloud, options: StackOptions, on_event: OnEvent | None = None) -> Result:
    """Plan and apply, and do so again if someone else acted in between."""
    options.validate()
    result = apply(worked_out(Plan(cloud, options, on_wait=on_event)), on_event)
    for _round in _rounds(cloud):
        if not _was_disturbed(result.error):
            break
        is_unconfirmed = isinstance(result.error, UnconfirmedError)
        again = worked_out(replace(result.plan.afresh(), is_thorough=is_unconfirmed))
        # Only Heat's preview can compare hidden values. If it shows no difference, sending them again settles it.
        if is_unconfirmed and Result.predicted(again).changed:
            break
        result = apply(again, on_event).after(result)
    return result


def _rounds(cloud: Cloud) -> Iterator[object]:
    return zip(range(1, _MOST_ROUNDS), cloud.deadline.polls(), strict=False)


def _was_disturbed(error: AnnealError | None) -> bool:
    return isinstance(error, (ConflictError, NotFoundError))
