"""The get_attr filter beside Heat's own lookup."""

from __future__ import annotations

import pytest
from ansible_collections.anneal.heat.plugins.module_utils._errors import AnnealError
from ansible_collections.anneal.heat.plugins.plugin_utils._attribute import look_up
from heat.engine.attributes import select_from_attribute
from hypothesis import given, settings
from hypothesis import strategies as st

KEYS = st.sampled_from(["a", "b", "0", "1", "-1", "", "a.b", 0, 1, -1, 2, True, False])
STEPS = KEYS | st.sampled_from([None, 1.0, 0.5, ["a"], {"a": 0}, 10**30])
VALUES = st.recursive(
    st.sampled_from([None, True, 0, 7, 1.5, "", "text", '{"a": 1}']),
    lambda members: st.lists(members, max_size=3) | st.dictionaries(KEYS, members, max_size=4),
    max_leaves=12,
)


@st.composite
def lookups(draw):
    """A value, and a path that mostly follows it, since a random one would nearly always miss at once."""
    value = node = draw(VALUES)
    path = []
    while isinstance(node, (dict, list, str)) and node and len(path) < 6 and draw(st.integers(0, 5)):
        path.append(draw(st.sampled_from(list(node) if isinstance(node, dict) else range(-len(node), len(node)))))
        node = node[path[-1]]
    return value, path + draw(st.lists(STEPS, max_size=2))


@settings(max_examples=600, derandomize=True, deadline=None, database=None)
@given(lookups())
def test_it_finds_what_heat_finds(lookup):
    value, path = lookup
    expected = select_from_attribute(value, path)
    assert repr(look_up(value, [path])) == repr(expected)
    if not (len(path) == 1 and isinstance(path[0], list)):
        assert repr(look_up(value, path)) == repr(expected)

    missed = object()
    if look_up(value, [path], default=missed) is missed:
        assert expected is None
        with pytest.raises(AnnealError):
            look_up(value, [path], strict=True)
    else:
        assert repr(look_up(value, [path], strict=True)) == repr(expected)
