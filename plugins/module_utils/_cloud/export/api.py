"""Writing live stacks back to files. Start here."""

from __future__ import annotations

import os
from collections.abc import Sequence
from functools import partial
from typing import NamedTuple

from ..._convert.output.writing import Write, WriteError, write_files
from ..._errors import AnnealError, UsageError
from ..._spelling import option
from ..client.concurrency import concurrently
from ..client.connection import Cloud
from ..client.errors import NotFoundError
from ..client.heat import DELETED, Heat, StackRef
from ..client.service import Json
from ..content.inclusions import ENVIRONMENT, TOP
from ..live.deployment import locate
from ..live.resources import listed
from ..options import tags_of
from .layout import FIXED_PLACES, safe_name
from .sources import Export, read_export


class ExportOptions(NamedTuple):
    dest: str
    #: None for every stack of the project.
    name: str | None = None


class _StackExport(NamedTuple):
    stack: Json | None = None
    warnings: Sequence[str] = ()
    diff: Sequence[Json] = ()
    error: str | None = None


def export_stacks(cloud: Cloud, options: ExportOptions, *, check_mode: bool = False, with_diff: bool = False) -> Json:
    """The result of stack_export. A stack that cannot be exported fails the result, but does not stop the others."""
    if not options.dest:
        raise UsageError(f"{option('dest')} is empty. Give the folder to write to.")
    if options.name is not None and not options.name.strip("."):
        raise UsageError("The name of the stack is empty. Leave it out to export every stack of the project.")
    refs = [locate(cloud, options.name)] if options.name else sorted(map(StackRef.of, cloud.heat.stacks()))
    outcomes = concurrently(partial(_export, cloud.heat, options, check_mode), refs)
    stacks = [each.stack for each in outcomes if each.stack]
    errors = [each.error for each in outcomes if each.error]
    changed = sum(stack["changed"] for stack in stacks)
    summary = f"{changed} {'to export' if check_mode else 'exported'}, {len(stacks) - changed} unchanged."
    result = {
        "changed": bool(changed),
        "stacks": stacks,
        "msg": f"{listed(errors, ' ')} {summary}" if errors else summary,
        "warnings": [warning for each in outcomes for warning in each.warnings],
    }
    diff = {"diff": [entry for each in outcomes for entry in each.diff]} if with_diff else {}
    return result | diff | ({"failed": True} if errors else {})


def _export(heat: Heat, options: ExportOptions, check_mode: bool, ref: StackRef) -> _StackExport:
    folder = os.path.join(os.path.expanduser(options.dest), safe_name(ref.name))
    try:
        stack = heat.show(ref, outputs=False)
        if stack["stack_status"] == DELETED:
            raise NotFoundError("It was deleted")
        export = read_export(heat, stack)
        texts = {os.path.join(folder, place): text for place, text in export.files.items()}
        before = {path: _present_text(path, os.path.dirname(folder)) for path in texts}
        changes = {path: text for path, text in texts.items() if text != before[path]}
        if not check_mode:
            # A template may have passwords in its text, which nothing marks as hidden.
            write_files(
                [Write(os.path.realpath(path), _bytes(text), None, None, mode=0o600) for path, text in changes.items()]
            )
    except WriteError as error:
        return _StackExport(
            error=f"Cannot write {error.target}: {error.reason}. Give another folder with {option('dest')}."
        )
    except AnnealError as error:
        if isinstance(error, NotFoundError) and not options.name and not heat.find(ref.id, outputs=False):
            # It was deleted since it was listed.
            return _StackExport()
        return _StackExport(error=f'The stack "{ref.name}" was not exported. {str(error).rstrip(".")}.')
    diff = [
        {"before_header": path, "before": before[path] or "", "after_header": path, "after": text}
        for path, text in changes.items()
    ]
    warnings = [f"{ref.name}: {warning}" for warning in export.warnings]
    return _StackExport(_describe(stack, export, folder) | {"changed": bool(changes)}, warnings, diff)


def _describe(stack: Json, export: Export, folder: str) -> Json:
    return {
        "name": stack["stack_name"],
        "id": stack["id"],
        "status": stack["stack_status"],
        "template": os.path.join(folder, FIXED_PLACES[TOP]),
        "environment": os.path.join(folder, FIXED_PLACES[ENVIRONMENT]),
        "files": [os.path.join(folder, place) for place in export.files],
        "supply": export.supply,
        "tags": tags_of(stack),
        "rollback": not stack["disable_rollback"],
    }


def _present_text(path: str, dest: str) -> str | None:
    if not os.path.realpath(path).startswith(os.path.join(os.path.realpath(dest), "")):
        raise AnnealError(f"A symbolic link leads {path} out of {dest}. Remove the link.")
    try:
        with open(path, "rb") as file:
            return file.read().decode(errors="surrogateescape")
    except FileNotFoundError:
        return None
    except OSError as error:
        raise WriteError(path, error, ()) from error


def _bytes(text: str) -> bytes:
    return text.encode(errors="backslashreplace")
