"""Reading stacks, for stack_info."""

from __future__ import annotations

from collections.abc import Collection, Mapping, Sequence
from contextlib import suppress
from typing import Any

from .._language.definitions import SERVER_TYPES
from .._stack.environment import Environment
from .client.concurrency import concurrently
from .client.connection import Cloud
from .client.errors import NotFoundError
from .client.heat import DELETED, StackRef
from .client.service import Json, url_path
from .live.history import Event, events_since, last_change
from .live.presentation import output_map, present
from .live.resources import LiveResource, addresses_by_network, walk
from .secrets.ancestry import read_discretion
from .secrets.discretion import Discretion

DETAILS = ("resources", "events", "template", "servers")


def read_stacks(cloud: Cloud, params: Mapping[str, Any]) -> list[Json]:
    details = [name for name in DETAILS if params.get(name)]
    stacks = concurrently(lambda stack: _read(cloud, StackRef.of(stack), details), _matching(cloud, params))
    return list(filter(None, stacks))


def _matching(cloud: Cloud, params: Mapping[str, Any]) -> list[Json]:
    filters = {"name": params.get("name"), "status": params.get("status")}
    if params.get("owner"):
        if not (owner := cloud.heat.locate(params["owner"])):
            return []
        filters |= {"owner_id": owner.id, "show_nested": True}
    if params.get("project"):
        if not (project := _project_id(cloud, params["project"])):
            return []
        filters["tenant"] = project
    stacks = cloud.heat.stacks(**filters)
    if not stacks and filters["name"] and not any(params.get(name) for name in ("owner", "project")):
        # An ID, or the name of a nested stack.
        stacks = list(filter(None, [cloud.heat.find(filters["name"], outputs=False)]))
    # Heat takes a status that it does not know for no filter at all.
    return [stack for stack in stacks if (filters["status"] or "") in stack["stack_status"]]


def _project_id(cloud: Cloud, project: str) -> str | None:
    """Only an administrator may look projects up, so the user's own comes from the token."""
    own_id, own_name = cloud.project()
    if project in (own_id, own_name):
        return own_id
    with suppress(NotFoundError):
        return str(cloud.identity.get(url_path("projects", project))["project"]["id"])
    return next((found["id"] for found in cloud.identity.get("/projects", name=project)["projects"]), None)


def _read(cloud: Cloud, ref: StackRef, details: Collection[str]) -> Json | None:
    """None for a stack that is deleted meanwhile."""
    try:
        stack = cloud.heat.show(ref)
        discretion = read_discretion(cloud.heat, stack)
        resources = walk(cloud.heat, ref) if set(details) - {"template"} else []
        needs_events = "events" in details or any(resource.status.endswith("_FAILED") for resource in resources)
        events = events_since(cloud.heat, ref, None, resources) if needs_events else []
    except NotFoundError:
        return None
    if stack["stack_status"] == DELETED:
        # Heat goes on listing it for a moment.
        return None
    shown = discretion.stack(present(stack))
    shown["output_values"] = output_map(shown)
    start = last_change(events)
    if "resources" in details:
        shown["resources"] = [_resource(resource, discretion, events[start:]) for resource in resources]
    if "events" in details:
        reasons = [discretion.outdated_reason(event.reason) for event in events[:start]]
        reasons += [discretion.reason(event.path, event.reason, is_old=True) for event in events[start:]]
        shown["events"] = [event.as_result() | {"reason": text} for event, text in zip(events, reasons, strict=True)]
    if "template" in details:
        shown["template"] = discretion.template()
    if "servers" in details:
        shown["servers"] = _servers(cloud, resources, discretion)
    return shown


def _resource(resource: LiveResource, discretion: Discretion, recent: Sequence[Event]) -> Json:
    if resource.status.endswith("_FAILED") and all(event.path != resource.path for event in recent):
        reason = discretion.outdated_reason(resource.reason)
    else:
        reason = discretion.reason(resource.path, resource.reason, is_old=True)
    return {
        "resource": resource.label,
        "name": resource.name,
        "type": resource.type,
        "id": resource.physical_id or None,
        "status": resource.status,
        "reason": reason,
    }


def _servers(cloud: Cloud, resources: Sequence[LiveResource], discretion: Discretion) -> list[Json]:
    servers, registry = [], Environment(discretion.bundle.environment)
    for resource in resources:
        if resource.physical_id and not resource.nested and resource.type_in(registry) in SERVER_TYPES:
            try:
                server = cloud.compute.get(url_path("servers", resource.physical_id))["server"]
            except NotFoundError:
                server = {"name": None, "status": "DELETED", "addresses": {}}
            name = discretion.server(resource.path, server)["name"]
            facts = {"name": name, "status": server["status"], "addresses": addresses_by_network(server)}
            servers.append({"resource": resource.label, "id": resource.physical_id, **facts})
    return servers
