"""The caller's own expectations, by resource path pattern."""

from __future__ import annotations

from collections.abc import Iterator, Mapping, Sequence
from fnmatch import fnmatchcase
from functools import partial
from typing import Any, NamedTuple

from ..._errors import UsageError
from ..._language.nova import SERVER_GROUP_POLICIES, property_text
from ..client.concurrency import concurrently
from ..client.service import Json
from ..live.deployed import DeployedResource
from ..live.resources import listed
from .check import Check, Subject, quote
from .comparison import veil
from .hints import check_hints
from .metadata import check_metadata
from .placement import Placement
from .resource_metadata import check_served_keys
from .servers import Server

_KINDS = ("metadata", "hints", "placement", "resource_metadata")


class Expectation(NamedTuple):
    pattern: str
    kind: str
    value: Any


def read_expectations(expect: Mapping[str, Any]) -> list[Expectation]:
    return [expectation for pattern, kinds in expect.items() for expectation in _read(str(pattern), kinds)]


def check_expectation(
    resources: Sequence[DeployedResource], servers: Sequence[Server], placement: Placement, expectation: Expectation
) -> list[Check]:
    """The caller's values are as secret as those that the template declares in the same place."""
    pattern, kind, value = expectation
    if kind == "resource_metadata":

        def check_served(resource: DeployedResource) -> list[Check]:
            return check_served_keys(resource, veil(value, resource.setting("metadata")))

        results = concurrently(check_served, [each for each in resources if fnmatchcase(each.label, pattern)])
        return [check for checks in results for check in checks] or [_unmatched(expectation, resources)]
    chosen = [server for server in servers if _is_within(server.resource, pattern)]
    checks = []
    for server in chosen:
        if kind == "metadata":
            checks += check_metadata(server, veil(_as_tags(value) if server.is_instance else value, server.metadata))
        elif kind == "hints":
            checks += check_hints(server, veil(value, server.hints))
        else:
            checks += server.check(kind, partial(_obeys, placement, value, chosen))
    return checks if chosen else [_unmatched(expectation, [server.resource for server in servers])]


def _read(pattern: str, kinds: Any) -> Iterator[Expectation]:
    place = f"expect: {quote(pattern)}"
    if not isinstance(kinds, dict) or not kinds:
        raise UsageError(f"{place} must be a map with one or more of {', '.join(_KINDS)}.")
    for kind, value in kinds.items():
        if kind not in _KINDS:
            raise UsageError(f"{place} has the unknown key {quote(kind)}. Use {', '.join(_KINDS)}.")
        if kind == "placement" and value not in SERVER_GROUP_POLICIES:
            raise UsageError(f"{place}: placement must be one of {', '.join(SERVER_GROUP_POLICIES)}.")
        if kind != "placement" and not (isinstance(value, dict) and value):
            raise UsageError(f"{place}: {kind} must be a map with at least one key.")
        yield Expectation(pattern, kind, value)


def _is_within(resource: DeployedResource, pattern: str) -> bool:
    """A pattern that names a group or a nested stack stands for the servers in it."""
    return fnmatchcase(resource.label, pattern) or fnmatchcase(resource.label, f"{pattern}/*")


def _as_tags(metadata: Json) -> Json:
    return {key: value if (text := property_text(value)) is None else text for key, value in metadata.items()}


def _obeys(placement: Placement, policy: str, members: list[Server], subject: Subject, live: Json) -> list[Check]:
    return [placement.obeys(subject, live, policy, [member.id for member in members])]


def _unmatched(expectation: Expectation, candidates: Sequence[DeployedResource]) -> Check:
    noun = "resource" if expectation.kind == "resource_metadata" else "server"
    paths = [resource.label for resource in candidates]
    message = f"the pattern matches no {noun}; the stack has {listed(paths) or 'none'}"
    return Subject(expectation.pattern, expectation.kind).judge(
        False, f"a matching {noun}", None, message, "Correct the pattern."
    )
