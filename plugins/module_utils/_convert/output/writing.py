"""Writing a set of files so that each is wholly old or wholly new, whatever happens.

Every file is first staged beside its target. Only when all of them are staged are they renamed into place,
so a full disk or a read-only folder changes nothing, and a kill never leaves part of a file under its name.
"""

from __future__ import annotations

import os
import re
import stat
import time
from collections.abc import Sequence
from contextlib import nullcontext, suppress
from typing import NamedTuple

from .journal import JOURNAL, STAGED_NAME, journalled
from .privacy import Privacy


class Write(NamedTuple):
    #: With every symlink resolved, so that a link is written through and stays a link.
    target: str
    content: bytes
    #: The file that this is a version of.
    source: str | None
    #: The existing file whose mode and owner it takes.
    replaces: str | None
    #: The further files that it has something from.
    other_sources: Sequence[str] = ()
    #: For a new file that has no source, before the umask.
    mode: int = 0o666


class WriteError(Exception):
    def __init__(self, target: str, cause: OSError, written: Sequence[str]) -> None:
        super().__init__(target)
        self.target = target
        self.reason = cause.strerror or str(cause)
        #: The targets that already have their new content.
        self.written = written


def backup_name(path: str) -> str:
    """The name that Ansible's own modules give a backup."""
    return f"{path}.{os.getpid()}.{time.strftime('%Y-%m-%d@%H:%M:%S')}~"


def write_files(writes: Sequence[Write], *, are_tied: bool = False) -> list[str]:
    """Write all of them, in this order, or raise WriteError. Gives the replaced files that became more private.

    Files are tied if one could not be made again once another has replaced its source.
    """
    ready: set[str] = set()
    made: list[str] = []
    staged: list[str] = []
    written: list[str] = []
    narrowed: list[str] = []
    privacy, journal = Privacy(), _journal_draft(writes) if are_tied else None
    try:
        for number, write in enumerate(writes):
            target, folder = write.target, os.path.dirname(write.target)
            if folder not in ready:
                _make_folder(folder, write.source and os.path.dirname(os.path.abspath(write.source)), made)
                _remove_leftovers(folder)
                ready.add(folder)
            staged.append(_staged_name(target, number))
            forbidden = _stage(write, staged[-1], privacy)
            if forbidden and write.replaces and os.stat(write.replaces).st_mode & forbidden:
                narrowed.append(target)
        renames = [(path, write.target) for path, write in zip(staged, writes, strict=True)]
        with journalled(renames, journal) if journal else nullcontext():
            for path, target in renames:
                os.replace(path, target)
                written.append(target)
    except OSError as error:
        raise WriteError(target, error, written) from error
    finally:
        if len(written) < len(writes) and not (journal and _has_journal(os.path.dirname(journal))):
            _clean_up(staged[len(written) :], made)
    return narrowed


def _has_journal(folder: str) -> bool:
    """If so, what is staged there is the journal's to rename or remove."""
    return os.path.exists(os.path.join(folder, JOURNAL))


def _staged_name(target: str, number: int) -> str:
    return os.path.join(os.path.dirname(target), f".anneal-{os.getpid()}-{number}.tmp")


def _journal_draft(writes: Sequence[Write]) -> str | None:
    """Beside the first source that is replaced, if any is and it is not the only file."""
    replaced = (write.target for write in writes if write.target == write.replaces and _is_original(write))
    first = next(replaced, None) if len(writes) > 1 else None
    return first and _staged_name(first, len(writes))


def _stage(write: Write, path: str, privacy: Privacy) -> int:
    """Gives the bits that its mode may not have."""
    is_original = _is_original(write)
    sources = [write.source] if write.source and not is_original else []
    forbidden = privacy.forbidden_bits([*sources, *write.other_sources], write.target, write.replaces)
    mode = os.stat(write.source).st_mode & 0o777 | 0o600 if write.source else write.mode
    descriptor = os.open(path, os.O_WRONLY | os.O_CREAT | os.O_EXCL, 0o600 if write.replaces else mode & ~forbidden)
    with open(descriptor, "wb") as file:
        file.write(write.content)
        file.flush()
        if write.replaces:
            _take_over(write.replaces, path, forbidden)
        if is_original:
            # Everything else can be made again after a power cut. This is the only copy.
            os.fsync(descriptor)
    return forbidden


def _is_original(write: Write) -> bool:
    with suppress(FileNotFoundError):
        return bool(write.source and write.replaces and os.path.samefile(write.source, write.replaces))
    return False


def _take_over(old: str, new: str, forbidden: int) -> None:
    """Give the new file the owner, mode and access lists of the old one."""
    import shutil

    status = os.stat(old)
    try:
        os.chown(new, status.st_uid, status.st_gid)
    except PermissionError as error:
        raise PermissionError(error.errno, "It has an owner or a group that you cannot give a file") from None
    shutil.copystat(old, new)
    os.chmod(new, stat.S_IMODE(status.st_mode) & ~forbidden)
    os.utime(new)


def _make_folder(folder: str, model: str | None, made: list[str]) -> None:
    """Make a folder and its parents, each no more open than the source folder that it stands for."""
    if os.path.isdir(folder):
        return
    parent, name = os.path.split(folder)
    _make_folder(parent, os.path.dirname(model) if model and os.path.basename(model) == name else None, made)
    mode = os.stat(model).st_mode & 0o777 | 0o700 if model and os.path.isdir(model) else 0o777
    # Ansible runs a task for several hosts at once, so another run may be ahead.
    with suppress(FileExistsError):
        os.mkdir(folder, mode)
        made.append(folder)


def _remove_leftovers(folder: str) -> None:
    """Remove what a killed run had staged here."""
    if _has_journal(folder):
        return
    for name in os.listdir(folder):
        found = name.startswith(".anneal-") and re.fullmatch(STAGED_NAME, name)
        if found and not _is_other_run(int(found[1])):
            with suppress(FileNotFoundError, PermissionError):
                os.unlink(os.path.join(folder, name))


def _is_other_run(process: int) -> bool:
    try:
        os.kill(process, 0)
    except ProcessLookupError:
        return False
    except PermissionError:
        return True
    # In a container, each run may well have the number that the killed one had.
    return process != os.getpid()


def _clean_up(staged: Sequence[str], folders: Sequence[str]) -> None:
    for path in staged:
        with suppress(OSError):
            os.unlink(path)
    for folder in reversed(folders):
        with suppress(OSError):
            os.rmdir(folder)
