"""Describing each template of a tree as the pipeline comes to it, while it is parsed anyway."""

from __future__ import annotations

import os
from collections.abc import Callable, Iterator
from functools import lru_cache
from typing import Any, NamedTuple

from .._convert.engine.conversion import Callers
from .._convert.translation import Translation
from .._convert.tree.converted_file import template_includes
from .._convert.tree.library import Library, LoadedTemplate
from .._errors import SourceError
from .._findings import Report
from .._language.releases import find_release
from .._source.includes import Include, is_url, locate, without_login
from .contents import contents_of, outdated_types, usage_of
from .trials import Trials, oldest
from .usage import Usage

#: Enough for the children that a tree's templates share, while a huge tree stays within memory.
_REMEMBERED = 512


class _Template(NamedTuple):
    source: LoadedTemplate
    usage: Usage
    includes: list[Include]
    outdated: list[dict[str, Any]]
    trials: Trials


class Describer:
    def __init__(self) -> None:
        #: Where values flow into nested templates, the pipeline comes to a child before its callers.
        self._contexts: dict[str, Callers] = {}
        self._load: Callable[[Library, str], _Template] = lru_cache(_REMEMBERED)(self._load_afresh)

    def __call__(self, library: Library, source: LoadedTemplate, callers: Callers) -> dict[str, Any]:
        path = source.model.path
        if callers.lookup:
            self._contexts[path] = callers
        template = self._examine(library, source) if source.translation else self._load(library, path)
        tree = self._tree(library, template)
        endings = (found["since"] for member in tree or [template] for found in member.outdated if found["since"])
        return {
            **contents_of(source, template.usage),
            "files": _files(template),
            "outdated_types": template.outdated,
            "oldest": oldest([member.trials for member in tree]),
            "breaks_in": min(endings, key=find_release, default=None),
        }

    def _load_afresh(self, library: Library, path: str) -> _Template:
        return self._examine(library, library.load(path))

    def _examine(self, library: Library, source: LoadedTemplate) -> _Template:
        usage, callers = usage_of(source), self._contexts.get(source.model.path, Callers())
        includes = template_includes(source, source.model.template)
        trials = Trials(source, library.options, callers, usage.functions)
        return _Template(source, usage, includes, outdated_types(source, usage), trials)

    def _tree(self, library: Library, top: _Template) -> list[_Template]:
        """The template and all that it nests; empty if one of those cannot be read, or nests it in turn."""
        tree, pending, seen = [top], [top], set()
        try:
            while pending:
                for child in self._children(library, pending.pop()):
                    if (path := child.source.model.path) == top.source.model.path:
                        return []
                    if path not in seen:
                        seen.add(path)
                        tree.append(child)
                        pending.append(child)
        except SourceError:
            return []
        return tree

    def _children(self, library: Library, template: _Template) -> Iterator[_Template]:
        source = template.source
        for target in dict.fromkeys(include.target for include in template.includes if include.kind == "template"):
            made = source.companions.get(target)
            path = locate(made if isinstance(made, str) else target, source.model.path)
            if isinstance(made, Translation):
                yield self._examine(library, library.translated(made, source.language, path, Report(source.document)))
            elif os.path.isfile(path):
                yield self._load(library, path)


def _files(template: _Template) -> list[dict[str, Any]]:
    source = template.source
    files: list[dict[str, Any]] = []
    for target, kind in dict.fromkeys((include.target, include.kind) for include in template.includes):
        name = source.companions.get(target, target)
        if not isinstance(name, str):
            continue  # The translator made it.
        if is_url(name):
            files.append({"name": without_login(name), "kind": kind, "found": None})
        else:
            files.append({"name": name, "kind": kind, "found": os.path.isfile(locate(name, source.model.path))})
    return files
