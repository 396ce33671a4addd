"""From rocky, a server has no `personality`: Heat uses an API version in which Nova no longer injects files.

From stein, a cloud can set `max_nova_api_microversion` below 2.57. Ignore the rule there.
"""

from __future__ import annotations

from collections.abc import Iterator

from ..resources.properties import Properties, for_types
from ..validator import Mistake, Sample, Validator


def _server(server: Properties) -> Iterator[Mistake]:
    if server.release.has("rocky") and server.is_set("personality"):
        yield Mistake(
            server.at("personality"),
            "From rocky, Nova takes no personality from Heat. Write the files with write_files in user_data.",
        )


CHECK = Validator(
    "personality",
    "error",
    for_types({"OS::Nova::Server": _server}),
    Sample(
        """
        resources:
          web:
            type: OS::Nova::Server
            properties:
              image: debian
              flavor: m1.small
              networks: [{network: private}]
              personality: {/etc/motd: Welcome}
        """
    ),
)
