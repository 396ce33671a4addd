"""Resources wait for each other in a circle, through `depends_on`, `get_resource` or `get_attr`."""

from __future__ import annotations

from collections.abc import Iterator

from ..._language.calls import Path
from ..._language.definitions import DEPENDENCY_KEYS
from ..cycles import cycles
from ..subjects import CheckedStack
from ..validator import Mistake, Sample, Validator


def find(checked: CheckedStack) -> Iterator[Mistake]:
    outline, resources = checked.outline, checked.stack.resources
    links: dict[str, dict[str, Path]] = {}
    for path, definition in outline.entries("resources"):
        if (resource := resources[str(path[1])]).exists and not resource.is_external:
            links[resource.name] = {name: at for at, name in outline.depends_on(path, definition)}
    keys = list(map(outline.key, DEPENDENCY_KEYS))
    for call, name in outline.references:
        if len(call.path) > 2 and call.path[2] in keys and str(call.path[1]) in links and checked.reaches(call.guards):
            links[str(call.path[1])].setdefault(name, call.at)
    for path, circle in cycles(links):
        yield Mistake(path, f"These resources wait for each other: {circle}. Remove one of the references.")


CHECK = Validator(
    "dependency-cycle",
    "error",
    find,
    Sample(
        """
        resources:
          first: {type: OS::Heat::None, depends_on: second}
          second:
            type: OS::Heat::Value
            properties: {value: {get_resource: first}}
        """
    ),
)
