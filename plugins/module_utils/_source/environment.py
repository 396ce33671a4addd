"""Environment files as they are written."""

from __future__ import annotations

from collections.abc import Iterator
from typing import Any

from .._errors import SourceError
from .._language.calls import Path, section
from .._nearest import nearest
from .document import Document
from .includes import Include, names_template

#: Each section of an environment, with the release that brought it.
ENVIRONMENT_SECTIONS = {
    "parameters": "icehouse",
    "parameter_defaults": "kilo",
    "resource_registry": "icehouse",
    "encrypted_param_names": "liberty",
    "event_sinks": "mitaka",
    "parameter_merge_strategies": "newton",
}
_LISTS = ("encrypted_param_names", "event_sinks")
_NOT_TYPES = ("base_url", "hooks", "restricted_actions")


def checked_environment(document: Document) -> Document:
    document.refuse_stray_sections()
    for _tag, line in document.short_tags:
        # It is not named, because it may be a password that starts with !.
        reason = (
            "Heat cannot read a tag, such as !vault, in an environment. "
            "Put a value that starts with ! in quotes, and give a vaulted one as a secret parameter."
        )
        raise SourceError(document.name, line, reason)
    for key, value in document.data.items():
        if key not in ENVIRONMENT_SECTIONS:
            meant = nearest(key, ENVIRONMENT_SECTIONS)
            step = f'Did you mean "{meant}"?' if meant else f"Heat accepts {', '.join(ENVIRONMENT_SECTIONS)}."
            reason = f'An environment has no section "{key}". {step}'
            raise SourceError(document.name, document.line_of((key,)), reason)
        kind, shape = (list, "a list") if key in _LISTS else (dict, "a map of names to values")
        if value is not None and not isinstance(value, kind):
            raise SourceError(document.name, document.line_of((key,)), f'"{key}" must be {shape}.')
    return document


def registry_entries(environment: dict[str, Any]) -> Iterator[tuple[Path, Any]]:
    """The path and the value of each leaf of the `resource_registry`."""
    pending: list[tuple[Path, Any]] = [(("resource_registry",), section(environment, "resource_registry"))]
    while pending:
        path, node = pending.pop()
        if isinstance(node, dict):
            pending += [((*path, key), child) for key, child in reversed(node.items())]
        else:
            yield path, node


def _mappings(environment: dict[str, Any]) -> Iterator[tuple[Path, str | None]]:
    base_url = section(environment, "resource_registry").get("base_url")
    for path, target in registry_entries(environment):
        if path[-1] in _NOT_TYPES or not isinstance(target, (str, type(None))):
            continue
        if target and isinstance(base_url, str) and names_template(target):
            from urllib.parse import urljoin

            target = urljoin(base_url, target)
        yield path, target


def environment_includes(environment: dict[str, Any]) -> list[Include]:
    return [Include(path, name, "template") for path, name in _mappings(environment) if name and names_template(name)]
