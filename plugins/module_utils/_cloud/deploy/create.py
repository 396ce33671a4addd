"""Creating a stack exactly once, whoever else tries and whatever replies get lost."""

from __future__ import annotations

import time
from collections.abc import Iterator
from dataclasses import replace

from ..client.connection import Cloud
from ..client.errors import CloudError, ConflictError, UnavailableError
from ..client.heat import StackRef
from ..client.service import RETRY_PAUSES, Json
from ..content.bundle import Bundle
from ..content.comparison import Differs, compare
from .delete import send_delete
from .event_feed import OnEvent
from .operation import follow, overtaken
from .result import Result

_NO_TRUST = (
    "Heat refused to create the stack (HTTP 403). A new stack needs a Keystone trust, and Keystone gives none to this "
    "application credential. Create the stack with a password login; the application credential can then update and "
    "delete it. Or use an unrestricted application credential, which a recent Keystone accepts only if its operator "
    "sets allow_insecure_application_credential_trust_escalation."
)


def create(start: Result, on_event: OnEvent | None) -> Iterator[Result]:
    """Raises ConflictError if the name turns out to be another's."""
    plan, heat = start.plan, start.plan.cloud.heat
    ref, is_surely_ours = _send(plan.cloud, plan.options.name, plan.given.as_request() | plan.options.settings(None))
    result = replace(start, changed=True, changes=[change for change in plan.changes if change.action == "added"])
    yield result
    if plan.options.wait:
        result = yield from follow(result, ref, "CREATE", None, on_event)
    stack = result.stack or heat.show(ref, outputs=False)
    yield replace(result, stack=stack)

    # Heat's check for a taken name can miss a stack that is stored at the same moment. The name decides.
    if (holder := heat.locate(ref.name)) and holder.id != ref.id:
        send_delete(heat, ref)
        yield start
        raise _taken(ref)
    was_left_alone = is_surely_ours and stack["stack_status"].startswith("CREATE")
    if not was_left_alone and compare(Bundle.deployed(heat, stack), plan.given, plan.given) is Differs.CERTAINLY:
        raise overtaken(ref) if is_surely_ours else _taken(ref)


def _send(cloud: Cloud, name: str, request: Json) -> tuple[StackRef, bool]:
    """The new stack, and whether Heat confirmed that this request made it."""
    lost: CloudError | None = None
    for pause in RETRY_PAUSES:
        try:
            return cloud.heat.create(name, request), True
        except UnavailableError as error:
            lost = error
            time.sleep(min(pause, cloud.deadline.remaining))
        except ConflictError:
            if not lost:
                raise
        except CloudError as error:
            if error.status == 403 and cloud.uses_application_credential:
                raise CloudError(_NO_TRUST, error.status) from None
            raise
        # The request may have arrived. If it is still on its way, Heat will refuse the name to one of the two.
        if ref := cloud.heat.locate(name):
            return ref, False
        if not cloud.deadline.remaining:
            break
    raise lost or ConflictError("The name is taken.")


def _taken(ref: StackRef) -> ConflictError:
    return ConflictError(f'Someone else created the stack "{ref.name}".')
