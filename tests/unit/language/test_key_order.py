"""The expected orders are what CPython 2.7 gives on a 64-bit machine."""

from __future__ import annotations

import pytest
from ansible_collections.anneal.heat.plugins.module_utils._language.key_order import key_order, replacement_orders
from ansible_collections.anneal.heat.plugins.module_utils._language.releases import find_release
from ansible_collections.anneal.heat.plugins.module_utils._language.scope import Unknown


@pytest.mark.parametrize(("written", "order"), [("abc", "acb"), ("abcdefg", "acbedgf")])
def test_python_2_has_an_order_of_its_own(written, order):
    assert key_order(find_release("train"), written) == tuple(order)
    assert key_order(find_release("ussuri"), written) == tuple(written)


def test_keys_that_want_one_place_have_no_certain_order():
    with pytest.raises(Unknown):
        key_order(find_release("train"), "ai")


def test_the_longest_key_comes_first_from_liberty():
    assert replacement_orders(find_release("liberty"), ["a", "long", "b"]) == {("long", "a", "b")}
