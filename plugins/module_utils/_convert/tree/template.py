"""Converting one template: its data first, then its text."""

from __future__ import annotations

from typing import Any, NamedTuple

from ..._findings import Finding, has_error
from ..._language.versions import HOT_KEY
from ..analysis.outlines import Reliance
from ..conversion import Callers, convert_model
from ..engine.rule import Target
from ..options import Options
from .loading import LoadedTemplate

#: Heat's default `max_template_size`, in characters.
HEAT_MAX_SIZE = 524_288


class Rewritten(NamedTuple):
    #: The same object as the document's data if nothing had to change.
    template: dict[str, Any]
    findings: list[Finding]
    removed_parameters: tuple[str, ...] = ()
    #: Whether bound values were folded in.
    is_bound: bool = False
    reliance: Reliance | None = None

    @property
    def refused(self) -> bool:
        return has_error(self.findings)


def target_of(source: LoadedTemplate, options: Options) -> Target:
    if source.translation and not source.translation.ran_on_heat:
        options = options._replace(source_release=None)
    return Target(source.model.version, options.target(source.model.version), options, options.engine)


def rewrite(source: LoadedTemplate, options: Options, callers: Callers) -> Rewritten:
    """Leaves the source as it is, so one source can be tried against many targets."""
    model, report = source.model, source.report.copy()
    target = target_of(source, options)
    try:
        converted = convert_model(model, target, callers, source.single_keys)
    except RecursionError:
        report.error("limit", (), "Its conditions or values refer to each other in too long a chain. Shorten it.")
        return Rewritten(model.template, report.findings)
    for note in converted.notes:
        report.add(*note)
    for note in [] if report.refused else converted.following:
        report.add(*note)
    template = converted.template
    if source.translation:
        template = {HOT_KEY: options.version or target.version.date, **template}
    return Rewritten(template, report.findings, converted.removed_parameters, converted.is_bound, converted.reliance)


def render(source: LoadedTemplate, template: dict[str, Any]) -> str:
    """Raises SourceError if the text would not read back as the data."""
    document = source.document
    if source.translation is None:
        if template is document.data:
            return document.text
        from ..._source.edit.splice import splice

        return splice(document, template)
    from ..._source.write.emit import emit

    return emit(template, source.translation.comments, document.name)
