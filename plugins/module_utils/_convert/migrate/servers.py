"""The address and the port of a server, which the old types looked up from its ID."""

from __future__ import annotations

from collections.abc import Sequence

from ..._language.calls import Node, is_map
from ..._language.definitions import NOVA_SERVER
from ..._language.versions import NEWTON
from ..._spelling import option
from ..cloudformation.aws_types import INSTANCE
from .draft import Draft
from .repointing import named_in

# The attribute is null until the server exists, and also lists floating addresses, which have no port.
_FIRST_PORT = "coalesce($.data, {}).values().flatten().select($.get(port)).where($ != null).first(null)"


def why_not_found(draft: Draft, server_id: Node) -> str | None:
    """Why the attributes of the server with this ID cannot be read."""
    if draft.referent(server_id, NOVA_SERVER, INSTANCE):
        return None
    if named_in(server_id):
        return "the ID of the server comes from another resource, so its address cannot be read. Use the new type"
    if draft.version < NEWTON:
        return f"a server from outside this template can be read only with external_id. Add {option('version', NEWTON)}"
    return None


def server_resource(draft: Draft, owner: str, role: str, server_id: Node, conditions: Sequence[Node] = ()) -> str:
    """The resource that has this ID. For a server from outside, that is a new one with `external_id`."""
    return draft.referent(server_id, NOVA_SERVER, INSTANCE) or draft.add_companion(
        owner, role, {"type": NOVA_SERVER, "external_id": server_id}, *conditions
    )


def first_address(draft: Draft, server: str) -> Node:
    stays_aws = draft.types.get(server) == INSTANCE and server not in draft.migrations
    return {"get_attr": [server, "PrivateIp" if stays_aws else "first_address"]}


def first_port(draft: Draft, server: str, networks: Node) -> Node:
    """None if the version has no way to say it."""
    if isinstance(networks, list) and networks and is_map(networks[0]) and "port" in networks[0]:
        return networks[0]["port"]
    if draft.version < NEWTON:
        return None
    return {"yaql": {"expression": _FIRST_PORT, "data": {"get_attr": [server, "addresses"]}}}
