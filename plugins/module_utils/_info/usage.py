"""One walk over a template's expressions: the functions that it calls, and what each resource refers to."""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Iterator
from functools import reduce
from operator import getitem
from typing import Any

from .._language.calls import CHOICES, FUNCTION_NAMES, Node, Path, calls_in, first_argument, section
from .._language.definitions import DEPENDENCY_KEYS, UNEVALUATED_KEYS
from .._language.versions import Version

#: The functions that can name a resource.
_NAMING = frozenset({"get_resource", "get_attr", "Ref", "Fn::GetAtt", "Fn::Sub"})


class Usage:
    def __init__(self, template: dict[str, Any], version: Version) -> None:
        self.template, self.version = template, version
        self.functions: Counter[str] = Counter()
        #: By resource: the names that its properties and metadata mention, which may be parameters too.
        self.references: dict[Any, list[str]] = {}
        #: The keys of maps that look like calls where Heat reads them as data, by the id of the map.
        self._lookalikes: dict[int, str] = {}
        self._in_values = version.functions | version.removed

        for condition in self.section("conditions").values():
            self._visit([condition], version.condition_functions, [])
        for name, definition in self.section("resources").items():
            self.references[name] = self._visit_entry(definition)
        for output in self.section("outputs").values():
            self._visit_entry(output)

    def section(self, name: str) -> dict[Any, Any]:
        """A section by its name in HOT, in either language."""
        return section(self.template, self.version.key(name))

    def lookalikes(self) -> Iterator[tuple[Path, str]]:
        if self._lookalikes:
            for path, name, _args in calls_in(self.template, set(self._lookalikes.values())):
                if id(reduce(getitem, path, self.template)) in self._lookalikes:
                    yield path, name

    def _visit_entry(self, entry: Node) -> list[str]:
        mentioned: list[str] = []
        for key, node in entry.items() if isinstance(entry, dict) else ():
            if isinstance(node, (dict, list)) and (field := str(key).lower()) not in UNEVALUATED_KEYS:
                functions = self.version.condition_functions if field == "condition" else self._in_values
                self._visit([node], functions, mentioned if field in DEPENDENCY_KEYS else [])
        return mentioned

    def _visit(self, queue: list[Node], functions: frozenset[str], mentioned: list[str]) -> None:
        for node in queue:
            if isinstance(node, list):
                queue += node
            elif isinstance(node, dict):
                if len(node) == 1:
                    ((name, args),) = node.items()
                    if name in functions:
                        self.functions[name] += 1
                        if name in CHOICES and isinstance(args, list):
                            self._visit(args[:1], self.version.condition_functions, [])
                            queue += args[1:]
                            continue
                    elif name in FUNCTION_NAMES or str(name).startswith("Fn::"):
                        self._lookalikes[id(node)] = name
                    if name in _NAMING and (name in functions or not self.version.is_hot):
                        mentioned += _names(name, args)
                queue += node.values()


def _names(function: str, args: Node) -> list[str]:
    first = first_argument(args)
    if not isinstance(first, str):
        return []
    if function == "Fn::Sub":
        return re.findall(r"\$\{([^!.}][^.}]*)", first)
    return [first.partition(".")[0] if function == "Fn::GetAtt" and first is args else first]
