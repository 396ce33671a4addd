"""An output file is never more readable than its inputs."""

from __future__ import annotations

import os
import stat
from collections.abc import Sequence

#: In place of a group, where only the owner has access.
_OWNER = -1


class Privacy:
    """Access is told as the groups that one must be in, so an empty set means everyone."""

    def __init__(self) -> None:
        self._folders: dict[str, frozenset[int]] = {}

    def forbidden_bits(self, sources: Sequence[str], target: str, replaces: str | None) -> int:
        """What the mode of the target must lack. Its folder exists, and has its symlinks resolved."""
        folder = os.path.dirname(target)
        shelter = self._to_enter(folder)
        needed: set[int] = set()
        for source in filter(os.path.isfile, sources):
            needed |= _groups(os.stat(source), stat.S_IRGRP, stat.S_IROTH)
            if _OWNER not in shelter:
                real = os.path.realpath(source) if os.path.islink(source) else source
                needed |= self._to_enter(os.path.dirname(real)) - shelter
        if not needed:
            return 0
        group = os.stat(replaces).st_gid if replaces else _group_of_new_files(folder)
        return stat.S_IRWXO if needed == {group} else stat.S_IRWXO | stat.S_IRWXG

    def _to_enter(self, folder: str) -> frozenset[int]:
        if folder not in self._folders:
            real = os.path.realpath(folder)
            above = os.path.dirname(real)
            own = _groups(os.stat(real), stat.S_IXGRP, stat.S_IXOTH)
            self._folders[folder] = own if above == real else own | self._to_enter(above)
        return self._folders[folder]


def _groups(status: os.stat_result, for_group: int, for_others: int) -> frozenset[int]:
    if status.st_mode & for_others:
        return frozenset()
    return frozenset([status.st_gid if status.st_mode & for_group else _OWNER])


def _group_of_new_files(folder: str) -> int:
    status = os.stat(folder)
    return status.st_gid if status.st_mode & stat.S_ISGID else os.getegid()
