"""A protected resource may go only if the edit removes it. All else that would destroy its data is refused."""

from __future__ import annotations

from collections.abc import Collection, Iterator, Mapping, Sequence
from fnmatch import fnmatchcase

from ..._errors import AnnealError
from ..._language.definitions import SERVER_TYPES, VOLUME_TYPES
from ..._spelling import option
from ..._stack.runtime import ResourcePath
from ..content.restricted_actions import Guard
from ..live.resources import LiveResource, label, listed
from ..options import PROTECTED_BY_DEFAULT
from .changes import Change
from .unlisted import UNSEEN


def how_to_allow() -> str:
    return f"To allow it, narrow {option('protect')}, or set {option('protect', [])} for this run."


class Protection:
    def __init__(
        self,
        patterns: Sequence[str],
        resources: Sequence[LiveResource],
        types: Mapping[ResourcePath, str],
        empty: Collection[ResourcePath] = (),
    ) -> None:
        """`types` gives each resource's type after the registry has mapped it. What is `empty` has no data to lose."""
        matched: set[ResourcePath] = set()
        self.unused = set(patterns) - set(PROTECTED_BY_DEFAULT)
        for resource in resources:
            names = (resource.label, resource.type, types[resource.path])
            hits = {pattern for pattern in patterns if any(fnmatchcase(name, pattern) for name in names)}
            self.unused -= hits
            if hits or resource.path[:-1] in matched or (patterns and resource.type == UNSEEN):
                matched.add(resource.path)
        self.paths = {
            each.path: each for each in resources if each.path in matched and each.path not in empty and each.exists
        }
        #: Those paths, and those of the groups and templates around them.
        self.holders = {path[:length] for path in self.paths for length in range(1, len(path) + 1)}
        # Inside a remote stack, a guard that held would fail that stack as a whole.
        self._guarded = [each.path for each in resources if each.path in self.holders and not each.is_unlisted]

    def in_doubt(self, changes: Sequence[Change]) -> list[Change]:
        """What might be lost. That includes what might be deleted, since it might also stay and be replaced."""
        return [change for change in self._losses(changes) if not change.is_certain]

    def guards(self, changes: Sequence[Change]) -> list[Guard]:
        """Every protected resource gets a guard, since Heat may replace one for a reason that no plan foresees."""
        frozen = {change.path for change in self.in_doubt(changes) if change.may_rebuild}
        return [Guard(path, is_frozen=path in frozen) for path in self._guarded]

    def is_stopped(self, change: Change) -> bool:
        """Whether a guard prevents this change, which is in doubt, if the cloud has guards."""
        if change.path not in self.paths or self.paths[change.path].is_unlisted or change.hazard:
            return False
        # To Heat a rebuild is an update, so it can be prevented only along with every other update.
        return not (change.may_rebuild and change.at_least)

    def refusal(self, changes: Sequence[Change], *, can_guard: bool) -> AnnealError | None:
        unasked = [each for each in self._losses(changes) if each.action != "deleted" or each.hazard]
        certain = [sure for each in unasked if (sure := each.at_least) and sure.action != "updated"]
        renames = list(self._renames(changes))
        if harm := [*(_sentence(each, "would") for each in certain), *renames]:
            advice = " If that is no rename, remove the one and add the other in two runs." if renames else ""
            return _refused(harm, f"The update was not sent.{advice}", certain)
        doubtful = self.in_doubt(changes)
        if exposed := [each for each in doubtful if not self.is_stopped(each)]:
            risks = [f"{_sentence(each, 'might')}, and {each.doubt}" for each in exposed]
            return _refused(risks, "Heat cannot be made to prevent that, so the update was not sent.", exposed)
        if doubtful and not can_guard:
            risks = [f"{_sentence(each, 'might')}, and {each.doubt}" for each in doubtful]
            return _refused(risks, "This cloud has no restricted_actions to prevent that, so the update was not sent.")
        return None

    def warnings(self, changes: Sequence[Change]) -> Iterator[str]:
        """Where a guard may yet stop an update that is not refused."""
        if risks := [
            f"{_sentence(each, 'might')}, and {each.doubt}"
            for each in self.in_doubt(changes)
            if each.action != "deleted"
        ]:
            yield f"{listed(risks, '; ')}. If so, Heat will keep it and fail the update at that point."

    def refusal_to_recreate(self, stack: str) -> AnnealError | None:
        if not (survivors := [resource.label for resource in self.paths.values() if not resource.nested]):
            return None
        return AnnealError(
            f'{listed(survivors)} would be replaced: the stack "{stack}" is DELETE_FAILED, and Heat can only '
            f"finish deleting it before it is created again. Nothing was changed. {how_to_allow()}"
        )

    def _losses(self, changes: Sequence[Change]) -> list[Change]:
        return [each for each in changes if each.action not in ("added", "updated") and each.path in self.paths]

    def _renames(self, changes: Sequence[Change]) -> Iterator[str]:
        added = {_kind(each): each for each in reversed(changes) if each.action == "added" and not each.is_scaling}
        for change in self._losses(changes):
            if change.action == "deleted" and _kind(change) in added and not (change.is_scaling or change.hazard):
                yield (
                    f"{_named(change)} {'would' if change.is_certain else 'might'} be deleted and "
                    f"{label(added[_kind(change)].path)} added, which is a rename and so a replacement"
                )


def _refused(harm: list[str], outcome: str, changes: Sequence[Change] = ()) -> AnnealError:
    remedies = dict.fromkeys(change.hazard.remedy for change in changes if change.hazard and change.hazard.remedy)
    return AnnealError(" ".join([f"{listed(harm, '; ')}.", outcome, *list(remedies)[:3], how_to_allow()]))


def _kind(change: Change) -> tuple[str, ...]:
    """The types that make the same thing."""
    return next((types for types in (SERVER_TYPES, VOLUME_TYPES) if change.type in types), (change.type,))


def _sentence(change: Change, verb: str) -> str:
    fate = "rebuilt, which erases its data," if change.action == "rebuilt" else change.action
    if change.hazard:
        return f"{_named(change)} {verb} be {fate} because {change.hazard.cause}"
    because = f" because of a change to {', '.join(change.causes)}" if change.causes else ""
    return f"{_named(change)} {verb} be {fate}{because}".rstrip(",")


def _named(change: Change) -> str:
    return f"{label(change.path)} ({change.type})"
