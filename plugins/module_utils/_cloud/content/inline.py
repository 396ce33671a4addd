"""The templates of remote stacks that are written as text inside another template."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from contextlib import suppress

from ..._errors import SourceError
from ..._language.calls import Node, Path, section, with_replaced
from ..._language.definitions import REMOTE_STACK, definitions
from ..._source.document import parse_document
from ..._source.write.emit import emit
from ..client.service import Json


def inline_templates(template: Json) -> dict[Path, Json]:
    """Each one parsed, by the place of its text. That may be inside a function, such as str_replace."""
    found = {}
    for path, definition in definitions(template):
        if definition["type"] == REMOTE_STACK:
            for place, text in _texts(section(definition, "properties").get("template"), ()):
                with suppress(SourceError):
                    found[(*path, "properties", "template", *place)] = parse_document(text, "template").data
    return found


def with_inner_templates(template: Json) -> Iterator[Json]:
    """The inline templates at any depth, and then the template itself."""
    for inner in inline_templates(template).values():
        yield from with_inner_templates(inner)
    yield template


def edited(template: Json, path: Path, edit: Callable[[Json, Path], Json]) -> Json:
    """Apply edit(template, path). If the path leads into an inline template, that one is edited and written anew."""
    for place, inner in inline_templates(template).items():
        if path[: len(place)] == place and path != place:
            result: Json = with_replaced(template, place, emit(edited(inner, path[len(place) :], edit)))
            return result
    return edit(template, path)


def _texts(node: Node, path: Path) -> Iterator[tuple[Path, str]]:
    if isinstance(node, str):
        yield path, node
    elif isinstance(node, (dict, list)):
        for key, child in node.items() if isinstance(node, dict) else enumerate(node):
            yield from _texts(child, (*path, key))
