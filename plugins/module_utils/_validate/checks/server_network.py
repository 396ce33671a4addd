"""From rocky, a server names its networks. Heat accepts one that does not, and then fails to create it.

Heat then uses Nova's newest API version, and from 2.37 that needs networks. A server that exists already keeps running.
From stein, a cloud can set `max_nova_api_microversion` below 2.37. Ignore the rule in these two cases.
"""

from __future__ import annotations

from collections.abc import Iterator

from ..resources.properties import Properties, for_types
from ..validator import Mistake, Sample, Validator


def _server(server: Properties) -> Iterator[Mistake]:
    if server.release.has("rocky") and server.is_unset("networks"):
        unless = ", unless the cloud limits Nova's API to 2.36" if server.release.has("stein") else ""
        yield Mistake(
            server.at("networks"),
            f"From rocky, Heat cannot create a server without networks{unless}. "
            "Add one, or [{allocate_network: auto}]. For a server that exists already, ignore this rule.",
        )


CHECK = Validator(
    "server-network",
    "error",
    for_types({"OS::Nova::Server": _server}),
    Sample(
        """
        resources:
          web:
            type: OS::Nova::Server
            properties: {image: debian, flavor: m1.small}
        """
    ),
)
