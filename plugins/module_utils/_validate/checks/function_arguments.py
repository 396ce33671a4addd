"""The arguments of each function have the form that the version needs. Where an argument is a parameter or another
function, the kind of its result counts.
"""

from __future__ import annotations

from collections.abc import Iterator

from ..._language.calls import CHOICES, Node, Path
from ..._language.shapes import EMPTY
from ..outline import Call, Outline
from ..signatures import Form, kinds_of, signature
from ..validator import Mistake, Sample, Validator
from ..wording import SHAPE_WORDS, advice, kind_of

Flaws = Iterator[tuple[Path, str]]


def find(outline: Outline) -> Iterator[Mistake]:
    for call in outline.calls:
        yield from wrong_arguments(outline, call)


def wrong_arguments(outline: Outline, call: Call) -> Iterator[Mistake]:
    if call.name == "get_param" and call.args and isinstance(call.args, str):
        return  # By far the most common call.
    if call.name not in outline.version.removed and (found := signature(call.name, outline.version, outline.release)):
        usage, form = found
        for path, flaw in _flaws(outline, call.at, call.args, form):
            yield Mistake(path, f"{call.name} {flaw} Write it as {call.name}: {usage}")


def _flaws(outline: Outline, path: Path, node: Node, form: Form) -> Flaws:
    function = outline.function_of(node)
    if function and form.written:
        yield path, f"needs {form.words} that is written out here, and not a call."
    elif function in CHOICES:
        for index, branch in enumerate(node[function][1:3] if isinstance(node[function], list) else (), 1):
            yield from _flaws(outline, (*path, function, index), branch, form)
    elif (kinds := kinds_of(outline, node, function)) and kinds.isdisjoint(form.kinds):
        found = (
            f"{function} gives {SHAPE_WORDS[min(kinds - EMPTY.kinds)]}"
            if function
            else f"this is {kind_of(node if node != '' else None)}"
        )
        yield path, f"needs {form.words} here, but {found}."
    elif isinstance(node, list):
        yield from _in_list(outline, path, node, form)
    elif isinstance(node, dict) and not function:
        yield from _in_map(outline, path, node, form)
    elif form.choices and not function and node not in form.choices:
        yield path, f'does not know "{node}". {advice(node, form.choices)}'


def _in_list(outline: Outline, path: Path, items: list[Node], form: Form) -> Flaws:
    least = len(form.parts) - form.optional
    if len(items) < least or (form.parts and not form.each and len(items) > len(form.parts)):
        yield path, f"cannot take a list of {len(items)} here."
        return
    for index, item in enumerate(items):
        if inner := form.parts[index] if index < len(form.parts) else form.each:
            yield from _flaws(outline, (*path, index), item, inner)


def _in_map(outline: Outline, path: Path, entries: dict[Node, Node], form: Form) -> Flaws:
    for key in form.required:
        if key not in entries:
            yield path, f'needs the key "{key}".'
    for key, value in entries.items():
        if inner := form.keys.get(key, form.values):
            yield from _flaws(outline, (*path, key), value, inner)
        elif form.closed:
            yield (*path, key), f'has no key "{key}". {advice(key, form.keys)}'


CHECK = Validator(
    "function-arguments",
    "error",
    find,
    Sample(
        """
        outputs:
          hosts:
            value: {list_join: [[a, b], ","]}
        """
    ),
)
