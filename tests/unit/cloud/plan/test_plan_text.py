from __future__ import annotations

import pytest
from ansible_collections.anneal.heat.plugins.module_utils._cloud.plan.changes import as_plan
from ansible_collections.anneal.heat.plugins.module_utils._cloud.plan.text import plan_lines


def entry(resource, *properties, **more):
    return {"resource": resource, "type": "T", "properties": list(properties), **more}


def change(name, before, after, **more):
    return {"name": name, "before": before, "after": after, **more}


def text(**lists):
    return [line.text for line in plan_lines(as_plan([]) | lists)]


def test_a_plan_names_each_change_and_ends_with_a_count():
    assert text(
        added=[entry("new")],
        updated=[entry("web/0", change("flavor", "m1.tiny", "m1.small"))],
        replaced=[entry("db", change("key_name", None, "ops", forces="replacement"))],
        uncertain=[entry("cache", action="replaced", reason="it uses a hidden value")],
    ) == [
        "  + add new (T)",
        "  ~ update web/0 (T)",
        '      flavor: "m1.tiny" -> "m1.small"',
        "-/+ replace db (T)",
        '      key_name: (not set) -> "ops"  (forces replacement)',
        "  ? may replace cache (T)",
        "      because it uses a hidden value",
        "Plan: 1 to add, 1 to update, 1 to replace, 1 uncertain.",
    ]


@pytest.mark.parametrize(
    ("before", "after", "shown"),
    [
        ({"a": 1, "b": [{"c": 1}]}, {"a": 1, "b": [{"c": 2}]}, ["p.b[0].c: 1 -> 2"]),
        ([1], [1, 2], ["p: [1] -> [1, 2]"]),
        ("a\nb\nc\nd\n", "a\nb\nc\ne\n", ["p:", "    c", "  - d", "  + e"]),
        ("a\n", "a", ['p: "a\\n" -> "a"']),
        ("******", "******", ["p: a masked value differs, or may differ"]),
        (12, 12, ["p: 12, which may not be applied yet"]),
    ],
)
def test_only_the_part_that_differs_is_shown(before, after, shown):
    assert [line[6:] for line in text(updated=[entry("r", change("p", before, after))])[1:-1]] == shown


def test_a_name_cannot_forge_a_line():
    assert text(deleted=[entry("a\nPlan: nothing")]) == ["  - delete a\\nPlan: nothing (T)", "Plan: 1 to delete."]
