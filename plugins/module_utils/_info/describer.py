"""Describing each template of a tree as the pipeline comes to it, while it is parsed anyway."""

from __future__ import annotations

import os
from collections.abc import Callable, Container, Iterator
from functools import lru_cache
from typing import Any, NamedTuple

from .._convert.analysis.model import Nested
from .._convert.conversion import Callers
from .._convert.translation import Translation
from .._convert.tree.converted_file import template_includes
from .._convert.tree.loading import REMEMBERED_FILES, LoadedTemplate, Loader, Use
from .._errors import SourceError
from .._findings import Report
from .._language.lookup import follow
from .._language.releases import find_release
from .._source.includes import is_url, locate, without_login
from .._stack.environment import Environment
from .contents import contents_of, outdated_types, usage_of
from .trials import Trials, oldest
from .usage import Usage


class _Template(NamedTuple):
    source: LoadedTemplate
    usage: Usage
    nested: list[Nested]
    outdated: list[dict[str, Any]]
    trials: Trials


class Describer:
    def __init__(self, without_oldest: Container[str] = ()) -> None:
        self._without_oldest = without_oldest
        #: Where values flow into nested templates, the pipeline comes to a child before its callers.
        self._contexts: dict[str, Callers] = {}
        self._load: Callable[[Loader, Use], _Template] = lru_cache(REMEMBERED_FILES)(self._load_afresh)

    def __call__(self, loader: Loader, sources: list[LoadedTemplate], callers: Callers) -> dict[str, Any]:
        source = sources[0]
        if callers.lookup:
            self._contexts[source.model.path] = callers
        uses = (
            Use(model.path, model.path, model.environment, model.members) for model in (each.model for each in sources)
        )
        template, *others = (self._load(loader, use) for use in uses)
        tree = self._tree(loader, [template, *others])
        endings = (found["since"] for member in tree or [template] for found in member.outdated if found["since"])
        is_spared = source.model.path in self._without_oldest
        return {
            **contents_of(source, template.usage),
            "files": _files(template),
            "outdated_types": template.outdated,
            "oldest": None if is_spared else oldest(loader, [member.trials for member in tree]),
            "breaks_in": min(endings, key=find_release, default=None),
        }

    def _load_afresh(self, loader: Loader, use: Use) -> _Template:
        return self._examine(loader, loader.load(use))

    def _examine(self, loader: Loader, source: LoadedTemplate) -> _Template:
        model, usage = source.model, usage_of(source)
        trials = Trials(source, loader.options, self._contexts.get(model.path, Callers()), usage.functions)
        return _Template(source, usage, list(model.nested(model.template)), outdated_types(source, usage), trials)

    def _tree(self, loader: Loader, tree: list[_Template]) -> list[_Template]:
        """The template and all that it nests; empty if one of those cannot be read, or nests it in turn."""
        seen: set[Use] = set()
        try:
            for template in tree:
                tree += self._children(loader, template, seen)
                written = (each.target for each in template.nested if each.target and not each.is_mapped)
                if any(
                    template.source.use(target, Environment()).origin == tree[0].source.model.path for target in written
                ):
                    return []
        except SourceError:
            return []
        return tree

    def _children(self, loader: Loader, template: _Template, seen: set[Use]) -> Iterator[_Template]:
        source, model = template.source, template.source.model
        for nested in template.nested:
            if nested.target is None:
                if isinstance(text := follow(model.template, nested.path), str):
                    yield self._examine(loader, loader.load_text(text, Use(model.path, model.path, nested.environment)))
                continue
            uses = [use for use in source.use(nested.target, nested.environment).for_each_member() if use not in seen]
            seen.update(uses)
            for use in uses:
                if isinstance(made := source.companions.get(nested.target), Translation):
                    yield self._examine(loader, loader.translated(made, source.language, use, Report(source.document)))
                elif os.path.isfile(use.origin):
                    yield self._load(loader, use)


def _files(template: _Template) -> list[dict[str, Any]]:
    source = template.source
    includes = template_includes(source, source.model.template, template.nested)
    files: list[dict[str, Any]] = []
    for target, kind in dict.fromkeys((include.target, include.kind) for include in includes):
        name = source.companions.get(target, target)
        if not isinstance(name, str):
            continue  # The translator made it.
        if is_url(name):
            files.append({"name": without_login(name), "kind": kind, "found": None})
        else:
            files.append({"name": name, "kind": kind, "found": os.path.isfile(locate(name, source.model.path))})
    return files
