"""Creating a stack exactly once, whoever else tries and whatever replies get lost."""

from __future__ import annotations

import time
from functools import partial

from ..._errors import UsageError
from ..client.concurrency import together
from ..client.errors import CloudError, ConflictError, UnavailableError
from ..client.heat import StackRef
from ..client.service import RETRY_PAUSES, Json
from ..content.bundle import Bundle
from ..content.comparison import Difference, compare
from ..plan.planner import plan_creation
from ..plan.preview import is_rejection
from .delete import send_delete
from .run import Run


def create(run: Run, bundle: Bundle) -> None:
    """Raises ConflictError if the name turns out to be another's."""
    if not bundle.template:
        raise UsageError(f'There is no stack "{run.options.name}" to change. Give a template to create it.')
    request = bundle.as_request() | run.options.settings(None)
    run.sources = (None, bundle)
    if run.check_mode:
        _validate(run, request)
        run.changed, run.changes = True, [*run.changes, *plan_creation(bundle)]
        return

    ref, is_surely_ours = _send(run, request)
    run.changed, run.changes = True, plan_creation(bundle)
    reads = (partial(run.heat.locate, ref.name), partial(run.heat.show, ref, outputs=run.options.wait))
    holder, stack = run.follow(ref, "CREATE", None, (), *reads) if run.options.wait else together(*reads)
    _yield_to_twin(run, ref, holder)
    run.stack = stack
    was_left_alone = is_surely_ours and stack["stack_status"].startswith("CREATE")
    if not was_left_alone and compare(Bundle.deployed(run.heat, stack), bundle, bundle) is Difference.CERTAIN:
        if is_surely_ours:
            raise run.overtaken()
        raise ConflictError(f'Someone else created the stack "{ref.name}".')


def _validate(run: Run, request: Json) -> None:
    """Fail in check mode as the real run would, if the cloud has a preview to tell."""
    try:
        run.heat.preview_create(run.options.name, request)
    except CloudError as error:
        if is_rejection(error):
            raise


def _send(run: Run, request: Json) -> tuple[StackRef, bool]:
    """The new stack, and whether Heat confirmed that this request made it."""
    lost: CloudError | None = None
    for pause in RETRY_PAUSES:
        try:
            return run.heat.create(run.options.name, request), True
        except UnavailableError as error:
            lost = error
            time.sleep(min(pause, run.deadline.remaining))
        except ConflictError:
            if not lost:
                raise
        # The request may have arrived. If it is still on its way, Heat will refuse the name to one of the two.
        if ref := run.heat.locate(run.options.name):
            return ref, False
        if not run.deadline.remaining:
            break
    raise lost or ConflictError("The name is taken.")


def _yield_to_twin(run: Run, ref: StackRef, holder: StackRef | None) -> None:
    """Heat's check for a taken name can miss a stack that is stored at the same moment. The name decides."""
    if holder and holder.id != ref.id:
        send_delete(run, ref)
        run.changed, run.changes, run.events = False, (), []
        raise ConflictError(f'Someone else created the stack "{ref.name}".')
