"""Adding to a plan what an update does to each resource, and whether that is allowed."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import replace

from ..._errors import AnnealError
from ..._spelling import option
from ..._stack.environment import Environment
from ..._stack.runtime import ResourcePath
from ..live.resources import LiveResource, label, listed, walk
from ..plan.changes import Change
from ..plan.definitions import Schemas
from ..plan.planner import Planner
from ..plan.protection import Protection
from ..plan.remote import with_remote
from ..plan.runtimes import Live
from .plan import Plan


def forecast_update(plan: Plan) -> Plan:
    """Sets `changes`, `guards` and `rollback_losses`, and `error` for a refusal."""
    stack, deployed, wanted, heat = plan.stack, plan.deployed, plan.wanted, plan.cloud.heat
    if not (stack and deployed and wanted):
        return plan
    plan = replace(plan, resources=walk(heat, plan.ref))
    preview = plan.preview()
    resources = with_remote(plan.resources, deployed if deployed.is_complete else wanted)
    has_failed = stack["stack_status"].endswith("_FAILED")
    planner = Planner(Live(heat, stack, resources), preview, Schemas(heat), deployed, wanted, has_failed=has_failed)
    protection = Protection(plan.options.protect, resources, {each.path: planner.type_of(each) for each in resources})
    plan = plan.warning(
        *(f'"{each}" in {option("protect")} matches nothing in this stack.' for each in sorted(protection.unused))
    )

    if plan.is_thorough:
        preview.validate()
    settled: dict[ResourcePath, Change | None] = {}
    changes = planner.changes()
    # What the preview settles for one resource may settle those that refer to it.
    while plan.is_thorough or protection.in_doubt(changes):
        if not (more := preview.settle([change for change in changes if change.path not in settled])):
            break
        settled |= more
        changes = planner.changes(settled)
    plan = replace(plan, changes=changes)
    can_guard = bool(protection.paths) and plan.cloud.capabilities.restricts_actions
    try:
        protection.check(changes, can_guard=can_guard)
    except AnnealError as refusal:
        return replace(plan, error=refusal)
    losses = () if plan.options.settings(stack)["disable_rollback"] else planner.lost_on_going_back()
    return replace(
        plan.warning(*_drift_warnings(plan)),
        # All are guarded, not only those in doubt: Heat has reasons of its own, such as a new image with an old name.
        guards=protection.guards if can_guard else (),
        rollback_losses=[label(path) for path in losses if path in protection.holders],
    )


def forecast_recreation(plan: Plan) -> Plan:
    """Sets `error` if finishing a failed deletion would take what is protected."""
    if not plan.deployed:
        return plan
    resources, registry = with_remote(plan.resources, plan.deployed), Environment(plan.deployed.environment)
    types = {resource.path: resource.type_in(registry) for resource in resources}
    try:
        Protection(plan.options.protect, resources, types).check_recreation(plan.options.name)
    except AnnealError as refusal:
        return replace(plan, error=refusal)
    return plan


def _drift_warnings(plan: Plan) -> Iterator[str]:
    if plan.options.converge and (missed := _out_of_reach(plan.resources)):
        yield (
            f"Heat may not look for drift in {listed(missed)}. Unless the cloud sets observe_on_update, it looks "
            "only at resources that depend on no other. Check the rest with anneal.heat.stack_verify."
        )


def _out_of_reach(resources: Sequence[LiveResource]) -> list[str]:
    """Heat does not store `converge`, and so loses it when it goes on from one resource to those that need it."""
    dependents = {(*resource.path[:-1], name) for resource in resources for name in resource.required_by}
    return [resource.label for resource in resources if resource.path in dependents]
