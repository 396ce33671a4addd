"""The cloud's external network, which the old types found by themselves."""

from __future__ import annotations

from ..._language.calls import Node
from .draft import Draft


def external_network(draft: Draft) -> Node:
    default = draft.options.mapping.get("external_network", "public")
    description = "The network that floating IPs come from."
    return draft.add_parameter("external_network", {"type": "string", "description": description, "default": default})
