"""The samples that a threshold alarm selects, as Gnocchi's query for servers."""

from __future__ import annotations

import json
import re
from typing import NamedTuple

from ...._language.calls import Node, is_map, map_children
from ...._language.definitions import MEMBER_PROPERTY
from ...cloudformation.values import VARIABLE, constant, tag_key
from ..draft import Draft

#: The one key of a server's metadata that Ceilometer passes on to Gnocchi.
GROUP = "server_group"
_PREFIX = "metering."
_METADATA = re.compile(r"metadata\.(?:user_metadata|metering)\.(.+)")
_ATTRIBUTES = {
    "resource_id": "id",
    "resource": "id",
    "project_id": "project_id",
    "user_id": "user_id",
    "metadata.display_name": "display_name",
}
_OPERATORS = {"eq": "=", "ne": "!=", "lt": "<", "le": "<=", "gt": ">", "ge": ">="}


class Term(NamedTuple):
    field: Node
    operator: Node
    value: Node

    @property
    def metadata_key(self) -> str | None:
        found = _METADATA.fullmatch(str(self.field))
        return found[1] if found else None


def terms(alarm: dict[str, Node]) -> list[Term] | None:
    """None if they are not written out."""
    listed, matching = alarm.get("query") or [], alarm.get("matching_metadata") or {}
    if not (isinstance(listed, list) and all(map(is_map, listed)) and is_map(matching)):
        return None
    found = [Term(constant(item.get("field")), constant(item.get("op") or "eq"), item.get("value")) for item in listed]
    for key, value in matching.items():
        # Heat takes the key with or without these prefixes.
        bare = re.sub(r"^(metadata\.)?(metering\.|user_metadata\.)?", "", str(key))
        found.append(Term(f"metadata.user_metadata.{bare}", "eq", value))
    return None if any(VARIABLE in term[:2] for term in found) else found


def why_no_query(draft: Draft, name: str) -> str | None:
    if (found := terms(draft.properties[name])) is None:
        return "its query is computed. Write out the fields of query and matching_metadata"
    for term in found:
        key = term.metadata_key
        if str(term.operator) not in _OPERATORS or not (key or str(term.field) in _ATTRIBUTES):
            return f"Gnocchi cannot select servers by {term.field} {term.operator}. Use resource_id or {_PREFIX}{GROUP}"
        if key and key != GROUP and not (_scaling_group(draft, term) or _can_label(draft, key)):
            return f"Gnocchi keeps only {_PREFIX}{GROUP} of a server's metadata. Rename {key} here and on the servers"
    return None


def query(draft: Draft, name: str) -> Node:
    params: dict[str, Node] = {}
    parts: list[Node] = []
    for number, term in enumerate(terms(draft.properties[name]) or (), 1):
        value = term.value
        if group := _scaling_group(draft, term):
            value = _tag(draft, group)
        elif term.metadata_key not in (None, GROUP):
            _label(draft, str(term.metadata_key))
        if isinstance(value, dict):
            params[f"$value{number}"], value = value, f"$value{number}"
        parts.append({_OPERATORS[term.operator]: {_ATTRIBUTES.get(term.field, GROUP): str(value)}})
    # Aodh needs some query, and this one selects every server that still exists.
    text = json.dumps({"and": parts} if parts[1:] else parts[0] if parts else {"=": {"ended_at": None}})
    return {"str_replace": {"template": text, "params": params}} if params else text


def _scaling_group(draft: Draft, term: Term) -> str | None:
    """The group whose servers the term selects by one of the tags that Heat itself gives them."""
    group = draft.referent(term.value, "AWS::AutoScaling::AutoScalingGroup", "OS::Heat::InstanceGroup")
    if group is None or group in draft.migrations or term.metadata_key not in ("groupname", "AutoScalingGroupName"):
        return None
    tags = draft.properties[group].get("Tags") or []
    return group if isinstance(tags, list) and _PREFIX + GROUP not in map(tag_key, tags) else None


def _tag(draft: Draft, group: str) -> Node:
    """Gives the value of the new tag. A group cannot refer to itself, so that is made from the stack's ID."""
    value = {"list_join": ["-", [{"get_param": "OS::stack_id"}, group]]}
    tags = draft.properties[group].get("Tags") or []
    draft.amend(group, {"Tags": [*tags, {"Key": _PREFIX + GROUP, "Value": value}]})
    draft.differs(group, f"Tags gains {_PREFIX}{GROUP}, because Gnocchi does not keep the name of the group")
    return value


def _maps_with(node: Node, key: str) -> list[dict[str, Node]]:
    children = node.values() if isinstance(node, dict) else node if isinstance(node, list) else ()
    own = [node] if isinstance(node, dict) and key in node else []
    return own + [found for child in children for found in _maps_with(child, key)]


def _labels(draft: Draft, key: str) -> list[tuple[str, str]]:
    """The resources that set this key somewhere, such as a server or a nested template, each with the property."""
    # The draft holds these as resources of their own.
    members = {(group, MEMBER_PROPERTY[draft.types[group]]) for group in draft.groups.values()}
    return [
        (name, each)
        for name, properties in draft.properties.items()
        for each, value in properties.items()
        if each != "matching_metadata" and (name, each) not in members and _maps_with(value, key)
    ]


def _can_label(draft: Draft, wanted: str) -> bool:
    """Whether the servers that have this key can get its value as their group, with no other key in the way."""
    key = _PREFIX + wanted
    maps = _maps_with([draft.properties[name][each] for name, each in _labels(draft, key)], key)
    selected = {term.metadata_key for alarm in draft.properties.values() for term in terms(alarm) or ()}
    rivals = {_PREFIX + other for other in selected | {GROUP} if other}
    return bool(maps) and all(each[rival] == each[key] for each in maps for rival in rivals & each.keys())


def _label(draft: Draft, wanted: str) -> None:
    key = _PREFIX + wanted

    def labelled(node: Node) -> Node:
        if isinstance(node, dict) and key in node:
            return node | {_PREFIX + GROUP: node[key]}
        return map_children(node, lambda _step, child: labelled(child))

    for name, each in _labels(draft, key):
        # Another alarm may have labelled other servers in the same property.
        given = draft.amendments.get(name, {}).get(each, draft.properties[name][each])
        draft.amend(name, {each: labelled(given)})
        draft.differs(name, f"{each} gains {_PREFIX}{GROUP}, because Gnocchi does not keep {key}")
