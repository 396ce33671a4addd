"""The resources that Heat does not list: those inside an OS::Heat::Stack, and on icehouse all that are nested."""

from __future__ import annotations

from collections.abc import Iterator, Sequence

from ..._language.definitions import CLOUDFORMATION_STACK
from ..._language.types.lookup import is_heat_type
from ..._source.includes import names_template
from ..._stack.groups import INSTANCE_GROUPS, NEW_MEMBERS
from ..._stack.resource import Resource
from ..._stack.runtime import ResourcePath, Runtime
from ..._stack.stack import Stack
from ..content.bundle import Bundle
from ..live.resources import LiveResource, label
from .records import Records

#: The type of what stands for the contents of a stack that neither Heat nor the templates show.
UNSEEN = "contents that the cloud does not list"


class _WithEmptyGroups(Runtime):
    """A policy may have given members to a group that starts without any."""

    is_exhaustive = True


def with_unlisted(listed: Sequence[LiveResource], deployed: Bundle, records: Records) -> list[LiveResource]:
    """The listed resources, and then those that the templates declare inside them."""
    top = deployed.stack(_WithEmptyGroups())
    leaves = (each for each in listed if each.physical_id and not each.nested)
    return [*listed, *(inner for each in leaves for inner in _inside(each, _declaration(top, each.path), records))]


def _declaration(stack: Stack | None, path: ResourcePath) -> Resource | None:
    found = (stack.resources.get(path[0]) or stack.resources.get(NEW_MEMBERS)) if stack else None
    return _declaration(found.nested, path[1:]) if found and path[1:] else found


def _inside(holder: LiveResource, declared: Resource | None, records: Records) -> Iterator[LiveResource]:
    def inner(name: str, written_type: str) -> LiveResource:
        path = (*holder.path, name)
        return holder._replace(path=path, type=written_type, physical_id=label(path), is_unlisted=True)

    if declared and declared.nested:
        for each in declared.nested.resources.values():
            if each.exists is not False or each.name == NEW_MEMBERS:
                yield (child := inner(each.name, each.written_type))
                yield from _inside(child, each, records)
    elif _holds_others(holder, declared, records):
        yield inner(NEW_MEMBERS, UNSEEN)


def _holds_others(holder: LiveResource, declared: Resource | None, records: Records) -> bool:
    kind = declared.type if declared else holder.type
    if names_template(kind) or kind in (CLOUDFORMATION_STACK, *INSTANCE_GROUPS):
        return True
    # The environment that mapped such a name to a template cannot be read back.
    is_mapped = not is_heat_type(holder.type) and not is_heat_type(kind) and records.is_older_than("juno")
    return is_mapped or bool(declared and (declared.is_group or declared.is_remote))
