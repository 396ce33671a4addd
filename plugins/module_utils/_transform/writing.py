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
from contextlib import suppress
from typing import NamedTuple

_STAGED_NAME = r"\.anneal-(\d{1,7})-\d+\.tmp"


class Write(NamedTuple):
    #: With every symlink resolved, so that a link is written through and stays a link.
    target: str
    content: bytes
    #: The file that this is a version of. Who may not read that one may not read this one.
    source: str | None
    #: The existing file whose mode and owner it takes.
    replaces: str | None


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


def write_files(writes: Sequence[Write]) -> None:
    """Write all of them, in this order, or raise WriteError."""
    ready: set[str] = set()
    made: list[str] = []
    staged: list[str] = []
    written: list[str] = []
    try:
        for number, write in enumerate(writes):
            folder = os.path.dirname(write.target)
            if folder not in ready:
                _make_folder(folder, write.source and os.path.dirname(os.path.abspath(write.source)), made)
                _remove_leftovers(folder)
                ready.add(folder)
            staged.append(os.path.join(folder, f".anneal-{os.getpid()}-{number}.tmp"))
            _stage(write, staged[-1])
        for write, path in zip(writes, staged, strict=True):
            os.replace(path, write.target)
            written.append(write.target)
    except OSError as error:
        raise WriteError(write.target, error, written) from error
    finally:
        if len(written) < len(writes):
            _clean_up(staged[len(written) :], made)


def _stage(write: Write, path: str) -> None:
    mode, forbidden = _permissions(write.source)
    descriptor = os.open(path, os.O_WRONLY | os.O_CREAT | os.O_EXCL, 0o600 if write.replaces else mode & ~forbidden)
    with open(descriptor, "wb") as file:
        file.write(write.content)
        if write.replaces:
            file.flush()
            _take_over(write.replaces, path, 0 if _is_original(write) else forbidden)
        if _is_original(write):
            # Everything else can be made again after a power cut. This is the only copy.
            os.fsync(descriptor)


def _is_original(write: Write) -> bool:
    return bool(write.source and write.replaces and _same_file(write.source, write.replaces))


def _same_file(first: str, second: str) -> bool:
    return os.path.exists(first) and os.path.samefile(first, second)


def _permissions(source: str | None) -> tuple[int, int]:
    """The mode for a new copy of `source`, and the bits that no copy of it may have."""
    if not source or not os.path.isfile(source):
        return 0o666, 0
    status = os.stat(source)
    if status.st_mode & stat.S_IROTH:
        forbidden = 0
    elif status.st_mode & stat.S_IRGRP and status.st_gid == os.getegid():
        forbidden = stat.S_IRWXO
    else:
        forbidden = stat.S_IRWXO | stat.S_IRWXG
    return status.st_mode & 0o777 | 0o600, forbidden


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
    for name in os.listdir(folder):
        found = name.startswith(".anneal-") and re.fullmatch(_STAGED_NAME, name)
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
