from __future__ import annotations

import pytest
from ansible_collections.anneal.heat.plugins.module_utils._cloud.live.deployed import inherit
from ansible_collections.anneal.heat.plugins.module_utils._cloud.verify.check import Subject, shown
from ansible_collections.anneal.heat.plugins.module_utils._cloud.verify.comparison import compare_maps
from ansible_collections.anneal.heat.plugins.module_utils._stack.value import Origin, Value

UNREADABLE = Value.unknown("an attribute")
HIDDEN = Value.unknown("a hidden parameter").resting_on(Origin.SECRET)


def secret(data):
    return Value(data).resting_on(Origin.SECRET)


def value(data):
    if isinstance(data, dict):
        return Value.of({key: value(child) for key, child in data.items()})
    if isinstance(data, list):
        return Value.of([value(item) for item in data])
    return data if isinstance(data, Value) else Value(data)


def compare(expected, actual):
    return list(compare_maps(Subject("web", "metadata"), value(expected).entries, actual))


@pytest.mark.parametrize(
    ("expected", "actual", "message"),
    [
        (True, 1, "a: expected true, found 1"),
        ("1", 1, 'a: expected "1", found 1'),
        ([1, 2], [2, 1], "a[0]: expected 1, found 2; a[1]: expected 2, found 1"),
        ([1], [1, 2], "a: expected [1], found [1, 2]"),
        ({"b": None}, {}, "a.b: expected null, but it is missing"),
        ({}, {"b": 1}, "a.b: is not declared"),
    ],
)
def test_a_mismatch_names_its_place_and_both_values(expected, actual, message):
    assert [(check.status, check.message) for check in compare({"a": expected}, {"a": actual})] == [
        ("mismatch", message)
    ]


def test_an_undeclared_key_is_listed_without_its_value():
    (check,) = compare({"a": {"x": 1, "y": 2}}, {"a": {"y": 2, "x": 1}, "b": "private"})

    assert (check.status, check.extra, check.actual) == ("ok", ["b"], {"a": {"x": 1, "y": 2}})


def test_a_key_with_a_hidden_value_must_still_be_there():
    assert [check.status for check in compare({"a": HIDDEN}, {})] == ["mismatch"]
    assert [check.status for check in compare({"a": HIDDEN, "b": 1}, {"a": 0, "b": 1})] == ["ok", "unverifiable"]


@pytest.mark.parametrize("mark", [secret("hunter2"), secret({"hunter2": 1}), HIDDEN, UNREADABLE])
@pytest.mark.parametrize("actual", ["hunter3", ["hunter3"], ["x", "hunter3"], {"b": "hunter3"}, {"c": "hunter3"}])
def test_neither_side_of_a_marked_value_is_shown_whatever_its_shape(mark, actual):
    for expected in (mark, [mark], {"b": mark}):
        checks = compare({"a": expected}, {"a": actual})
        assert checks
        assert "hunter" not in repr(checks)


def test_a_copy_in_a_nested_stack_is_as_secret_as_its_original():
    original = value({"plain": "new", "hidden": HIDDEN, "unreadable": UNREADABLE, "list": [1, secret(2)]})

    copy = inherit(value({"plain": "old", "hidden": "a", "unreadable": "b", "list": [1, 2, 3]}), original)

    assert shown(copy) == {"plain": "old", "hidden": "******", "unreadable": "******", "list": [1, "******", 3]}
    assert (copy.at("hidden").is_known, copy.at("unreadable").data) == (False, "b")
