"""Small templates that fold into large ones. The budget is small here; `make bench` tries the real one."""

from __future__ import annotations

import hashlib
import json

import pytest
from ansible_collections.anneal.heat.plugins.module_utils._convert.options import Options
from ansible_collections.anneal.heat.plugins.module_utils._convert.tree.callers import Tree
from ansible_collections.anneal.heat.plugins.module_utils._info.survey import survey_path
from ansible_collections.anneal.heat.plugins.module_utils._language import budget
from ansible_collections.anneal.heat.plugins.module_utils._source.read import limits
from ansible_collections.anneal.heat.tests.unit.convert.trees import Run, write

TOO_MUCH = "more work than a template at the limits of 2,000,000 nodes and 16 MiB"


@pytest.fixture(autouse=True)
def small_budget(monkeypatch):
    monkeypatch.setattr(budget, "_WORK", 50_000)


def lay_out(*values, **sections):
    outputs = {f"o{at}": {"value": value} for at, value in enumerate(values)}
    write("top.yaml", json.dumps({"heat_template_version": "rocky", **sections, "outputs": outputs}))


def loop(template="x", **lengths):
    lists = {name: list(map(str, range(length))) for name, length in lengths.items()}
    return {"repeat": {"for_each": lists, "template": template}}


def loops_in_loops(levels, length):
    return loop(loops_in_loops(levels - 1, length), **{f"K{levels}": length}) if levels else "x"


def tenfold(text, times):
    return tenfold({"str_replace": {"template": text, "params": {"x": "x" * 10}}}, times - 1) if times else text


def cases_in_cases(levels):
    parts = [{"if": [f"c{levels}_{at}", ["a"], ["b"]]} for at in range(6)]
    return {"list_concat": [*parts, [cases_in_cases(levels - 1)]]} if levels else "x"


LARGE = loop(A=100, B=100)
TOO_LARGE = {
    "one loop": ([loop(A=1000, B=1000, C=1000)], "o0"),
    "loops in loops": ([loops_in_loops(4, 100)], "o0"),
    "loops in loops in another call": ([{"list_concat": [["a"], loops_in_loops(22, 2)]}], "o0"),
    "a loop over loops": ([{"repeat": {"for_each": {"Y": LARGE, "Z": [1, 2, 3]}, "template": 1}}], "o0"),
    "loops in one call": ([{"list_concat": [LARGE] * 3}], "o0"),
    "loops side by side": ([LARGE] * 30, "o2"),
    "long text in a loop": ([loop("x" * 20_000, A=100, B=100)], "o0"),
    "long texts side by side": ([{"str_split": [",", tenfold("x" * 5, 5)]}] * 200, "o1"),
}


@pytest.mark.parametrize(("values", "output"), TOO_LARGE.values(), ids=TOO_LARGE)
def test_the_first_fold_past_the_budget_is_the_only_finding(values, output):
    lay_out(*values)
    (error,) = Run(version="2014-10-16").errors
    assert (error.path, TOO_MUCH in error.message) == (f"outputs.{output}.value", True)


def test_cases_in_cases_count():
    names = [f"c{level}_{at}" for level in (1, 2, 3) for at in range(6)]
    conditions = {name: {"equals": [{"get_param": name}, "a"]} for name in names}
    lay_out(cases_in_cases(3), parameters={name: {"type": "string"} for name in names}, conditions=conditions)
    (error,) = Run(version="2016-10-14").errors
    assert TOO_MUCH in error.message


def test_a_bound_value_counts_wherever_it_is_folded_in():
    parameters = {"p": {"type": "json", "default": ["x"] * 3000}}
    lay_out(*[{"list_concat": [{"get_param": "p"}, ["a"]]}] * 21, parameters=parameters)
    (error,) = Run(version="2014-10-16", bind_defaults=True).errors
    assert TOO_MUCH in error.message


def test_a_result_past_the_limit_is_refused_by_convert_and_by_info(monkeypatch):
    monkeypatch.setattr(limits, "MAX_NODES", 9000)
    lay_out(LARGE)
    assert "nodes" in Run(version="2014-10-16").said("limit").message
    (template,) = survey_path("top.yaml", Options()).templates
    assert template["oldest"]["converted"]["version"] == "2015-04-30"


def test_groups_in_groups_are_weighed_before_their_members_are_listed():
    member = {"type": "OS::Nova::Server"}
    for _level in range(3):
        member = {"type": "OS::Heat::ResourceGroup", "properties": {"count": 1000, "resource_def": member}}
    lay_out({"get_attr": ["group", "networks", "a", 0]}, resources={"group": member})
    (error,) = Run(version="2013-05-23").errors
    assert TOO_MUCH in error.message


