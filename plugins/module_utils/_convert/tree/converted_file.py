"""Converting one file of a tree, and noting which others it needs."""

from __future__ import annotations

import os
from collections.abc import Iterator, Mapping
from typing import NamedTuple

from ..._errors import SourceError
from ..._findings import Finding, Report
from ..._source.document import Document, read_bytes
from ..._source.environment import environment_includes
from ..._source.includes import Include, included_files, is_url, locate, nested_templates, resource_types, without_login
from ..._source.lines import Position
from ..engine.conversion import Callers
from ..outcome import FileResult, Status
from ..translation import Translation
from .engine_environment import check_environment
from .library import Library, LoadedTemplate
from .template import HEAT_MAX_SIZE, render, rewrite


class Link(NamedTuple):
    """An include. All paths are absolute."""

    path: str
    #: The file to convert for it. That is another one where a translator gave the result a new name.
    origin: str
    kind: str
    #: An absolute path in a template would go on pointing at the original, wherever the result is written.
    movable: bool
    position: Position
    where: str


class ConvertedFile(NamedTuple):
    path: str
    #: Its name is not known until the whole tree is.
    result: FileResult
    findings: list[Finding]
    links: list[Link]


def template_parts(library: Library, path: str, origin: str, callers: Callers) -> list[ConvertedFile]:
    """The part for this template, then those that its translator made."""
    try:
        raw, source = library.parse(origin).raw, library.load(origin)
    except SourceError as error:
        return [unreadable(path, error)]
    return list(source_parts(library, source, path, raw if path == origin else None, callers))


def source_parts(
    library: Library, source: LoadedTemplate, path: str, raw: bytes | None, callers: Callers
) -> Iterator[ConvertedFile]:
    rewritten, document = rewrite(source, library.options, callers), source.document
    report, after = Report(document), None
    report.origins = source.report.origins
    wanted = template_includes(source, source.model.template if rewritten.refused else rewritten.template)
    links = _links(report, path, wanted, source.companions)
    findings = [*rewritten.findings]
    if library.describe and not rewritten.refused:
        after = raw if rewritten.template is document.data else b""
    elif not rewritten.refused:
        try:
            text = render(source, rewritten.template)
        except SourceError as error:
            findings.append(Finding.unreadable(error))
        else:
            after = raw if raw is not None and text is document.text else document.encode(text)
            if len(text) > HEAT_MAX_SIZE >= len(document.text):
                report.warning("limit", (), f"The result is past Heat's default limit of {HEAT_MAX_SIZE:,} characters.")
    status: Status = "refused" if after is None else "unchanged" if after == raw else "converted"
    description = library.describe(library, source, callers) if library.describe else None
    removed = rewritten.removed_parameters
    others = source.translation.imports if source.translation else ()
    if rewritten.is_bound and callers.value_files:
        others += callers.value_files()
    result = FileResult(document.name, "", status, source.language, raw, after, removed, description, others)
    yield ConvertedFile(path, result, findings + report.findings, links)
    for name, companion in source.companions.items():
        made = locate(name, path)
        if isinstance(companion, bytes):
            yield ConvertedFile(made, FileResult(document.name, "", "converted", None, None, companion), [], [])
        elif isinstance(companion, Translation):
            inner = library.translated(companion._replace(imports=others), source.language, made, Report(document))
            yield from source_parts(library, inner, made, None, Callers())


def template_includes(source: LoadedTemplate, template: dict[str, object]) -> list[Include]:
    """What the template names itself, and the templates that an environment puts behind its types."""
    found = nested_templates(template)
    if source.single_keys is None or "get_file" in source.single_keys:
        found += included_files(template)
    if (registry := source.model.registry).mappings:
        for name, definition in source.model.resources.items():
            for path, type_name in resource_types(("resources", name), definition):
                target = registry.resolve(type_name, name if len(path) == 3 else None)
                if target != type_name and os.path.isabs(target) and os.path.isfile(target):
                    found.append(Include(path, os.path.relpath(target, os.path.dirname(source.model.path)), "template"))
    return found


def origin_of(target: str, beside: str, companions: Mapping[str, object]) -> str:
    """The file on disk behind an include."""
    companion = companions.get(target)
    return locate(companion if isinstance(companion, str) else target, beside)


def environment_part(library: Library, document: Document) -> ConvertedFile:
    path, report = os.path.abspath(document.name), Report(document)
    report.warn_of_duplicates()
    check_environment(report, library.options.engine)
    links = _links(report, path, environment_includes(document.data), {})
    raw = document.encode(document.text)
    result = FileResult(document.name, "", "unchanged", None, raw, raw)
    return ConvertedFile(path, result.as_refused() if report.refused else result, report.findings, links)


def file_part(library: Library, path: str) -> ConvertedFile:
    try:
        raw = read_bytes(name := library.name(path))
    except SourceError as error:
        return unreadable(path, error)
    return ConvertedFile(path, FileResult(name, "", "unchanged", None, raw, raw), [], [])


def unreadable(path: str, error: SourceError) -> ConvertedFile:
    return ConvertedFile(path, FileResult(error.file, "", "refused", None, b"", None), [Finding.unreadable(error)], [])


def _links(report: Report, path: str, wanted: list[Include], companions: Mapping[str, object]) -> list[Link]:
    links: dict[tuple[str, str], Link] = {}
    for where, target, kind in wanted:
        linked, origin = locate(target, path), origin_of(target, path, companions)
        if is_url(target):
            report.warning("include-url", where, f"{without_login(target)} is never fetched, so it is not converted.")
        elif target not in companions and not os.path.isfile(origin):
            report.warning("include-missing", where, f'The file "{target}" is missing. Deploying will need it.')
        elif (linked, kind) not in links:
            links[linked, kind] = Link(linked, origin, kind, not os.path.isabs(target), *report.place(where))
    return list(links.values())
