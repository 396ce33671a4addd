"""Converting one file of a tree, and noting which others it needs."""

from __future__ import annotations

import os
from collections.abc import Callable, Container, Iterable, Iterator
from typing import Any, NamedTuple

from ..._errors import SourceError
from ..._findings import Finding, Report
from ..._language.calls import Path
from ..._language.versions import HOT_KEY
from ..._source.environment import environment_includes
from ..._source.includes import Include, included_files, is_url, locate, without_login
from ..._source.lines import Position
from ..._stack.environment import Environment
from ..analysis.model import Nested
from ..conversion import Callers
from ..outcome import FileResult, Status
from ..translation import Translation
from .engine_environment import check_environment
from .loading import LoadedTemplate, Loader, Use
from .remote_texts import with_remote_texts
from .template import HEAT_MAX_SIZE, render, rewrite

#: Tells of a template in each of its environments, in place of writing its new text.
Describe = Callable[[Loader, list[LoadedTemplate], Callers], dict[str, Any]]

_DIFFERENT = (
    "The registry gives its types different meanings in different places, and no one conversion is right for all. "
    "Give those callers a copy each."
)


class IncludedFile(NamedTuple):
    use: Use
    kind: str
    #: An absolute path in a template would go on pointing at the original, wherever the result is written.
    movable: bool
    position: Position
    where: str
    #: As for `Nested`.
    is_mapped: bool

    @property
    def path(self) -> str:
        return self.use.path


class ConvertedFile(NamedTuple):
    path: str
    #: Its name is not known until the whole tree is.
    result: FileResult
    findings: list[Finding]
    includes: list[IncludedFile]
    #: Whether bound values were folded in.
    is_bound: bool = False
    #: Where the result is to be validated: its data, and for a translation where each part of it came from.
    data: dict[str, Any] | None = None
    origins: dict[Path, Path] = {}  # noqa: RUF012
    #: The template and the name of each parameter below it whose bound value was folded in.
    pins: frozenset[tuple[str, str]] = frozenset()


def converted_template(
    loader: Loader, uses: Iterable[Use], callers: Callers, describe: Describe | None
) -> list[ConvertedFile]:
    """This template, then the files that its translator made. It is converted for each use, and all must agree."""
    use, *others = uses
    try:
        sources = [loader.load(each) for each in (use, *others)]
    except SourceError as error:
        return [unreadable(use.path, error)]
    raw = loader.files.content(loader.name(use.origin)) if use.path == use.origin else None
    files, *rivals = (list(_converted(loader, each, use.path, raw, callers, not describe)) for each in sources)
    for rival in rivals:
        files = [_agreed(*both) for both in zip(files, rival, strict=False)]
    if describe:
        files[0] = files[0]._replace(result=files[0].result._replace(description=describe(loader, sources, callers)))
    return files


def _agreed(first: ConvertedFile, second: ConvertedFile) -> ConvertedFile:
    findings, result = list(dict.fromkeys(first.findings + second.findings)), first.result
    if result.after != second.result.after:
        if "refused" not in (result.status, second.result.status):
            findings.append(Finding("callers-differ", "error", result.src, None, "", _DIFFERENT))
        result = result.as_refused()
    includes = {(each.path, each.kind): each for each in second.includes + first.includes}
    sources = tuple(dict.fromkeys(result.other_sources + second.result.other_sources))
    return first._replace(
        result=result._replace(other_sources=sources),
        findings=findings,
        includes=list(includes.values()),
        is_bound=first.is_bound or second.is_bound,
        pins=first.pins | second.pins,
    )


