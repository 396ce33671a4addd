"""Unpacking a Cloud Service Archive without trusting it."""

from __future__ import annotations

import os
import re
import stat
import tempfile
import zipfile
import zlib
from collections.abc import Iterator
from contextlib import contextmanager, suppress

from ..._errors import SourceError
from ..._limits import MAX_BYTES
from ..._source.read.encoding import decode, read_bytes
from .reading.files import ARCHIVE_PREFIX, META_FILE, is_inside

MAX_MEMBERS = 10_000
MAX_TOTAL_BYTES = 256 * 1024 * 1024
_UTF8_FLAG = 0x800


@contextmanager
def unpacked(path: str) -> Iterator[str]:
    """The entry file of an archive, in a scratch folder that lasts as long as the context."""
    with tempfile.TemporaryDirectory(prefix=ARCHIVE_PREFIX) as folder:
        try:
            with zipfile.ZipFile(path) as archive:
                _extract(archive, path, folder)
        except (zipfile.BadZipFile, zlib.error, EOFError, OSError, RuntimeError, ValueError) as error:
            cause = getattr(error, "strerror", None) or error
            reason = f"Cannot unpack the archive: {cause}. A CSAR is a whole, unencrypted zip file."
            raise SourceError(path, None, reason) from None
        yield _entry_file(path, folder)


def _extract(archive: zipfile.ZipFile, path: str, folder: str) -> None:
    members = archive.infolist()
    # A member past the limit for one file is most often a disk image. No template could include it, so it stays packed.
    wanted = [member for member in members if member.file_size <= MAX_BYTES and not member.is_dir()]
    if len(members) > MAX_MEMBERS or sum(member.file_size for member in wanted) > MAX_TOTAL_BYTES:
        limits = f"{MAX_MEMBERS:,} members and {MAX_TOTAL_BYTES >> 20} MiB unpacked"
        raise SourceError(path, None, f"The archive is past the limits of {limits}. Leave out what is not needed.")
    for member in members:
        if not is_inside(_place(folder, _name(member)), folder) or stat.S_ISLNK(member.external_attr >> 16):
            reason = f'The member "{member.filename}" is a link or lies outside the archive. Pack it as a plain file.'
            raise SourceError(path, None, reason)
    for member in wanted:
        # zipfile bounds the output of one read only for these two methods, the two that ISO 21320 allows.
        if member.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
            raise SourceError(path, None, f'"{member.filename}" is neither stored nor deflated. Pack it with zip.')
        target = _place(folder, _name(member))
        os.makedirs(os.path.dirname(target), exist_ok=True)
        with archive.open(member) as packed, open(target, "xb") as file:
            file.write(packed.read(member.file_size + 1))


def _name(member: zipfile.ZipInfo) -> str:
    """Unix's zip writes UTF-8 without saying so, and zipfile then takes it for code page 437."""
    if not member.flag_bits & _UTF8_FLAG:
        with suppress(UnicodeError):
            return member.filename.encode("cp437").decode()
    return member.filename


def _place(folder: str, name: str) -> str:
    # Some Windows tools write backslashes between folders.
    return os.path.normpath(os.path.join(folder, name.replace("\\", "/")))


def _entry_file(path: str, folder: str) -> str:
    meta_file = os.path.join(folder, META_FILE)
    if os.path.isfile(meta_file):
        meta = decode(read_bytes(meta_file), f"{path}/{META_FILE}")
        found = re.search(r"^Entry-Definitions:(.*)$", "\n".join(meta.splitlines()), re.MULTILINE)
        entry = _place(folder, found[1].strip().strip("\"'")) if found else folder
        if is_inside(entry, folder) and os.path.isfile(entry):
            return entry
        raise SourceError(path, None, f"Entry-Definitions in {META_FILE} must name a file of the archive.")
    # macOS packs a hidden twin of each file.
    names = [name for name in os.listdir(folder) if name.lower().endswith((".yaml", ".yml")) and name[0] != "."]
    if len(names) != 1:
        reason = (
            f"The archive has no {META_FILE} and {len(names)} YAML files at its top. It needs that file, or just one. "
            "Pack it from inside the service's folder."
        )
        raise SourceError(path, None, reason)
    return os.path.join(folder, names[0])
