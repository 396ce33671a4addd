"""OpenStack releases, and what their Heat engines can do."""

from __future__ import annotations

from functools import cache
from typing import NamedTuple

from .._errors import UsageError
from . import versions


class Release(NamedTuple):
    #: Comes first so that releases compare by age.
    order: int
    name: str
    #: The other spellings: OpenStack's number for the release, and Heat's own.
    numbers: tuple[str, ...]
    newest_version: str

    def has(self, first_release: str) -> bool:
        """Whether this engine has what arrived in `first_release`."""
        return self >= find_release(first_release)


_BY_NEWEST_VERSION = {
    versions.ICEHOUSE: ["icehouse 2014.1"],
    versions.JUNO: ["juno 2014.2"],
    versions.KILO: ["kilo 2015.1"],
    versions.LIBERTY: ["liberty 5"],
    versions.MITAKA: ["mitaka 6"],
    versions.NEWTON: ["newton 7"],
    versions.OCATA: ["ocata 8"],
    versions.PIKE: ["pike 9"],
    versions.QUEENS: ["queens 10"],
    versions.ROCKY: ["rocky 11", "stein 12", "train 13", "ussuri 14", "victoria 15"],
    versions.WALLABY: [
        *("wallaby 16", "xena 17", "yoga 18", "zed 19"),
        *("antelope 2023.1 20", "bobcat 2023.2 21", "caracal 2024.1 22", "dalmatian 2024.2 23"),
        *("epoxy 2025.1 24", "flamingo 2025.2 25", "gazpacho 2026.1 26", "hibiscus 2026.2 27"),
    ],
}
_ROWS = [(row.split(), version) for version, rows in _BY_NEWEST_VERSION.items() for row in rows]

#: Oldest first.
RELEASES = [Release(order, names[0], tuple(names[1:]), version) for order, (names, version) in enumerate(_ROWS)]
_BY_SPELLING = {spelling: release for release in RELEASES for spelling in (release.name, *release.numbers)}


def is_release(name: str) -> bool:
    return name.strip().lower() in _BY_SPELLING


@cache
def find_release(name: str) -> Release:
    if release := _BY_SPELLING.get(name.strip().lower()):
        return release
    names = ", ".join(release.name for release in RELEASES)
    raise UsageError(f'"{name}" is not a known OpenStack release. Use one of {names}, or a number such as 2024.1.')


@cache
def first_release_with(version: str) -> Release:
    return next(release for release in RELEASES if release.newest_version >= version)
