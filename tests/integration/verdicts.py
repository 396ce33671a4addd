"""Verifying stacks on the lab, and reading the verdicts."""

from __future__ import annotations

from ansible_collections.anneal.heat.plugins.module_utils._cloud.client.connection import connect
from ansible_collections.anneal.heat.plugins.module_utils._cloud.client.deadline import Deadline
from ansible_collections.anneal.heat.plugins.module_utils._cloud.live.resources import walk
from ansible_collections.anneal.heat.plugins.module_utils._cloud.verify.verification import Request, verify
from ansible_collections.anneal.heat.tests.integration.lab import STACK_TIMEOUT


def subnet_id(lab):
    return lab.sdk.network.find_subnet("private-subnet").id


def physical_ids(lab, stack):
    return {resource.label: resource.physical_id for resource in walk(lab.cloud.heat, stack)}


def verdict_on(lab, stack, through=None, **options):
    """Verify as the lab's ordinary user, perhaps through a proxy."""
    return verify(connect({"cloud": through.cloud}) if through else lab.cloud, Request(stack.name, **options))


def checks_of(verdict, resource, kind):
    return [check for check in verdict.checks if (check.resource, check.kind) == (resource, kind)]


def the_check(verdict, resource, kind):
    (check,) = checks_of(verdict, resource, kind)
    return check


def not_ok(verdict):
    return {(check.resource, check.kind, check.status) for check in verdict.checks if check.status != "ok"}


def declare_without_applying(lab, stack, template):
    """Give the stack a template that Heat may not act on, so that its servers lack what it now declares."""
    frozen = {"resource_registry": {"resources": {"*": {"restricted_actions": ["update", "replace"]}}}}
    lab.cloud.heat.update(stack, {"template": template, "environment": frozen}, patch=False)
    for _poll in Deadline(STACK_TIMEOUT).polls():
        if lab.settle(stack)["stack_status"] == "UPDATE_FAILED":
            return
    raise AssertionError("Heat did not refuse the update")
