"""Working out a plan. Each step adds to it, so a step that fails leaves all that the earlier ones found."""

from __future__ import annotations

from contextlib import suppress
from dataclasses import replace
from functools import partial

from ..._errors import AnnealError, MissingLibraryError, UsageError
from ..._findings import messages
from ..._language.parameters import is_hidden
from ..._language.versions import NEWTON
from ..._stack.templates import parameter_schemas
from ..client.concurrency import together
from ..client.errors import CloudError, ConflictError
from ..client.heat import DELETED, StackRef
from ..client.service import Json
from ..content.bundle import Bundle
from ..content.comparison import Differs, compare
from ..content.converting import RefusedError, converted
from ..content.hidden import with_marks
from ..content.left_out import with_left_out
from ..content.preparation import Prepared, Sources
from ..live.progress import has_moved, last_change_failed
from ..live.resources import innermost, walk
from ..live.waiting import is_busy, is_sound
from ..plan.changes import Change
from ..plan.planner import plan_creation
from ..plan.preview import is_rejection
from ..secrets.exposure import Exposure
from .event_feed import await_earlier
from .forecast import forecast_recreation, forecast_update
from .plan import Plan
from .rejection import is_rejected, with_mistakes
from .support import check_forgotten, check_options, check_repair, check_types


def worked_out(plan: Plan) -> Plan:
    looking = (_read_files, _find_stack, check_options, _await_others, _read_stack)
    steps = (*looking, _prepare, _choose_action, check_repair, check_forgotten, check_types, _forecast)
    for step in steps if plan.options.state == "present" else (_plan_deletion,):
        try:
            plan = step(plan)
        except MissingLibraryError:
            raise
        except RefusedError as error:
            return replace(plan, findings=error.findings, error=error)
        except AnnealError as error:
            return replace(with_mistakes(plan) if is_rejected(error) else plan, error=error)
    return plan


def _read_files(plan: Plan) -> Plan:
    sources = plan.sources or Sources(plan.options)
    return replace(plan, sources=sources, warnings=sources.warnings)


def _find_stack(plan: Plan) -> Plan:
    return replace(plan, stack=plan.cloud.heat.find(plan.options.name, outputs=False))


def _await_others(plan: Plan) -> Plan:
    if not plan.stack or not is_busy(plan.stack) or _is_under_way(plan, plan.stack):
        return plan
    stack = await_earlier(plan.cloud, plan.stack, plan.on_wait)
    return replace(plan, stack=None if stack["stack_status"] == DELETED else stack)


def _is_under_way(plan: Plan, stack: Json) -> bool:
    """Whether Heat is already building just what is asked for, and the caller does not want to wait for it."""
    if plan.options.wait or plan.options.converge or not stack["stack_status"].startswith(("CREATE", "UPDATE")):
        return False
    return not _difference(_prepare(replace(plan, deployed=Bundle.deployed(plan.cloud.heat, stack))))


def _read_stack(plan: Plan) -> Plan:
    if not plan.stack:
        return plan
    heat = plan.cloud.heat
    deployed, resources, has_failed = together(
        partial(Bundle.deployed, heat, plan.stack),
        partial(walk, heat, plan.ref),
        partial(last_change_failed, heat, plan.stack),
    )
    # All that may be from an update that someone has started since.
    current = heat.show(plan.ref)
    if has_moved(plan.stack, current):
        raise ConflictError(f'The stack "{plan.options.name}" is {current["stack_status"]}.')
    return replace(plan, stack=current, deployed=deployed, resources=resources, has_failed=has_failed)


def _prepare(plan: Plan) -> Plan:
    """Make the bundle to send: under the stack's names for its files, converted if need be, with secrets marked."""
    if not plan.sources:
        return plan
    options, capabilities = plan.options, plan.cloud.capabilities
    deployed = plan.deployed if plan.deployed and _can_update(plan.stack) else Bundle({})
    kept = deployed if options.existing else Bundle({})
    if (reason := plan.sources.obstacle(capabilities)) or options.conversion:
        prepared = converted(plan.sources, capabilities, deployed, reason)
    else:
        prepared = Prepared(plan.sources.bundle_for(deployed))
    given = with_left_out(prepared.bundle, deployed or Bundle({}))
    # Heat masks hidden parameters itself, and an old one never gives the environment back.
    declared = parameter_schemas(given.template or kept.template)
    exposed = [name for name in options.secret_parameters if not is_hidden(declared.get(name, {}))]
    exposed += sorted(Exposure(kept.patched(given), options.secret_parameters).sent_away())
    if exposed and capabilities.newest_version >= NEWTON:
        given = with_marks(given, exposed)
    if prepared.reason:
        plan = plan.warning(f"The template was converted in memory for this cloud, because {prepared.reason}.")
    return replace(
        plan.warning(*messages(prepared.findings, "warning")),
        given=given,
        wanted=kept.patched(given) if kept.template else given,
        is_converted=prepared.is_converted,
        findings=prepared.findings,
    )


