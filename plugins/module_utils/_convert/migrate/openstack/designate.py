"""Designate's domains and records as zones and record sets, which arrived in Ocata."""

from __future__ import annotations

from ...._language.calls import Node
from ...._language.definitions import INDEX_VARIABLE
from ...._language.versions import NEWTON
from ...._spelling import option
from ...cloudformation.branches import choose
from ...cloudformation.values import VARIABLE, constant
from ..draft import Draft
from ..migration import Migration, since, unchanged

_RECORD = "OS::Designate::Record"
_IDENTITY = ("domain", "name", "type")
_WITH_PRIORITY = ("MX", "SRV")


def _sets(draft: Draft) -> dict[str, list[str]]:
    """For each record, all those with its name and type. Designate takes them only as one record set."""
    sets: dict[str, list[str]] = {}
    found = {}
    for name in draft.of_type(_RECORD):
        key = repr([draft.groups.get(name), *map(draft.properties[name].get, _IDENTITY)])
        found[name] = sets.setdefault(key, [])
        found[name].append(name)
    return found


def _differs_by_member(draft: Draft, name: str) -> bool:
    group = draft.properties[draft.groups[name]]
    identity = repr([draft.properties[name].get(key) for key in _IDENTITY])
    return (
        group.get("count", group.get("max_size", 1)) in (0, 1)
        or str(group.get("index_var", INDEX_VARIABLE)) in identity
    )


def _obstacle(draft: Draft, name: str) -> str | None:
    given, first = draft.properties[name], draft.once(_sets)[name][0]
    for key in ("condition", "deletion_policy"):
        if draft.resources[name].get(key) != draft.resources[first].get(key):
            return f'it shares a record set with "{first}". Give both the same {key}'
    if name in draft.groups and not _differs_by_member(draft, name):
        return "the members of its group have one name and type. Write one OS::Designate::RecordSet for them all"
    if "priority" in given and constant(given.get("type")) is VARIABLE and draft.version < NEWTON:
        return f"only a condition can tell whether its type takes the priority. Add {option('version', NEWTON)}"
    return None


def _text(draft: Draft, name: str) -> Node:
    """A record as a zone file has it."""
    given = draft.properties[name]
    kind, data = constant(given.get("type")), given.get("data")
    if kind in ("TXT", "SPF"):
        if not isinstance(data, str):
            draft.differs(name, "Text with spaces must now be in double quotes")
        elif " " in data and not data.startswith('"'):
            return '"' + data.replace("\\", "\\\\").replace('"', '\\"') + '"'
    if given.get("priority") is None or kind not in (*_WITH_PRIORITY, VARIABLE):
        return data
    parts = {"$priority": given["priority"], "$data": data}
    is_written = all(isinstance(part, (str, int)) for part in parts.values())
    both = (
        f"{given['priority']} {data}" if is_written else {"str_replace": {"template": " ".join(parts), "params": parts}}
    )
    if kind is VARIABLE:
        return choose({"or": [{"equals": [given["type"], each]} for each in _WITH_PRIORITY]}, both, data)
    return both


def _records(draft: Draft, name: str) -> dict[str, Node]:
    first, *others = draft.once(_sets)[name]
    for other in others:
        draft.differs(other, f"It joins the record set {first}, and takes its ttl and description")
    return {"records": [_text(draft, each) for each in (first, *others)]}


ZONE = Migration(
    "OS::Designate::Domain",
    "OS::Designate::Zone",
    unchanged("name", "email", "ttl", "description"),
    attributes={"serial": ("serial",), "show": ("show",)},
    applies=since("ocata"),
    in_live_stack="replace it. That fails while a zone of this name exists, so delete the old first",
)
_JOINED = Migration(
    _RECORD,
    None,
    reads=("domain", "name", "type", "ttl", "description", "data", "priority"),
    reference=lambda draft, name: {"get_resource": draft.once(_sets)[name][0]},
    obstacle=_obstacle,
    in_live_stack="delete it",
)
RECORD_SET = Migration(
    _RECORD,
    "OS::Designate::RecordSet",
    unchanged("name", "type", "ttl", "description") | {"domain": "zone", "data": "records"},
    _records,
    reads=("priority",),
    differences=["All records with one name and type must be in this record set, also those of other templates"],
    obstacle=_obstacle,
    applies=since("ocata"),
    in_live_stack="replace it. That fails while the old record exists, so delete the old first",
    variant=lambda draft, name: None if draft.once(_sets)[name][0] == name else _JOINED,
)
