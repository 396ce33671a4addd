"""The attributes of a group that are made of those of its members."""

from __future__ import annotations

from typing import Literal, NamedTuple

from .calls import Node
from .definitions import GROUP, SCALING_GROUP


class Gathering(NamedTuple):
    #: What each member is asked: an attribute and a path into it. No steps ask for its reference.
    steps: list[Node]
    into: Literal["list", "map", "count"]
    #: The path that is then followed into the result.
    rest: tuple[Node, ...] = ()


def gathering(group_type: str, name: str, path: list[Node]) -> Gathering | None:
    """None for an attribute of the group itself."""
    is_scaling = group_type == SCALING_GROUP
    if name == "refs":
        return Gathering([], "list", () if is_scaling else tuple(path))
    if name == "refs_map":
        return Gathering([], "map")
    if not is_scaling:
        if (name == "show" and not path) or (name == "removed_rsrc_list" and group_type == GROUP):
            return None
        return Gathering(path, "map") if name == "attributes" else Gathering([name, *path], "list")
    if name == "current_size":
        return Gathering([], "count")
    return Gathering(path, "map" if name == "outputs" else "list") if path and name.startswith("outputs") else None
