"""Converting the templates that are written as text inside a remote stack."""

from __future__ import annotations

from collections.abc import Iterable
from typing import Any

from ..._errors import SourceError
from ..._findings import Finding, Report
from ..._language.calls import with_replaced
from ..._language.lookup import follow
from ..analysis.model import Nested
from ..conversion import Callers
from .loading import Loader, Use
from .template import render, rewrite

_COMPUTED = (
    "The template of this remote stack is computed, so it is neither converted nor checked. Use a plain get_file."
)


def with_remote_texts(
    loader: Loader, path: str, template: dict[str, Any], nested: Iterable[Nested], report: Report
) -> dict[str, Any]:
    """The findings about each text stand at its key, and name its own line."""
    for each in (each for each in nested if each.target is None):
        if not isinstance(text := follow(template, each.path), str):
            report.warning("include-computed", each.path, _COMPUTED)
            continue
        converted, findings = _converted(loader, text, Use(path, path, each.environment))
        for found in findings:
            line = f"In line {found.line} of this template: " if found.line else ""
            report.add(found.severity, found.rule, each.path, f"{line}{found.message}")
        if converted != text:
            template = with_replaced(template, each.path, converted)
    return template


def _converted(loader: Loader, text: str, use: Use) -> tuple[str, list[Finding]]:
    try:
        source = loader.load_text(text, use)
        rewritten, report = rewrite(source, loader.options, Callers(nested=True)), Report(source.document)
        if source.companions:
            raise SourceError(use.path, None, "Its translation needs more files. Move it to a file, and use get_file.")
        template = with_remote_texts(
            loader, use.path, rewritten.template, source.model.nested(rewritten.template), report
        )
        return text if rewritten.refused else render(source, template), rewritten.findings + report.findings
    except SourceError as error:
        return text, [Finding.unreadable(error)]
