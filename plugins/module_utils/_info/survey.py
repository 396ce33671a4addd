"""What `anneal info` and template_info report: a conversion that writes nothing, and describes what it meets."""

from __future__ import annotations

import os
from collections import defaultdict
from functools import partial
from itertools import islice
from typing import Any, NamedTuple

from .._convert.options import Options
from .._convert.outcome import Outcome
from .._convert.output.tally import files_by_blocking_rule, tally
from .._convert.tree.folders import files_below, is_template
from .._convert.tree.loading import REMEMBERED_FILES
from .._convert.tree.pipeline import Progress, convert_path, convert_text
from .._findings import Finding
from .._language.versions import find_hot_version
from .._source.includes import as_the_system_reads
from .._stack.templates import TemplateSet
from .describer import Describer
from .remedy import Convert, Remedy, find_remedy, undescribed


class Survey(NamedTuple):
    #: For a file or a text, that template comes first.
    templates: list[dict[str, Any]]
    findings: list[Finding]
    #: The files that could not be read as templates.
    unreadable: list[str]
    #: What was asked about could not be read, so there is no answer.
    failed: bool
    #: Whether each status rests on a validation for a release.
    is_validated: bool
    #: What would take more templates to the target.
    remedy: Remedy | None = None

    def summary(self) -> dict[str, Any]:
        templates = self.templates
        statuses = [template["status"] for template in templates]
        return {
            "templates": len(templates),
            **{status: statuses.count(status) for status in ("unchanged", "converted", "refused")},
            "unreadable": len(self.unreadable),
            "versions": tally(map(_version_group, templates)),
            "types": tally(name for template in templates for name in template["types"]),
            "functions": tally(name for template in templates for name in template["functions"]),
            "blockers": files_by_blocking_rule(self.findings),
        }

    def result(self) -> dict[str, Any]:
        """What the module returns, and the command prints as JSON."""
        return {
            "changed": False,
            "templates": self.templates,
            "unreadable": self.unreadable,
            "findings": [finding._asdict() for finding in self.findings],
            "summary": self.summary(),
            "remedy": self.remedy._asdict() if self.remedy else None,
        }


def survey_path(src: str, options: Options, progress: Progress | None = None, most_oldest: int | None = None) -> Survey:
    """Finding `oldest` is most of the work. With `most_oldest`, it is None for a folder's templates past that many."""
    src = as_the_system_reads(src)
    files = TemplateSet(remembers=2 * REMEMBERED_FILES)
    spared = _files_past(most_oldest, src) if most_oldest and os.path.isdir(src) else set()
    outcome = convert_path(src, options, progress=progress, describe=Describer(spared), files=files)
    return _survey(outcome, src, options, partial(convert_path, describe=undescribed, files=files))


def survey_text(text: str | bytes, options: Options, name: str = "<content>") -> Survey:
    def again(_name: str, changed: Options) -> Outcome:
        return convert_text(text, changed, name, describe=undescribed)

    return _survey(convert_text(text, options, name, describe=Describer()), name, options, again)


def _files_past(templates: int, folder: str) -> set[str]:
    # Not the conversion's set, in which a file keeps the name by which it was first read.
    files, paths = TemplateSet(), iter(files_below(folder, None, []))
    first = list(islice((path for path in paths if is_template(files, path) is True), templates))
    return set(paths) if len(first) == templates else set()


def _survey(outcome: Outcome, src: str, options: Options, convert: Convert) -> Survey:
    blockers = defaultdict(list)
    for finding in outcome.findings:
        if finding.severity == "error":
            in_archive = finding.file.startswith(f"{src}/") and os.path.isfile(src)
            blockers[src if in_archive else finding.file].append(finding._asdict())
    # The templates that a translator makes share the source of the one that nests them, which comes first.
    templates: dict[str, dict[str, Any]] = {}
    for file in outcome.files:
        if file.description and file.src not in templates:
            templates[file.src] = {
                "src": file.src,
                "status": file.status,
                **file.description,
                "blockers": blockers[file.src],
            }
    unreadable = [
        found.file for found in outcome.findings if found.rule == "unreadable" and found.file not in templates
    ]
    # A folder is itself among the files only if the run could not start.
    asked = [file for file in outcome.files if file.src == src] if os.path.isdir(src) else outcome.files[:1]
    failed = any(not file.description for file in asked)
    is_stuck = (options.version or options.release) and outcome.refused and not failed
    remedy = find_remedy(convert, src, options, outcome) if is_stuck else None
    return Survey(list(templates.values()), outcome.findings, unreadable, failed, options.validates, remedy)


def _version_group(template: dict[str, Any]) -> str:
    """An alias counts as its date. CloudFormation's dates would pass for HOT versions."""
    if template["language"] == "cloudformation":
        return "CloudFormation"
    version = find_hot_version(template["version"])
    return version.date if version else template["version"] or "fragment"
