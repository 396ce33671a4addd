"""The oldest version and release that a template reaches, found by trying the real rules.

A newer target is not always an easier one: 2015-04-30 can spell a choice as Fn::Select, and 2015-10-15 cannot. So the
targets are tried from the oldest up, and a template passes only together with all that it nests.
"""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator
from functools import cache
from typing import Any

from .._convert.conversion import Callers, Conversion, PastLimit
from .._convert.engine.place import Place
from .._convert.engine.rule import Rule
from .._convert.engine.walk import REFUSED
from .._convert.options import Options
from .._convert.rules import changed_default
from .._convert.tree.acceptance import FileToCheck, errors_in
from .._convert.tree.loading import LoadedTemplate, Loader
from .._convert.tree.template import rewrite, target_of
from .._language.calls import Node, section
from .._language.releases import RELEASES, Release, first_release_with
from .._language.versions import HOT_KEY, HOT_VERSIONS


class _Answered(Exception):
    """The trial has its answer."""


class _Trial(Conversion):
    """A conversion that stops at the first refusal or, if no change is allowed, at the first change."""

    may_change = True

    def _attempt(self, rule: Rule, place: Place, node: Node, in_condition: bool) -> Node:
        if rule is changed_default.RULE and not self.may_change:
            return node  # The release runs the template with its own default.
        new = super()._attempt(rule, place, node, in_condition)
        if new is REFUSED or (new is not node and not self.may_change):
            raise _Answered
        return new


class Trials:
    """What one template, taken by itself, can do. Each question is tried at most once."""

    def __init__(self, source: LoadedTemplate, options: Options, callers: Callers, functions: Iterable[str]) -> None:
        self._source, self._callers, self._functions = source, callers, frozenset(functions)
        self._options = options._replace(version=None, release=None)
        self.path, self._version = source.model.path, source.model.version
        self._answers: dict[tuple[str | None, str | None, bool], dict[str, Any] | None] = {}

    def converts_to_version(self, date: str) -> bool:
        return not self._source.report.refused and self._passes(version=date)

    def converts_to_release(self, release: Release) -> bool:
        # If the template does not convert to a version, it does not convert to that version's first release.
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

    def result_for(self, release: Release, *, may_change: bool) -> FileToCheck:
        """For a release that it converts to, or fits."""
        source = self._source
        # A fragment has no version line.
        version = Options(release=release.name).target(self._version).date
        data = {HOT_KEY: version, **(self._answer(None, release.name, may_change) or {})}
        return FileToCheck(source.document.name, data, source.report.origins)

    def lost_parameters(self, result: FileToCheck) -> set[str]:
        return section(self._source.model.template, "parameters").keys() - section(result.data, "parameters")

    def _passes(self, version: str | None = None, release: str | None = None, may_change: bool = True) -> bool:
        return self._answer(version, release, may_change) is not None

    def _answer(self, version: str | None, release: str | None, may_change: bool) -> dict[str, Any] | None:
        """The converted template, or None for a refusal."""
        key = (version, release, may_change)
        if key not in self._answers:
            as_written = Options(source_release=self._options.source_release if version or release else None)
            options = (self._options if may_change else as_written)._replace(version=version, release=release)
            self._answers[key] = self._try(options, may_change)
        return self._answers[key]

    def _try(self, options: Options, may_change: bool) -> dict[str, Any] | None:
        target = target_of(self._source, options)
        trial = _Trial(self._source.model, target, self._callers if may_change else Callers())
        trial.may_change = may_change
        try:
            template = trial.run(self._source.single_keys)
        except (PastLimit, RecursionError, _Answered):
            return None
        if not trial.folded:
            return template
        # A folded parameter may have to be removed everywhere, and only a full conversion does that.
        rewritten = rewrite(self._source, options, self._callers)
        return None if rewritten.refused else rewritten.template


def oldest(loader: Loader, tree: list[Trials]) -> dict[str, dict[str, str | None]]:
    """For a template, which comes first, and all that it nests. A release counts only if the result validates there."""

    def version(passes: Callable[[Trials, str], bool]) -> str | None:
        return next((date for date in HOT_VERSIONS if tree and all(passes(trials, date) for trials in tree)), None)

    @cache
    def errors(release: Release, may_change: bool) -> set[tuple[str, str, str]]:
        # The template of a remote stack that is written inside a file has the path of that file.
        results = {trials.path: trials.result_for(release, may_change=may_change) for trials in reversed(tree)}
        # A conversion also stops passing a parameter that was folded in and removed, which a trial does not.
        removed = {name for trials in tree for name in trials.lost_parameters(results[trials.path])}
        return {
            (each.rule, each.file, each.path)
            for each in errors_in(loader, results, tree[0].path, release)
            if each.rule != "unknown-property" or each.path.rpartition(".")[2] not in removed
        }

    def release(passes: Callable[[Trials, Release], bool], *, may_change: bool) -> str | None:
        def passing(releases: Iterable[Release]) -> Iterator[Release]:
            return (each for each in releases if tree and all(passes(trials, each) for trials in tree))

        for each in passing(RELEASES):
            if not errors(each, may_change):
                return each.name
            # An error on both the oldest and the newest release is a mistake in the template, so stop trying.
            if errors(each, may_change) & errors(next(passing(reversed(RELEASES))), may_change):
                break
        return None

    return {
        "as_written": {
            "version": version(Trials.fits_version),
            "release": release(Trials.fits_release, may_change=False),
        },
        "converted": {
            "version": version(Trials.converts_to_version),
            "release": release(Trials.converts_to_release, may_change=True),
        },
    }
