"""The resources inside an OS::Heat::Stack. Heat lists none of them, since they may be in another cloud."""

from __future__ import annotations

from collections.abc import Iterator, Sequence

from ..._stack.groups import NEW_MEMBERS
from ..._stack.resource import Resource
from ..._stack.runtime import ResourcePath, Runtime
from ..._stack.stack import Stack
from ..content.bundle import Bundle
from ..live.resources import LiveResource, label


def with_remote(listed: Sequence[LiveResource], deployed: Bundle) -> list[LiveResource]:
    """The listed resources, and then those that the templates declare in remote stacks."""
    top = deployed.stack(Runtime())
    return [*listed, *(inner for holder in listed for inner in _declared_in(holder, _declaration(top, holder.path)))]


def _declared_in(holder: LiveResource, declared: Resource | None) -> Iterator[LiveResource]:
    if declared and declared.is_remote and declared.nested:
        for inner in declared.nested.walk():
            path = (*holder.path, *inner.path[len(holder.path) :])
            yield holder._replace(path=path, type=inner.written_type, physical_id=label(path), is_remote=True)


def _declaration(stack: Stack | None, path: ResourcePath) -> Resource | None:
    found = (stack.resources.get(path[0]) or stack.resources.get(NEW_MEMBERS)) if stack else None
    return _declaration(found.nested, path[1:]) if found and path[1:] else found
