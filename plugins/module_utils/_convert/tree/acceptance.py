"""The last step of a conversion for a release: a template is refused unless its result validates there."""

from __future__ import annotations

from collections.abc import Collection, Iterable, Mapping, Sequence
from typing import Any, NamedTuple

from ..._findings import Finding, Report
from ..._language.calls import Path
from ..._language.releases import Release
from ..._stack.templates import Template, TemplateSet, absolute_location
from ..._validate.outline import Outline
from ..._validate.silence import unsilenced
from ..._validate.subjects import Circumstances
from ..._validate.tree import TreeChecker
from ..._validate.validator import Subject, Validator
from .converted_file import ConvertedFile
from .loading import Loader
from .parallel import map_files

#: The warnings that say that a template will not do what it seems to. The others are for `anneal validate`.
_SERIOUS_WARNINGS = ("unmapped-type", "swallowed-section", "output-definition", "look-alike")


class FileToCheck(NamedTuple):
    """What a conversion made of one file."""

    src: str
    #: None unless it is a template.
    data: dict[str, Any] | None
    origins: dict[Path, Path]
    content: bytes | None = None


def errors_in(loader: Loader, results: Mapping[str, FileToCheck], start: str, release: Release) -> list[Finding]:
    """For one tree. A file that is missing says nothing of the release."""
    findings = _ResultChecker(loader, results, release).check_templates(start).findings
    errors = (each for each in findings if each.severity == "error" and each.rule != "include-missing")
    return unsilenced(errors, loader.files)


def validated(
    loader: Loader, files: dict[str, ConvertedFile], starts: Sequence[str], release: Release, *, is_complete: bool
) -> None:
    """Add the findings to the files that they are about, and refuse each file that has an error."""
    results = {
        path: FileToCheck(file.result.src, file.data, file.origins, file.result.after) for path, file in files.items()
    }
    checker = _ResultChecker(loader, results, release, _SERIOUS_WARNINGS)
    by_name = {file.result.src: path for path, file in reversed(files.items())}
    trees = map_files(lambda path: checker.check_templates(path).findings, _whole_trees(files, starts))
    for finding in unsilenced(dict.fromkeys(found for tree in trees for found in tree), loader.files):
        is_missing = finding.rule == "include-missing"
        if (finding.severity != "error" and finding.rule not in _SERIOUS_WARNINGS) or (is_missing and not is_complete):
            continue
        file = files[by_name.get(finding.file, starts[0])]
        same = (finding.rule, finding.line)
        others = [each for each in file.findings if not (is_missing and (each.rule, each.line) == same)]
        result = file.result.as_refused() if finding.severity == "error" else file.result
        files[file.path] = file._replace(result=result, findings=[*others, finding])


def _whole_trees(files: dict[str, ConvertedFile], starts: Sequence[str]) -> list[str]:
    """The largest trees in which nothing is refused. Only those have a result to validate, and may be written."""

    def is_whole(start: str) -> bool:
        queue, seen = [start], {start}
        for path in queue:
            queue += {include.path for include in files[path].includes} - seen
            seen.update(queue)
        return all(files[path].result.status != "refused" for path in queue)

    tops, known, found = list(starts), set(starts), []
    for path in tops:
        if is_whole(path):
            found.append(path)
        else:
            nested = dict.fromkeys(include.path for include in files[path].includes if include.kind == "template")
            tops += [each for each in nested if each not in known]
            known.update(nested)
    return found


class _Results(TemplateSet):
    """Each converted template as data, which spares reading its new text again."""

    def __init__(self, loader: Loader, files: Mapping[str, FileToCheck]) -> None:
        super().__init__()
        self._loader, self._files = loader, files
        self.environment = loader.files.environment  # type: ignore[method-assign]

    def _read(self, location: str) -> bytes:
        file = self._files.get(absolute_location(location))
        return self._loader.files.content(location) if file is None else file.content or b""

    def _template(self, location: str) -> Template:
        file = self._files.get(absolute_location(location))
        if file and file.data is not None:
            return Template(file.data, self, absolute_location(location))
        return super()._template(location)


class _ResultChecker(TreeChecker):
    def __init__(
        self, loader: Loader, files: Mapping[str, FileToCheck], release: Release, warnings: Collection[str] = ()
    ) -> None:
        circumstances = Circumstances(release, list(loader.environments.values()), loader.options.bind)
        super().__init__(_Results(loader, files), circumstances)
        self._loader, self._converted, self._warnings = loader, files, warnings

    def admit(self, template: Template) -> tuple[Outline | None, list[Finding]]:
        return (self.circumstances.outline_of(template), []) if template.document is None else (None, [])

    def report(self, location: str) -> Report:
        """A finding goes to the line of the source from which that part of the result came."""
        file = self._converted[absolute_location(location)]
        report = Report(self._loader.files.document(file.src))
        report.origins = file.origins
        return report

    def run(self, checks: Iterable[Validator[Subject]], subject: Subject, location: str) -> list[Finding]:
        ignored = self._loader.options.ignore
        wanted = (
            each
            for each in checks
            if (each.severity == "error" or each.name in self._warnings) and each.name not in ignored
        )
        return super().run(wanted, subject, location)
