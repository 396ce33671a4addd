"""From rocky, a server names its networks. Heat accepts one that does not, and then fails to create it.

A cloud whose `max_nova_api_microversion` is below 2.37 is an exception; ignore the rule there.
"""

from __future__ import annotations

from collections.abc import Iterator

from ..resources.properties import Properties, for_types
from ..validator import Mistake, Sample, Validator


def _server(server: Properties) -> Iterator[Mistake]:
    if server.release.has("rocky") and server.is_unset("networks"):
        yield Mistake(
            server.at("networks"),
            "From rocky, Heat cannot create a server without networks. Add one, or [{allocate_network: auto}].",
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
