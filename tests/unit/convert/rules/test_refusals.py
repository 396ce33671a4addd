"""A refusal says where, why and what to do; the assumption that it names lifts it."""

from __future__ import annotations

import pytest
from ansible_collections.anneal.heat.tests.unit.convert.trees import Run, hot

DECLARATIONS = """
parameters:
  text: {type: string}
  items: {type: comma_delimited_list}
  data: {type: json}
  flag: {type: boolean}
resources:
  thing: {type: Test::Thing}
outputs:
  result:
    value: %s
"""
LINE_OF_THE_VALUE = 11


def convert(source, target, value, **options):
    hot("top.yaml", source, DECLARATIONS % value)
    return Run(version=target, **options)


@pytest.mark.parametrize(
    ("source", "target", "value", "rule", "remedy"),
    [
        ("2015-04-30", "2014-10-16", "{repeat: {for_each: {X: {get_param: items}}, template: X}}", "repeat", "items="),
        ("2015-04-30", "2014-10-16", "{digest: [md5, {get_resource: thing}]}", "digest", "Target 2015-04-30 or later"),
        ("2016-10-14", "2016-04-08", "{if: [{get_param: flag}, a, b]}", "if", "--bind flag="),
        ("2017-09-01", "2016-10-14", "{list_concat: [{get_attr: [thing, a]}, [b]]}", "list-concat", "2017-09-01"),
        ("2017-09-01", "2016-10-14", "{make_url: {host: {get_param: text}}}", "make-url", "--bind text="),
        ("2015-10-15", "2015-04-30", "{get_attr: [thing]}", "all-attributes", "Name the ones"),
        ("2013-05-23", "2014-10-16", "{Ref: elsewhere}", "ref", "Declare it"),
        ("2013-05-23", "2021-04-16", "{Fn::Select: [0, {Fn::GetAZs: ''}]}", "fn-get-azs", "target 2013-05-23"),
        ("2014-10-16", "2015-10-15", "{digest: sha256}", "quote", "second key"),
        ("2016-04-08", "2015-10-15", "{map_merge: [a, b]}", "map-merge", "Correct it first"),
    ],
)  # fmt: skip
def test_a_refusal_has_a_place_and_a_remedy(source, target, value, rule, remedy):
    run = convert(source, target, value)
    (error,) = run.errors
    assert (error.rule, error.file, error.line) == (rule, "top.yaml", LINE_OF_THE_VALUE)
    assert error.path.startswith("outputs.result.value")
    assert remedy in error.message
    assert run.files["top.yaml"].after is None


@pytest.mark.parametrize(
    ("source", "target", "value", "assumption", "expected"),
    [
        (
            "2014-10-16",
            "2015-10-15",
            "{Fn::Select: [b, {Fn::Select: ['0', {get_attr: [thing, a]}]}]}",
            "paths_exist",
            {"get_attr": ["thing", "a", 0, "b"]},
        ),
        (
            "2014-10-16",
            "2013-05-23",
            "{get_attr: [{get_param: text}, a, b]}",
            "plain_resources",
            {"get_attr": [{"get_param": "text"}, "a", "b"]},
        ),
        (
            "2015-10-15",
            "2014-10-16",
            "{list_join: [',', [{get_attr: [thing, a]}]]}",
            "joins_text",
            {"list_join": [",", [{"get_attr": ["thing", "a"]}]]},
        ),
        (
            "2017-02-24",
            "2016-10-14",
            "{str_replace_strict: {template: {get_param: text}, params: {X: a}}}",
            "valid_inputs",
            {"str_replace": {"template": {"get_param": "text"}, "params": {"X": "a"}}},
        ),
    ],
)
def test_an_assumption_is_named_then_used_and_reported(source, target, value, assumption, expected):
    assert f"--assume {assumption}" in convert(source, target, value).errors[0].message
    run = convert(source, target, value, assume=[assumption])
    assert run.result() == expected
    assert run.said(assumption).line == LINE_OF_THE_VALUE


def test_every_blocker_is_reported_in_one_run():
    value = "[{digest: [md5, {get_param: text}]}, {map_merge: [{get_param: data}]}, {get_attr: [thing]}]"
    assert {error.rule for error in convert("2016-04-08", "2014-10-16", value).errors} == {
        "digest",
        "map-merge",
        "all-attributes",
    }


def test_a_branch_that_is_not_taken_blocks_nothing():
    assert convert("2016-10-14", "2014-10-16", "{if: [true, a, {digest: [md5, {get_param: text}]}]}").result() == "a"