def test_a_chain_of_choices_on_one_parameter_becomes_one_selection():
    sizes, choice = [f"size{at}" for at in range(30)], "other"
    for size in sizes[1:]:
        choice = {"if": [{"equals": [{"get_param": "p"}, size]}, size.upper(), choice]}
    lay_out(choice, parameters={"p": {"type": "string", "constraints": [{"allowed_values": sizes}]}})
    cases = {size: size.upper() for size in sizes} | {"size0": "other"}
    assert Run(version="2015-04-30").data()["outputs"]["o0"]["value"] == {"Fn::Select": [{"get_param": "p"}, cases]}


def test_a_choice_on_another_parameter_stays_in_the_chain():
    def choose(name, *branches):
        return {"if": [{"equals": [{"get_param": name}, "a"]}, *branches]}

    def select(name, if_a, if_b):
        return {"Fn::Select": [{"get_param": name}, {"a": if_a, "b": if_b}]}

    parameters = {name: {"type": "string", "constraints": [{"allowed_values": ["a", "b"]}]} for name in "pq"}
    lay_out(choose("p", choose("q", choose("p", 1, 2), 3), 4), parameters=parameters)
    assert Run(version="2015-04-30").data()["outputs"]["o0"]["value"] == select("p", select("q", 1, 3), 4)


# Each of the next five would not end if a part that is reached in two ways were worked out for both.


def test_conditions_that_share_an_undecided_one():
    conditions = {"c0": {"equals": [{"get_param": "p"}, "a"]}}
    conditions |= {f"c{at + 1}": {"and": [f"c{at}", {"not": f"c{at}"}]} for at in range(60)}
    lay_out({"if": ["c60", "a", "b"]}, parameters={"p": {"type": "string"}}, conditions=conditions)
    assert 'the parameter "p"' in Run(version="2016-04-08").said("if").message


def test_choices_in_choices_that_are_left_out():
    unused = {"get_resource": "first"}
    for _level in range(60):
        unused = {"if": [True, unused, "z"]}
    second = {"type": "OS::Heat::None", "properties": {"x": {"map_merge": [{"k": unused}, {"k": 1}]}}}
    lay_out(resources={"first": {"type": "OS::Heat::None"}, "second": second})
    assert Run(version="2015-10-15").data()["resources"]["second"]["depends_on"] == ["first"]


def test_strict_replacements_in_each_other():
    text = "a"
    for _level in range(60):
        text = {"str_replace_vstrict": {"template": "K", "params": {"K": text}}}
    lay_out({"digest": ["md5", text]})
    assert Run(version="2013-05-23").data()["outputs"]["o0"]["value"] == hashlib.md5(b"a").hexdigest()


def test_a_value_that_two_callers_pass_at_each_level():
    head = {"heat_template_version": "rocky", "parameters": {"p": {"type": "string"}}}
    for level in range(40):
        call = {"type": f"{level + 1}.yaml", "properties": {"p": {"get_param": "p"}}}
        write(f"{level}.yaml", json.dumps({**head, "resources": {"a": call, "b": call}}))
    write("40.yaml", json.dumps({**head, "outputs": {"result": {"value": {"digest": ["md5", {"get_param": "p"}]}}}}))
    assert Run("0.yaml", version="2013-05-23", bind={"p": "a"}).result("40.yaml") == hashlib.md5(b"a").hexdigest()


def test_a_pattern_that_backtracks(monkeypatch):
    monkeypatch.setattr(budget, "_CPU_SECONDS", 0.02)
    schema = {"type": "string", "default": "a" * 60 + "!", "constraints": [{"allowed_pattern": "([a-z]+-?)+$"}]}
    lay_out({"digest": ["md5", {"get_param": "p"}]}, parameters={"p": schema})
    assert "breaks its allowed_pattern" in Run(version="2013-05-23", bind_defaults=True).said("digest").message


def test_a_chain_of_files_that_is_too_long_to_follow(monkeypatch):
    monkeypatch.setattr(Tree, "_calls", lambda self, use: [(None, use._replace(path=f"{use.path}+"))])
    lay_out()
    assert "too long a chain" in Run().said("unreadable").message


def test_only_one_slow_yaql_expression_is_waited_for(monkeypatch):
    started, timer = [], budget._timer
    monkeypatch.setattr(budget, "_CPU_SECONDS", 0.02)
    monkeypatch.setattr(budget, "_too_slow", set())
    monkeypatch.setattr(budget, "_timer", lambda: started.append(1) or timer())
    endless = "range(100).select(" * 5 + "1" + ").sum()" * 5
    lay_out(*({"yaql": {"expression": endless, "data": at}} for at in range(5)))
    (error,) = Run(version="2014-10-16").errors
    assert ("which is the limit" in error.message, len(started)) == (True, 1)
