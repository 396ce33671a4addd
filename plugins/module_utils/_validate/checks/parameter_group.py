"""Each parameter group lists parameters that the template declares, and no parameter is in two groups."""

from __future__ import annotations

from collections.abc import Iterator

from ..._language.parameters import PSEUDO_PARAMETERS
from ..outline import Outline
from ..validator import Mistake, Sample, Validator
from ..wording import advice, wrong_kind

_TITLE = "parameter_groups"


def find(outline: Outline) -> Iterator[Mistake]:
    groups = outline.data.get(_TITLE) or []
    if not isinstance(groups, list):
        yield wrong_kind((_TITLE,), _TITLE, "a list", groups)
        return
    grouped = set()
    for index, group in enumerate(groups):
        path = (_TITLE, index, "parameters")
        if not isinstance(group, dict):
            yield wrong_kind(path[:2], "A parameter group", "a map", group)
        elif "parameters" not in group:
            yield Mistake(path[:2], 'This group has no "parameters". Add the list.')
        elif not isinstance(group["parameters"], list):
            yield wrong_kind(path, "parameters", "a list of names", group["parameters"])
        else:
            for position, name in enumerate(group["parameters"]):
                if not isinstance(name, str):
                    yield wrong_kind((*path, position), "This", "the name of a parameter", name)
                elif name in grouped:
                    yield Mistake((*path, position), f'"{name}" is in a group already. Remove it from one.')
                elif name not in outline.parameters and name not in PSEUDO_PARAMETERS:
                    yield Mistake(
                        (*path, position), f'There is no parameter "{name}". {advice(name, outline.parameters)}'
                    )
                grouped.add(str(name))


CHECK = Validator(
    "parameter-group",
    "error",
    find,
    Sample(
        """
        parameter_groups:
          - label: Network
            parameters: [subnet]
        """
    ),
)
