"""Environment files, and what their `resource_registry` makes of a type."""

from __future__ import annotations

import os
from collections.abc import Iterator, Sequence
from typing import Any, NamedTuple

from .._errors import SourceError
from .._language.calls import Path, section
from .document import Document, read_document
from .includes import Include, as_the_system_reads, is_url, locate, names_template

_SECTIONS = (
    "parameters",
    "parameter_defaults",
    "resource_registry",
    "encrypted_param_names",
    "event_sinks",
    "parameter_merge_strategies",
)
_LISTS = ("encrypted_param_names", "event_sinks")
_NOT_TYPES = ("base_url", "hooks", "restricted_actions")


def read_environment(path: str) -> Document:
    return checked_environment(read_document(as_the_system_reads(path), may_be_empty=True))


def checked_environment(document: Document) -> Document:
    document.refuse_stray_sections()
    for _tag, line in document.short_tags:
        # It is not named, because it may be a password that starts with !.
        reason = (
            "Heat cannot read a tag, such as !vault, in an environment. "
            "Put a value that starts with ! in quotes, and pass a vaulted one to the task."
        )
        raise SourceError(document.name, line, reason)
    for key, value in document.data.items():
        if key not in _SECTIONS:
            reason = f'An environment has no section "{key}". Heat accepts {", ".join(_SECTIONS)}.'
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


class Registry(NamedTuple):
    #: Types, URLs and absolute paths, by resource name and type. The name is None for a mapping that holds for all.
    mappings: dict[tuple[str | None, str], str] = {}  # noqa: RUF012

    @classmethod
    def of(cls, environments: Sequence[Document]) -> Registry:
        mappings: dict[tuple[str | None, str], str] = {}
        for document in environments:
            for path, target in _mappings(document.data):
                key = (str(path[-2]) if len(path) > 3 else None, str(path[-1]))
                if not target:
                    mappings.pop(key, None)
                else:
                    on_disk = names_template(target) and not is_url(target)
                    mappings[key] = os.path.abspath(locate(target, document.name)) if on_disk else target
        return cls(mappings)

    def resolve(self, type_name: str, resource: str | None = None) -> str:
        """The type or the template that this type stands for; the type itself if nothing maps it."""
        seen = set()
        while self.mappings and type_name not in seen and not names_template(type_name):
            seen.add(type_name)
            type_name = self._target(type_name, resource) or type_name
        return type_name

    def within(self, template: str) -> Registry:
        """Inside a template that replaces a type, Heat gives that type its own meaning back."""
        if template not in self.mappings.values():
            return self
        return Registry({key: target for key, target in self.mappings.items() if target != template})

    def _target(self, type_name: str, resource: str | None) -> str | None:
        if target := self.mappings.get((resource, type_name)) or self.mappings.get((None, type_name)):
            return target
        for length in range(len(type_name), -1, -1):
            if target := self.mappings.get((None, f"{type_name[:length]}*")):
                return target[:-1] + type_name[length:] if target.endswith("*") else target
        return None
