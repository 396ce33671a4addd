"""Nova's floating IPs and their associations as Neutron's. Heat deprecated them in Pike."""

from __future__ import annotations

from ...._language.calls import Node, is_map
from ...._language.definitions import NOVA_SERVER
from ...._language.versions import NEWTON
from ...._spelling import option
from ...cloudformation.aws_types import INSTANCE
from ...cloudformation.branches import is_empty, map_branches
from ...cloudformation.values import parameter_schema
from .. import servers
from ..draft import Draft
from ..external import default_network
from ..migration import Migration, since


def _network(draft: Draft, name: str) -> dict[str, Node]:
    """Without a pool, or with an empty one, Heat took the cloud's only external network."""
    pool = draft.properties[name].get("pool")
    if draft.version >= NEWTON:
        pool = draft.unless_empty(pool)
    elif parameter_schema(pool, draft.parameters).get("default") == "":
        draft.differs(name, "The pool can no longer be empty, so give its parameter the name of the external network")
    return {
        "floating_network": map_branches(pool, lambda each: default_network(draft, name) if is_empty(each) else each)
    }


def _port(draft: Draft, server: str) -> Node:
    """That of the server's first network. None if the version has no way to say it."""
    listed = draft.properties.get(server, {}).get("networks")
    entries = listed if isinstance(listed, list) and all(map(is_map, listed)) else []
    network, *others = [entry.get("network") or entry.get("uuid") for entry in entries] or [None]
    if not network or network in others or "port" in entries[0]:
        return servers.first_port(draft, server, listed)
    if own := draft.referent(network, "OS::Neutron::Net"):
        # Heat lists the addresses under the network's ID only if no other network has its name.
        network = {"get_attr": [own, "name"]}
    # A floating address has no port. From Wallaby it is listed before its fixed address, and until then after it.
    index = -1 if draft.options.reader.has("wallaby") else 0
    return {"get_attr": [server, "addresses", network, index, "port"]}


def _obstacle(draft: Draft, name: str) -> str | None:
    server_id = draft.properties[name].get("server_id")
    if draft.referent(server_id, INSTANCE):
        return f"the new type needs a port, which is not known for an {INSTANCE}"
    if (server := draft.referent(server_id, NOVA_SERVER)) and not _port(draft, server):
        return f'the new type needs a port. Give "{server}" a port or a network, or add {option("version", NEWTON)}'
    return servers.why_not_found(draft, server_id)


def _association(draft: Draft, name: str) -> dict[str, Node]:
    server = servers.server_resource(draft, name, "server", draft.properties[name].get("server_id"))
    return {"port_id": _port(draft, server)}


ADDRESS = Migration(
    "OS::Nova::FloatingIP",
    "OS::Neutron::FloatingIP",
    {"pool": "floating_network"},
    _network,
    attributes={"ip": ("floating_ip_address",), "pool": ("floating_network_id",)},
    applies=since("pike"),
    in_live_stack="replace it, and the address would change",
    still_works=True,
)
ASSOCIATION = Migration(
    "OS::Nova::FloatingIPAssociation",
    "OS::Neutron::FloatingIPAssociation",
    {"floating_ip": "floatingip_id", "server_id": "port_id"},
    _association,
    differences=["The address goes to the server's first port"],
    obstacle=_obstacle,
    applies=since("pike"),
    in_live_stack="replace it. Neutron gives a port only one floating IP, and deleting the old "
    "association frees its address, so first update the stack without the association",
    still_works=True,
)
