"""The check `placement`: servers are where their groups and hints want them.

An ordinary user cannot see hosts, but two servers of one project share a host exactly when their `hostId` is equal.
"""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from functools import partial

from ..._stack.value import Value
from ..client.service import Json
from ..live.infrastructure import Infrastructure
from ..live.resources import listed
from .check import Check, Subject
from .hints import as_recorded
from .servers import Server

_FILTERS = {"same_host": "SameHostFilter", "different_host": "DifferentHostFilter"}


class Placement:
    def __init__(self, infrastructure: Infrastructure, servers: Sequence[Server]) -> None:
        self._infrastructure = infrastructure
        self._labels = {server.id: server.resource.label for server in servers}
        # A server whose hint never arrived is no member to Nova, but is still meant to obey the policy.
        self._meant_for: dict[str, list[str]] = defaultdict(list)
        for server in servers:
            known = _hint(server, "group").data
            for group_id in known if isinstance(known, list) else ():
                self._meant_for[group_id].append(server.id)

    def check(self, server: Server) -> list[Check]:
        """Nothing for a server that is gone or in error: the checks of its metadata and hints say so."""
        if server.fault or not server.live:
            return []
        subject = Subject(server.resource.label, "placement")
        checks = []
        for name in ("group", *_FILTERS):
            if (targets := _hint(server, name)).data:
                judge = self._in_groups if name == "group" else partial(self._beside, name)
                checks += subject.if_known(targets, partial(judge, subject, server.live))
        # A map of hints that is hidden as a whole gives the same answer for each name.
        return [check for index, check in enumerate(checks) if check not in checks[:index]]

    def obeys(self, subject: Subject, live: Json, policy: str, member_ids: Iterable[str], limit: int = 1) -> Check:
        """Judge one member of a set of servers that is meant to follow a policy of Nova's server groups."""
        if not live.get("hostId"):
            return _hostless(subject, live, policy)
        together, apart = self._split(live, member_ids)
        expected = f"{policy}, at most {limit} on a host" if limit > 1 else policy
        if policy.endswith("anti-affinity"):
            holds = len(together) < limit
            state = f"shares its host with {listed(together)}" if together else "alone on its host"
        else:
            holds = not apart
            state = f"not on the host of {listed(apart)}" if apart else "all members are on one host"
        check = subject.judge(holds, expected, _position(live, together), f"{expected}: {state}")
        if not holds and policy.startswith("soft-"):
            return replace(subject.judge(True, check.expected, check.actual, check.message), warning=True)
        return check

    def _in_groups(self, subject: Subject, live: Json, group_ids: list[str]) -> Iterator[Check]:
        for group_id in group_ids:
            if group := self._infrastructure.server_groups.get(group_id):
                policy = group.get("policy") or group["policies"][0]
                limit = int((group.get("rules") or {}).get("max_server_per_host", 1))
                yield self.obeys(subject, live, policy, [*self._meant_for[group_id], *group["members"]], limit)
            else:
                yield subject.judge(False, {"group": group_id}, None, f"the project has no server group {group_id}")

    def _beside(self, hint: str, subject: Subject, live: Json, target_ids: list[str]) -> Iterator[Check]:
        expected = {hint: [self._labels.get(target, target) for target in target_ids]}
        if not live.get("hostId"):
            yield _hostless(subject, live, expected)
            return
        together, apart = self._split(live, target_ids)
        if not together and not apart:
            yield subject.unverifiable(f"{hint}: no server that it names is on a host in this project", expected)
            return
        # Nova is content if same_host is met for any one of the servers named.
        holds = bool(together) == (hint == "same_host")
        message = f"{hint}: on the host of {listed(together)}" if together else f"{hint}: apart from {listed(apart)}"
        if not holds:
            message += f". Nova ignores this hint unless its {_FILTERS[hint]} is enabled"
        yield subject.judge(holds, expected, _position(live, together), message)

    def _split(self, live: Json, server_ids: Iterable[str]) -> tuple[list[str], list[str]]:
        """The names of those other servers that share this one's host, and of those on another host."""
        together: list[str] = []
        apart: list[str] = []
        for other in filter(None, map(self._infrastructure.servers.find, dict.fromkeys(server_ids))):
            if other["id"] != live["id"] and other.get("hostId") and other["tenant_id"] == live["tenant_id"]:
                side = together if other["hostId"] == live["hostId"] else apart
                side.append(self._labels.get(other["id"]) or other["id"])
        return together, apart


def _hint(server: Server, name: str) -> Value:
    return server.hints.at(name).map(as_recorded)


def _position(live: Json, together: list[str]) -> Json:
    return {"host_id": live["hostId"], "shared_with": together}


def _hostless(subject: Subject, live: Json, expected: object) -> Check:
    return subject.unverifiable(f"the server is {live['status']} and on no host", expected)
