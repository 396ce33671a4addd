"""Refusing requests that a cloud would accept and then silently ignore."""

from __future__ import annotations

import uuid
from dataclasses import replace

from ..._errors import AnnealError
from ..._language.types.lookup import find_type, releases_with
from ..._language.types.schema import TypeSchema
from ..._language.types.successors import substitute
from ..._language.versions import HOT_KEY, ICEHOUSE, JUNO, LIBERTY, PIKE
from ..._spelling import option
from ..._stack.runtime import Runtime
from ..client.concurrency import concurrently
from ..client.connection import Cloud
from ..client.errors import CloudError, UnavailableError
from ..content.restricted_actions import RESTRICTED
from ..live.history import events_since
from ..live.resources import label, listed
from ..plan.records import Records
from .plan import Plan


def check_options(plan: Plan) -> Plan:
    """An old Heat ignores the parts of a request that it does not know."""
    options, cloud = plan.options, plan.cloud.capabilities
    if options.converge and cloud.newest_version < PIKE:
        raise AnnealError(
            f"Before pike, Heat cannot correct drift. Leave out {option('converge')}; "
            "a verification finds drift on any cloud."
        )
    if options.existing and plan.stack and cloud.newest_version < LIBERTY:
        if cloud.newest_version < JUNO or not options.has_template:
            raise AnnealError(
                "Before liberty, Heat cannot keep a stack's template and environment in an update. "
                f"Give them and all parameters, and leave out {option('existing')}."
            )
        plan = plan.warning(f"Before liberty, {option('existing')} keeps the parameters, but not the environment.")
    if options.tags and cloud.newest_version < LIBERTY:
        warning = f"Before liberty, Heat has no tags, so the stack has none. Leave out {option('tags')}."
        return replace(plan.warning(warning), options=replace(options, tags=None))
    return plan


def check_repair(plan: Plan) -> Plan:
    is_failed = plan.action == "update" and plan.stack and plan.stack["stack_status"].endswith("_FAILED")
    if is_failed and plan.cloud.capabilities.newest_version < JUNO:
        raise AnnealError(
            f'The stack "{plan.ref.name}" has failed, and icehouse cannot update a failed stack. '
            "Delete it, and create it again."
        )
    return plan


def check_forgotten(plan: Plan) -> Plan:
    """Heat stores nothing for a resource without properties, and then compares with the last template that it tried.

    So once a stack check has cleared the failed status, it takes the properties of the failed update for applied.
    """
    if not (plan.stack and plan.wanted and plan.action == "update" and plan.has_failed):
        return plan
    events = events_since(plan.cloud.heat, plan.ref, None, plan.resources)
    last = {event.path: event for event in events if event.status.startswith(("CREATE", "UPDATE"))}
    failed = {
        path for path, event in last.items() if event.status == "UPDATE_FAILED" and RESTRICTED not in event.reason
    }
    records, wanted = Records(plan.cloud), plan.wanted.stack(Runtime())
    for each in plan.resources:
        is_cleared = each.path in failed and not each.nested and each.status.endswith("_COMPLETE")
        new = wanted.find(each.path) if is_cleared else None
        if new and new.property_names and records.read_properties([each]) and not records.properties(each):
            raise AnnealError(
                f"The last update of {each.label} failed, but Heat has lost track of that, and would skip it. Nothing "
                f'was sent. To have it replaced, run "openstack stack resource mark unhealthy {each.stack.id} '
                f'{each.name}". To keep it, deploy the old input first.'
            )
    return plan


def check_types(plan: Plan) -> Plan:
    """Heat keeps the name of a retired type, for a resource that reports success and makes nothing."""
    resources = list((plan.wanted or plan.given).stack(Runtime()).walk())
    suspects = sorted(name for name in {each.type for each in resources} if releases_with(name, _is_retired))
    verdicts = concurrently(lambda name: _is_stub(plan.cloud, name), suspects)
    stubs = [name for name, is_stub in zip(suspects, verdicts, strict=True) if is_stub]
    if not stubs:
        return plan
    named = [f"{label(each.path)} ({each.type})" for each in resources if each.type in stubs]
    successors = [f"{successor} for {name}" for name in stubs if (successor := substitute(name))]
    instead = f"Use {listed(successors)}" if successors else "Remove what has such a type"
    raise AnnealError(
        f"{listed(named)}: this cloud keeps the type only as a stub, which reports success and creates nothing. "
        f"Nothing was sent. {instead}, or map the type in {option('environment')}: to a template, or to "
        "OS::Heat::None to go without it."
    )


def _is_retired(schema: TypeSchema) -> bool:
    return schema.retired


def _is_stub(cloud: Cloud, type_name: str) -> bool:
    """Only a stub takes a property that does not exist."""
    template = {HOT_KEY: ICEHOUSE, "resources": {"probe": {"type": type_name, "properties": {"no such property": 1}}}}
    try:
        cloud.heat.preview_create(f"probe-{uuid.uuid4().hex}", {"template": template})
    except UnavailableError:
        raise
    except CloudError as error:
        # A policy may forbid previews. Then the release has to tell.
        schema = find_type(type_name, cloud.capabilities.release) if error.status != 400 else None
        return bool(schema and schema.retired)
    return True
