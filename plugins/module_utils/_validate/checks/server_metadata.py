"""Nova takes each key and value of a server's metadata or an instance's tags. Heat does not check them."""

from __future__ import annotations

from collections.abc import Iterator

from ..._language.nova import encode_metadata, key_problem, value_problem
from ..resources.given import Given
from ..resources.properties import Properties, for_types
from ..validator import Mistake, Sample, Validator


def _server(server: Properties) -> Iterator[Mistake]:
    for case in server.entries["metadata"].cases() if "metadata" in server.entries else ():
        for key, given in (case.entries or {}).items():
            yield from _entry(key, given)


def _instance(instance: Properties) -> Iterator[Mistake]:
    for tag in instance.each("Tags"):
        if (key := tag.data("Key")) is not None and "Value" in tag.entries:
            yield from _entry(key, tag.entries["Value"])


def _entry(key: str, given: Given) -> Iterator[Mistake]:
    # The API that checks the characters of a key, v2.1, became the default in liberty.
    if given.reading.outline.release.has("liberty") and (problem := key_problem(key)):
        yield Mistake(given.path, f"Nova rejects this metadata: the key {problem}. Rename it.")
    for case in given.cases():
        is_written = isinstance(case.node, (dict, list))
        value = case.reading.stack.value(case.node) if is_written else case.value
        if value.is_known and (problem := value_problem(encode_metadata({key: value.data})[key])):
            yield Mistake(case.path, f"Nova rejects this metadata: the value {problem}. Shorten it, or use user_data.")


CHECK = Validator(
    "server-metadata",
    "error",
    for_types({"OS::Nova::Server": _server, "AWS::EC2::Instance": _instance}),
    Sample(
        """
        resources:
          web:
            type: OS::Nova::Server
            properties:
              image: debian
              flavor: m1.small
              networks: [{network: private}]
              metadata: {team/name: shop}
        """
    ),
)
