"""Which resources must not be replaced, and what to say when they would be."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from fnmatch import fnmatchcase

from ..._errors import AnnealError
from ..._spelling import option
from ..._stack.runtime import ResourcePath
from ..live.resources import SERVER_TYPES, VOLUME_TYPES, LiveResource, label, listed
from ..options import PROTECTED_BY_DEFAULT
from .changes import Change


def how_to_allow() -> str:
    return f"To allow it, narrow {option('protect')}, or set {option('protect', [])} for this run."


class Protection:
    def __init__(self, patterns: Sequence[str], resources: Sequence[LiveResource], types: Mapping[ResourcePath, str]):
        """`types` gives what the type of each resource comes to, through the registry."""
        matched: set[ResourcePath] = set()
        self.unused = set(patterns) - set(PROTECTED_BY_DEFAULT)
        for resource in resources:
            names = (resource.label, resource.type, types[resource.path])
            hits = {pattern for pattern in patterns if any(fnmatchcase(name, pattern) for name in names)}
            self.unused -= hits
            if hits or resource.path[:-1] in matched:
                matched.add(resource.path)
        # What Heat failed to create holds nothing yet, and replacing it is the only repair.
        self.paths = {
            resource.path: resource
            for resource in resources
            if resource.path in matched and resource.exists and resource.status != "CREATE_FAILED"
        }
        #: Those paths, and those of the groups and templates around them.
        self.holders = {path[:length] for path in self.paths for length in range(1, len(path) + 1)}
        #: What the engine is to hold. Inside a remote stack, a guard that held would fail that stack as a whole.
        self.guards = [each.path for each in resources if each.path in self.holders and not each.is_remote]

    def in_doubt(self, changes: Sequence[Change]) -> list[Change]:
        """What might be replaced. That includes what might be deleted, since it might also stay and be replaced."""
        return [change for change in self._losses(changes) if not change.is_certain]

    def check(self, changes: Sequence[Change], *, can_guard: bool) -> None:
        """Refuse an update that replaces a protected resource, or that might where the engine cannot prevent it."""
        harm = [
            f"{_named(change)} would be replaced{_because(change)}"
            for change in self._losses(changes)
            if change.action == "replaced" and change.is_certain
        ]
        if harm := harm + self._renames(changes):
            raise AnnealError(f"{listed(harm, '; ')}. The update was not sent. {how_to_allow()}")
        if exposed := [each for each in self.in_doubt(changes) if each.trade or self.paths[each.path].is_remote]:
            risks = [f"{_named(change)} might be replaced{_because(change)}, and {change.doubt}" for change in exposed]
            raise AnnealError(
                f"{listed(risks, '; ')}. Heat cannot be made to prevent that, so the update was not sent. "
                f"{how_to_allow()}"
            )
        if not can_guard and (doubtful := self.in_doubt(changes)):
            risks = [f"{_named(change)} might be replaced: {change.doubt}" for change in doubtful]
            raise AnnealError(
                f"{listed(risks, '; ')}. This cloud's preview cannot settle that, and it has no restricted_actions "
                f"to prevent it, so the update was not sent. {how_to_allow()}"
            )

    def check_recreation(self, stack: str) -> None:
        if survivors := [resource.label for resource in self.paths.values() if not resource.nested]:
            raise AnnealError(
                f'{listed(survivors)} would be replaced: the stack "{stack}" is DELETE_FAILED, and Heat can only '
                f"finish deleting it before it is created again. Nothing was changed. {how_to_allow()}"
            )

    def _losses(self, changes: Sequence[Change]) -> list[Change]:
        return [change for change in changes if change.action in ("replaced", "deleted") and change.path in self.paths]

    def _renames(self, changes: Sequence[Change]) -> list[str]:
        added = {_kind(change): change for change in reversed(changes) if change.action == "added"}
        return [
            f"{_named(change)} {'would' if change.is_certain else 'might'} be deleted and "
            f"{label(added[_kind(change)].path)} added, which is a rename and so a replacement"
            for change in self._losses(changes)
            if change.action == "deleted" and _kind(change) in added and not change.scaled_down
        ]


def _kind(change: Change) -> tuple[str, ...]:
    """The types that make the same thing."""
    return next((types for types in (SERVER_TYPES, VOLUME_TYPES) if change.type in types), (change.type,))


def _because(change: Change) -> str:
    if change.trade:
        return f" because {change.trade}"
    return f" because of a change to {', '.join(change.properties)}" if change.properties else ""


def _named(change: Change) -> str:
    return f"{label(change.path)} ({change.type})"
