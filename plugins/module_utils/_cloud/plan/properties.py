"""Whether Heat sees a change in a property, and whether that change replaces the resource."""

from __future__ import annotations

import re
from collections.abc import Callable
from contextlib import suppress
from typing import Any

from ..._language.parameters import number
from ..._stack.value import Value
from ..client.service import Json
from ..content.comparison import Difference

#: Stands for a part of a text that is not known yet.
ANYTHING = "\ue000"
#: Properties that can change in place unless another has a certain value: that property, the value, its default.
_POLICIES: dict[tuple[str, str], tuple[str, Any, Any]] = {
    ("OS::Nova::Server", "flavor"): ("flavor_update_policy", "REPLACE", "RESIZE"),
    ("OS::Nova::Server", "image"): ("image_update_policy", "REPLACE", "REBUILD"),
    ("OS::Nova::Server", "user_data"): ("user_data_update_policy", "REPLACE", "REPLACE"),
    ("OS::Heat::DeployedServer", "user_data"): ("user_data_update_policy", "REPLACE", "REPLACE"),
    ("OS::Heat::TestResource", "value"): ("update_replace", True, False),
}
_EMPTY = {"string": "", "integer": 0, "number": 0, "boolean": False, "list": [], "map": {}}
_ID = re.compile(r"[0-9a-f]{8}(-?[0-9a-f]{4}){3}-?[0-9a-f]{12}|\d+")


def replaces(resource_type: str, name: str, schemas: Json, read: Callable[[str], Value]) -> bool:
    """`schemas` are the type's properties as the cloud describes them, and `read` gives their new values."""
    if name not in schemas:
        return True
    if not schemas[name].get("update_allowed"):
        # Heat fails rather than change an immutable property.
        return not schemas[name].get("immutable")
    if (resource_type, name) not in _POLICIES:
        return False
    policy, replacing, default = _POLICIES[resource_type, name]
    chosen = read(policy)
    return not chosen.is_known or str(chosen.data or default).lower() == str(replacing).lower()


def always_replaced(resource_type: str, read: Callable[[str], Value]) -> bool:
    if resource_type == "OS::Neutron::Port":
        return bool(read("replacement_policy").data == "REPLACE_ALWAYS")
    return resource_type == "OS::Heat::UpdateWaitConditionHandle"


def entry_differences(old: Json, new: Json, schemas: Json | None) -> dict[str, Difference]:
    """The entries that differ between two maps. `schemas` is None for a map that may have any keys."""
    described = {key: (schemas or {}).get(key, {}) for key in old | new}
    compared = {key: difference(_at(old, key, each), _at(new, key, each), each) for key, each in described.items()}
    found = {key: how for key, how in compared.items() if how}
    if schemas is None:
        return found | dict.fromkeys(old.keys() ^ new.keys(), Difference.CERTAIN)
    # Heat translates a retired name, such as network_id, to the present one before it compares.
    if any(key not in schemas or f"{key}_id" in found for key in found):
        return dict.fromkeys(found, Difference.POSSIBLE)
    return found


def difference(old: Any, new: Any, schema: Json) -> Difference:
    old, new = _typed(old, schema), _typed(new, schema)
    inner = schema.get("schema")
    if isinstance(old, dict) and isinstance(new, dict):
        return max(entry_differences(old, new, inner).values(), default=Difference.NONE)
    if isinstance(old, list) and isinstance(new, list) and len(old) == len(new):
        item = (inner or {}).get("*", {})
        return max((difference(*pair, item) for pair in zip(old, new, strict=True)), default=Difference.NONE)
    if old == new:
        return Difference.NONE
    return Difference.POSSIBLE if _may_be_equal(old, new, schema) else Difference.CERTAIN


def _at(entries: Json, key: str, schema: Json) -> Any:
    """To Heat, a property that is given as null is not left out: it is the default, or else empty."""
    if key in entries and entries[key] is None:
        return schema.get("default", _EMPTY.get(schema.get("type", "")))
    return entries.get(key)


def _may_be_equal(old: Any, new: Any, schema: Json) -> bool:
    if new == ANYTHING or (schema.get("type") in ("list", "map") and not old and not new):
        return True
    if not isinstance(old, str) or not isinstance(new, str):
        return False
    if ANYTHING in new:
        return _fits(old, new.split(ANYTHING))
    # Heat looks names up, so a name and an ID may be the same thing.
    is_looked_up = any("custom_constraint" in constraint for constraint in schema.get("constraints", ()))
    return is_looked_up and bool(_ID.fullmatch(old)) != bool(_ID.fullmatch(new))


def _fits(text: str, pieces: list[str]) -> bool:
    """Whether the text is these pieces with something between them."""
    first, *middle, last = pieces
    if not text.startswith(first):
        return False
    rest = text[len(first) :]
    for piece in middle:
        if piece not in rest:
            return False
        rest = rest[rest.index(piece) + len(piece) :]
    return rest.endswith(last)


def _typed(value: Any, schema: Json) -> Any:
    if value is None:
        return schema.get("default")
    kind = schema.get("type")
    if kind == "string" and isinstance(value, int):
        return str(value)
    if kind == "boolean" and isinstance(value, str):
        return {"true": True, "false": False}.get(value.lower(), value)
    if kind in ("integer", "number"):
        with suppress(TypeError, ValueError):
            return number(value)
    return value
