"""Sending requests side by side, since a task spends most of its time waiting for replies."""

from __future__ import annotations

from collections.abc import Callable, Iterable
from concurrent.futures import ThreadPoolExecutor
from contextvars import copy_context
from typing import Any, TypeVar

#: Below the ten connections that an HTTP session keeps open to one host.
MOST_AT_ONCE = 8

Item = TypeVar("Item")
Result = TypeVar("Result")


def concurrently(work: Callable[[Item], Result], items: Iterable[Item]) -> list[Result]:
    """The results in the order of the items. The first failure is raised, and cancels what has not begun."""
    # A new thread does not inherit how options are spelled.
    context = copy_context()
    with ThreadPoolExecutor(MOST_AT_ONCE) as pool:
        return list(pool.map(lambda item: context.copy().run(work, item), items))


def together(*jobs: Callable[[], Any]) -> list[Any]:
    return concurrently(lambda job: job(), jobs)
