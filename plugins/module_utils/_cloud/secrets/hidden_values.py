"""Finding the values that reach hidden parameters, in nested stacks too."""

from __future__ import annotations

from collections.abc import Collection, Iterator
from typing import Any

from ..._language.calls import calls_in
from ..._language.parameters import is_hidden
from ..._stack.merging import VALUE_SECTIONS
from ..._stack.runtime import Offline
from ..._stack.stack import Stack
from ..._stack.value import Gap
from ..content.bundle import Bundle
from ..content.hidden import hidden_names


def hidden_values(bundle: Bundle, also: Collection[str] = ()) -> Iterator[Any]:
    """Every value that reaches a hidden parameter, or one of those that are `also` secret."""
    names = hidden_names(bundle) | set(also)
    if not names:
        return
    values = [bundle.section(kind).get(name) for kind in VALUE_SECTIONS for name in names]
    values += [schema["default"] for _name, schema in bundle.schemas() if is_hidden(schema)]
    top = bundle.stack(Offline(keeps_defaults=True))
    stacks = [top, *(each.nested for each in top.walk() if each.nested and not each.is_group)]
    for stack in stacks:
        values += [
            stack.parameter(name).data for name, schema in stack.template.parameters.items() if is_hidden(schema)
        ]
    yield from (value for value in values if not isinstance(value, Gap))
    for stack in stacks:
        yield from _pieces(stack, values)


def _pieces(stack: Stack, secrets: Collection[Any]) -> Iterator[list[str]]:
    """What a template cuts out of a secret, such as the password of "user:password". Heat's errors quote that too."""
    for _path, _function, args in calls_in(stack.template.data, ("str_split", "Fn::Split")):
        if isinstance(args, list) and len(args) > 1:
            separator, text = (stack.value(node).data for node in args[:2])
            if separator and isinstance(separator, str) and isinstance(text, str) and text in secrets:
                yield text.split(separator)
