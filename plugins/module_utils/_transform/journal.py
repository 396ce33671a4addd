"""Finishing a run that was stopped while it renamed its results over their sources.

Converting again would not do: a template that is already new no longer says what it passed to one that is still old.
"""

from __future__ import annotations

import fcntl
import json
import os
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager, suppress

from .._errors import SourceError

_NAME = ".anneal-journal.tmp"


@contextmanager
def journalled(renames: Sequence[tuple[str, str]], draft: str) -> Iterator[None]:
    """Keep a journal beside `draft` while these renames are made. It stays if only some of them are."""
    entries = [(staged, _identity(staged), target, _identity(target)) for staged, target in renames]
    journal = os.path.join(os.path.dirname(draft), _NAME)
    with open(os.open(draft, os.O_WRONLY | os.O_CREAT | os.O_EXCL, 0o600), "w", encoding="ascii") as file:
        # The lock ends with the process, and so tells a live run from a dead one.
        fcntl.flock(file, fcntl.LOCK_EX)
        try:
            file.write(json.dumps(entries))
            file.flush()
            os.fsync(file)
            os.rename(draft, journal)
            yield
        finally:
            _remove(draft)
            if os.path.exists(renames[0][0]) or not os.path.exists(renames[-1][0]):
                _remove(journal)


def journals_in(folders: Iterable[str]) -> list[str]:
    return sorted(filter(os.path.isfile, (os.path.join(folder, _NAME) for folder in folders)))


def finish(journal: str) -> list[str]:
    """Make the renames that are left, after waiting for a live run, and give their targets. Raises SourceError."""
    try:
        with open(journal, "r+", encoding="ascii") as file:
            fcntl.flock(file, fcntl.LOCK_EX)
            status = os.fstat(file.fileno())
            if not status.st_nlink:
                return []
            if status.st_uid != os.geteuid():
                raise ValueError("it belongs to another user")
            renames = list(_renames_left(json.load(file)))
            for staged, target in renames:
                os.replace(staged, target)
            _remove(journal)
    except (OSError, TypeError, ValueError) as error:
        if not os.path.lexists(journal):
            return []
        cause = getattr(error, "strerror", None) or error
        reason = (
            f"A run in place was stopped half way, and cannot be finished: {cause}. "
            "Put that right or, having restored the files that this one lists, remove it."
        )
        raise SourceError(journal, None, reason) from None
    return [target for _staged, target in renames]


def _renames_left(entries: list[tuple[str, object, str, object]]) -> Iterator[tuple[str, str]]:
    """Only the very files that were noted are touched, so a journal that came with a copied tree moves nothing."""
    for staged, new, target, old in entries:
        found = (_identity(staged), _identity(target))
        if found == (new, old):
            yield staged, target
        elif found[0] is not None or found[1] == old:
            raise ValueError(f"{target} or its new version has changed since")


def _identity(path: str) -> list[int] | None:
    with suppress(FileNotFoundError):
        status = os.stat(path)
        return [status.st_ino, status.st_size, status.st_mtime_ns]
    return None


def _remove(journal: str) -> None:
    # Ansible runs a task for several hosts at once, so another run may be ahead.
    with suppress(FileNotFoundError):
        os.unlink(journal)
