"""A bundle's resource registry, as each nested stack sees it."""

from __future__ import annotations

from fnmatch import fnmatchcase
from typing import NamedTuple

from ..._language.calls import section
from ..._source.environment import Registry as Mappings
from ..._source.includes import names_template
from ..client.service import Json
from ..live.resources import Resource
from .bundle import REGISTRY, Bundle

#: The type of each member of a group that is built from a launch configuration.
SCALED_RESOURCE = "OS::Heat::ScaledResource"
#: The mappings that Heat ships with.
_BUILT_IN = {"OS::Quantum*": "OS::Neutron*", SCALED_RESOURCE: "AWS::EC2::Instance"}


class Registry(NamedTuple):
    everywhere: Mappings
    #: The entries by resource name, which nest as the stacks do.
    by_name: Json

    @classmethod
    def of(cls, bundle: Bundle) -> Registry:
        entries = bundle.section(REGISTRY)
        targets = _BUILT_IN | {name: target for name, target in entries.items() if isinstance(target, str)}
        # Heat notes "My::Port: OS::Neutron::*" when it expands "My::*", and that is not meant literally.
        literal = {name: target for name, target in targets.items() if name.endswith("*") or not target.endswith("*")}
        return cls(Mappings({(None, name): target for name, target in literal.items()}), section(entries, "resources"))

    def resolve(self, type_name: str, resource: str) -> str:
        target = section(self.by_name, resource).get(type_name)
        return self.everywhere.resolve(target if isinstance(target, str) else type_name)

    def type_of(self, resource: Resource) -> str:
        """What the type of a resource at any depth comes to."""
        if resource.nested:
            return self.resolve(resource.type, resource.name)
        # This one is no template, so it lies inside any template that its type is mapped to.
        registry = self
        for name in resource.path[:-1]:
            registry = registry.inside(name, "")
        resolved = registry.resolve(resource.type, resource.name)
        return resource.type if names_template(resolved) else resolved

    def inside(self, resource: str, its_type: str) -> Registry:
        by_name: Json = {}
        for pattern in (*(name for name in self.by_name if fnmatchcase(resource, name)), resource):
            by_name |= section(self.by_name, pattern)
        return Registry(self.everywhere.within(its_type), by_name)
