"""Converting a file with all that it includes, a folder, or a text. Nothing is written here."""

from __future__ import annotations

import os
import sys
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from functools import cache, partial
from typing import TYPE_CHECKING, NamedTuple

from ..._errors import SourceError, UsageError
from ..._findings import Finding
from ..._language.calls import Node
from ..._source.includes import as_the_system_reads
from ..._source.read.archives import has_archive_name
from ..._spelling import option
from ..._stack.templates import TemplateSet
from ..conversion import Callers
from ..options import Options
from ..outcome import Outcome
from .assembly import Assembly
from .callers import Tree
from .converted_file import ConvertedFile, Describe, converted_template, environment_file, plain_file, unreadable
from .folders import files_below, is_template
from .loading import REMEMBERED_FILES, Loader, language_of
from .parallel import map_files

if TYPE_CHECKING:
    from .values import Values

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
    files: TemplateSet | None = None,
) -> Outcome:
    """`exclude` is a folder not to read. With `hot_only`, a folder's other languages are listed and left.

    With `describe`, each template gets a description in place of its new text.
    `files` are those that the caller has read already.
    """
    options.validate()
    if not src:
        raise UsageError("The source is empty. Name a template or a folder.")
    src = as_the_system_reads(src)
    try:
        with _room_for_deep_templates():
            if os.path.isdir(src):
                files = files or TemplateSet(remembers=2 * REMEMBERED_FILES)
            elif has_archive_name(src):
                return _convert_archive(src, options, describe)
            run = _TreeConversion(
                Loader(options, files or TemplateSet(), relative_names=not os.path.isabs(src)), describe
            )
            return (
                run.folder(src, exclude, progress, hot_only) if os.path.isdir(src) else run.file(os.path.abspath(src))
            )
    except SourceError as error:
        return _failed(src, error)


def convert_text(
    text: str | bytes,
    options: Options,
    name: str = "<content>",
    describe: Describe | None = None,
    files: TemplateSet | None = None,
) -> Outcome:
    """What the text includes is looked for from the working directory. `files` must hold the text under `name`."""
    options.validate()
    try:
        with _room_for_deep_templates():
            raw = text if isinstance(text, bytes) else text.encode(errors="surrogatepass")
            loader = Loader(options, files or TemplateSet({name: raw}))
            loader.texts[path := os.path.abspath(name)] = name
            return _TreeConversion(loader, describe).file(path)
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
    file = unreadable(name, error)
    return Outcome([file.result._replace(src=name, name=os.path.basename(name))], file.findings)


def _convert_archive(src: str, options: Options, describe: Describe | None) -> Outcome:
    from ..tosca.csar import unpacked
    from ..tosca.reading.files import archive_of

    with unpacked(src) as entry:
        outcome = _TreeConversion(Loader(options, TemplateSet(), relative_names=False), describe).file(entry)
    scratch, shown = f"{archive_of(entry)}/", f"{src}/"
    files = [file._replace(src=src, before=None) if file.src.startswith(scratch) else file for file in outcome.files]
    findings = [
        finding._replace(file=finding.file.replace(scratch, shown), message=finding.message.replace(scratch, shown))
        for finding in outcome.findings
    ]
    return Outcome(files, findings)


