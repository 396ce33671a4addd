"""Converting a file with all that it includes, a folder, or a text. Nothing is written here."""

from __future__ import annotations

import os
import sys
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager

from ..._errors import SourceError, UsageError
from ..._findings import Finding
from ..._source.document import parse_document
from ..._source.includes import as_the_system_reads
from ..._source.read.archives import has_archive_name
from ..._spelling import option
from ..engine.conversion import Callers
from ..options import Options
from ..outcome import Outcome
from .assembly import Assembly
from .converted_file import ConvertedFile, environment_part, file_part, template_parts, unreadable
from .flow import Flow
from .folders import files_below, is_template
from .library import Describe, Library, Parsed, language_of
from .parallel import map_files

Progress = Callable[[int, int], None]
#: A few frames for each of the 200 levels that a template may have, through several nested templates.
_RECURSION_LIMIT = 6000


def convert_path(
    src: str,
    options: Options,
    exclude: str | None = None,
    progress: Progress | None = None,
    hot_only: bool = False,
    describe: Describe | None = None,
) -> Outcome:
    """`exclude` is a folder not to read. With `hot_only`, a folder's other languages are listed and left.

    With `describe`, each template gets a description in place of its new text.
    """
    options.validate()
    if not src:
        raise UsageError("The source is empty. Name a template or a folder.")
    src = as_the_system_reads(src)
    try:
        with _room_for_deep_templates():
            library = Library(options, relative_names=not os.path.isabs(src), describe=describe)
            if os.path.isdir(src):
                return _convert_folder(library, src, exclude, progress, hot_only)
            if has_archive_name(src):
                return _convert_archive(src, options, describe)
            return _convert_file(library, os.path.abspath(src))
    except SourceError as error:
        return _failed(src, error)


def convert_text(
    text: str | bytes, options: Options, name: str = "<content>", describe: Describe | None = None
) -> Outcome:
    """What the text includes is looked for from the working directory."""
    options.validate()
    try:
        with _room_for_deep_templates():
            document, path = parse_document(text, name), os.path.abspath(name)
            given = Parsed(text if isinstance(text, bytes) else document.encode(document.text), document)
            return _convert_file(Library(options, given={path: given}, describe=describe), path)
    except SourceError as error:
        return _failed(name, error)


@contextmanager
def _room_for_deep_templates() -> Iterator[None]:
    limit = sys.getrecursionlimit()
    sys.setrecursionlimit(max(limit, _RECURSION_LIMIT))
    try:
        yield
    finally:
        sys.setrecursionlimit(limit)


def _failed(name: str, error: SourceError) -> Outcome:
    part = unreadable(name, error)
    return Outcome([part.result._replace(src=name, name=os.path.basename(name))], part.findings)


def _convert_file(library: Library, path: str) -> Outcome:
    return _assemble(library, _with_flow(library, [path]), [path], None)


def _convert_archive(src: str, options: Options, describe: Describe | None) -> Outcome:
    from ..tosca.csar import unpacked
    from ..tosca.reading.files import archive_of

    with unpacked(src) as entry:
        outcome = _convert_file(Library(options, relative_names=False, describe=describe), entry)
    scratch, shown = f"{archive_of(entry)}/", f"{src}/"
    files = [file._replace(src=src, before=None) if file.src.startswith(scratch) else file for file in outcome.files]
    findings = [
        finding._replace(file=finding.file.replace(scratch, shown), message=finding.message.replace(scratch, shown))
        for finding in outcome.findings
    ]
    return Outcome(files, findings)


def _convert_folder(
    library: Library, folder: str, exclude: str | None, progress: Progress | None, hot_only: bool
) -> Outcome:
    # Without values from the user, each template of a folder has to stay right for any input.
    binding = bool(library.options.bind or library.options.bind_defaults)

    def examine(path: str) -> list[ConvertedFile] | Finding | None:
        if (found := is_template(library, path)) is not True:
            return found or None
        if hot_only and (language := _other_language(library, path)):
            message = f"This is {language}, which a folder run in place leaves alone. Convert it with {option('dest')}."
            return Finding("other-language", "warning", library.name(path), None, "", message)
        return [] if binding else template_parts(library, path, path, Callers())

    findings: list[Finding] = []
    paths = files_below(folder, exclude, findings)
    starts, parts = [], []
    for done, (path, found) in enumerate(zip(paths, (map if binding else map_files)(examine, paths), strict=True), 1):
        if isinstance(found, Finding):
            findings.append(found)
        elif found is not None:
            starts.append(path)
            parts += found
        if progress:
            progress(done, len(paths))
    if not starts and not findings:
        findings.append(Finding("no-templates", "warning", folder, None, "", "No template was found in this folder."))
    outcome = _assemble(library, _with_flow(library, starts) if binding else parts, starts, os.path.abspath(folder))
    return outcome._replace(findings=outcome.findings + findings)


def _other_language(library: Library, path: str) -> str | None:
    try:
        language = language_of(library.parse(path).document.data)
    except SourceError:
        return None
    return {"cloudformation": "CloudFormation", "tosca": "TOSCA"}.get(language or "")


def _with_flow(library: Library, starts: list[str]) -> Iterator[ConvertedFile]:
    try:
        flow = Flow(library, starts)
    except RecursionError:
        raise SourceError(library.name(starts[0]), None, "Templates nest in too long a chain. Shorten it.") from None
    for path in flow.order:
        parts = template_parts(library, path, flow.origins[path], flow.callers(path))
        result = parts[0].result
        # The parameters of a translation that was refused are not known.
        if path == starts[0] and (result.language == "hot" or result.status != "refused"):
            parts[0].findings.extend(_unused(name, result.src) for name in flow.unused_bindings())
        flow.removed[path] = result.removed_parameters
        yield from parts


def _unused(name: str, file: str) -> Finding:
    message = f'No top-level template has a parameter "{name}", so its bound value is not used. Check the name.'
    return Finding("unused-binding", "warning", file, None, "", message)


def _assemble(library: Library, first: Iterable[ConvertedFile], starts: list[str], folder: str | None) -> Outcome:
    environments = [environment_part(library, document) for document in library.environments]
    parts: dict[str, ConvertedFile] = {}
    queue = [*first, *environments]
    for part in queue:
        _add(parts, part)
    # Templates go first: one that is also read with get_file must be seen as a template.
    for kind in ("template", "file"):
        for part in queue:
            for link in part.links:
                if link.kind == kind and link.path not in parts:
                    found = (
                        template_parts(library, link.path, link.origin, Callers())
                        if kind == "template"
                        else [file_part(library, link.path)]
                    )
                    queue += found
                    for new in found:
                        _add(parts, new)
    return Assembly(parts, [*starts, *(part.path for part in environments)]).outcome(folder)


def _add(parts: dict[str, ConvertedFile], part: ConvertedFile) -> None:
    """Translators make up names for files, and two of those must not overwrite each other or a real file."""
    earlier = parts.setdefault(part.path, part)
    if earlier.result.after != part.result.after:
        message = f"It and {earlier.result.src} both give the file {os.path.basename(part.path)}. Rename one of them."
        clash = Finding("name-clash", "error", part.result.src, None, "", message)
        parts[part.path] = earlier._replace(result=earlier.result.as_refused(), findings=[*earlier.findings, clash])
