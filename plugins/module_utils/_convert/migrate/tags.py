"""Lists of Key and Value as maps."""

from __future__ import annotations

import re
from collections.abc import Callable

from ..._language import nova
from ..._language.calls import Node, call_name, data_map, is_map
from ..._language.functions.conditions import OMITTED
from ..cloudformation.branches import (
    is_choice,
    leaves,
    list_items,
    map_branches,
    map_listed,
    map_written_items,
    present,
)
from ..cloudformation.values import is_text, printed, tag_key
from .draft import Draft

#: Each tag under a condition doubles the cases for its key.
_MAX_CONDITIONAL = 6


def as_metadata(draft: Draft, name: str) -> Node:
    return metadata_from(draft, name, draft.properties[name].get("Tags"))


def metadata_from(draft: Draft, name: str, tags: Node) -> Node:
    """The last of several equal keys wins."""
    return _as_map(draft, name, "Tags", tags, lambda values: values[-1])


def with_valid_keys(draft: Draft, name: str, tags: Node) -> Node:
    """AWS allows keys such as kubernetes.io/role, which Nova rejects. Cinder is only a little less strict."""

    def renamed(tag: Node) -> Node:
        key = tag_key(tag)
        if key is None or (valid := re.sub(nova.FORBIDDEN_IN_KEY, "_", key)) == key:
            return tag
        draft.differs(name, f'The tag "{key}" becomes "{valid}", because the cloud rejects the other characters')
        return tag | {"Key": valid}

    return map_listed(tags, lambda item: map_branches(item, renamed))


def as_neutron_tags(draft: Draft, name: str) -> Node:
    """Neutron's tags are plain texts, so each becomes KEY=VALUE."""
    tags = draft.properties[name].get("Tags")
    if not _are_pairs(tags):
        return draft.refuse(name, "Tags", "These tags cannot be rewritten. Write out each Key and Value")

    def joined(tag: Node) -> Node:
        key, value = as_text(draft, tag["Key"]), as_text(draft, tag["Value"])
        return (
            f"{key}={value}" if isinstance(key, str) and isinstance(value, str) else {"Fn::Join": ["=", [key, value]]}
        )

    return map_written_items(tags, joined)


def _are_pairs(node: Node) -> bool:
    tags = (tag for tag, _path in list_items(node))
    are_lists = all(leaf is None or isinstance(leaf, list) for leaf in leaves(node))
    return are_lists and all(is_map(tag) and {"Key", "Value"} <= tag.keys() for tag in tags)


def as_hints(draft: Draft, name: str) -> Node:
    """The values of a repeated key become a list."""
    key = "NovaSchedulerHints"
    for hints in leaves(draft.properties[name].get(key)):
        if isinstance(hints, list) and len(hints) > 1 and any(map(_has_computed_key, hints)):
            return draft.refuse(name, key, "A computed key may repeat another, which makes a list. Write the keys out")
    return _as_map(
        draft,
        name,
        key,
        draft.properties[name].get(key),
        lambda values: nova.collect_hints(("", value) for value in values)[""],
    )


def as_text(draft: Draft, node: Node) -> Node:
    """What a property of type string makes of a value. A native map would pass it on as JSON instead."""

    def convert(leaf: Node) -> Node:
        if not call_name(leaf):
            return OMITTED if leaf is OMITTED else nova.property_text(leaf)
        return leaf if is_text(leaf, draft.parameters) else printed(leaf)

    return map_branches(node, convert)


def _as_map(draft: Draft, name: str, key: str, node: Node, combine: Callable[[list[Node]], Node]) -> Node:
    if not _are_pairs(node):
        return draft.refuse(name, key, f"A computed list cannot become a map. Write out each item of {key}")

    def convert(tags: Node) -> Node:
        if tags is OMITTED or not tags:
            return OMITTED
        maps: list[Node] = []
        fixed: list[Node] = []
        for tag in tags:
            if _has_computed_key(tag):
                maps += [_fixed_keys(draft, name, key, fixed, combine), map_branches(tag, one_entry)]
                fixed = []
            else:
                fixed.append(tag)
        maps = [entry for entry in (*maps, _fixed_keys(draft, name, key, fixed, combine)) if entry]
        return {"map_merge": maps} if len(maps) > 1 else maps[0] if maps else OMITTED

    def one_entry(tag: Node) -> Node:
        if tag is OMITTED:
            return {}
        return {"map_replace": [{"KEY": as_text(draft, tag["Value"])}, {"keys": {"KEY": as_text(draft, tag["Key"])}}]}

    return map_branches(node, convert)


def _has_computed_key(tag: Node) -> bool:
    return any(tag_key(leaf) is None for leaf in leaves(tag))


def _fixed_keys(draft: Draft, name: str, key: str, tags: list[Node], combine: Callable[[list[Node]], Node]) -> Node:
    by_key: dict[str | None, list[Node]] = {}
    for tag in tags:
        for found in dict.fromkeys(map(tag_key, leaves(tag))):
            by_key.setdefault(found, []).append(tag)
    if any(sum(map(is_choice, same)) > _MAX_CONDITIONAL for same in by_key.values()):
        draft.refuse(
            name, key, f"One key is set under more than {_MAX_CONDITIONAL} conditions. Move them into its Value"
        )
        return {}

    def value_of(wanted: str | None, remaining: list[Node], values: list[Node]) -> Node:
        for index, tag in enumerate(remaining):
            if is_choice(tag):
                later = remaining[index + 1 :]
                return map_branches(tag, lambda leaf: value_of(wanted, [leaf, *later], values))  # noqa: B023
            if tag is not OMITTED and tag_key(tag) == wanted:
                values = [*values, as_text(draft, tag["Value"])]
        return combine(values) if values else OMITTED

    return data_map(present({found: value_of(found, same, []) for found, same in by_key.items()}))
