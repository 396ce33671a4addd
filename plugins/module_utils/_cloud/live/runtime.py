"""What Heat's listing of resources tells about a stack. A plan and a verification both start from this."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Collection, Sequence

from ..._stack.memo import cached_property
from ..._stack.runtime import ResourcePath, Runtime
from ..._stack.value import Origin
from ..client.heat import StackRef
from .resources import LiveResource


class ListedRuntime(Runtime):
    is_live = True
    #: All that Heat lists, from the top stack down.
    tree: Sequence[LiveResource]

    def contents(self, path: ResourcePath) -> dict[str, LiveResource]:
        return self._contents.get(path, {})

    def at(self, path: ResourcePath) -> LiveResource | None:
        return self.contents(path[:-1]).get(path[-1])

    def members(self, path: ResourcePath) -> dict[str, str] | None:
        if path and not ((holder := self.at(path)) and holder.exists):
            return None
        inside = self.contents(path).values()
        going_first = sorted(inside, key=lambda each: ("FAILED" not in each.status, each.created, each.name))
        return {each.name: each.physical_id for each in going_first}

    def names(self, path: ResourcePath, origins: Origin) -> Collection[str]:
        return self.members(path) or ()

    def has_failed(self, path: ResourcePath) -> bool:
        return bool((live := self.at(path)) and live.exists and live.status.endswith("_FAILED"))

    @cached_property
    def _contents(self) -> dict[ResourcePath, dict[str, LiveResource]]:
        contents: dict[ResourcePath, dict[str, LiveResource]] = defaultdict(dict)
        for each in self.tree:
            contents[each.path[:-1]][each.name] = each
        return contents


def own_parameters(stack: StackRef) -> dict[str, str]:
    """The pseudo parameters in which a nested stack differs from the top one."""
    return {"OS::stack_id": stack.id, "OS::stack_name": stack.name, "AWS::StackName": stack.name}
