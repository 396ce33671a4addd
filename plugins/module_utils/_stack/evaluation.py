"""Evaluating an expression in a stack, as far as it can be known."""

from __future__ import annotations

from collections.abc import Mapping
from contextlib import suppress
from typing import TYPE_CHECKING

from .._errors import MissingLibraryError
from .._language.budget import Budget
from .._language.calls import Node, as_data, call_name, data_map
from .._language.evaluator import Evaluator, stored_key
from .._language.functions.conditions import OMITTED
from .._language.lookup import parameter_path
from .._language.scope import CallError, Scope, Unknown
from .result_shapes import result_shape
from .value import PRIVATE, Gap, Origin, Source, Sources, Value, sources_of

if TYPE_CHECKING:
    from .stack import Stack


def evaluate(stack: Stack, node: Node, budget: Budget | None = None) -> Value:
    """Each member of a list or a map is evaluated separately, so an unknown or secret member affects no other."""
    found = evaluate_outermost(stack, node, budget)
    if isinstance(found, Value):
        return found
    members, sources = found
    if isinstance(members, dict):
        return Value.of({key: evaluate(stack, child, budget) for key, child in members.items()}, sources)
    return Value.of([evaluate(stack, item, budget) for item in members], sources)


def evaluate_outermost(
    stack: Stack, node: Node, budget: Budget | None = None
) -> Value | tuple[dict[str, Node] | list[Node], Sources]:
    """A list or a map whose members may still be calls, with what it rests on. Anything else as its whole value."""
    if not isinstance(node, (dict, list)):
        return node if isinstance(node, Value) else Value(node)
    # The arguments of a call that has no value share its budget, or each nested call could use up a whole one.
    run = _Evaluation(stack, budget := budget or Budget())
    try:
        while call_name(node, run.functions):
            node = run.step(node)
        if isinstance(node, Value):
            return node.resting_on(run.sources)
        node = run.head(node)
    except (CallError, MissingLibraryError, Unknown) as stop:
        return _partly(stack, node, _gap(stop), run.sources, budget)
    except RecursionError:
        # Nothing is known of what it reads, so that may be a secret.
        return Value.unknown("a chain of references that is too long to follow").resting_on(Origin.SECRET)
    sources = frozenset(run.sources)
    return (node, sources) if isinstance(node, (dict, list)) else Value(node, sources)


def decide(stack: Stack, condition: Node) -> Value:
    """Whether a condition holds."""
    if condition is None:
        return Value(True)
    run = _Evaluation(stack)
    try:
        return Value(run.condition(condition), frozenset(run.sources))
    except (CallError, MissingLibraryError, Unknown) as stop:
        return Value(_gap(stop), frozenset(run.sources)).resting_on(Origin.PENDING)
    except RecursionError:
        return Value.unknown("a chain of conditions that is too long to follow")


def _partly(stack: Stack, node: Node, gap: Gap, read: set[Source], budget: Budget) -> Value:
    """What is known of a call that has no value: its shape, and all that it may read, in either branch of an `if`."""
    name = call_name(node, stack.template.version.functions)
    written = node[name] if name else node
    if name or isinstance(written, dict):
        arguments = evaluate(stack, written, budget)
    else:
        # A list with an item that may be left out has no known length.
        arguments = Value.of([evaluate(stack, item, budget) for item in written])
    sources = read | arguments.sources | _sources_behind(stack, name, arguments)
    if not gap.is_error:
        gap = gap._replace(shape=result_shape(name, arguments))
    return Value(gap, frozenset(sources)).resting_on(Origin.PENDING)


def _sources_behind(stack: Stack, function: str | None, arguments: Value) -> Sources:
    """All that a reference may lead to, where a name or a step of its path is not known."""
    name, *steps = (each.data for each in arguments.items or [arguments])
    if function in ("get_param", "Ref"):
        return sources_of(map(stack.parameter, [name] if isinstance(name, str) else stack.template.parameters))
    if function in ("get_attr", "Fn::GetAtt"):
        known = steps[:1] if steps and isinstance(steps[0], str) else []
        return sources_of(
            stack.attribute(each, known) for each in ([name] if isinstance(name, str) else stack.resources)
        )
    return frozenset()


def _gap(stop: Exception) -> Gap:
    if isinstance(stop, _Stopped):
        return stop.gap
    if isinstance(stop, MissingLibraryError):
        return Gap(f"a function that needs the Python library {stop.library}")
    return Gap(str(stop), is_error=isinstance(stop, CallError))


class _Stopped(Unknown):
    def __init__(self, gap: Gap) -> None:
        super().__init__(gap.reason)
        self.gap = gap


class _StackScope(Scope):
    """Answers with `Value`s, which the evaluation opens only as far as it needs to."""

    def __init__(self, stack: Stack) -> None:
        self._stack = stack

    def parameter(self, name: str) -> Node:
        return self._stack.parameter(name)

    def parameter_at(self, name: str, path: list[Node]) -> Node:
        return self._stack.parameter(name).at(*path, follow=parameter_path)

    def reference(self, resource: str) -> Node:
        return self._stack.reference(resource)

    def attribute(self, resource: str, path: list[Node]) -> Node:
        return self._stack.attribute(resource, path)

    def attribute_at(self, resource: str, name: Node, path: list[Node]) -> Node:
        return self._stack.attribute(resource, [name]).at(*path)

    def file(self, name: str) -> Node:
        return self._stack.file(name)

    def facade(self, key: str) -> Node:
        return self._stack.facade(key)

    def zones(self) -> Node:
        return self._stack.runtime.zones()


class _Evaluation(Evaluator):
    """Notes the sources of each value that it opens."""

    def __init__(self, stack: Stack, budget: Budget | None = None) -> None:
        super().__init__(stack.template.data, stack.template.version, _StackScope(stack), budget)
        self.sources: set[Source] = set()

    def condition(self, node: Node) -> bool:
        """Whether a secret is set, as conditions ask, does not make the chosen branch a secret."""
        outside, self.sources = self.sources, set()
        try:
            return super().condition(node)
        finally:
            self.sources = outside | {each._replace(origin=each.origin & ~PRIVATE) for each in self.sources}

    def head(self, node: Node) -> Node:
        node = self._reduce(node)
        try:
            return super().head(node)
        except Unknown:
            if not isinstance(node, dict):
                raise
        # An entry that may be left out is unknown, but the others are not.
        entries = {}
        for key, child in node.items():
            with suppress(Unknown):
                child = self._settled(child)
            if child is not OMITTED:
                entries[stored_key(key)] = child
        return data_map(entries)

    def _reduce(self, node: Node) -> Node:
        node = super()._reduce(node)
        if not isinstance(node, Value):
            return node
        self.sources |= node.own_sources
        if node.parts is not None:
            return data_map(dict(node.parts)) if isinstance(node.parts, Mapping) else node.parts
        if node.gap:
            raise _Stopped(node.gap)
        return as_data(node.data)
