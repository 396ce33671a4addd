"""The order in which an engine goes through the keys of a map.

On Python 2 that is the order of their places in a hash table. Where two keys want one place, it also depends on the
order in which they arrive, which the client and each copy inside Heat can change.
"""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from functools import lru_cache

from .engines import LONGEST_KEY_FIRST, ORDERED_MAPS, SINGLE_PASS
from .releases import Release
from .scope import Unknown

_WORD = 2**64 - 1
#: Heat copies a map at least as it parses and as it resolves it, and some more times through the API and the database.
_COPIES = range(2, 8)


def key_orders(engine: Release, keys: Iterable[str]) -> set[tuple[str, ...]]:
    """Each order that the engine may take, given the keys as they are written."""
    written = tuple(keys)
    if ORDERED_MAPS.is_in(engine) or len(written) < 2:
        return {written}
    return set(_python_2_orders(written))


@lru_cache(maxsize=1024)
def _python_2_orders(written: tuple[str, ...]) -> frozenset[tuple[str, ...]]:
    orders = set()
    for order in (written, written[::-1]):
        for copies in range(1, _COPIES.stop):
            order = _copied(order)
            if copies in _COPIES:
                orders.add(order)
    return frozenset(orders)


def key_order(engine: Release, keys: Iterable[str]) -> tuple[str, ...]:
    """Raises Unknown where the engine may take more than one."""
    order, *others = key_orders(engine, keys)
    if others:
        raise Unknown(f"the order in which {engine.name} goes through a map, which varies for these keys")
    return order


def replacement_orders(engine: Release, keys: Iterable[str]) -> set[tuple[str, ...]]:
    """Each order in which a replacement may take its keys."""
    orders = {tuple(sorted(keys))} if SINGLE_PASS.is_in(engine) else key_orders(engine, keys)
    if LONGEST_KEY_FIRST.is_in(engine):
        return {tuple(sorted(order, key=len, reverse=True)) for order in orders}
    return orders


def _copied(keys: Sequence[str]) -> tuple[str, ...]:
    table: dict[int, str] = {}
    size = 8
    for key in keys:
        _insert(table, size, key)
        if 3 * len(table) >= 2 * size:
            size, old, table = 1 << (4 * len(table)).bit_length(), table, {}
            for place in sorted(old):
                _insert(table, size, old[place])
    return tuple(table[place] for place in sorted(table))


def _insert(table: dict[int, str], size: int, key: str) -> None:
    place = rest = _hash(key)
    while place % size in table:
        place, rest = 5 * place + rest + 1, rest >> 5
    table[place % size] = key


@lru_cache(maxsize=4096)
def _hash(text: str) -> int:
    value = ord(text[0]) << 7 if text else 0
    for character in text:
        value = (1000003 * value & _WORD) ^ ord(character)
    return value ^ len(text)
