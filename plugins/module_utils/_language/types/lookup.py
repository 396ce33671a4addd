"""The resource types, aliases and custom constraints that ship with each release of Heat. Start here."""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence
from functools import cache

from ..releases import RELEASES, Release
from .history import ENGINE, Facts, last_change, parts, texts
from .schema import PropertySchema, TypeSchema


@cache
def find_type(name: str, release: Release = RELEASES[-1]) -> TypeSchema | None:
    """The type that the name stands for under Heat's default environment, if the release has it."""
    name = unaliased(name, release)
    since = last_change(name, release) if name in texts() else None
    return since and _type(name, since)


def unaliased(name: str, release: Release = RELEASES[-1]) -> str:
    """The name after Heat's default environment has mapped it, as it maps OS::Quantum::Net to OS::Neutron::Net."""
    for alias, target in aliases(release).items():
        if name == alias:
            return target
        if alias.endswith("*") and name.startswith(alias[:-1]):
            return target[:-1] + name[len(alias) - 1 :]
    return name


def is_heat_type(name: str) -> bool:
    """Whether any release has a type of this name."""
    return name != ENGINE and unaliased(name) in texts()


def is_in_heat_family(name: str) -> bool:
    """Whether the name starts as those of Heat's own types do, such as "OS::Nova::"."""
    return "::" in name and _family(unaliased(name)) in _families()


@cache
def type_names(release: Release = RELEASES[-1]) -> Sequence[str]:
    return [name for name in texts() if parts(name, "type", release)]


def releases_with(name: str, wanted: Callable[[TypeSchema], object] = bool) -> list[Release]:
    """The releases, oldest first, that have the type, and in which its schema is as wanted."""
    return [release for release in RELEASES if (schema := find_type(name, release)) and wanted(schema)]


@cache
def aliases(release: Release = RELEASES[-1]) -> Mapping[str, str]:
    return {alias: facts["to"] for alias, facts in parts(ENGINE, "aliases", release).items()}


@cache
def custom_constraints(release: Release = RELEASES[-1]) -> frozenset[str]:
    return frozenset(parts(ENGINE, "constraints", release))


def _family(name: str) -> str:
    return "::".join(name.split("::")[:2])


@cache
def _families() -> frozenset[str]:
    return frozenset(map(_family, texts()))


@cache
def _type(name: str, release: Release) -> TypeSchema | None:
    if not (facts := parts(name, "type", release)):
        return None
    attributes = parts(name, "attributes", release)
    return TypeSchema(
        name,
        _schemas(parts(name, "properties", release)),
        _schemas(parts(name, "update_policy", release)),
        {attribute: each.get("status", "supported") for attribute, each in attributes.items()},
        **facts["."],
    )


def _schemas(flat: Mapping[str, Facts]) -> dict[str, PropertySchema]:
    """Nest the parts, the deepest first."""
    children: dict[str, dict[str, PropertySchema]] = {}
    for path in sorted(flat, key=lambda path: (-path.count("."), path)):
        parent, _dot, name = path.rpartition(".")
        inner = children.get(path, {})
        item = inner.pop("*", None)
        children.setdefault(parent, {})[name] = PropertySchema(item=item, members=inner or None, **flat[path])
    return children.get("", {})
