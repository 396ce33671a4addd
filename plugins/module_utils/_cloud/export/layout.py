"""Where the files of a stack go in its folder. Their names come from the cloud, and may be anything."""

from __future__ import annotations

import posixpath
import re
from collections import defaultdict
from collections.abc import Collection, Iterator, Sequence
from itertools import count
from urllib.parse import unquote, urlsplit

from ..._source.includes import as_include, is_url
from ..content.inclusions import ENVIRONMENT, TOP, Inclusion

FIXED_PLACES = {TOP: "template.yaml", ENVIRONMENT: "environment.yaml"}
#: What a file system cannot hold, or a terminal would act on.
_UNFIT = re.compile(r"[\x00-\x1f\x7f/\\\ud800-\udfff]")
_LONGEST_NAME = 255

Steps = tuple[str, ...]


def places(inclusions: Sequence[Inclusion]) -> dict[str, str]:
    """A relative path for each file. It ends as the file's name does, so that a deployment keeps that name."""
    absolute = _below_common_folder({each.name for each in inclusions if _is_absolute(each.name)})
    placed: dict[str, Steps] = {name: (place,) for name, place in FIXED_PLACES.items()}
    taken = _Taken()
    for each in inclusions:
        if each.name not in placed:
            wish = absolute.get(each.name) or _beside(placed[each.holder][:-1], each.name)
            placed[each.name] = taken.claim(wish)
    return {name: "/".join(steps) for name, steps in placed.items()}


def reference(place: str, holder: str) -> str:
    """How the file at `holder` names the one at `place`."""
    return as_include(posixpath.relpath(f"/{place}", posixpath.dirname(f"/{holder}")))


def safe_name(name: str) -> str:
    """One step of a path. Git would run what a folder called .git tells it to."""
    name = _UNFIT.sub("_", name).encode()[-_LONGEST_NAME:].decode(errors="ignore")
    return f"_{name}" if name.lower() in ("", ".", "..", ".git") else name


class _Taken:
    """Some file systems ignore case, and none has a file and a folder of one name."""

    def __init__(self) -> None:
        self._files: set[Steps] = {(place,) for place in FIXED_PLACES.values()}
        self._folders: set[Steps] = set()

    def claim(self, wish: Steps) -> Steps:
        steps = next(filter(self._is_free, (wish if number == 1 else (str(number), *wish) for number in count(1))))
        *folders, file = _lineage(steps)
        self._files.add(file)
        self._folders.update(folders)
        return steps

    def _is_free(self, steps: Steps) -> bool:
        lineage = list(_lineage(steps))
        return self._files.isdisjoint(lineage) and lineage[-1] not in self._folders


def _lineage(steps: Steps) -> Iterator[Steps]:
    return (tuple(map(str.lower, steps[:length])) for length in range(1, len(steps) + 1))


def _is_absolute(name: str) -> bool:
    return is_url(name) or name.startswith(("/", "file:"))


def _beside(folder: Steps, name: str) -> Steps:
    """A name is relative to the file that has it, unless it repeats that file's folder. None leads above the top."""
    steps = _steps(name)
    return steps if steps[: len(folder)] == folder else _steps("/".join((*folder, name)))


def _below_common_folder(names: Collection[str]) -> dict[str, Steps]:
    """Heat's client names a file by its whole URL, of which only the end means anything on another machine."""
    by_host: dict[str, dict[str, Steps]] = defaultdict(dict)
    for name in names:
        url = urlsplit(name.replace("[", "%5B").replace("]", "%5D"))
        by_host[url.netloc][name] = _steps(url.path)
    found: dict[str, Steps] = {}
    for paths in by_host.values():
        common = len(posixpath.commonprefix([steps[:-1] for steps in paths.values()]))
        found |= {name: steps[common:] for name, steps in paths.items()}
    return found


def _steps(path: str) -> Steps:
    return tuple(map(safe_name, posixpath.normpath(f"/{unquote(path).lstrip('/')}")[1:].split("/")))
