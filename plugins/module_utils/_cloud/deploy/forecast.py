"""Adding to a plan what an update does to each resource, and whether that is allowed."""

from __future__ import annotations

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace

from ..._errors import AnnealError
from ..._spelling import option
from ..._stack.environment import Environment
from ..._stack.runtime import ResourcePath
from ..client.concurrency import concurrently
from ..live.resources import LiveResource, label, listed, walk
from ..plan.attachments import with_lost_volumes
from ..plan.changes import Change
from ..plan.failed import holds_nothing, with_predecessors
from ..plan.impossible import impossible_changes
from ..plan.old_stack import completed
from ..plan.planner import Planner
from ..plan.protection import Protection
from ..plan.records import Records
from ..plan.rollback import lost_on_going_back
from ..plan.runtimes import Live
from ..plan.unlisted import with_unlisted
from .plan import Plan


def forecast_update(plan: Plan) -> Plan:
    """Sets `changes`, `guards` and `rollback_losses`, and `error` for a refusal."""
    stack, deployed, wanted, heat = plan.stack, plan.deployed, plan.wanted, plan.cloud.heat
    if not (stack and deployed and wanted):
        return plan
    records, preview = Records(plan.cloud), plan.preview()
    resources = with_predecessors(plan.resources, records)
    resources = with_unlisted(resources, completed(deployed, wanted), records)
    today = Live(heat, records, stack, resources, plan.discretion.hidden)
    planner = Planner(today, records, preview, deployed, wanted, plan.is_half_done, plan.options.converge)
    types = {each.path: planner.old.type_of(each) for each in resources}
    protection = _protection(plan, resources, types, records)
    can_guard = bool(protection.paths) and plan.cloud.capabilities.restricts_actions
    if plan.is_thorough:
        preview.validate()
    planner, changes = _settled(planner, protection, can_guard=can_guard, is_thorough=plan.is_thorough)

    refusal = protection.refusal(changes, can_guard=can_guard)
    refusal = refusal or _incomplete_rolling_update(planner) or impossible_changes(planner, changes)
    unused = (f'"{each}" in {option("protect")} matches nothing in this stack.' for each in sorted(protection.unused))
    plan = replace(plan.warning(*unused), changes=changes, error=refusal)
    if plan.error:
        return plan
    losses = () if plan.options.settings(stack)["disable_rollback"] else dict.fromkeys(lost_on_going_back(planner))
    return replace(
        plan.warning(*_drift_warnings(plan), *(protection.warnings(changes) if plan.is_thorough else ())),
        guards=protection.guards(changes) if can_guard else (),
        rollback_losses=[label(path) for path in losses if path in protection.holders],
        scaling_groups=[today.resources[path] for path in planner.resizings if path in protection.holders],
    )


def has_scaled(plan: Plan) -> bool:
    """Whether a group has other members than it was planned with, so that Heat may drop some."""

    def differs(group: LiveResource) -> bool:
        planned = {each.name for each in plan.resources if each.path[:-1] == group.path}
        members = walk(plan.cloud.heat, group.nested) if group.nested else ()
        return planned != {each.path[0] for each in members}

    return any(concurrently(differs, plan.scaling_groups))


def forecast_recreation(plan: Plan) -> Plan:
    """Sets `error` if finishing a failed deletion would take what is protected."""
    if not plan.deployed:
        return plan
    records = Records(plan.cloud)
    resources = with_unlisted(plan.resources, plan.deployed, records)
    types = {resource.path: resource.type_in(Environment(plan.deployed.environment)) for resource in resources}
    return replace(plan, error=_protection(plan, resources, types, records).refusal_to_recreate(plan.options.name))


def _protection(
    plan: Plan, resources: Sequence[LiveResource], types: Mapping[ResourcePath, str], records: Records
) -> Protection:
    converge = plan.options.converge
    empty = {each.path for each in resources if holds_nothing(each, types[each.path], records, converge=converge)}
    return Protection(plan.options.protect, resources, types, empty)


def _settled(
    planner: Planner, protection: Protection, *, can_guard: bool, is_thorough: bool
) -> tuple[Planner, list[Change]]:
    """Ask Heat about what the templates leave in doubt: first its records, which are exact, and then its preview."""
    settled: dict[ResourcePath, Change | None] = {}
    # What is settled for one resource may settle those that refer to it.
    while True:
        changes = with_lost_volumes(planner, lambda change: can_guard and protection.is_stopped(change))
        matters = is_thorough or protection.paths or any(each.may_rebuild for each in changes)
        if not (matters and planner.records.read_properties(planner.worth_asking_about())):
            needs_preview = is_thorough or protection.in_doubt(changes)
            open_changes = [each for each in changes if each.path not in settled]
            if not (more := planner.preview.settle(open_changes) if needs_preview else {}):
                return planner, changes
            settled |= more
        planner = replace(planner, settled=dict(settled))


def _incomplete_rolling_update(planner: Planner) -> AnnealError | None:
    if not (groups := [label(path) for path, resizing in planner.resizings.items() if resizing.skips_members]):
        return None
    return AnnealError(
        f"This update both shrinks {listed(groups)} and starts a rolling update, so Heat would leave some members as "
        "they are and report success. The update was not sent. Lower the size first, and make the other change in a "
        "second run."
    )


def _drift_warnings(plan: Plan) -> Iterator[str]:
    if plan.options.converge and (missed := _out_of_reach(plan.resources)):
        yield (
            f"Heat may not look for drift in {listed(missed)}. Unless the cloud sets observe_on_update, it looks "
            "only at resources that depend on no other. Verify the stack to check the rest."
        )


def _out_of_reach(resources: Sequence[LiveResource]) -> list[str]:
    """Heat does not store `converge`, and so loses it when it goes on from one resource to those that need it."""
    dependents = {(*resource.path[:-1], name) for resource in resources for name in resource.required_by}
    return [resource.label for resource in resources if resource.path in dependents]
