"""Templates nest each other without end. A circle that a condition or the size of a group could end is not reported."""

from __future__ import annotations

import os
from collections.abc import Iterator

from ..._stack.resource import Resource
from ..._stack.templates import absolute_location
from ..subjects import CheckedStack
from ..validator import Mistake, Sample, Validator


def find(checked: CheckedStack) -> Iterator[Mistake]:
    for path, _definition in checked.outline.entries("resources"):
        resource = checked.stack.resources[str(path[1])]
        if resource.is_template and (circle := _circle(resource)):
            message = f"These templates nest each other without end: {' -> '.join(circle)}. Break the circle."
            yield Mistake((*path, checked.outline.key("type")), message)


def _circle(resource: Resource) -> list[str]:
    circle = [resource.type]
    while not resource.is_group and resource.definition.get("condition") is None and resource.type == circle[-1]:
        circle.append(resource.stack.template.location)
        if absolute_location(circle[-1]) == absolute_location(circle[0]):
            return list(map(os.path.basename, reversed(circle))) if resource.stack.template.document else []
        if not resource.stack.owner:
            break
        resource = resource.stack.owner
    return []


CHECK = Validator(
    "include-cycle",
    "error",
    find,
    Sample(
        """
        resources:
          again: {type: template.yaml}
        """
    ),
)
