"""Carrying out a write plan. This is all that the rest of the converter sees of the journal and of file modes."""

from __future__ import annotations

import os

from ..._errors import SourceError
from ..._findings import Finding, Severity, has_error
from ..._spelling import option
from .destination import PlannedFile, WritePlan
from .journal import finish, journals_in
from .writing import Write, WriteError, backup_name, write_files

_FINISHED = "A run that was stopped had made this file, and it is now in place. Bound parameters may have gone from it."
_NARROWED = "Its mode is now more private than it was, like that of a file that it is made from."


def finish_stopped_runs(plan: WritePlan) -> list[str] | None:
    """The files that were put in place. Unless this gives None, the sources may have changed since the plan."""
    sources = plan.real_sources()
    if not (journals := journals_in({os.path.dirname(source) for source in sources})):
        return None
    may_write = plan.replaces_sources() and not plan.destination.check
    try:
        return [target for journal in journals for target in finish(journal, sources, may_write=may_write)]
    except SourceError as error:
        plan.findings, plan.blocked = [_finding("error", error.file, error.reason)], True
        return None


def save(plan: WritePlan, finished: list[str]) -> dict[str, str]:
    """Write what may be written, and note in the plan what was. Gives the backup of each target that has one."""
    plan.findings += [_finding("warning", target, _FINISHED) for target in finished]
    plan.settle()
    if plan.blocked or (has_error(plan.findings) and not plan.destination.keep_going):
        plan.placements = [PlannedFile(placement.file) for placement in plan.placements]
        return {}
    if plan.destination.check:
        return {}
    writes, backups = _writes(plan)
    files = (placement.file for placement in plan.placements if placement.needs_write)
    are_tied = any(file.other_sources or file.language not in ("hot", None) for file in files)
    try:
        plan.findings += [_finding("warning", target, _NARROWED) for target in write_files(writes, are_tied=are_tied)]
    except WriteError as error:
        _note_failure(plan, error)
        return {target: backup for target, backup in backups.items() if backup in error.written}
    return backups


def _writes(plan: WritePlan) -> tuple[list[Write], dict[str, str]]:
    backups: dict[str, str] = {}
    writes: dict[str, Write] = {}
    for file, _dest, target, existing in plan.placements:
        if target is None or file.after is None or file.after == existing:
            continue
        replaces = None if existing is None else target
        if plan.destination.backup and existing is not None:
            backup = backups.setdefault(target, backup_name(target))
            writes[backup] = Write(backup, existing, target, replaces)
        # Several sources may give the same result.
        others = (file.src, *writes[target].other_sources) if target in writes else ()
        source = file.src if os.path.isfile(file.src) and not plan.destination.from_text else None
        # A text may have come from a private file or a vault.
        write = writes.get(target) or Write(target, file.after, source, replaces, mode=0o600)
        writes[target] = write._replace(other_sources=(*others, *file.other_sources))
    return list(writes.values()), backups


def _note_failure(plan: WritePlan, error: WriteError) -> None:
    written = set(error.written)
    state = "Each file is wholly old or wholly new." if written else "Nothing was changed."
    advice = "Put that right" if written else f"Put that right, or choose another {option('dest')},"
    message = f"It cannot be written: {error.reason}. {state} {advice} and run again."
    plan.findings.append(_finding("error", error.target, message))
    plan.placements = [
        PlannedFile(placement.file) if placement.needs_write and placement.target not in written else placement
        for placement in plan.placements
    ]


def _finding(severity: Severity, file: str, message: str) -> Finding:
    return Finding("write", severity, file, None, "", message)