class _TreeConversion(NamedTuple):
    loader: Loader
    describe: Describe | None

    def file(self, path: str) -> Outcome:
        return self._assemble(self._as_tree([path], binds=True), [path], None)

    def folder(self, folder: str, exclude: str | None, progress: Progress | None, hot_only: bool) -> Outcome:
        loader = self.loader
        # Without values from the user, each template of a folder has to stay right for any input.
        binds = bool(loader.options.bind or loader.options.bind_defaults)
        is_tree = binds or loader.has_registry

        def examine(path: str) -> list[ConvertedFile] | Finding | None:
            if (
                found := is_template(loader.files, loader.name(path), fragments=bool(loader.options.source_version))
            ) is not True:
                return found or None
            if hot_only and (language := _other_language(loader, path)):
                message = (
                    f"This is {language}, which a folder run in place leaves alone. Convert it with {option('dest')}."
                )
                return Finding("other-language", "warning", loader.name(path), None, "", message)
            return [] if is_tree else converted_template(loader, [loader.top(path)], Callers(), self.describe)

        findings: list[Finding] = []
        paths = files_below(folder, exclude, findings)
        starts, files = [], []
        for done, (path, found) in enumerate(
            zip(paths, (map if is_tree else map_files)(examine, paths), strict=True), 1
        ):
            if isinstance(found, Finding):
                findings.append(found)
            elif found is not None:
                starts.append(path)
                files += found
            if progress:
                progress(done, len(paths))
        if not starts and not findings:
            findings.append(
                Finding("no-templates", "warning", folder, None, "", "No template was found in this folder.")
            )
        outcome = self._assemble(
            self._as_tree(starts, binds=binds) if is_tree else files, starts, os.path.abspath(folder)
        )
        return outcome._replace(findings=outcome.findings + findings)

    def _as_tree(self, starts: list[str], *, binds: bool) -> list[ConvertedFile]:
        """Each template for the environments of its callers and, if it `binds`, with the values that they agree on."""
        tree = Tree(self.loader, starts)
        removed: dict[str, tuple[str, ...]] = {}

        @cache
        def values() -> Values:
            # Most conversions need no value, and this import is a fifth of a short run.
            from .values import Values

            return Values(self.loader, tree)

        def lookup(path: str, name: str) -> Node:
            return values().lookup(path, name)

        def convert(path: str, callers: Callers) -> list[ConvertedFile]:
            file, *made = converted_template(self.loader, tree.uses[path], callers, self.describe)
            result, removed[path] = file.result, file.result.removed_parameters
            # The parameters of a translation that was refused are not known.
            if path == starts[0] and (result.language == "hot" or result.status != "refused"):
                file.findings.extend(_unused(name, result.src) for name in unused)
            for bound in sorted({below for below, _name in file.pins} | ({path} if file.is_bound else set())):
                result = result._replace(other_sources=result.other_sources + values().files_behind(bound))
            return [file._replace(result=result), *made]

        unused = values().unused_bindings() if self.loader.options.bind or self.loader.options.bind_defaults else []
        converted: dict[str, list[ConvertedFile]] = {}
        asked: dict[str, object] = {}
        pins: set[tuple[str, str]] = set()
        # A child comes before its callers, so it is converted again if one of them turns out to need a pin in it.
        while True:
            for path in tree.order:
                below = {child: removed[child] for child in tree.children[path] if removed.get(child)}
                pinned = sorted(name for where, name in pins if where == path)
                if asked.get(path) != (below, pinned):
                    asked[path] = below, pinned
                    callers = Callers(partial(lookup, path), bool(tree.callers[path]), below, lookup, pinned)
                    converted[path] = convert(path, callers if binds else Callers())
            needed = {pin for files in converted.values() for pin in files[0].pins}
            if needed <= pins:
                return [file for files in converted.values() for file in files]
            pins |= needed

    def _assemble(self, first: Iterable[ConvertedFile], starts: list[str], folder: str | None) -> Outcome:
        loader = self.loader
        files: dict[str, ConvertedFile] = {}
        queue = [*first, *(environment_file(loader, path) for path in loader.environments)]
        for file in queue:
            _add(files, file)
        # Templates go first: one that is also read with get_file must be seen as a template.
        for kind in ("template", "file"):
            for include in (include for file in queue for include in file.includes):
                if include.kind == kind and include.path not in files:
                    found = (
                        converted_template(loader, [include.use], Callers(), self.describe)
                        if kind == "template"
                        else [plain_file(loader, include.path)]
                    )
                    queue += found
                    for new in found:
                        _add(files, new)
        if loader.options.validates and (release := loader.options.engine):
            from .acceptance import validated

            # What a text includes may well lie elsewhere, and a build may yet add files to a folder that is converted.
            is_complete = not loader.texts and (folder is None or self.describe is not None)
            validated(loader, files, starts, release, is_complete=is_complete)
        return Assembly(files, [*starts, *loader.environments]).outcome(folder)


def _other_language(loader: Loader, path: str) -> str | None:
    try:
        language = language_of(loader.document(path).data)
    except SourceError:
        return None
    return {"cloudformation": "CloudFormation", "tosca": "TOSCA"}.get(language or "")


def _unused(name: str, file: str) -> Finding:
    message = f'No top-level template has a parameter "{name}", so its bound value is not used. Check the name.'
    return Finding("unused-binding", "warning", file, None, "", message)


def _add(files: dict[str, ConvertedFile], file: ConvertedFile) -> None:
    """Translators make up names for files, and two of those must not overwrite each other or a real file."""
    earlier = files.setdefault(file.path, file)
    if earlier.result.after != file.result.after:
        message = f"It and {earlier.result.src} both give the file {os.path.basename(file.path)}. Rename one of them."
        clash = Finding("name-clash", "error", file.result.src, None, "", message)
        files[file.path] = earlier._replace(result=earlier.result.as_refused(), findings=[*earlier.findings, clash])
