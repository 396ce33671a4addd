"""Why a type, or a part of one, does not work on a release, and on which releases it does."""

from __future__ import annotations

from collections.abc import Callable, Sequence

from ..._spelling import option
from ..releases import RELEASES, Release
from .lookup import custom_constraints, find_type, releases_with
from .schema import TypeSchema
from .successors import substitute

#: Heat still offers these and passes them on to Aodh, which has the alarm type "threshold" only in some releases.
_THRESHOLD_ALARMS = ("OS::Aodh::Alarm", "AWS::CloudWatch::Alarm")


def why_unusable(type_name: str, release: Release) -> str | None:
    """What is wrong with a type that some release of Heat has, and what to do about it. None if it works."""
    schema, other = find_type(type_name, release), substitute(type_name)
    instead = f"Use {other} instead" if other else "Heat names no substitute; remove it"
    instead += f", or map the type in an environment ({option('environment')})."
    if schema is None:
        if not (releases := releases_with(type_name)):
            return None
        if release < releases[0]:
            first = releases[0].name
            return f"{type_name} arrived in {first}, after {release.name}. Replace it, or target {first}."
        return f"{type_name} was removed after {releases[-1].name}. {instead}"
    if schema.retired:
        first = releases_with(type_name, lambda found: found.retired)[0].name
        return f"From {first}, {type_name} is a stub that reports success and creates nothing. {instead}"
    if schema.name in _THRESHOLD_ALARMS and not _has_threshold_alarms(release):
        return f"{type_name} creates a threshold alarm, and the Aodh of {release.name} has no such alarms. {instead}"
    return None


def history_of(type_name: str, release: Release, has: Callable[[TypeSchema], object]) -> str | None:
    """For something that the type lacks on this release, words such as "arrived in kilo". None if it never had it."""
    return _history(releases_with(type_name, has), release)


def constraint_history(name: str, release: Release) -> str | None:
    """Likewise for a custom constraint. None if the release has it, or if no release does."""
    if name in custom_constraints(release):
        return None
    return _history([other for other in RELEASES if name in custom_constraints(other)], release)


def first_unusable(type_name: str) -> Release | None:
    """The release from which the type has never worked again."""
    working = [release for release in releases_with(type_name) if not why_unusable(type_name, release)]
    return RELEASES[working[-1].order + 1] if working and working[-1] != RELEASES[-1] else None


def _history(releases: Sequence[Release], release: Release) -> str | None:
    if later := [other for other in releases if other > release]:
        return f"arrived in {later[0].name}"
    return f"was removed after {releases[-1].name}" if releases else None


def _has_threshold_alarms(release: Release) -> bool:
    return not release.has("queens") or (release.has("ussuri") and not release.has("xena"))
