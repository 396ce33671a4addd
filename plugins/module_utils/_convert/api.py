"""A whole conversion as the module, the filter and the command run it: convert, place, write, report."""

from __future__ import annotations

import json
import os
from collections.abc import Iterator, Sequence
from typing import Any, NamedTuple

from .._findings import Finding, has_error
from .._source.read.encoding import decode
from .._spelling import option
from .options import Options
from .output.destination import Destination, PlannedFile, WritePlan, is_one_template
from .output.saving import finish_stopped_runs, save
from .tree.pipeline import Progress, convert_path, convert_text


class FileDiff(NamedTuple):
    """One entry of a diff, in the shape that Ansible prints."""

    before_header: str
    after_header: str
    before: str
    after: str


class ConvertResult(NamedTuple):
    destination: Destination
    #: Only a file that is at its place, or in check mode would be, keeps its `dest`.
    placements: list[PlannedFile]
    findings: list[Finding]
    #: The backup of each target that has one.
    backups: dict[str, str]
    #: The source was a file or a text, rather than a folder or several files.
    one_template: bool
    #: The files that an earlier run was stopped from renaming into place, and this one did.
    finished: Sequence[str]

    @property
    def failed(self) -> bool:
        return has_error(self.findings)

    @property
    def changed(self) -> bool:
        return bool(((self.destination.writes or self.destination.check) and self.changing) or self.finished)

    @property
    def changing(self) -> list[PlannedFile]:
        """What was written, or what would be by a run that writes."""
        if self.destination.writes:
            return [placement for placement in self.placements if placement.needs_write]
        return [placement for placement in self.placements if placement.file.status == "converted"]

    @property
    def content(self) -> bytes | None:
        """The converted template, if it is the whole result and was not to be written."""
        if self.destination.writes or self.failed or not self.one_template:
            return None
        template, *included = (placement.file for placement in self.placements)
        return template.after if all(file.status == "unchanged" for file in included) else None

    def changes(self) -> Iterator[FileDiff]:
        """Each file beside what it replaces or, where it is new, beside its source."""
        for placement in self.changing:
            file = placement.file
            old_name, old = (
                (file.src, file.before) if placement.existing is None else (placement.dest, placement.existing)
            )
            if old != file.after:
                new_name = placement.dest or (file.name if file.before is None else file.src)
                yield FileDiff(old_name or file.src, new_name, _readable(old), _readable(file.after))

    def result(self) -> dict[str, Any]:
        """What the module returns, and the command prints as JSON."""
        result: dict[str, Any] = {
            "changed": self.changed,
            "files": [self._entry(placement) for placement in self.placements],
            "findings": [finding._asdict() for finding in self.findings],
            "summary": self.summary(),
        }
        if (content := self.content) is not None:
            result["content"] = decode(content, self.placements[0].file.src)
        return result

    def summary(self) -> str:
        statuses = [placement.file.status for placement in self.placements]
        counts = ", ".join(f"{statuses.count(status)} {status}" for status in ("converted", "unchanged", "refused"))
        if not self.destination.writes:
            return f"{counts}. Wrote nothing." if self.destination.preview else f"{counts}."
        count = len({*self.finished, *(placement.target for placement in self.changing)})
        files = f"{count} file{'s' * (count > 1)}" if count else "nothing"
        done = f"{counts}. {'Would write' if self.destination.check else 'Wrote'} {files}."
        held_back = "refused" in statuses and "converted" in statuses and not self.destination.keep_going
        misplaced = has_error(finding for finding in self.findings if finding.rule == "destination")
        return (
            f"{done} Use {option('keep_going', True)} to write the files that convert."
            if held_back and not misplaced
            else done
        )

    def _entry(self, placement: PlannedFile) -> dict[str, Any]:
        file = placement.file
        entry: dict[str, Any] = {"src": file.src, "dest": placement.dest, "status": file.status}
        if placement.target in self.backups:
            entry["backup_file"] = self.backups[placement.target]
        if file.removed_parameters:
            entry["removed_parameters"] = list(file.removed_parameters)
        return entry


def deliver_paths(
    paths: Sequence[str],
    options: Options,
    destination: Destination,
    progress: Progress | None = None,
) -> ConvertResult:
    options.validate()
    destination = destination.for_paths(paths)
    plan = _converted(paths, options, destination, progress)
    if (finished := finish_stopped_runs(plan)) is not None:
        plan = _converted(paths, options, destination, progress)
    return _deliver(plan, finished or [], one_template=is_one_template(paths))


def _converted(
    paths: Sequence[str], options: Options, destination: Destination, progress: Progress | None
) -> WritePlan:
    plan = WritePlan(destination)
    for path in paths:
        hot_only = destination.in_place and os.path.isdir(path)
        exclude = destination.dest if destination.is_folder and _is_inside(destination.dest, path) else None
        plan.add(convert_path(path, options, exclude=exclude, progress=progress, hot_only=hot_only))
    return plan


def deliver_text(
    text: str | bytes, options: Options, destination: Destination, name: str = "<content>"
) -> ConvertResult:
    options.validate()
    plan = WritePlan(destination.for_text())
    plan.add(convert_text(text, options, name))
    return _deliver(plan, [], one_template=True)


def _deliver(plan: WritePlan, finished: list[str], *, one_template: bool) -> ConvertResult:
    backups = save(plan, finished)
    findings = list(dict.fromkeys(plan.findings))
    return ConvertResult(plan.destination, plan.placements, findings, backups, one_template, finished)


def _is_inside(path: str | None, folder: str) -> bool:
    return bool(path and os.path.realpath(path).startswith(os.path.join(os.path.realpath(folder), "")))


def _readable(content: bytes | None) -> str:
    """For a diff. An included file, or whatever lay at the destination, need not be text."""
    return content.decode(json.detect_encoding(content), "backslashreplace") if content else ""
