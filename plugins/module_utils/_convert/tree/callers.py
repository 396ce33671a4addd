"""Which templates of a tree nest which, and in what environments."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from ..._errors import SourceError
from ..._language.calls import Path
from .loading import Loader, Use

#: The registry can give a template a new environment on each way that leads to it.
_MOST_USES = 1000


class Caller(NamedTuple):
    use: Use
    #: Leads to the definition of the resource, or of the member of a group.
    definition: Path


class Tree:
    """Each template is visited once for each environment, however many stacks Heat would make of it."""

    def __init__(self, loader: Loader, starts: Sequence[str]) -> None:
        self._loader = loader
        self.uses: dict[str, dict[Use, None]] = {}
        self.callers: dict[str, list[Caller]] = defaultdict(list)
        self.children: dict[str, set[str]] = defaultdict(set)
        try:
            called = {child.path for start in starts if starts[1:] for _caller, child in self._calls(loader.top(start))}
            # A start that is called has the environments of its callers, unless only a cycle calls it.
            visits = (
                self._visit(loader.top(path))
                for path in sorted(starts, key=called.__contains__)
                if path not in self.uses
            )
            #: Each template after those that it nests.
            self.order = list(dict.fromkeys(path for visit in visits for path in visit))
        except RecursionError:
            raise SourceError(loader.name(starts[0]), None, "Templates nest in too long a chain. Shorten it.") from None

    def _visit(self, start: Use) -> Iterator[str]:
        uses = self.uses.setdefault(start.path, {})
        if start in uses:
            return
        if len(uses) > _MOST_USES:
            reason = f"The registry gives it more than {_MOST_USES:,} environments. Convert a smaller part of the tree."
            raise SourceError(self._loader.name(start.path), None, reason)
        uses.update(dict.fromkeys(each_member := start.for_each_member()))
        for use in each_member:
            for caller, child in self._calls(use):
                self.callers[child.path].append(caller)
                self.children[use.path].add(child.path)
                yield from self._visit(child)
        yield start.path

    def _calls(self, use: Use) -> Iterator[tuple[Caller, Use]]:
        """A template that cannot be read has none, and is reported when it is converted."""
        try:
            source = self._loader.load(use)
        except SourceError:
            return
        for nested in source.model.nested(source.model.template):
            child = source.use(nested.target, nested.environment) if nested.target else None
            if child and self._loader.model(child.origin, child.environment):
                yield Caller(use, nested.definition), child
