"""The resources inside an OS::Heat::Stack. Heat lists none of them, since they may be in another cloud."""

from __future__ import annotations

from collections.abc import Iterator, Sequence

from ..content.bundle import Bundle
from ..live.resources import REMOTE_STACK, Resource, ResourcePath, label
from .frames import Side
from .groups import NEW_MEMBERS
from .layout import Placed, descend, lay_out
from .worlds import Nowhere


def with_remote(listed: Sequence[Resource], deployed: Bundle) -> list[Resource]:
    """The listed resources, and then those that the templates declare in remote stacks."""
    top = lay_out(Side(deployed, Nowhere())).resources
    return [*listed, *(inner for holder in listed for inner in _declared_in(holder, _placed(top, holder.path)))]


def _declared_in(holder: Resource, placed: Placed | None) -> Iterator[Resource]:
    if placed and placed.type == REMOTE_STACK:
        for inner in descend(placed.children):
            path = (*holder.path, *inner.path[len(holder.path) :])
            yield holder._replace(path=path, type=inner.written_type, physical_id=label(path), is_remote=True)


def _placed(resources: dict[str, Placed], path: ResourcePath) -> Placed | None:
    found = resources.get(path[0]) or resources.get(NEW_MEMBERS)
    return _placed(found.children or {}, path[1:]) if found and path[1:] else found
