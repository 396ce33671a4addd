"""The cloud's external network, which the old types found by themselves."""

from __future__ import annotations

from ..._language.calls import Node
from .draft import Draft


def external_network(draft: Draft) -> Node:
    default = draft.options.mapping.get("external_network", "public")
    description = "The network that floating IPs come from."
    return draft.add_parameter("external_network", {"type": "string", "description": description, "default": default})


def default_network(draft: Draft, user: str) -> Node:
    call = external_network(draft)
    name, default = call["get_param"], draft.new_parameters[call["get_param"]]["default"]
    draft.differs(
        user, f'The external network is no longer looked up: the new parameter {name} names it, "{default}" by default'
    )
    return call