@pytest.mark.parametrize("target", ["2014-10-16", "2016-10-14", "2018-08-31"])
def test_an_optional_argument_that_is_present_takes_its_place(target):
    result = convert("2021-04-16", target, "{get_attr: [thing, {if: [true, a]}, {if: [false, b]}]}").result()
    assert result == {"get_attr": ["thing", "a"]}


def test_a_join_of_several_lists_loses_one_that_turns_out_empty():
    result = convert("2017-09-01", "2015-04-30", "{list_join: [',', {get_param: items}, {list_concat: []}]}").result()
    assert result == {"list_join": [",", {"get_param": "items"}]}


def test_a_chain_becomes_a_path_once_its_known_links_are_folded():
    value = "{Fn::Select: [0, {Fn::Select: [k, {k: {get_param: items}}]}]}"
    assert convert("2015-04-30", "2014-10-16", value, select_to_path=True).result() == {"get_param": ["items", 0]}


def test_a_selection_is_folded_once_its_list_is_written_out():
    value = "{Fn::Select: [1, {repeat: {for_each: {X: [a, b]}, template: [X, {get_param: flag}]}}]}"
    assert convert("2015-04-30", "2014-10-16", value, select_to_path=True).result() == ["b", {"get_param": "flag"}]


def test_data_that_a_late_fold_uncovers_stays_data():
    loop = """{repeat: {for_each: {X: [a]}, template: ['[{"get_param": "X"}]', {get_param: flag}]}}"""
    value = "{Fn::Select: [0, " * 3 + loop + "]}" * 3
    result = convert("2015-04-30", "2014-10-16", value, select_to_path=True).result()
    assert result == {"Fn::Select": [0, '[{"get_param": "a"}]']}


@pytest.mark.parametrize("index", ["1.0", "1.5", "{Fn::Select: [0, [1.0]]}"])
def test_an_index_loses_its_fraction_in_a_path(index):
    result = convert("2014-10-16", "pike", f"{{Fn::Select: [{index}, {{get_param: items}}]}}").result()
    assert result == {"get_param": ["items", 1]}


def test_an_unused_call_without_arguments_is_left_out():
    assert convert("2013-05-23", "pike", "{Fn::Select: [0, [kept, {Fn::GetAZs: []}]]}").result() == "kept"


def test_a_huge_range_is_too_large_to_list_but_not_malformed():
    rules = f"[{{range: {{min: 0, max: {10**30}}}}}, {{modulo: {{step: 2, offset: 1}}}}]"
    hot("top.yaml", "ocata", f"parameters:\n  odd: {{type: number, constraints: {rules}}}\n")
    assert "--assume valid_inputs" in Run(version="newton").said("modulo").message


def test_a_failure_deep_inside_an_unused_part_is_not_folded_away():
    unused = "{Fn::Select: [0, [a, {Fn::Select: [k, [b]]}]]}"
    (error, *_more) = convert("2015-04-30", "2015-10-15", f"{{Fn::Select: [0, [kept, {unused}]]}}").errors
    assert (error.path, "valid_inputs" in error.message) == ("outputs.result.value", True)


@pytest.mark.parametrize(("depends_on", "is_refused"), [("[]", True), ("first", False)])
def test_a_dependency_of_one_branch_does_not_become_one_of_both(depends_on, is_refused):
    hot(
        "top.yaml",
        "2017-02-24",
        f"""
        parameters:
          flag: {{type: boolean}}
        resources:
          first: {{type: Test::Thing}}
          second:
            type: Test::Thing
            depends_on: {depends_on}
            properties:
              value: {{if: [{{get_param: flag}}, {{filter: [[{{get_resource: first}}], []]}}, none]}}
        """,
    )
    errors = Run(version="2016-10-14").errors
    assert ["under one condition only" in error.message for error in errors] == [True] * is_refused


def test_a_dependency_of_one_branch_does_not_stand_in_for_one_that_is_dropped():
    hot(
        "top.yaml",
        "2017-02-24",
        """
        parameters:
          flag: {type: boolean}
        resources:
          first: {type: Test::Thing}
          second:
            type: Test::Thing
            properties:
              dropped: {filter: [[{get_resource: first}], []]}
              sometimes: {if: [{get_param: flag}, {get_resource: first}, none]}
        """,
    )
    assert Run(version="2016-10-14").data()["resources"]["second"]["depends_on"] == ["first"]


def test_a_fold_keeps_the_dependency_that_it_drops():
    hot(
        "top.yaml",
        "2014-10-16",
        """
        resources:
          first: {type: Test::Thing}
          second:
            type: Test::Thing
            properties:
              value: {Fn::Select: [0, [kept, {get_resource: first}]]}
        """,
    )
    second = Run(version="wallaby").data()["resources"]["second"]
    assert (second["properties"], second["depends_on"]) == ({"value": "kept"}, ["first"])
