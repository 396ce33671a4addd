"""Reading stacks, for stack_info."""

from __future__ import annotations

from collections.abc import Collection, Mapping, Sequence
from contextlib import suppress
from typing import Any

from ..._stack.environment import Environment
from ..client.concurrency import concurrently
from ..client.connection import Cloud
from ..client.errors import NotFoundError
from ..client.heat import Heat, StackRef
from ..client.service import Json, url_path
from ..content.bundle import Bundle
from ..content.hidden import without_hidden_defaults, without_properties
from ..content.marks import marked_names
from ..secrets.exposure import Exposure
from ..secrets.hidden_values import hidden_values
from ..secrets.masking import Secrets
from .history import events_since
from .presentation import output_map, present
from .resources import SERVER_TYPES, LiveResource, addresses_by_network, walk
from .waiting import DELETED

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
        bundle = Bundle.deployed(cloud.heat, stack)
        inherited = _inherited_secrets(cloud.heat, stack)
        resources = walk(cloud.heat, ref) if set(details) - {"template"} else []
        events = events_since(cloud.heat, ref, None, resources) if "events" in details else []
    except NotFoundError:
        return None
    if stack["stack_status"] == DELETED:
        # Heat goes on listing it for a moment.
        return None
    secrets = Secrets(hidden_values(bundle, also=inherited))
    shown = present(stack, secrets, inherited | marked_names(bundle), Exposure(bundle, inherited).outputs)
    shown["output_values"] = output_map(shown)
    if "resources" in details:
        shown["resources"] = [_resource(resource, secrets) for resource in resources]
    if "events" in details:
        shown["events"] = [event.as_result(secrets) for event in events]
    if "template" in details:
        shown["template"] = secrets.mask(without_properties(without_hidden_defaults(bundle.template), inherited))
    if "servers" in details:
        shown["servers"] = _servers(cloud, resources, Environment(bundle.environment))
    return shown


def _inherited_secrets(heat: Heat, stack: Json) -> set[str]:
    """The names under which the stacks above this one hand their secrets down. Heat shows those in the clear."""
    top = stack
    while top.get("parent") and (holder := heat.find(top["parent"], outputs=False)):
        top = holder
    return set() if top is stack else Exposure(Bundle.deployed(heat, top)).properties


def _resource(resource: LiveResource, secrets: Secrets) -> Json:
    return {
        "resource": resource.label,
        "name": resource.name,
        "type": resource.type,
        "id": resource.physical_id or None,
        "status": resource.status,
        "reason": secrets.mask(resource.reason),
    }


def _servers(cloud: Cloud, resources: Sequence[LiveResource], registry: Environment) -> list[Json]:
    servers = []
    for resource in resources:
        if resource.physical_id and not resource.nested and resource.type_in(registry) in SERVER_TYPES:
            try:
                server = cloud.compute.get(url_path("servers", resource.physical_id))["server"]
            except NotFoundError:
                server = {"name": None, "status": "DELETED", "addresses": {}}
            facts = {"name": server["name"], "status": server["status"], "addresses": addresses_by_network(server)}
            servers.append({"resource": resource.label, "id": resource.physical_id, **facts})
    return servers
