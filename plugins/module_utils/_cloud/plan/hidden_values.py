"""Finding the values that reach hidden parameters, in nested stacks too."""

from __future__ import annotations

from collections.abc import Collection, Iterator
from typing import Any

from ..._language.parameters import is_hidden
from ..content.bundle import VALUE_SECTIONS, Bundle
from ..content.hidden import hidden_names
from .frames import Side
from .layout import descend, lay_out
from .worlds import Nowhere


def hidden_values(bundle: Bundle, also: Collection[str] = ()) -> Iterator[Any]:
    """Every value that reaches a hidden parameter, or one of those that are `also` secret."""
    names = hidden_names(bundle) | set(also)
    if not names:
        return
    yield from (bundle.section(kind).get(name) for kind in VALUE_SECTIONS for name in names)
    yield from (schema["default"] for _name, schema in bundle.schemas() if is_hidden(schema))
    top = lay_out(Side(bundle, Nowhere()))
    for frame in (top, *(placed.inner for placed in descend(top.resources) if placed.inner)):
        yield from (frame.parameter(name).value for name, schema in frame.schemas.items() if is_hidden(schema))