def _converted(
    loader: Loader, source: LoadedTemplate, path: str, raw: bytes | None, callers: Callers, writes: bool
) -> Iterator[ConvertedFile]:
    rewritten, document = rewrite(source, loader.options, callers), source.document
    report, after = Report(document), None
    report.origins = source.report.origins
    template = source.model.template if rewritten.refused else rewritten.template
    nested = list(source.model.nested(template))
    environments = {each.target: each.environment for each in nested}

    def use_of(target: str) -> Use:
        return source.use(target, environments.get(target, Environment()))

    mapped = {each.target for each in nested} - {each.target for each in nested if not each.is_mapped}
    includes = _included(report, template_includes(source, template, nested), use_of, source.companions, mapped)
    template = with_remote_texts(loader, source.model.path, template, nested, report)
    findings = [*rewritten.findings]
    if not (rewritten.refused or report.refused):
        try:
            text = render(source, template) if writes or template is document.data else ""
        except SourceError as error:
            findings.append(Finding.unreadable(error))
        else:
            after = raw if raw is not None and text is document.text else document.encode(text)
            if len(text) > HEAT_MAX_SIZE >= len(document.text):
                report.warning("limit", (), f"The result is past Heat's default limit of {HEAT_MAX_SIZE:,} characters.")
    status: Status = "refused" if after is None else "unchanged" if after == raw else "converted"
    imports = source.translation.imports if source.translation else ()
    result = FileResult(
        document.name, "", status, source.language, raw, after, rewritten.removed_parameters, None, imports
    )
    file = ConvertedFile(path, result, findings + report.findings, includes, rewritten.is_bound)
    if after is not None and (reliance := rewritten.reliance) and reliance.files:
        result = result._replace(other_sources=(*imports, *sorted(reliance.files)))
        file = file._replace(result=result, pins=frozenset(reliance.pins))
    if loader.options.validates and after is not None:
        # A fragment has no version line.
        version = loader.options.target(source.model.version).date
        file = file._replace(data={HOT_KEY: version, **template}, origins=report.origins)
    yield file
    for name, companion in source.companions.items():
        made = use_of(name)
        if isinstance(companion, bytes):
            yield ConvertedFile(made.path, FileResult(document.name, "", "converted", None, None, companion), [], [])
        elif isinstance(companion, Translation):
            inner = loader.translated(companion._replace(imports=imports), source.language, made, Report(document))
            yield from _converted(loader, inner, made.path, None, Callers(), writes)


def template_includes(source: LoadedTemplate, template: dict[str, Any], nested: list[Nested]) -> list[Include]:
    """What it nests, and then what it reads as text."""
    found = {each.path: Include(each.path, each.target, "template") for each in nested if each.target is not None}
    reads_files = source.single_keys is None or "get_file" in source.single_keys
    return [
        *found.values(),
        *(each for each in (included_files(template) if reads_files else ()) if each.path not in found),
    ]


def environment_file(loader: Loader, path: str) -> ConvertedFile:
    def use_of(target: str) -> Use:
        use = loader.top(locate(target, path))
        return use._replace(environment=use.environment.child(""))

    report = Report(document := loader.environments[path])
    report.warn_of_duplicates()
    check_environment(report, loader.options.engine)
    includes = _included(report, environment_includes(document.data), use_of, (), ())
    raw = loader.files.content(path)
    result = FileResult(document.name, "", "unchanged", None, raw, raw)
    return ConvertedFile(path, result.as_refused() if report.refused else result, report.findings, includes)


def plain_file(loader: Loader, path: str) -> ConvertedFile:
    try:
        raw = loader.files.content(name := loader.name(path))
    except SourceError as error:
        return unreadable(path, error)
    return ConvertedFile(path, FileResult(name, "", "unchanged", None, raw, raw), [], [])


def unreadable(path: str, error: SourceError) -> ConvertedFile:
    return ConvertedFile(path, FileResult(error.file, "", "refused", None, b"", None), [Finding.unreadable(error)], [])


def _included(
    report: Report,
    wanted: list[Include],
    use_of: Callable[[str], Use],
    made: Container[str],
    mapped: Container[str | None],
) -> list[IncludedFile]:
    found: dict[tuple[str, str], IncludedFile] = {}
    for where, target, kind in wanted:
        use = use_of(target)
        if is_url(target):
            report.warning("include-url", where, f"{without_login(target)} is never fetched, so it is not converted.")
        elif target not in made and not os.path.isfile(use.origin):
            report.warning("include-missing", where, f'The file "{target}" is missing. Deploying will need it.')
        elif (use.path, kind) not in found:
            found[use.path, kind] = IncludedFile(
                use, kind, not os.path.isabs(target), *report.place(where), target in mapped
            )
    return list(found.values())
