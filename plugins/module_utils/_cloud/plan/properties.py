"""Whether Heat sees a change in a property, and how such a change is shown."""

from __future__ import annotations

import re
from contextlib import suppress
from typing import Any, Literal, NamedTuple

from ..._language.parameters import number
from ..._language.types.values import EMPTY_VALUES
from ..._stack.value import DOUBTS, MASK, Origin, Value
from ..client.service import Json
from ..content.comparison import Differs

Effect = Literal["updated", "rebuilt", "replaced"]

#: Stands for a part of a text that is not known yet.
ANYTHING = "\ue000"
NOT_KNOWN_YET = "(known after the update)"
_FORCES = {"rebuilt": "rebuild", "replaced": "replacement"}
_ID = re.compile(r"[0-9a-f]{8}(-?[0-9a-f]{4}){3}-?[0-9a-f]{12}|\d+")


class PropertyChange(NamedTuple):
    """A property, or another part of a definition such as its metadata, that changes or may change."""

    name: str
    before: Value
    after: Value
    #: The sources of the two values, which tell how sure the difference is.
    origins: Origin = Origin.WRITTEN
    effect: Effect = "updated"

    @property
    def is_certain(self) -> bool:
        return not self.origins & DOUBTS

    def as_result(self) -> Json:
        entry = {"name": self.name, "before": _shown(self.before, "(not known)"), "after": _shown(self.after)}
        return entry | ({"forces": _FORCES[self.effect]} if self.effect in _FORCES else {})


def _shown(value: Value, unknown: str = NOT_KNOWN_YET) -> Any:
    """Each part that reads a secret or a generated credential is masked."""
    if (entries := value.entries) is not None and not value.is_all_private:
        return {key: _shown(each, unknown) for key, each in entries.items()}
    if (items := value.items) is not None and not value.is_all_private:
        return [_shown(each, unknown) for each in items]
    if value.is_private:
        return MASK
    is_open = not value.is_known or value.origins & (Origin.FRESH | Origin.PENDING) or ANYTHING in str(value.data)
    return unknown if is_open else value.data


def entry_differences(old: Json, new: Json, schemas: Json | None) -> dict[str, Differs]:
    """The entries that differ between two maps. `schemas` is None for a map that may have any keys."""
    described = {key: (schemas or {}).get(key, {}) for key in old | new}
    compared = {key: difference(_at(old, key, each), _at(new, key, each), each) for key, each in described.items()}
    found = {key: how for key, how in compared.items() if how}
    if schemas is None:
        return found | dict.fromkeys(old.keys() ^ new.keys(), Differs.CERTAINLY)
    # Heat translates a retired name, such as network_id, to the present one before it compares.
    if any(key not in schemas or f"{key}_id" in found for key in found):
        return dict.fromkeys(found, Differs.POSSIBLY)
    return found


def difference(old: Any, new: Any, schema: Json) -> Differs:
    old, new = _typed(old, schema), _typed(new, schema)
    inner = schema.get("schema")
    if isinstance(old, dict) and isinstance(new, dict):
        return max(entry_differences(old, new, inner).values(), default=Differs.NO)
    if isinstance(old, list) and isinstance(new, list) and len(old) == len(new):
        item = (inner or {}).get("*", {})
        return max((difference(*pair, item) for pair in zip(old, new, strict=True)), default=Differs.NO)
    if old == new:
        return Differs.NO
    return Differs.POSSIBLY if _may_be_equal(old, new, schema) else Differs.CERTAINLY


def _at(entries: Json, key: str, schema: Json) -> Any:
    """To Heat, a property that is given as null is not left out: it is the default, or else empty."""
    if key in entries and entries[key] is None:
        return schema.get("default", EMPTY_VALUES.get(schema.get("type", "")))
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
