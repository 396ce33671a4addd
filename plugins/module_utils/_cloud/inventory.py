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
from .live.deployment import GROUP_TYPES, Deployment
from .live.infrastructure import Infrastructure
from .live.presentation import output_map, present
from .live.reads import Reads
from .live.resources import LiveResource, addresses_by_network
from .secrets.ancestry import read_discretion


class _Stack(NamedTuple):
    shown: Json
    deployment: Deployment
    servers: dict[LiveResource, Json]


def read_stacks(cloud: Cloud, patterns: Sequence[str], tags: Sequence[str]) -> list[Json]:
    """The stacks that have all the tags and whose name or ID matches a pattern, with their servers, as plain data."""
    listed = cloud.heat.stacks(**({"tags": ",".join(tags)} if tags else {}))
    chosen = sorted(ref for ref in map(StackRef.of, listed) if any(matches(ref, pattern) for pattern in patterns))
    if not chosen:
        return []
    infrastructure = Infrastructure(cloud)
    read = partial(_read_stack, cloud, infrastructure)
    found = infrastructure.servers.read_ahead_during(lambda: concurrently(read, chosen))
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


def _read_stack(cloud: Cloud, infrastructure: Infrastructure, ref: StackRef) -> _Stack | None:
    try:
        shown, deployment = together(
            lambda: cloud.heat.show(ref), lambda: Deployment(cloud.heat, ref, ref, infrastructure, Reads())
        )
        discretion = read_discretion(cloud.heat, shown)
    except NotFoundError:
        # It was deleted since it was listed.
        return None
    # Whatever its type is called, a resource is a server if Nova has one with its ID.
    servers = {
        resource: discretion.server(resource.path, live)
        for resource in deployment.resources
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
            "borrowed": live["id"] in shared_ids and deployment.is_external(resource),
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


def _groups_around(deployment: Deployment, resource: LiveResource) -> Iterator[LiveResource]:
    while owner := deployment.owner(resource.stack):
        resource = owner
        # Only a name that is neither a group's nor a file's is worth a look at the environment.
        if owner.type in GROUP_TYPES or (not names_template(owner.type) and deployment.type_of(owner) in GROUP_TYPES):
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
