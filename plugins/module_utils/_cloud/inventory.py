"""The servers of a project's stacks, as an inventory lists them."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from fnmatch import fnmatchcase
from functools import partial
from typing import NamedTuple

from .._source.includes import names_template
from .client.concurrency import concurrently, together
from .client.connection import Cloud
from .client.errors import NotFoundError
from .client.heat import StackRef
from .client.service import Json
from .live.deployed import GROUP_TYPES
from .live.deployment import Deployment
from .live.infrastructure import Infrastructure
from .live.presentation import output_map, present
from .live.resources import LiveResource, addresses_by_network
from .secrets.ancestry import read_discretion


class _Stack(NamedTuple):
    shown: Json
    deployment: Deployment
    servers: dict[LiveResource, Json]


def read_stacks(cloud: Cloud, patterns: Sequence[str], tags: Sequence[str]) -> list[Json]:
    """The stacks that have all the tags and whose name or ID matches a pattern, with their servers, as plain data."""
    listed = cloud.heat.stacks(**({"tags": ",".join(tags)} if tags else {}))
    tagged = (StackRef.of(stack) for stack in listed if _has_tags(stack, tags))
    chosen = sorted(ref for ref in tagged if any(matches(ref, pattern) for pattern in patterns))
    if not chosen:
        return []
    infrastructure = Infrastructure(cloud)
    read = partial(_read_stack, cloud, infrastructure)
    with infrastructure.servers.reading_ahead():
        found = concurrently(read, chosen)
    stacks = [stack for stack in found if stack]
    listings = Counter(live["id"] for stack in stacks for live in stack.servers.values())
    shared = {server_id for server_id, count in listings.items() if count > 1}
    return concurrently(partial(_describe, shared), stacks)


def matches(stack: StackRef, pattern: str) -> bool:
    return pattern == stack.id or fnmatchcase(stack.name, pattern)


def choose_address(server: Json, prefer: str, network: str | None) -> str | None:
    """One of the preferred type if there is one, and IPv4 before IPv6."""
    addresses = [address for name, ports in server["addresses"].items() if network in (None, name) for address in ports]
    addresses.sort(key=lambda address: (address.get("OS-EXT-IPS:type", "fixed") != prefer, address["version"]))
    return addresses[0]["addr"] if addresses else None


def distinct_names(names: Mapping[str, str], reserved: Sequence[str] = ()) -> dict[str, str]:
    """Takes and gives names by ID. A name that is reserved, or wanted by several, gets the start of the ID added."""
    wanted = Counter([*names.values(), *reserved])
    return {key: name if wanted[name] == 1 else f"{name}_{key[:8]}" for key, name in names.items()}


def _has_tags(stack: Json, tags: Sequence[str]) -> bool:
    """Before liberty, Heat ignores the filter and lists every stack. Its database may ignore case."""
    held = {tag.lower() for tag in stack.get("tags") or ()}
    return held.issuperset(filter(None, ",".join(tags).lower().split(",")))


def _read_stack(cloud: Cloud, infrastructure: Infrastructure, ref: StackRef) -> _Stack | None:
    deployment = Deployment(cloud.heat, ref, infrastructure)
    try:
        shown, listed = together(lambda: cloud.heat.show(ref), lambda: deployment.listed)
        discretion = read_discretion(cloud.heat, shown)
    except NotFoundError:
        # It was deleted since it was listed.
        return None
    # Whatever its type is called, a resource is a server if Nova has one with its ID.
    servers = {
        resource: discretion.server(resource.path, live)
        for resource in listed
        if not resource.nested and (live := infrastructure.servers.get(resource.physical_id))
    }
    # An inventory is printed, and cached on disk.
    outputs = output_map(discretion.stack(present(shown), with_generated=False))
    return _Stack(shown | {"outputs": outputs}, deployment, servers)


def _describe(shared_ids: set[str], stack: _Stack) -> Json:
    shown, deployment = stack.shown, stack.deployment
    servers = [
        {
            "path": resource.label,
            "groups": {group.physical_id: group.label for group in _groups_around(deployment, resource)},
            "borrowed": live["id"] in shared_ids and _is_external(deployment, resource),
            "metadata": live.get("metadata", {}),
            "nova": _facts(live),
        }
        for resource, live in stack.servers.items()
    ]
    return {
        "name": shown["stack_name"],
        "id": shown["id"],
        "status": shown["stack_status"],
        "outputs": shown["outputs"],
        "servers": servers,
    }


def _is_external(deployment: Deployment, listed: LiveResource) -> bool:
    resource = deployment.find(listed)
    return bool(resource and resource.is_external)


def _groups_around(deployment: Deployment, resource: LiveResource) -> Iterator[LiveResource]:
    for depth in range(len(resource.path) - 1, 0, -1):
        owner = deployment.contents(resource.path[: depth - 1])[resource.path[depth - 1]]
        # Only a name that is neither a group's nor a file's is worth a look at the environment.
        is_plain = owner.type in GROUP_TYPES or names_template(owner.type)
        if (owner.type if is_plain else owner.type_in(deployment.environment)) in GROUP_TYPES:
            yield owner


def _facts(server: Json) -> Json:
    return {
        "id": server["id"],
        "name": server.get("name", ""),
        "status": server["status"],
        "addresses": server.get("addresses", {}),
        "networks": addresses_by_network(server),
        "availability_zone": server.get("OS-EXT-AZ:availability_zone"),
        "host_id": server.get("hostId"),
        "key_name": server.get("key_name"),
    }
