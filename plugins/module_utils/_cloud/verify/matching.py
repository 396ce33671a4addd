"""The words in which a type's properties are described: where the cloud keeps each, and what counts as equal.

A match takes the declared value and the live one. Any part of the declared value may be `ANYTHING`.
"""

from __future__ import annotations

import ipaddress
import re
from collections.abc import Callable, Collection, Mapping, Sequence
from typing import Any, NamedTuple

from ..client.service import Json
from ..live.infrastructure import Infrastructure, Listing

#: Stands for a part of a declared value that cannot be known. It matches whatever the cloud holds.
ANYTHING: Any = object()
_UUID = re.compile(r"[0-9a-f]{8}(-[0-9a-f]{4}){3}-[0-9a-f]{12}")


class CannotTellError(Exception):
    """The text is a clause that says why."""


class Surroundings(NamedTuple):
    """What a comparison may look at, beside the two values."""

    cloud: Infrastructure
    #: Another property of the same resource.
    declared: Callable[[str], Any]
    #: The physical IDs of all the resources in the stack.
    stack_ids: Collection[str] = ()
    #: The name of the user who created the stack, if Heat tells it.
    stack_owner: str | None = None


Match = Callable[[Any, Any, Surroundings], bool]
Listed = Callable[[Infrastructure], Listing]


class Difference(NamedTuple):
    """How to report a mismatch. What is left empty is worded in the usual way."""

    actual: Any
    message: str = ""
    repair: str = ""


def text(declared: Any, live: Any, _around: Surroundings) -> bool:
    """Heat turns a number into text, and the services drop spaces at either end."""
    return live is not None and str(declared).strip() == str(live).strip()


class Field(NamedTuple):
    """A property, or a key in one."""

    #: The key of the live object that holds it, or a function that works it out from that object.
    source: str | Callable[[Json, Surroundings], Any]
    match: Match = text
    #: Values that leave the choice to the cloud.
    unset: tuple[Any, ...] = (None, "")
    #: A property with which Heat ignores this one.
    unless: str = ""
    #: A property whose items Heat adds to those of this one.
    plus: str = ""
    #: What repairs a mismatch, if not the type's usual advice. "{id}" stands for the live object's ID.
    repair: str = ""
    explain: Callable[[Any, Any, Surroundings], Difference] | None = None

    def read(self, live: Json, around: Surroundings) -> Any:
        if callable(self.source):
            return self.source(live, around)
        if self.source not in live:
            raise CannotTellError("the cloud does not show it")
        return live[self.source]


def matches(match: Match, declared: Any, live: Any, around: Surroundings) -> bool:
    return declared is ANYTHING or match(declared, live, around)


def whole(live: Json, _around: Surroundings) -> Json:
    """The source of a field whose match needs several keys of the live object."""
    return live


def caseless(declared: Any, live: Any, around: Surroundings) -> bool:
    """Also for booleans, which a template may give as text."""
    return live is not None and text(str(declared).lower(), str(live).lower(), around)


def number(declared: Any, live: Any, around: Surroundings) -> bool:
    try:
        return int(declared) == int(live)
    except (TypeError, ValueError):
        return text(declared, live, around)


def mac(declared: Any, live: Any, _around: Surroundings) -> bool:
    return re.sub(r"\W", "", str(declared)).lower() == re.sub(r"\W", "", str(live)).lower()


def address(declared: Any, live: Any, _around: Surroundings) -> bool:
    """An IP address or a prefix, however it is spelled."""
    return prefix(declared) == prefix(live)


def prefix(value: Any) -> str:
    try:
        return str(ipaddress.ip_network(str(value).strip(), strict=False))
    except ValueError:
        return str(value)


def named(listed: Listed) -> Match:
    """The name or ID of something, of which the cloud holds the ID."""

    def match(declared: Any, live_id: Any, around: Surroundings) -> bool:
        name, listing = str(declared), listed(around.cloud)
        if not live_id or name == live_id:
            return bool(live_id)
        if (listing.find(live_id) or {}).get("name") == name:
            return True
        if _UUID.fullmatch(name) or listing.where("name", name):
            return False
        raise CannotTellError("nothing has the declared name now, so it was renamed or deleted")

    return match


def entry(fields: Mapping[str, Field]) -> Match:
    """A map. Only the keys that it declares are compared."""

    def match(declared: Any, live: Any, around: Surroundings) -> bool:
        given = shaped(declared, dict)
        return live is not None and all(
            matches(field.match, given[key], field.read(live, around), around)
            for key, field in fields.items()
            if given.get(key) not in field.unset
        )

    return match


def keys(declared: Any, live: Any, around: Surroundings) -> bool:
    """A map with any keys, to which the cloud may add its own. Lists in it may have any order."""
    if isinstance(declared, dict):
        held = live or {}
        return isinstance(held, dict) and all(
            matches(keys, value, held.get(str(key)), around) for key, value in declared.items()
        )
    if isinstance(declared, list):
        return isinstance(live, list) and set_of(keys)(declared, live, around)
    if declared in (None, ""):
        return live in (None, "")
    return caseless(declared, live, around) if isinstance(live, bool) else address(declared, live, around)


def set_of(item: Match) -> Match:
    """A list in which neither order nor repeats count."""

    def match(declared: Any, live: Any, around: Surroundings) -> bool:
        return unmatched(item, shaped(declared, list), live or [], around) == ([], [])

    return match


def unmatched(
    item: Match, declared: Sequence[Any], live: Sequence[Any], around: Surroundings
) -> tuple[list[Any], list[Any]]:
    """The declared items that match no live one, and the live items that match no declared one."""
    fits = [[matches(item, wanted, held, around) for held in live] for wanted in declared]
    missing = [wanted for wanted, row in zip(declared, fits, strict=True) if not any(row)]
    return missing, [held for index, held in enumerate(live) if not any(row[index] for row in fits)]


def list_of(item: Match, spare: Callable[[Any, Surroundings], bool] = lambda _held, _around: False) -> Match:
    """A list in any order, in which each item needs a live one of its own. The cloud may add `spare` ones."""

    def match(declared: Any, live: Any, around: Surroundings) -> bool:
        held = live or []
        fits = [
            [index for index, found in enumerate(held) if matches(item, wanted, found, around)]
            for wanted in shaped(declared, list)
        ]
        taken_by: dict[int, int] = {}

        def place(wanted: int, tried: set[int]) -> bool:
            """An item that fits several live ones makes way for an item that fits only one."""
            for index in fits[wanted]:
                if index not in tried:
                    tried.add(index)
                    if index not in taken_by or place(taken_by[index], tried):
                        taken_by[index] = wanted
                        return True
            return False

        return all(place(wanted, set()) for wanted in range(len(fits))) and all(
            index in taken_by or spare(found, around) for index, found in enumerate(held)
        )

    return match


def shaped(declared: Any, shape: type) -> Any:
    if not isinstance(declared, shape):
        raise CannotTellError(f"it no longer evaluates to a {'map' if shape is dict else 'list'}")
    return declared
