"""Small templates that fold into large ones. What keeps a refusal quick is counted here, and timed in `make bench`."""

from __future__ import annotations

import json

import pytest
from ansible_collections.anneal.heat.plugins.module_utils._info.survey import survey_path
from ansible_collections.anneal.heat.plugins.module_utils._language import budget, rehearsal
from ansible_collections.anneal.heat.plugins.module_utils._language.functions import loops
from ansible_collections.anneal.heat.plugins.module_utils._transform.options import Options
from ansible_collections.anneal.heat.plugins.module_utils._transform.rules import repeat

from .trees import Run, write

NODES, TEXT = "2,000,000 nodes", "16 MiB"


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


MILLION = loop(A=100, B=100, C=100)
TOO_LARGE = {
    "one loop": ([loop(A=1000, B=1000, C=1000)], "o0", NODES),
    "keys count too": ([loop({"a": "A"}, A=1000, B=501)], "o0", NODES),
    "loops in loops": ([loops_in_loops(4, 100)], "o0", NODES),
    "loops in loops in another call": ([{"list_concat": [["a"], loops_in_loops(22, 2)]}], "o0", NODES),
    "a loop over loops": ([{"repeat": {"for_each": {"Y": MILLION, "Z": [1, 2, 3]}, "template": 1}}], "o0", NODES),
    "loops in one call": ([{"list_concat": [MILLION] * 3}], "o0", NODES),
    "loops side by side": ([MILLION] * 30, "o1", NODES),
    "nests side by side": ([loops_in_loops(3, 100)] * 3, "o1", NODES),
    "long text in a loop": ([loop("x" * 20_000, A=100, B=100)], "o0", TEXT),
    "long texts side by side": ([{"str_split": [",", tenfold("x" * 10, 6)]}] * 200, "o1", TEXT),
}


@pytest.fixture
def built(monkeypatch):
    """The texts that loops have filled in, with less room for them than usual."""
    texts, substitute = [], loops.substitute
    monkeypatch.setattr(rehearsal, "_BUILT_NODES", 1000)
    for module in (loops, repeat):
        monkeypatch.setattr(module, "substitute", lambda *args: texts.append(args[1]) or substitute(*args))
    return texts


@pytest.mark.parametrize(("values", "output", "limit"), TOO_LARGE.values(), ids=TOO_LARGE)
def test_folds_past_a_limit_are_refused_before_they_are_built(built, values, output, limit):
    lay_out(*values)
    (error,) = Run(version="2014-10-16").errors
    assert (error.path, limit in error.message) == (f"outputs.{output}.value", True)
    assert len(built) < 50_000


def test_a_bound_value_counts_wherever_it_is_folded_in():
    parameters = {"p": {"type": "json", "default": ["x"] * 100_000}}
    lay_out(*[{"list_concat": [{"get_param": "p"}, ["a"]]}] * 21, parameters=parameters)
    (error,) = Run(version="2014-10-16", bind_defaults=True).errors
    assert NODES in error.message


@pytest.mark.usefixtures("built")
@pytest.mark.parametrize("version", ["2014-10-16", "2015-10-15"])
def test_a_loop_that_was_only_weighed_is_then_built_in_full(version):
    lay_out({"list_concat_unique": [loop("A-B", A=50, B=50), loop("B-A", A=50, B=51)]})
    found = Run(version=version).data()["outputs"]["o0"]["value"]
    assert found == [f"{first}-{second}" for first in range(50) for second in range(50)] + [
        f"50-{second}" for second in range(50)
    ]


@pytest.mark.usefixtures("built")
def test_info_looks_at_every_round():
    last_is_unknown = loop("A", A=2000)
    last_is_unknown["repeat"]["for_each"]["A"].append({"get_param": "p"})
    lay_out(last_is_unknown, parameters={"p": {"type": "json"}})
    (template,) = survey_path("top.yaml", Options()).templates
    assert template["oldest"]["converted"]["version"] == "2015-04-30"


def test_only_one_slow_yaql_expression_is_waited_for(monkeypatch):
    started, timer = [], budget._timer
    monkeypatch.setattr(budget, "_CPU_SECONDS", 0.02)
    monkeypatch.setattr(budget, "_too_slow", set())
    monkeypatch.setattr(budget, "_timer", lambda: started.append(1) or timer())
    endless = "range(100).select(" * 5 + "1" + ").sum()" * 5
    lay_out(*({"yaql": {"expression": endless, "data": at}} for at in range(5)))
    (error,) = Run(version="2014-10-16").errors
    assert ("which is the limit" in error.message, len(started)) == (True, 1)
