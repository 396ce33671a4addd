"""What `anneal validate` and template_validate do: tell what each file is, and have it checked as that."""

from __future__ import annotations

import os
import re
from collections.abc import Callable, Iterator, Sequence
from typing import TYPE_CHECKING

from .._errors import SourceError, UsageError
from .._findings import Finding
from .._source.dialect import foreign_language, is_environment
from .._source.includes import as_the_system_reads, is_url
from .._source.read.archives import has_archive_name
from .._stack.templates import TemplateSet, absolute_location
from .._validate.options import ValidateOptions
from .._validate.result import Validation
from .._validate.silence import unsilenced
from .._validate.subjects import Circumstances
from .._validate.tree import CheckedTree, TreeChecker

if TYPE_CHECKING:
    from .._convert.tree.pipeline import Progress

#: Recognises an environment even if its text does not parse.
_ENVIRONMENT = rb"(?m)^(resource_registry|parameter_defaults)\s*:"
_MISSING = ("include-missing", "error")
#: These findings are left out when an environment cannot be read, since it may have supplied what is missing.
_NEED_ENVIRONMENTS = ("unmapped-type", "unknown-type", "missing-property")
_NOTHING = CheckedTree([], {})


def validate_paths(paths: Sequence[str], options: ValidateOptions, progress: Progress | None = None) -> Validation:
    """Each path is a template, an environment, a CSAR or a folder of templates."""
    options.validate()
    if "" in paths:
        raise UsageError("The source is empty. Name a template or a folder.")
    names = [os.path.normpath(as_the_system_reads(path)) for path in paths]
    run = _Run(TemplateSet(), options, is_relative=not any(map(os.path.isabs, names)))
    return run.result(lambda: (tree for name in names for tree in run.path(name, progress)))


def validate_text(text: bytes, options: ValidateOptions, name: str = "<content>") -> Validation:
    """What the text includes is looked for from the working directory."""
    options.validate()
    run = _Run(TemplateSet({name: text}), options, text=name)
    return run.result(lambda: iter([run.file(name)]))


def validate_read(files: TemplateSet, location: str, options: ValidateOptions) -> Validation:
    """For a template that the caller has read already, with all that it includes."""
    run = _Run(files, options, is_relative=not os.path.isabs(location), text=location)
    return run.result(lambda: iter([run.file(location)]))


class _Run:
    def __init__(self, files: TemplateSet, options: ValidateOptions, is_relative: bool = True, text: str = "") -> None:
        self.files, self.options, self.release, self._text = files, options, options.engine(), text
        self._name: Callable[[str], str] = _relative if is_relative else absolute_location
        self.checker = TreeChecker(files, Circumstances(self.release, (), options.parameters, options.cloud))

    def result(self, check_all: Callable[[], Iterator[CheckedTree]]) -> Validation:
        findings, environments = [], []
        nests: dict[str, set[str]] = {}
        given = list(map(as_the_system_reads, self.options.environment))
        for location in given:
            try:
                environments.append(self.files.environment(location))
            except SourceError as error:
                findings.append(Finding.unreadable(error))
        self.checker.circumstances.environments = environments
        has_all_inputs = not findings
        trees = list(check_all())
        findings += self.checker.check_inputs([tree for tree in trees if tree.nests])
        for tree in trees:
            findings += (each for each in tree.findings if has_all_inputs or each.rule not in _NEED_ENVIRONMENTS)
            for name, children in tree.nests.items():
                nests.setdefault(self._name(name), set()).update(map(self._name, children))
            # A stack cannot be made with a faulty environment.
            for top in list(tree.nests)[:1]:
                nests[self._name(top)].update(map(self._name, given))
        nests |= {name: set() for name in map(self._name, given) if name not in nests}
        if self._text:
            # A text has no folder of its own, so what it includes may well lie elsewhere.
            findings = [each._replace(severity="warning") if each[:2] == _MISSING else each for each in findings]
        wanted = unsilenced((each for each in findings if each.rule not in self.options.ignore), self.files)
        names = {file: self._name(file) for file in {each.file for each in wanted}}
        return Validation.of(
            nests, (each._replace(file=names[each.file]) for each in wanted), strict=self.options.strict
        )

    def path(self, name: str, progress: Progress | None) -> Iterator[CheckedTree]:
        if os.path.isdir(name):
            yield from self._folder(name, progress)
        elif self.options.skip_other_files and not self._is_environment(name):
            yield self._if_template(name)
        else:
            yield self.file(name)

    def file(self, name: str) -> CheckedTree:
        try:
            if has_archive_name(name):
                return self._converted(name, "TOSCA")
            if self._is_environment(name):
                return CheckedTree(self.checker.check_environment(self.files.environment(name)), {name: set()})
            language = foreign_language(self.files.document(name), self.release.newest_version)
        except SourceError as error:
            return CheckedTree([Finding.unreadable(error)._replace(file=name)], {name: set()})
        return self._converted(name, language) if language else self.checker.check_templates(name)

    def _folder(self, folder: str, progress: Progress | None) -> Iterator[CheckedTree]:
        from .._convert.tree.folders import files_below
        from .._convert.tree.parallel import map_files

        findings: list[Finding] = []
        try:
            paths = list(map(self._name, files_below(folder, None, findings)))
        except SourceError as error:
            paths, findings = [], [Finding.unreadable(error)]
        is_empty = not findings
        # A connection to a cloud cannot be shared between processes.
        for done, tree in enumerate((map if self.options.cloud else map_files)(self._if_template, paths), 1):
            is_empty &= tree == _NOTHING
            yield tree
            if progress:
                progress(done, len(paths))
        if is_empty:
            findings.append(
                Finding("no-templates", "warning", folder, None, "", "No template was found in this folder.")
            )
        yield CheckedTree(findings, {})

    def _if_template(self, name: str) -> CheckedTree:
        from .._convert.tree.folders import is_template

        found = is_template(self.files, name)
        if isinstance(found, Finding):
            return CheckedTree([found], {})
        return self.file(name) if found else _NOTHING

    def _is_environment(self, name: str) -> bool:
        """With `skip_other_files`, a file counts only if it has a section that no template has."""
        try:
            content = self.files.content(name)
        except SourceError:
            return False
        is_marked = re.search(_ENVIRONMENT, content) is not None
        try:
            return (is_marked or not self.options.skip_other_files) and is_environment(self.files.document(name).data)
        except SourceError:
            return is_marked and b"{%" not in content

    def _converted(self, name: str, language: str) -> CheckedTree:
        from .translated import check_translated

        return check_translated(self.files, name, language, self.options, is_text=name == self._text)


def _relative(location: str) -> str:
    return location if is_url(location) else os.path.relpath(location)
