"""OS::Neutron::LoadBalancer, which despite its name is only a list of servers for a v1 pool, as a member for each."""

from __future__ import annotations

from typing import Any

from ...._language.calls import Node, call_name, section
from ...._language.definitions import GROUP, INDEX_VARIABLE, NOVA_SERVER
from ...._language.functions.conditions import OMITTED
from ...analysis.dependencies import explicit
from ...cloudformation.branches import branches, is_empty, present
from .. import servers
from ..draft import Draft
from ..migration import Migration
from ..repointing import named_in
from . import lbaas
from .v1_member import subnet_obstacle, subnet_property

_BESIDE_EACH = "Move each server into a nested template, with a pool member beside it"


def _listed(members: Node) -> list[tuple[Node, list[Node]]] | None:
    """Each server with the conditions under which it is in the list, or None for a list that is computed."""
    found = []
    for items, _path, conditions in branches(members):
        if not (isinstance(items, list) or is_empty(items)):
            return None
        found += [(leaf, conditions + more) for item in items or () for leaf, _path, more in branches(item)]
    return found


def _group(draft: Draft, members: Node) -> str | None:
    """The group of servers whose `refs` these are. Its members must keep their places in that list."""
    args = members["get_attr"] if call_name(members) == "get_attr" else None
    for member, group in draft.groups.items():
        if args == [group, "refs"] and (draft.types[group], draft.types[member]) == (GROUP, NOVA_SERVER):
            return None if draft.properties[group].get("removal_policies") else group
    return None


def _obstacle(draft: Draft, name: str) -> str | None:
    for group, properties in draft.properties.items():
        if name in named_in(properties.get("LoadBalancerNames")):
            return f'the group "{group}" can fill only this type with its servers. {_BESIDE_EACH}'
    members = draft.properties[name].get("members")
    if (listed := _listed(members)) is None and not _group(draft, members):
        return f"each member is now a resource, and this list is computed. {_BESIDE_EACH}"
    reasons = (servers.why_not_found(draft, server) for server, _conditions in listed or ())
    return next(filter(None, reasons), None) or (subnet_obstacle(draft, name) if members else None)


def _add_members(draft: Draft, name: str) -> dict[str, Node]:
    given = draft.properties[name]
    if is_empty(members := given.get("members")):
        draft.differs(name, "It lists no servers, so nothing takes its place")
        return {}
    shared = {"pool": given.get("pool_id"), "protocol_port": given.get("protocol_port")}
    shared = present(shared | subnet_property(draft, name))
    waits = {"depends_on": explicit(draft.resources[name]) or OMITTED}
    added = []
    if group := _group(draft, members):
        definition = _member_group(draft, name, group, shared) | waits
        added.append(draft.add_companion(name, group, definition, _condition(draft, group)))
    for number, (server_id, conditions) in enumerate(_listed(members) or (), 1):
        server = servers.server_resource(draft, name, f"server_{number}", server_id, conditions)
        role = server if server in draft.resources else f"member_{number}"
        # The same server may be in both branches of an `if`.
        role += f"_{number}" if draft.companion(name, role) in added else ""
        definition = _member(draft, shared, servers.first_address(draft, server)) | waits
        added.append(draft.add_companion(name, role, definition, *conditions, _condition(draft, server)))
    draft.differs(name, f"Its servers become the members {', '.join(added)}")
    return {}


def _condition(draft: Draft, name: str) -> Node:
    return section(draft.resources, name).get("condition")


def _member(draft: Draft, shared: dict[str, Node], address: Node) -> dict[str, Any]:
    return {"type": lbaas.new_type(draft, "PoolMember"), "properties": shared | {"address": address}}


def _member_group(draft: Draft, name: str, group: str, shared: dict[str, Node]) -> dict[str, Any]:
    """A second group, so that a live stack keeps its servers. Only a nested template can pick an item by its index."""
    types = {"pool": "string", "protocol_port": "number", "subnet": "string", "addresses": "json", "index": "number"}
    passed = shared | {"addresses": {"list": {"get_attr": [group, "first_address"]}}, "index": INDEX_VARIABLE}
    address = {"get_param": ["addresses", "list", {"get_param": "index"}]}
    template = {
        "description": f"The pool member for one server of {group}.",
        "parameters": {key: {"type": types[key]} for key in passed},
        "resources": {"member": _member(draft, {key: {"get_param": key} for key in shared}, address)},
    }
    member = {"type": draft.add_template(f"{name}_member", template), "properties": passed}
    return {"type": GROUP, "properties": {"count": draft.properties[group].get("count", 1), "resource_def": member}}


MEMBERS = Migration(
    "OS::Neutron::LoadBalancer",
    None,
    properties=_add_members,
    reads=("pool_id", "protocol_port", "members", "subnet"),
    obstacle=_obstacle,
    applies=lambda options: options.reader.has("mitaka"),
    in_live_stack="delete it and create the new members",
)
