"""A whole conversion as the module, the filter and the command run it: convert, place, write, report."""

from __future__ import annotations

import json
import os
from collections.abc import Iterator, Sequence
from typing import Any, NamedTuple

from .._errors import SourceError
from .._findings import Finding, has_error
from .._source.document import decode
from .._spelling import option
from .options import Options
from .output.destination import Destination, Placement, WritePlan, is_one_template
from .output.journal import finish, journals_in
from .output.writing import Write, WriteError, backup_name, write_files
from .tree.pipeline import Progress, convert_path, convert_text

_FINISHED = "A run that was stopped had made this file, and it is now in place. Bound parameters may have gone from it."
_NARROWED = "Its mode is now more private than it was, like that of a file that it is made from."


class Change(NamedTuple):
    """One entry of a diff, in the shape that Ansible prints."""

    before_header: str
    after_header: str
    before: str
    after: str


class ConvertResult(NamedTuple):
    destination: Destination
    #: Only a file that is at its place, or in check mode would be, keeps its `dest`.
    placements: list[Placement]
    findings: list[Finding]
    #: The backup of each target that has one.
    backups: dict[str, str]
    #: The source was a file or a text, rather than a folder or several files.
    one_template: bool
    #: The files that an earlier run was stopped from renaming into place, and this one did.
    finished: Sequence[str] = ()

    @property
    def failed(self) -> bool:
        return has_error(self.findings)

    @property
    def changed(self) -> bool:
        return bool(((self.destination.writes or self.destination.check) and self.changing) or self.finished)

    @property
    def changing(self) -> list[Placement]:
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

    def changes(self) -> Iterator[Change]:
        """Each file beside what it replaces or, where it is new, beside its source."""
        for placement in self.changing:
            file = placement.file
            old_name, old = (
                (file.src, file.before) if placement.existing is None else (placement.dest, placement.existing)
            )
            if old != file.after:
                new_name = placement.dest or (file.name if file.before is None else file.src)
                yield Change(old_name or file.src, new_name, _readable(old), _readable(file.after))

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

    def _entry(self, placement: Placement) -> dict[str, Any]:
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
    layout = _converted(paths, options, destination, progress)
    finished: list[str] = []
    sources = layout.real_sources()
    if journals := journals_in({os.path.dirname(source) for source in sources}):
        may_write = layout.replaces_sources() and not destination.check
        try:
            finished = [target for journal in journals for target in finish(journal, sources, may_write=may_write)]
        except SourceError as error:
            layout.findings, layout.blocked = [Finding("write", "error", error.file, None, "", error.reason)], True
        else:
            layout = _converted(paths, options, destination, progress)
            layout.findings += [Finding("write", "warning", target, None, "", _FINISHED) for target in finished]
    return _deliver(layout, one_template=is_one_template(paths))._replace(finished=finished)


def _converted(
    paths: Sequence[str], options: Options, destination: Destination, progress: Progress | None
) -> WritePlan:
    layout = WritePlan(destination)
    for path in paths:
        hot_only = destination.in_place and os.path.isdir(path)
        exclude = destination.dest if destination.is_folder and _is_inside(destination.dest, path) else None
        layout.add(convert_path(path, options, exclude=exclude, progress=progress, hot_only=hot_only))
    return layout


def deliver_text(
    text: str | bytes, options: Options, destination: Destination, name: str = "<content>"
) -> ConvertResult:
    options.validate()
    layout = WritePlan(destination.for_text())
    layout.add(convert_text(text, options, name))
    return _deliver(layout, one_template=True)


def _deliver(layout: WritePlan, *, one_template: bool) -> ConvertResult:
    layout.settle()
    destination = layout.destination
    delivery = ConvertResult(destination, layout.placements, list(dict.fromkeys(layout.findings)), {}, one_template)
    if layout.blocked or (delivery.failed and not destination.keep_going):
        return delivery._replace(placements=[Placement(placement.file) for placement in delivery.placements])
    return delivery if destination.check else _write(delivery)


def _write(delivery: ConvertResult) -> ConvertResult:
    backups: dict[str, str] = {}
    writes: dict[str, Write] = {}
    for file, _dest, target, existing in delivery.placements:
        if target is None or file.after is None or file.after == existing:
            continue
        replaces = None if existing is None else target
        if delivery.destination.backup and existing is not None:
            backup = backups.setdefault(target, backup_name(target))
            writes[backup] = Write(backup, existing, target, replaces)
        # Several sources may give the same result.
        others = (file.src, *writes[target].other_sources) if target in writes else ()
        source = file.src if os.path.isfile(file.src) and not delivery.destination.from_text else None
        # A text may have come from a private file or a vault.
        write = writes.get(target) or Write(target, file.after, source, replaces, mode=0o600)
        writes[target] = write._replace(other_sources=(*others, *file.other_sources))
    files = (placement.file for placement in delivery.changing)
    are_tied = any(file.other_sources or file.language not in ("hot", None) for file in files)
    try:
        narrowed = write_files(list(writes.values()), are_tied=are_tied)
    except WriteError as error:
        return _after_failure(delivery, backups, error)
    warnings = [Finding("write", "warning", target, None, "", _NARROWED) for target in narrowed]
    return delivery._replace(backups=backups, findings=delivery.findings + warnings)


def _after_failure(delivery: ConvertResult, backups: dict[str, str], error: WriteError) -> ConvertResult:
    written = set(error.written)
    state = "Each file is wholly old or wholly new." if written else "Nothing was changed."
    advice = "Put that right" if written else f"Put that right, or choose another {option('dest')},"
    message = f"It cannot be written: {error.reason}. {state} {advice} and run again."
    return delivery._replace(
        placements=[
            Placement(placement.file) if placement.needs_write and placement.target not in written else placement
            for placement in delivery.placements
        ],
        findings=[*delivery.findings, Finding("write", "error", error.target, None, "", message)],
        backups={target: backup for target, backup in backups.items() if backup in written},
    )


def _is_inside(path: str | None, folder: str) -> bool:
    return bool(path and os.path.realpath(path).startswith(os.path.join(os.path.realpath(folder), "")))


def _readable(content: bytes | None) -> str:
    """For a diff. An included file, or whatever lay at the destination, need not be text."""
    return content.decode(json.detect_encoding(content), "backslashreplace") if content else ""
