"""The oldest version and release that a template reaches, found by trying the real rules.

A newer target is not always an easier one: 2015-04-30 can spell a choice as Fn::Select, and 2015-10-15 cannot. So the
targets are tried from the oldest up, and a template passes only together with all that it nests.
"""

from __future__ import annotations

from collections.abc import Callable, Iterable

from .._convert.conversion import Callers, Conversion, PastLimit
from .._convert.engine.place import Place
from .._convert.engine.rule import Rule
from .._convert.engine.walk import REFUSED
from .._convert.options import Options
from .._convert.tree.loading import LoadedTemplate
from .._convert.tree.template import rewrite, target_of
from .._language.calls import Node
from .._language.releases import RELEASES, Release, first_release_with
from .._language.versions import HOT_VERSIONS


class _Answered(Exception):
    """The trial has its answer."""


class _Trial(Conversion):
    """A conversion that stops at the first refusal or, if no change is allowed, at the first change."""

    may_change = True

    def _attempt(self, rule: Rule, place: Place, node: Node, in_condition: bool) -> Node:
        new = super()._attempt(rule, place, node, in_condition)
        if new is REFUSED or (new is not node and not self.may_change):
            raise _Answered
        return new


class Trials:
    """What one template, taken by itself, can do. Each question is tried at most once."""

    def __init__(self, source: LoadedTemplate, options: Options, callers: Callers, functions: Iterable[str]) -> None:
        self._source, self._callers, self._functions = source, callers, frozenset(functions)
        self._options = options._replace(version=None, release=None)
        self._version = source.model.version
        self._answers: dict[tuple[str | None, str | None, bool], bool] = {}

    def converts_to_version(self, date: str) -> bool:
        return not self._source.report.refused and self._passes(version=date)

    def converts_to_release(self, release: Release) -> bool:
        # A version's first release asks for all that the version does, and that answer is known already.
        date = release.newest_version
        is_known = date < self._version.date and release == first_release_with(date)
        if self._source.report.refused or (is_known and not self._passes(version=date)):
            return False
        return self._passes(release=release.name)

    def fits_version(self, date: str) -> bool:
        """Whether it means the same with this version line, or has an older one already."""
        if self._source.translation:
            return False
        if date >= self._version.date:
            return self._passes(may_change=False)
        target = HOT_VERSIONS[date]
        if not self._functions <= target.functions | target.condition_functions:
            return False
        return self._passes(version=date, may_change=False)

    def fits_release(self, release: Release) -> bool:
        if self._source.translation or release.newest_version < self._version.date:
            return False
        return self._passes(release=release.name, may_change=False)

    def _passes(self, version: str | None = None, release: str | None = None, may_change: bool = True) -> bool:
        key = (version, release, may_change)
        if key not in self._answers:
            as_written = Options(source_release=self._options.source_release if version or release else None)
            options = (self._options if may_change else as_written)._replace(version=version, release=release)
            self._answers[key] = self._try(options, may_change)
        return self._answers[key]

    def _try(self, options: Options, may_change: bool) -> bool:
        target = target_of(self._source, options)
        trial = _Trial(self._source.model, target, self._callers if may_change else Callers())
        trial.may_change = may_change
        try:
            trial.run(self._source.single_keys)
        except (PastLimit, RecursionError, _Answered):
            return False
        # A folded parameter may have to go everywhere, which takes the whole procedure.
        return not trial.folded or not rewrite(self._source, options, self._callers).refused


def oldest(tree: list[Trials]) -> dict[str, dict[str, str | None]]:
    """For a template and all that it nests."""

    def version(passes: Callable[[Trials, str], bool]) -> str | None:
        return next((date for date in HOT_VERSIONS if tree and all(passes(trials, date) for trials in tree)), None)

    def release(passes: Callable[[Trials, Release], bool]) -> str | None:
        return next((each.name for each in RELEASES if tree and all(passes(trials, each) for trials in tree)), None)

    return {
        "as_written": {"version": version(Trials.fits_version), "release": release(Trials.fits_release)},
        "converted": {"version": version(Trials.converts_to_version), "release": release(Trials.converts_to_release)},
    }
