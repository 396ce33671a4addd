"""A resource has a type, and only the keys of its version, each in the right form."""

from __future__ import annotations

from collections.abc import Iterator
from functools import partial
from typing import Any

from ..._language import engines
from ..._language.calls import Node, Path, section
from ..._language.definitions import DELETION_POLICIES
from ..._language.types.lookup import find_type
from ..._language.versions import NEWTON
from ..._nearest import nearest
from ..outline import Outline
from ..validator import Mistake, Sample, Validator
from ..wording import advice, unknown_keys, wrong_kind

#: What each key takes, and whether a function may stand for it.
_KEYS: dict[str, tuple[Any, str, bool]] = {
    "type": (str, "text", False),
    "properties": (dict, "a map", True),
    "metadata": (dict, "a map", True),
    "update_policy": (dict, "a map", True),
    "depends_on": ((str, list), "a name or a list of names", False),
    "deletion_policy": (str, "text", True),
    "description": (str, "text", False),
    "external_id": (str, "text", True),
    "condition": ((str, bool, dict), "a condition", True),
}
_SECTIONS = ("parameters", "outputs", "conditions")


def find(outline: Outline) -> Iterator[Mistake]:
    title = outline.key("resources")
    for name, definition in section(outline.data, title).items():
        if "/" in str(name):
            yield Mistake((title, name), 'The name of a resource may not hold "/". Rename it.')
        if str(name) in outline.parameters:
            yield Mistake((title, name), f'A parameter has the name "{name}" too. Rename one of the two.')
        if isinstance(definition, dict):
            yield from _keys(outline, (title, name), definition)
            yield from _values(outline, (title, name), definition)
        else:
            yield wrong_kind((title, name), "A resource", "a map with a type", definition)


def _keys(outline: Outline, path: Path, definition: dict[Any, Any]) -> Iterator[Mistake]:
    if path[1] in _SECTIONS and not definition.keys() & _KEYS.keys():
        yield Mistake(path, f"Heat reads {path[1]} as a resource here. Start the line of a section without spaces.")
        return
    if not definition.get(outline.key("type")):
        yield Mistake(path, f'This resource has no "{outline.key("type")}". Add one.')
    if not outline.version.is_hot:
        return
    yield from unknown_keys(path, definition, _KEYS, "A resource", partial(_home_of, outline, definition))
    for key in ("condition", "external_id") if outline.version.date < NEWTON else ():
        if key in definition:
            yield Mistake((*path, key), f"{key} needs the version {NEWTON}. Raise heat_template_version.")
    if "description" in definition and not engines.RESOURCE_DESCRIPTIONS.is_in(outline.release):
        yield Mistake((*path, "description"), "The description of a resource needs liberty. Make it a comment.")
    if definition.get("external_id") and isinstance(definition["external_id"], str) and definition.get("depends_on"):
        yield Mistake((*path, "depends_on"), "A resource with external_id may not depend on others. Remove this.")


def _home_of(outline: Outline, definition: dict[Any, Any], key: Any, value: Node) -> str | None:
    if isinstance(value, dict) and "type" in value and not nearest(key, _KEYS):
        return "If it is another resource, indent it less."
    schema = find_type(str(definition.get("type")), outline.release)
    is_property = key in schema.properties if schema else not (definition.get("properties") or nearest(key, _KEYS))
    return "If it is a property, indent it under properties." if is_property else None


def _values(outline: Outline, path: Path, definition: dict[Any, Any]) -> Iterator[Mistake]:
    for name, (kinds, words, may_be_call) in _KEYS.items():
        if (key := outline.key(name)) not in definition:
            continue
        value = definition[key]
        if function := outline.function_of(value):
            if not may_be_call:
                yield Mistake((*path, key), f"Heat does not evaluate {function} in {key}. Write {words}.")
        elif not isinstance(value, kinds) and (name != "description" or outline.release.has("newton")):
            yield wrong_kind((*path, key), key, words, value)
        elif name == "depends_on" and isinstance(value, list):
            wrong = ((index, item) for index, item in enumerate(value) if not isinstance(item, str))
            yield from (
                wrong_kind((*path, key, index), "This", "the name of a resource", item) for index, item in wrong
            )
        elif name == "deletion_policy":
            known = [*DELETION_POLICIES, *(map(str.lower, DELETION_POLICIES) if outline.version.date >= NEWTON else ())]
            if value not in known:
                yield Mistake((*path, key), f'"{value}" is not a deletion policy. {advice(value, DELETION_POLICIES)}')


CHECK = Validator(
    "resource-definition",
    "error",
    find,
    Sample(
        """
        resources:
          token:
            type: OS::Heat::RandomString
            propertes: {length: 8}
        """
    ),
)
