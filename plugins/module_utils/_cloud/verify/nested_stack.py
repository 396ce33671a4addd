"""A part of the check `exists`: nobody has deleted the stack behind a group, a nested template or a remote stack.

Heat allows that. The parent then stays complete, and lists nothing below the resource.
"""

from __future__ import annotations

from ..client.heat import DELETED
from ..live.deployed import DeployedResource
from .check import Check, Subject
from .repairs import replacement


def check_nested_stack(resource: DeployedResource) -> list[Check]:
    live, deployment = resource.live, resource.deployment
    # With a context, a remote stack may be in a region or a project that this connection does not see.
    is_remote_here = resource.is_remote and live.physical_id and not resource.property("context").data
    if not (live.nested or is_remote_here) or deployment.contents(resource.path) or not live.exists:
        return []
    if deployment.heat.find(live.physical_id, outputs=False):
        return []
    problem = "its stack was deleted, with all that it held"
    return [Subject(resource.label, "exists").judge(False, "a stack", DELETED, problem, replacement(resource))]
