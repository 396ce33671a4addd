"""The check `hints`: Nova recorded each declared scheduler hint. Whether it acted on them is for `placement`."""

from __future__ import annotations

from collections.abc import Iterator
from functools import partial
from typing import Any

from ..._stack.value import Value
from ..client.service import Json
from ..live.infrastructure import HINTS_MICROVERSION, Infrastructure
from ..live.resources import listed
from .check import Check, Subject, shown
from .comparison import compare_maps
from .servers import Server


def check_hints(server: Server, declared: Value) -> list[Check]:
    infrastructure = server.resource.deployment.infrastructure

    def compare(subject: Subject, live: Json) -> list[Check]:
        return subject.if_outlined(declared, partial(_compare, infrastructure, subject, live))

    return server.check("hints", compare) if declared.data else []


def as_recorded(hint: Any) -> list[str]:
    """Nova keeps each hint as a list of texts."""
    return [str(item) for item in (hint if isinstance(hint, list) else [hint]) if item is not None]


def _compare(infrastructure: Infrastructure, subject: Subject, live: Json, hints: Value) -> Iterator[Check]:
    expected = {name: values for name, hint in (hints.entries or {}).items() if (values := hint.map(as_recorded)).data}
    live = infrastructure.servers_with_hints.find(live["id"]) or live
    if "scheduler_hints" in live:
        yield from compare_maps(subject, expected, live["scheduler_hints"] or {})
        return
    if "group" in expected:
        yield from subject.if_known(expected.pop("group"), partial(_is_member, infrastructure, subject, live))
    if expected:
        reason = f"{listed(list(expected))}: Nova shows hints only from microversion {HINTS_MICROVERSION}"
        yield subject.unverifiable(reason, shown(Value.of(expected)))


def _is_member(infrastructure: Infrastructure, subject: Subject, live: Json, group_ids: list[str]) -> Iterator[Check]:
    groups = filter(None, map(infrastructure.server_groups.get, group_ids))
    joined = [group["id"] for group in groups if live["id"] in group["members"]]
    holds = joined == group_ids
    message = "group, by membership" if holds else f"group: the server is not a member of {listed(group_ids)}"
    yield subject.judge(holds, {"group": group_ids}, {"group": joined}, message)
