"""What Heat sends to Nova for a server's tags, metadata and scheduler hints, and what Nova accepts."""

from __future__ import annotations

import json
import re
from collections.abc import Iterable, Iterator, Mapping
from typing import Any, TypeVar

from .._errors import AnnealError

MAX_KEY_LENGTH = 255
MAX_VALUE_LENGTH = 255
#: The default of the quota `metadata_items`.
MAX_ITEMS = 128
SERVER_GROUP_POLICIES = ("affinity", "anti-affinity", "soft-affinity", "soft-anti-affinity")
FORBIDDEN_IN_KEY = r"[^a-zA-Z0-9_:. -]"

Hint = TypeVar("Hint")


class TagError(AnnealError):
    """A list of tags that Heat would reject."""


def tags_to_metadata(tags: object) -> dict[str, str]:
    """The metadata that Nova receives for an instance's `Tags`. The last of several equal keys wins."""
    return dict(_pairs(tags))


def tags_to_hints(tags: object) -> dict[str, str | list[str]]:
    """The hints that Nova receives for an instance's `NovaSchedulerHints`."""
    return collect_hints(_pairs(tags))


def collect_hints(pairs: Iterable[tuple[str, Hint]]) -> dict[str, Hint | list[Hint]]:
    """The values of a repeated key become a list, and a single value stays as it is."""
    collected: dict[str, list[Hint]] = {}
    for key, value in pairs:
        collected.setdefault(key, []).append(value)
    return {key: values if len(values) > 1 else values[0] for key, values in collected.items()}


def encode_metadata(metadata: Mapping[Any, Any]) -> dict[str, str]:
    """What Nova receives for the `metadata` property of OS::Nova::Server: anything but text is sent as JSON."""
    return {_json_text(key): _json_text(value) for key, value in metadata.items()}


def property_text(value: object) -> str | None:
    """A value as a property of type string reads it, or None if Heat rejects it."""
    if value is None:
        return ""
    return str(value) if isinstance(value, (str, int)) else None


def key_problem(key: str) -> str | None:
    """Why Nova would refuse this metadata key, to follow the words "the key"."""
    if not key:
        return "is empty"
    if len(key) > MAX_KEY_LENGTH:
        return f"has {len(key)} characters, and Nova allows {MAX_KEY_LENGTH}"
    # Nova's pattern ends in "$", which lets one final line break through.
    if forbidden := re.search(FORBIDDEN_IN_KEY, key.removesuffix("\n") or key):
        return f'holds {json.dumps(forbidden[0])}, and Nova allows only ASCII letters, digits, spaces and "-_:."'
    return None


def value_problem(value: str) -> str | None:
    """Why Nova would refuse this metadata value, to follow the words "the value"."""
    if len(value) > MAX_VALUE_LENGTH:
        return f"has {len(value)} characters, and Nova allows {MAX_VALUE_LENGTH}"
    return None


def _json_text(value: object) -> str:
    return value if isinstance(value, str) else json.dumps(value)


def _pairs(tags: object) -> Iterator[tuple[str, str]]:
    if tags is None:
        return
    if not isinstance(tags, (list, tuple)):
        raise TagError("Tags must be a list of maps, each with a Key and a Value.")
    for index, tag in enumerate(tags):
        if not isinstance(tag, Mapping) or set(tag) != {"Key", "Value"}:
            raise TagError(f"Tag {index} must be a map with a Key, a Value and nothing else.")
        key, value = property_text(tag["Key"]), property_text(tag["Value"])
        if key is None or value is None:
            part = "Key" if key is None else "Value"
            raise TagError(f"The {part} of tag {index} must be text, a whole number or a boolean. Put it in quotes.")
        yield key, value
