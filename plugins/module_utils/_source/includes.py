"""The other files that a HOT template names."""

from __future__ import annotations

import os
import re
from collections.abc import Iterator
from typing import Any, Literal, NamedTuple

from .._language.calls import Node, Path, calls_in, section
from .._language.definitions import CHAIN, MEMBER_PROPERTY, alternatives

TEMPLATE_SUFFIXES = (".yaml", ".yml", ".template", ".json")


class Include(NamedTuple):
    #: Leads to the text that names the file.
    path: Path
    target: str
    kind: Literal["template", "file"]


def is_url(target: str) -> bool:
    return "://" in target and re.match(r"[A-Za-z][A-Za-z0-9+.-]*://", target) is not None


def without_login(url: str) -> str:
    """A URL fit to print: a password or a token may stand before the host or in the query."""
    scheme, rest = url.split("://", 1)
    return f"{scheme}://{rest.split('?')[0].rpartition('@')[2]}"


def names_template(type_name: Node) -> bool:
    return isinstance(type_name, str) and (type_name.lower().endswith(TEMPLATE_SUFFIXES) or is_url(type_name))


def as_type_name(file: str) -> str:
    """Heat takes a type for a nested template only if it ends like this."""
    return file if file.endswith((".yaml", ".template")) else f"{file}.yaml"


def locate(target: str, beside: str) -> str:
    """The path of a file that the file `beside` names. Like Heat's client, this does not resolve links."""
    path = _beside(beside, target)
    if "%" not in target or os.path.exists(path):
        return path
    from urllib.parse import unquote

    # To Heat's client the name is a relative URL, so people write a space as %20.
    return _beside(beside, unquote(target))


def _beside(file: str, name: str) -> str:
    # No file has a null in its name, and most functions on paths would fail on one.
    return os.path.normpath(os.path.join(os.path.dirname(file), name.replace("\0", "%00")))


def as_include(path: str) -> str:
    """The relative URL that leads Heat's client to a relative path. Only what it would misread is escaped."""
    return re.sub("[%#?:]", lambda found: f"%{ord(found[0]):02X}", path)


def is_stream(path: str) -> bool:
    """Whether an absolute path stands for something that a process has open, and not for a place on disk."""
    return path.startswith(("/dev/std", "/dev/fd/", "/proc/"))


def as_the_system_reads(path: str) -> str:
    """A path that the user gave, safe to normalise. After a symlink, `..` leads above its target."""
    if ".." not in path or os.path.realpath(path) == os.path.realpath(os.path.normpath(path)):
        return path
    folder, name = os.path.split(path)
    return os.path.normpath(os.path.join(os.path.realpath(folder), name))


def includes(template: dict[str, Any]) -> list[Include]:
    return [*nested_templates(template), *included_files(template)]


def nested_templates(template: dict[str, Any]) -> list[Include]:
    resources = section(template, "resources").items()
    types = (found for name, definition in resources for found in resource_types(("resources", name), definition))
    return [Include(path, name, "template") for path, name in types if names_template(name)]


def included_files(template: dict[str, Any]) -> list[Include]:
    calls = (call for name in ("resources", "outputs") for call in _calls_in_entries(template, name))
    return [Include((*path, name), target, "file") for path, name, target in calls if isinstance(target, str)]


def resource_types(path: Path, definition: Node) -> Iterator[tuple[Path, str]]:
    """The type of a resource, then each type that its members may have."""
    if not isinstance(definition, dict):
        return
    for where, name in alternatives((*path, "type"), definition.get("type")):
        if not isinstance(name, str):
            continue
        yield where, name
        key = "resources" if name == CHAIN else MEMBER_PROPERTY.get(name)
        if key in (properties := section(definition, "properties")):
            yield from _member_types((*path, "properties", key), properties[key], chained=name == CHAIN)


def _member_types(path: Path, node: Node, *, chained: bool) -> Iterator[tuple[Path, str]]:
    """Members are often put together by functions, so this looks through their arguments."""
    if chained and isinstance(node, str):
        yield path, node
    elif isinstance(node, dict) and "type" in node:
        yield from resource_types(path, node)
    elif isinstance(node, (dict, list)):
        for key, child in node.items() if isinstance(node, dict) else enumerate(node):
            if key not in ("properties", "get_param", "get_attr", "get_file"):
                yield from _member_types((*path, key), child, chained=chained)


def _calls_in_entries(template: dict[str, Any], name: str) -> Iterator[tuple[Path, str, Node]]:
    for key, entry in section(template, name).items():
        yield from calls_in(entry, ("get_file",), (name, key))
