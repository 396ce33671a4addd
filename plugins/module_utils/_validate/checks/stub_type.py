"""A type that Heat accepts also works on the release.

Heat keeps many retired types as stubs, which report success and create nothing. It also passes threshold alarms on to
an Aodh that has none: from queens to train, and from xena on.
"""

from __future__ import annotations

from collections.abc import Iterator

from ..._language.types.availability import why_unusable
from ..resources.definition import Definition
from ..validator import Mistake, Sample, Validator


def find(definition: Definition) -> Iterator[Mistake]:
    if definition.schema and (problem := why_unusable(definition.resource.type, definition.release)):
        yield Mistake(definition.type_path, problem)


CHECK = Validator(
    "stub-type",
    "error",
    find,
    Sample(
        """
        resources:
          balancer: {type: "OS::Neutron::LBaaS::LoadBalancer"}
        """
    ),
)
