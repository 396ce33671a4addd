"""Whether a release can read a template at all. Only then do the checks have something to look at."""

from __future__ import annotations

from .._findings import Report
from .._language.releases import Release, find_release, first_release_with, is_release
from .._language.versions import (
    ALIASES,
    CLOUDFORMATION_KEYS,
    HOT_KEY,
    HOT_VERSIONS,
    TOSCA_KEY,
    find_hot_version,
    unknown_version,
)
from .._nearest import nearest
from .._source.dialect import foreign_language
from .._spelling import option
from .._stack.templates import Template
from .wording import advice


def is_readable(template: Template, release: Release, report: Report) -> bool:
    """A version that is too new is reported, and the rest is still checked."""
    data, document = template.data, report.document
    report.warn_of_duplicates()
    if HOT_KEY in data:
        if not (version := find_hot_version(data[HOT_KEY])):
            report.error("template-version", (HOT_KEY,), _unknown(data[HOT_KEY]))
            return False
        if version.date > release.newest_version:
            _too_new(version.date, release, report)
        for tag, offset in document.loaded.short_tags:
            message = f"Heat cannot read the tag {tag} in HOT. Write a function as a map, and a value without a tag."
            report.at("error", "unreadable", document.position_at(offset), message)
        return True
    if not data.keys() & {TOSCA_KEY, *CLOUDFORMATION_KEYS}:
        stray = next((key for key in data if nearest(key, [HOT_KEY])), None)
        step = advice(stray, [HOT_KEY]) if stray else "Add one, or check that this is the right file."
        report.error("template-version", (stray,) if stray else (), f"The template has no {HOT_KEY} line. {step}")
        return False
    if language := foreign_language(document, release.newest_version):
        message = f"Heat cannot read this as it is, since it is {language}. Validate it by itself, or convert it."
        report.warning("needs-conversion", (), message)
        return False
    return True


def _unknown(written: object) -> str:
    name = str(written)
    if name.lower() not in ALIASES and is_release(name):
        return f'"{name}" is a release, and not a HOT version. Write its newest, {find_release(name).newest_version}.'
    meant = name.lower() not in ALIASES and nearest(name, [*HOT_VERSIONS, *ALIASES], 0.9)
    return f'"{name}" is not a HOT version. Did you mean "{meant}"?' if meant else unknown_version(written)


def _too_new(date: str, release: Release, report: Report) -> None:
    first = first_release_with(date)
    message = (
        f"The version {date} needs {first.name}, and {release.name} reads up to {release.newest_version}. "
        f"Convert the template with {option('release', release.name)}."
    )
    report.error("template-version", (HOT_KEY,), message)
