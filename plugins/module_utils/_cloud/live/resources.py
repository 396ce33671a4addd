"""The resources of a stack, through all the stacks nested in it."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from ..._source.includes import names_template
from ..._stack.environment import Environment
from ..._stack.runtime import ResourcePath
from ..client.heat import Heat, StackRef
from ..client.service import Json

_MOST_LISTED = 8


class LiveResource(NamedTuple):
    path: ResourcePath
    #: As the template writes it, so perhaps a file or a name that the environment maps.
    type: str
    #: Empty until the resource exists.
    physical_id: str
    status: str
    reason: str
    created: str
    #: The stack that holds it.
    stack: StackRef
    #: The stack that it stands for, if it is a group or a nested template.
    nested: StackRef | None
    #: The names of the resources beside it that depend on it.
    required_by: tuple[str, ...] = ()
    #: Heat does not list it, as in a remote stack, so it is known only from the templates.
    is_unlisted: bool = False

    @property
    def name(self) -> str:
        return self.path[-1]

    @property
    def label(self) -> str:
        return label(self.path)

    @property
    def exists(self) -> bool:
        return not self.status.startswith("INIT") and self.status != "DELETE_COMPLETE"

    def type_in(self, environment: Environment) -> str:
        """What its type comes to, given the environment of the top stack."""
        resolved = environment.resolve_at(self.type, self.path)
        # One that nests no stack lies inside any template that its type is mapped to.
        return self.type if names_template(resolved) and not self.nested else resolved


def label(path: ResourcePath) -> str:
    return "/".join(path)


def listed(items: list[str], separator: str = ", ") -> str:
    """The first few items, and the number of the others."""
    rest = [f"and {len(items) - _MOST_LISTED} more"] if len(items) > _MOST_LISTED else []
    return separator.join([*items[:_MOST_LISTED], *rest])


def innermost(resources: Iterable[LiveResource], state: str) -> list[LiveResource]:
    """The resources whose status ends in this state, without the groups and templates around them."""
    found = [resource for resource in resources if resource.status.endswith(state)]
    holders = {resource.path[:-1] for resource in found}
    return [resource for resource in found if resource.path not in holders]


def addresses_by_network(server: Json) -> dict[str, list[str]]:
    return {name: [port["addr"] for port in ports] for name, ports in server.get("addresses", {}).items()}


def walk(heat: Heat, stack: StackRef) -> list[LiveResource]:
    """Every resource, each before those nested in it. This takes one request."""
    by_stack: dict[str, list[Json]] = defaultdict(list)
    for item in heat.resources(stack):
        by_stack[(StackRef.linked(item, "stack") or stack).id].append(item)

    def descend(holder: StackRef, above: ResourcePath) -> Iterator[LiveResource]:
        for item in sorted(by_stack[holder.id], key=lambda item: _natural(item["resource_name"])):
            resource = LiveResource(
                path=(*above, item["resource_name"]),
                type=item["resource_type"],
                physical_id=item["physical_resource_id"] or "",
                status=item["resource_status"],
                reason=item["resource_status_reason"] or "",
                created=item.get("creation_time") or "",
                stack=StackRef.linked(item, "stack") or holder,
                nested=StackRef.linked(item, "nested"),
                required_by=tuple(item.get("required_by") or ()),
            )
            yield resource
            if resource.nested:
                yield from descend(resource.nested, resource.path)

    return list(descend(stack, ()))


def _natural(name: str) -> tuple[int, str]:
    """Sorts the members of a group by number."""
    return (len(name) if name.isdecimal() else 0, name)
