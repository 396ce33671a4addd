"""When a stand-in is written, and when it is offered. tests/judged and tests/engines show what it means."""

from __future__ import annotations

import pytest
from ansible_collections.anneal.heat.tests.unit.convert.trees import Run, hot

NEWTON, MITAKA = "2016-10-14", "2016-04-08"
DECLARATIONS = """
parameters:
  word: {type: string}
  spaced: {type: string, default: a b}
  items: {type: comma_delimited_list}
conditions: %s
outputs:
  result: {value: %s}
"""
ITEMS, WORD = "{get_param: items}", "{get_param: word}"


def convert(value, version=NEWTON, conditions="{}", **options):
    hot("top.yaml", "2017-09-01", DECLARATIONS % (conditions, value))
    return Run(version=version, **options)


@pytest.mark.parametrize(
    ("value", "assumption"),
    [
        (f"{{list_concat: [{ITEMS}, [a]]}}", "small_values"),
        (f"{{list_concat_unique: [{ITEMS}, [a]]}}", "small_values"),
        (f"{{contains: [a, {ITEMS}]}}", "small_values"),
        (f"{{filter: [[''], {ITEMS}]}}", "small_values"),
        (f"{{repeat: {{for_each: {{X: {ITEMS}, Y: [a]}}, template: X-Y, permutations: false}}}}", "small_values"),
        (f"{{make_url: {{scheme: http, host: {WORD}}}}}", "plain_urls"),
    ],
)
def test_a_refusal_names_the_assumption_only_where_that_lifts_it(value, assumption):
    assert f"--assume {assumption}" in convert(value).errors[0].message
    assert "--assume" not in convert(value, MITAKA).errors[0].message
    run = convert(value, assume=[assumption])
    assert "yaql" in repr(run.result())
    assert run.said(assumption).severity == "info"


def test_a_condition_moves_into_the_value():
    arguments = "{if: [has_a, yes_, no_]}", NEWTON, f"{{has_a: {{contains: [a, {ITEMS}]}}}}"
    assert "--assume small_values" in convert(*arguments).errors[0].message
    run = convert(*arguments, assume=["small_values"])
    assert "conditions" not in run.data()
    assert run.result()["yaql"]["data"][1:] == ["yes_", "no_"]


def test_a_fold_comes_first():
    assert convert(f"{{list_concat: [[{WORD}], [a]]}}", assume=["small_values"]).result() == [
        {"get_param": "word"},
        "a",
    ]


def test_a_url_is_a_plain_join_where_that_is_exact():
    run = convert(f"{{make_url: {{scheme: http, host: '::1', query: {{q: {WORD}}}}}}}", MITAKA, assume=["plain_urls"])
    assert run.result() == {"list_join": ["", ["http://[::1]", {"list_join": ["", ["?q=", {"get_param": "word"}]]}]]}


@pytest.mark.parametrize(
    ("value", "cause"),
    [
        (f"{{list_concat: [{ITEMS}, {[1] * 150}, {[2] * 51}]}}", "stops it at 200 items"),
        ("{make_url: {host: web, password: {get_param: spaced}}}", "the password needs percent-encoding"),
    ],
)
def test_an_assumption_that_the_template_contradicts_is_not_used(value, cause):
    assert cause in convert(value, assume=["small_values", "plain_urls"]).errors[0].message
