"""`if`, and the functions that conditions are made of."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ..calls import Node
from ..scope import Unknown
from .arguments import written_list

if TYPE_CHECKING:
    from ..evaluator import Evaluator

#: What a two-argument `if` gives when its condition is false.
OMITTED = object()


def choose(run: Evaluator, args: Node) -> Node:
    if len(written_list(args)) == 2:
        args = [*args, OMITTED]
    condition, when_true, when_false = args
    try:
        # Heat does not even parse the other branch, so nothing is dropped.
        return when_true if run.condition(condition) else when_false
    except Unknown as unknown:
        unknown.condition = condition
        raise


def equals(run: Evaluator, args: Node) -> Node:
    left, right = map(run.value, written_list(args))
    return left == right


def negate(run: Evaluator, args: Node) -> Node:
    return not run.condition(args)


def fn_not(run: Evaluator, args: Node) -> Node:
    (condition,) = written_list(args)
    return negate(run, condition)


def _any_is(decisive: bool, run: Evaluator, args: Node) -> bool:
    """One decisive outcome settles the matter, however many of the others are unknown."""
    if len(written_list(args)) < 2:
        raise ValueError(args)
    undecided = None
    for condition in args:
        try:
            if run.condition(condition) is decisive:
                return True
        except Unknown as unknown:
            undecided = undecided or unknown
    if undecided:
        raise undecided
    return False


def all_of(run: Evaluator, args: Node) -> Node:
    return not _any_is(False, run, args)


def any_of(run: Evaluator, args: Node) -> Node:
    return _any_is(True, run, args)
