"""A function names a resource whose condition is false with these inputs. `depends_on` may do so."""

from __future__ import annotations

from collections.abc import Iterator

from ..subjects import CheckedStack
from ..validator import Mistake, Sample, Validator


def find(checked: CheckedStack) -> Iterator[Mistake]:
    for call, name in checked.outline.references:
        resource = checked.stack.resources.get(name)
        if resource and resource.exists is False and checked.reaches(call.guards):
            step = "Put the call in an if, or give what holds it the same condition."
            yield Mistake(call.at, f'The resource "{name}" does not exist, because its condition is false. {step}')


CHECK = Validator(
    "absent-resource",
    "error",
    find,
    Sample(
        """
        resources:
          token: {type: OS::Heat::RandomString, condition: false}
        outputs:
          secret:
            value: {get_attr: [token, value]}
        """
    ),
)
