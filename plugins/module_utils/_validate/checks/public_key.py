"""From zed, a key pair has a public key, because Nova no longer generates keys.

A cloud whose `max_nova_api_microversion` is below 2.92 is an exception; ignore the rule there.
"""

from __future__ import annotations

from collections.abc import Iterator

from ..resources.properties import Properties, for_types
from ..validator import Mistake, Sample, Validator


def _key_pair(pair: Properties) -> Iterator[Mistake]:
    if pair.release.has("zed") and pair.is_unset("public_key"):
        yield Mistake(
            pair.at("public_key"),
            "From zed, Nova does not generate keys. Make one with ssh-keygen, and give public_key.",
        )


CHECK = Validator(
    "public-key",
    "error",
    for_types({"OS::Nova::KeyPair": _key_pair}),
    Sample(
        """
        resources:
          key:
            type: OS::Nova::KeyPair
            properties: {name: admin, save_private_key: true}
        """
    ),
)
