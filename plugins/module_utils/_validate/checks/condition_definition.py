"""A condition is a boolean or a condition function. It names only conditions that are declared, and never itself."""

from __future__ import annotations

from collections.abc import Iterator

from ..._language.calls import Node, Path, section
from ..cycles import cycles
from ..outline import Outline
from ..validator import Mistake, Sample, Validator
from ..wording import advice, kind_of, one_of


def find(outline: Outline) -> Iterator[Mistake]:
    if not outline.has_conditions:
        return
    title, functions = outline.key("conditions"), outline.version.condition_functions
    for call in outline.calls:
        if call.in_condition and call.name not in functions:
            yield Mistake(call.at, f"A condition cannot use {call.name}. It can use {one_of(sorted(functions))}.")
    for name, definition in section(outline.data, title).items():
        yield from _form(outline, (title, name), definition)
    links: dict[str, dict[str, Path]] = {}
    for path, test in outline.tests:
        if not isinstance(test, str):
            # Where a list holds conditions, Heat takes null for true.
            yield from _form(outline, path, test) if test is not None else ()
        elif test not in outline.conditions and test in outline.parameters and outline.version.is_hot:
            yield Mistake(path, f'"{test}" is a parameter, and not a condition. Write {{get_param: {test}}}.')
        elif test not in outline.conditions:
            yield Mistake(path, f'There is no condition "{test}". {advice(test, outline.conditions, "Declare it.")}')
        elif path[0] == title:
            links.setdefault(str(path[1]), {}).setdefault(test, path)
    for path, circle in cycles(links):
        yield Mistake(path, f"These conditions depend on each other: {circle}. Remove one of the references.")


def _form(outline: Outline, path: Path, node: Node) -> Iterator[Mistake]:
    functions = outline.version.condition_functions
    name = next(iter(node), None) if isinstance(node, dict) and len(node) == 1 else None
    if isinstance(node, bool) or name in functions or outline.function_of(node):
        return
    if name is not None:
        yield Mistake((*path, name), f'"{name}" is not a condition function of this version. {advice(name, functions)}')
    else:
        yield Mistake(
            path, f"This is {kind_of(node)}, and not a condition. Write true, false or one condition function."
        )


CHECK = Validator(
    "condition-definition",
    "error",
    find,
    Sample(
        """
        conditions:
          production: true
        outputs:
          size:
            value: {if: [producton, large, small]}
        """
    ),
)
