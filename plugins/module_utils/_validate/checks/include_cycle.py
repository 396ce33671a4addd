"""Templates nest each other without end. A circle that a condition or the size of a group could end is not reported."""

from __future__ import annotations

import os
from collections.abc import Iterator

from ..._stack.templates import whole
from ..subjects import CheckedResource
from ..validator import Mistake, Sample, Validator


def find(checked: CheckedResource) -> Iterator[Mistake]:
    if not checked.resource.is_template:
        return
    circle = [checked.resource.type]
    resource = checked.resource
    while not resource.is_group and resource.definition.get("condition") is None and resource.type == circle[-1]:
        circle.append(resource.stack.template.location)
        if whole(circle[-1]) == whole(circle[0]) and resource.stack.template.document:
            names = " -> ".join(map(os.path.basename, reversed(circle)))
            yield Mistake(
                checked.at("type"), f"These templates nest each other without end: {names}. Break the circle."
            )
        if whole(circle[-1]) == whole(circle[0]) or not resource.stack.owner:
            return
        resource = resource.stack.owner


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
