from __future__ import annotations

import shlex

import pytest
from ansible_collections.anneal.heat.plugins.module_utils._cli.main import main
from ansible_collections.anneal.heat.plugins.module_utils._convert.options import Options
from ansible_collections.anneal.heat.plugins.module_utils._info.remedy import Remedy
from ansible_collections.anneal.heat.plugins.module_utils._info.survey import survey_path
from ansible_collections.anneal.heat.tests.unit.convert.trees import hot

PARAMETERS = """
parameters:
  items: {type: comma_delimited_list, default: [a]}
  size: {type: string, default: very small}
  tier: {type: string}
  unused: {type: string}
  password: {type: string, hidden: true}
"""
CONCATENATION = "{list_concat: [{get_param: items}, [b]]}"


def choice(name):
    return f"{{if: [{{equals: [{{get_param: {name}}}, large]}}, 1, 2]}}"


def write(value, name="top.yaml"):
    hot(name, "2017-09-01", f"{PARAMETERS}outputs: {{result: {{value: {value}}}}}\n")


@pytest.mark.parametrize(
    ("value", "version", "remedy"),
    [
        ("1", "mitaka", None),
        (choice("password"), "mitaka", None),
        (CONCATENATION, "newton", Remedy(["small_values"], {}, False, 0)),
        (CONCATENATION, "mitaka", Remedy([], {}, True, 0)),
        (f"[{choice('size')}, {choice('tier')}]", "mitaka", Remedy([], {"size": "very small", "tier": None}, False, 0)),
    ],
)
def test_only_what_is_needed_is_named(value, version, remedy):
    write(value)
    assert survey_path("top.yaml", Options(release=version)).remedy == remedy


def test_a_folder_is_taken_as_far_as_it_goes():
    write(CONCATENATION, "in/a.yaml")
    write("{list_concat: [1]}", "in/b.yaml")
    assert survey_path("in", Options(version="newton")).remedy == Remedy(["small_values"], {}, False, 1)


@pytest.mark.parametrize("name", ["my site.yaml", "-site.yaml"])
def test_the_command_works_as_it_is_printed(name, capsys):
    write(choice("size"), name)
    assert main(["info", "--version", "2016-04-08", "--bind", "password=hunter2", "--", name]) == 0
    (command,) = (line for line in capsys.readouterr().out.splitlines() if line.startswith("  anneal convert"))
    assert "hunter2" not in command
    assert main(shlex.split(command)[1:]) == 0


@pytest.mark.parametrize(
    ("schema", "value"),
    [
        ("{type: number, constraints: [{range: {min: 1024}}]}", choice("p")),
        ("{type: string, constraints: [{length: {min: 8}}]}", choice("p")),
        ("{type: json}", "{list_concat: [{get_param: p}]}"),
    ],
)
def test_a_required_parameter_is_tried_with_a_value_that_fits(schema, value):
    hot("top.yaml", "2017-09-01", f"parameters: {{p: {schema}}}\noutputs: {{result: {{value: {value}}}}}\n")
    assert survey_path("top.yaml", Options(version="2016-04-08")).remedy == Remedy([], {"p": None}, False, 0)


def test_the_command_does_not_write_over_what_is_there(capsys):
    write(choice("size"), "converted/site.yaml")
    assert main(["info", "converted/site.yaml", "--version", "2016-04-08"]) == 0
    assert "--dest converted-2/\n" in capsys.readouterr().out