def _can_update(stack: Json | None) -> bool:
    """Heat cannot update a stack once its deletion has begun."""
    return stack is not None and stack["stack_status"] != "DELETE_FAILED"


def _choose_action(plan: Plan) -> Plan:
    name, stack = plan.options.name, plan.stack
    if not stack or not _can_update(stack):
        if not plan.given.template and stack:
            raise UsageError(f'The stack "{name}" is DELETE_FAILED. Give a template to create it again.')
        if not plan.given.template:
            raise UsageError(f'There is no stack "{name}" to change. Give a template to create it.')
        return replace(plan, action="recreate" if stack else "create", is_needed=True)
    if is_busy(stack):
        return plan
    if plan.options.existing and plan.wanted:
        _require_declared(name, plan.given, plan.wanted)
    difference = _difference(plan)
    # Marking a resource unhealthy leaves the status of its stack as it was.
    is_broken = plan.has_failed or not is_sound(stack) or bool(innermost(plan.resources, "_FAILED"))
    is_needed = difference is Differs.CERTAINLY or is_broken
    is_suspended = stack["stack_status"] == "SUSPEND_COMPLETE"
    if not is_needed and not difference and not plan.options.converge and plan.has_failed is not None:
        return plan.warning(f'The stack "{name}" is suspended.') if is_suspended else plan
    if is_suspended:
        raise AnnealError(f'The stack "{name}" is suspended, so Heat cannot update it. Resume it first.')
    return replace(plan, action="update", is_needed=is_needed)


def _difference(plan: Plan) -> Differs:
    if not (plan.stack and plan.deployed and plan.wanted) or plan.options.changes_settings(plan.stack):
        return Differs.CERTAINLY
    return compare(plan.deployed, plan.wanted, plan.given)


def _require_declared(name: str, given: Bundle, wanted: Bundle) -> None:
    """In a patch, Heat silently ignores a misspelt parameter."""
    declared = parameter_schemas(wanted.template)
    if unknown := [each for each in given.section("parameters") if each not in declared]:
        known = ", ".join(declared) or "none"
        raise UsageError(f'The stack "{name}" has no parameter "{unknown[0]}". It has: {known}. Correct the name.')


def _forecast(plan: Plan) -> Plan:
    if plan.action == "keep":
        return plan
    if plan.action == "update":
        return forecast_update(plan)
    if plan.action == "recreate":
        plan = forecast_recreation(_with_deletions(plan))
    if plan.is_thorough and not plan.error:
        _validate_creation(plan)
    return replace(plan, changes=[*plan.changes, *plan_creation(plan.given)])


def _validate_creation(plan: Plan) -> None:
    """Fail as the real run would, if the cloud has a preview to tell."""
    try:
        plan.cloud.heat.preview_create(plan.options.name, plan.given.as_request() | plan.options.settings(None))
    except CloudError as error:
        if is_rejection(error):
            raise


def _plan_deletion(plan: Plan) -> Plan:
    stack = plan.cloud.heat.find(plan.options.name, outputs=False)
    if not stack:
        return plan
    if stack["stack_status"] == "DELETE_IN_PROGRESS":
        return replace(plan, stack=stack, action="join deletion")
    # A stack whose sources Heat can no longer load must still go.
    with suppress(CloudError):
        plan = replace(plan, deployed=Bundle.deployed(plan.cloud.heat, stack))
    # There is no waiting for a stack in progress: Heat cancels the work, which may be hanging.
    return _with_deletions(
        replace(plan, stack=stack, resources=walk(plan.cloud.heat, StackRef.of(stack)), action="delete", is_needed=True)
    )


def _with_deletions(plan: Plan) -> Plan:
    return replace(plan, changes=[Change(each.path, each.type, "deleted") for each in plan.resources if each.exists])
