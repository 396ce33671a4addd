"""Finding the values that reach hidden parameters, in nested stacks too."""

from __future__ import annotations

from collections.abc import Collection, Iterator
from typing import Any

from ..._language.calls import calls_in
from ..._language.parameters import is_hidden
from ..content.bundle import VALUE_SECTIONS, Bundle
from ..content.hidden import hidden_names
from ..plan.frames import Frame, Side
from ..plan.layout import descend, lay_out
from ..plan.worlds import Nowhere


def hidden_values(bundle: Bundle, also: Collection[str] = ()) -> Iterator[Any]:
    """Every value that reaches a hidden parameter, or one of those that are `also` secret."""
    names = hidden_names(bundle) | set(also)
    if not names:
        return
    values = [bundle.section(kind).get(name) for kind in VALUE_SECTIONS for name in names]
    values += [schema["default"] for _name, schema in bundle.schemas() if is_hidden(schema)]
    top = lay_out(Side(bundle, Nowhere(), is_exhaustive=True))
    frames = [top, *(placed.inner for placed in descend(top.resources) if placed.inner)]
    for frame in frames:
        values += [frame.parameter(name).value for name, schema in frame.schemas.items() if is_hidden(schema)]
    yield from values
    for frame in frames:
        yield from _pieces(frame, values)


def _pieces(frame: Frame, secrets: Collection[Any]) -> Iterator[list[str]]:
    """What a template cuts out of a secret, such as the password of "user:password". Heat's errors quote that too."""
    for _path, _function, args in calls_in(frame.template, ("str_split", "Fn::Split")):
        if isinstance(args, list) and len(args) > 1:
            separator, text = (frame.value(node).value for node in args[:2])
            if separator and isinstance(separator, str) and isinstance(text, str) and text in secrets:
                yield text.split(separator)
