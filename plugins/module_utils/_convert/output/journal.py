"""Finishing a run that was stopped while it renamed results over sources that depend on each other.

Converting again would not do: a template that is already new no longer says what it passed to one that is still old.
So such a run lists its renames first, and each folder that it writes to has the list or a link to it.
"""

from __future__ import annotations

import json
import os
import re
from collections.abc import Collection, Iterable, Iterator, Sequence
from contextlib import contextmanager, suppress
from typing import NamedTuple, TextIO

from ..._errors import SourceError

JOURNAL = ".anneal-journal.tmp"
STAGED_NAME = r"\.anneal-(\d{1,7})-\d+\.tmp"


class _Rename(NamedTuple):
    target: str
    #: A name in the target's folder, so that a journal can move only what its writer could put there.
    staged_name: str
    #: Digests of the content. A new file has no old one.
    old: str | None
    new: str | None

    @property
    def staged(self) -> str:
        return os.path.join(os.path.dirname(self.target), self.staged_name)

    def is_made(self) -> bool:
        return _digest(self.target) == self.new


@contextmanager
def journalled(moves: Sequence[tuple[str, str]], draft: str) -> Iterator[None]:
    """Keep a journal beside `draft` while these files are moved. It stays, with them, if that stops half way."""
    renames = [_Rename(target, os.path.basename(staged), _digest(target), _digest(staged)) for staged, target in moves]
    folder = os.path.dirname(draft)
    journal = os.path.join(folder, JOURNAL)
    with open(os.open(draft, os.O_WRONLY | os.O_CREAT | os.O_EXCL, 0o600), "w", encoding="ascii") as file:
        try:
            _lock(file)
            file.write(json.dumps([each._replace(target=os.path.relpath(each.target, folder)) for each in renames]))
            file.flush()
            os.fsync(file)
            os.rename(draft, journal)
            for link in _places(renames) - {journal}:
                _remove(link)
                with suppress(FileExistsError):
                    os.symlink(os.path.relpath(journal, os.path.dirname(link)), link)
            yield
        finally:
            _remove(draft)
            if not _is_half_way(renames):
                _close(journal, renames)


def journals_in(folders: Iterable[str]) -> list[str]:
    places = (os.path.join(folder, JOURNAL) for folder in folders)
    return sorted({os.path.realpath(place) for place in places if os.path.isfile(place)})


def finish(journal: str, sources: Collection[str], *, may_write: bool) -> list[str]:
    """Make the renames that are left, if they concern these files, and give their targets. Raises SourceError."""
    try:
        with open(journal, "r+", encoding="ascii") as file:
            _lock(file)
            status = os.fstat(file.fileno())
            if status.st_uid != os.geteuid():
                raise ValueError("it belongs to another user")
            # A run that was still alive has removed it by now.
            renames = _read(journal, json.load(file)) if status.st_nlink else []
            if not any(each.target in sources for each in renames):
                return []
            left = [each for each in renames if not each.is_made()] if _is_half_way(renames) else []
            if left and not may_write:
                raise SourceError(journal, None, "A run in place has converted only some of these files. Run it again.")
            if may_write:
                _make(left)
                _close(journal, renames)
            return [each.target for each in left]
    except (OSError, TypeError, ValueError) as error:
        if not os.path.lexists(journal):
            return []
        cause = getattr(error, "strerror", None) or error
        reason = (
            f"A run in place was stopped half way, and cannot be finished: {cause}. "
            "Put that right, or restore the templates as they were before that run and remove this file."
        )
        raise SourceError(journal, None, reason) from None


def _lock(journal: TextIO) -> None:
    """The lock ends with the process, and so tells a live run from a dead one."""
    import fcntl

    fcntl.flock(journal, fcntl.LOCK_EX)


def _read(journal: str, entries: list[list[str]]) -> list[_Rename]:
    renames = [_Rename(*entry) for entry in entries]
    if not all(re.fullmatch(STAGED_NAME, each.staged_name) for each in renames):
        raise ValueError("this is not its journal")
    folder = os.path.dirname(journal)
    return [each._replace(target=os.path.normpath(os.path.join(folder, each.target))) for each in renames]


def _is_half_way(renames: list[_Rename]) -> bool:
    """Whether a source has been touched, and a rename is still to be made. Until then, a run can just start again."""
    is_begun = any(each.old and _digest(each.target) != each.old for each in renames)
    return is_begun and not all(each.is_made() for each in renames)


def _make(renames: list[_Rename]) -> None:
    for each in renames:
        if (_digest(each.target), _digest(each.staged)) != (each.old, each.new):
            raise ValueError(f"{each.target} or its new version has changed since")
    for each in renames:
        if each.old:
            os.chmod(each.staged, os.stat(each.staged).st_mode & os.stat(each.target).st_mode)
        os.replace(each.staged, each.target)


def _close(journal: str, renames: list[_Rename]) -> None:
    for path in (*(each.staged for each in renames), *_places(renames) - {journal}, journal):
        _remove(path)


def _places(renames: list[_Rename]) -> set[str]:
    return {os.path.join(os.path.dirname(each.target), JOURNAL) for each in renames}


def _digest(path: str) -> str | None:
    import hashlib

    if not os.path.isfile(path):
        return None
    with open(path, "rb") as file:
        return hashlib.sha256(file.read()).hexdigest()


def _remove(path: str) -> None:
    # Ansible runs a task for several hosts at once, so another run may be ahead.
    with suppress(FileNotFoundError):
        os.unlink(path)
