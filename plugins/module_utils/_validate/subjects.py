"""What the checks of a tree are given: a stack or an environment, with all that bears on it."""

from __future__ import annotations

from collections.abc import Callable, Hashable, Iterator, Mapping, Sequence
from functools import cache, cached_property
from typing import Any, NamedTuple, Protocol

from .._language.calls import Node, Path, section, without
from .._language.releases import Release
from .._source.document import Document
from .._stack.environment import REGISTRY, Environment
from .._stack.merging import VALUE_SECTIONS
from .._stack.runtime import Offline
from .._stack.stack import Stack
from .._stack.templates import Template, TemplateSet
from .._stack.value import Value
from .outline import Guards, Outline

_BLIND = Offline()


class CloudContents(Protocol):
    def release(self) -> Release:
        """The oldest that the cloud can be."""

    def lacks(self, kind: str, name: str) -> bool:
        """Whether the cloud surely has no type, image, flavor, network or key pair of this name or ID."""

    def names(self, kind: str) -> Sequence[str]:
        """To suggest one."""


class Circumstances:
    """What is the same for a whole tree. `parameters` are those that are given beside the environments."""

    def __init__(
        self,
        release: Release,
        environments: Sequence[Document] = (),
        parameters: Mapping[str, Any] | None = None,
        cloud: CloudContents | None = None,
    ) -> None:
        self.release, self.environments, self.parameters, self.cloud = release, environments, parameters or {}, cloud
        self.outline_of: Callable[[Template], Outline] = cache(lambda each: Outline(each.data, each.version, release))


class CheckedStack:
    """One use of a template. A parameter has the value that is given, or else its default."""

    def __init__(self, stack: Stack, outline: Outline, circumstances: Circumstances) -> None:
        self.stack, self.outline, self.circumstances, self.release = (
            stack,
            outline,
            circumstances,
            circumstances.release,
        )
        #: Whether these inputs lead to the stack. False for a blind one, and for all that is nested in it.
        self.is_real = stack.runtime is not _BLIND
        self._values: dict[int, tuple[Node, Value]] = {}

    def value(self, node: Node) -> Value:
        """What an expression gives. Several checks ask for the same one."""
        if id(node) not in self._values:
            name = node.get("get_param") if self.outline.function_of(node) else None
            self._values[id(node)] = (
                node,
                self.stack.parameter(name) if isinstance(name, str) else self.stack.value(node),
            )
        return self._values[id(node)][1]

    def inputs(self) -> Hashable:
        """The same for two uses of a template whose resources and conditions get the same values and types."""
        stack = self.stack
        values = [_known_of(stack.parameter(name)) for name in self.outline.deciding_parameters]
        registry = frozenset(stack.environment.section(REGISTRY)), repr(stack.environment.by_name)
        return stack.template, self.is_real, repr(values), registry

    @cached_property
    def blind(self) -> CheckedStack:
        """The same with no parameter known. It is for the parts that these inputs switch off, which are meant for
        other inputs.
        """
        environment = Environment(without(self.stack.environment.data, *VALUE_SECTIONS))
        return CheckedStack(Stack(self.stack.template, environment, _BLIND), self.outline, self.circumstances)

    def reaches(self, guards: Guards) -> bool:
        """Whether Heat surely evaluates what lies behind these conditions."""
        key = self.outline.key("condition")
        return all(self.stack.holds({key: condition}).data is outcome for condition, outcome in guards)


def _known_of(value: Value) -> object:
    if value.parts is None:
        return value.gap.shape if value.gap else value.data
    parts = value.parts.items() if isinstance(value.parts, Mapping) else enumerate(value.parts)
    return [(key, _known_of(part)) for key, part in parts]


class ParameterNames(NamedTuple):
    """What the templates declare that are used with an environment."""

    #: None if no top template could be read.
    top: frozenset[str] | None = None
    anywhere: frozenset[str] = frozenset()
    #: Whether every template is known that the environment can reach.
    is_whole: bool = False

    @classmethod
    def of(cls, trees: Sequence[ParameterNames]) -> ParameterNames:
        tops = [tree.top for tree in trees if tree.top is not None]
        if not tops or len(tops) < len(trees):
            return cls()
        anywhere = frozenset().union(*(tree.anywhere for tree in trees))
        return cls(frozenset().union(*tops), anywhere, all(tree.is_whole for tree in trees))


class CheckedEnvironment(NamedTuple):
    document: Document
    files: TemplateSet
    release: Release
    names: ParameterNames

    def entries(self, title: str) -> Iterator[tuple[Path, Any]]:
        return (((title, name), value) for name, value in section(self.document.data, title).items())
