"""template_convert, template_info and the playbook anneal.heat.convert in real Ansible. None needs a cloud."""

from __future__ import annotations

import json

import pytest
from ansible_collections.anneal.heat.tests.integration.playbooks import Playbooks
from ansible_collections.anneal.heat.tests.unit.convert.output.samples import (
    AFTER,
    BEFORE,
    REFUSED,
    TARGET,
    contents,
    lay_out,
    parent_of,
)

JINJA = "# {{ no_such_variable }}\n"
JSON_TEMPLATE = {"heat_template_version": "2014-10-16", "description": "{{ 6 * 7 }}"}
HIDDEN = BEFORE.replace("{type: string}", "{type: string, hidden: true, default: hunter2}")
LOOP = """\
heat_template_version: 2015-04-30
parameters: {days: {type: comma_delimited_list, default: monday}}
outputs: {all: {value: {repeat: {for_each: {DAY: {get_param: days}}, template: DAY}}}}
"""
FILES = {
    "advice/good.yaml": BEFORE,
    "advice/loop.yaml": LOOP,
    "tree/top.yaml": parent_of("child.yaml"),
    "tree/child.yaml": BEFORE,
    "mixed/good.yaml": BEFORE,
    "mixed/bad.yaml": REFUSED,
    "jinja.yaml": BEFORE + JINJA,
    "template.json": json.dumps(JSON_TEMPLATE),
    "hidden.yaml": HIDDEN,
}
TASKS = """
- name: predict
  anneal.heat.template_convert: {src: tree/top.yaml, version: 2013-05-23, dest: out/}
  check_mode: true
- name: write
  anneal.heat.template_convert: {src: tree/top.yaml, version: 2013-05-23, dest: out/}
  diff: true
- name: again
  anneal.heat.template_convert: {src: tree/top.yaml, release: 2014.1, dest: out/}
- name: refuse
  anneal.heat.template_convert: {src: mixed, version: 2013-05-23, dest: some/, keep_going: true}
  ignore_errors: true
- name: advise
  anneal.heat.template_convert: {src: advice, version: 2013-05-23, dest: none/}
  ignore_errors: true
- name: info with advice
  anneal.heat.template_info: {src: advice/loop.yaml, version: 2013-05-23}
- name: misuse
  anneal.heat.template_convert: {src: mixed}
  ignore_errors: true
- anneal.heat.template_convert: {content: "{{ lookup('file', 'jinja.yaml', rstrip=false) }}", version: 2013-05-23}
  register: returned
  diff: true
- name: pass on
  debug: {msg: "{{ returned.content }}"}
- name: json
  anneal.heat.template_convert: {content: "{{ lookup('file', 'template.json') }}", version: 2013-05-23}
- name: dates
  vars:
    body:
      heat_template_version: 2015-04-30
      parameters: {days: {type: comma_delimited_list}}
      outputs: {all: {value: {repeat: {for_each: {DAY: {get_param: days}}, template: on DAY}}}}
    bound: {days: [2024-05-01]}
  anneal.heat.template_convert: {content: "{{ body }}", bind: "{{ bound }}", version: 2013-05-23}
- name: info on a folder
  anneal.heat.template_info: {src: mixed, release: juno}
- name: info on text
  anneal.heat.template_info: {content: "{{ lookup('file', 'hidden.yaml') }}"}
- name: validate
  anneal.heat.template_validate: {src: [tree, hidden.yaml], release: juno}
- name: validate a mistake
  anneal.heat.template_validate: {src: advice/loop.yaml, release: juno, parameters: {dais: hunter3}}
  ignore_errors: true
- name: info on nothing
  anneal.heat.template_info: {src: missing.yaml}
  ignore_errors: true
"""


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    folder = tmp_path_factory.mktemp("templates")
    lay_out({folder / name: text for name, text in FILES.items()})
    return folder


@pytest.fixture(scope="module")
def run(folder):
    return Playbooks(folder)(TASKS, "-vvv")


def test_changed_is_honest(run, folder):
    assert [run[task]["changed"] for task in ("predict", "write", "again")] == [True, True, False]
    assert run["predict"]["files"] == run["write"]["files"] == run["again"]["files"]
    assert contents(folder / "out") == {"top.yaml": parent_of("child.yaml", TARGET), "child.yaml": AFTER}


def test_diff_mode_shows_the_conversion(run):
    assert '+      Fn::Join: [" ", [hello, {get_param: name}]]' in run.output


def test_a_refusal_fails_the_task_and_says_what_was_written(run, folder):
    result = run["refuse"]
    assert result["failed"]
    assert result["changed"]
    assert "mixed/bad.yaml:6: " in result["msg"]
    assert contents(folder / "some") == {"good.yaml": AFTER}


def test_advice_names_the_options_of_the_module(run):
    refusal, info = run["advise"], run["info with advice"]
    findings = [refusal["findings"][0], info["findings"][0], info["templates"][0]["blockers"][0]]
    for message in (refusal["msg"], *(finding["message"] for finding in findings)):
        assert "Bind it (bind: {days: VALUE}, or bind_defaults: true)" in message
    for message in (refusal["msg"], refusal["summary"]):
        assert message.endswith("Use keep_going: true to write the files that convert.")


def test_validation_fails_the_task_on_an_error(run):
    assert [file["status"] for file in run["validate"]["files"]] == ["valid"] * 3
    result = run["validate a mistake"]
    assert (result["failed"], result["files"]) == (True, [{"src": "advice/loop.yaml", "status": "invalid"}])
    assert "advice/loop.yaml:1: heat_template_version: The version 2015-04-30 needs kilo" in result["msg"]
    assert 'Did you mean "days"?' in result["msg"]
    assert "hunter3" not in json.dumps(result)


def test_wrong_usage_is_one_paragraph(run):
    assert run["misuse"]["msg"].startswith("mixed is a folder, which needs dest: DIR/ or in_place: true. ")
    assert "Traceback" not in run.output


def test_jinja_in_returned_text_stays_text(run):
    assert run["pass on"]["msg"] == AFTER + JINJA
    assert json.loads(run["json"]["content"]) == JSON_TEMPLATE | {"heat_template_version": TARGET}
    assert not run["json"]["changed"]


def test_dates_in_variables_arrive_as_text(run):
    converted = json.loads(run["dates"]["content"])
    assert (converted["heat_template_version"], converted["outputs"]["all"]["value"]) == (TARGET, ["on 2024-05-01"])


def test_info_reports_blockers_without_failing(run):
    result = run["info on a folder"]
    assert not result["changed"]
    assert {entry["src"]: entry["status"] for entry in result["templates"]} == {
        "mixed/bad.yaml": "refused",
        "mixed/good.yaml": "unchanged",
    }


def test_info_fails_on_what_it_cannot_read(run):
    assert run["info on nothing"]["failed"]
    assert "missing.yaml" in run["info on nothing"]["msg"]


def test_a_hidden_default_is_never_shown(run):
    assert run["info on text"]["templates"][0]["parameters"]["name"]["hidden"]
    assert "hunter2" not in run.output


def test_the_playbook_takes_paths_from_the_working_directory(play, tmp_path):
    registry = "resource_registry: {My::Child: child.yaml}\n"
    files = {"my site/top.yaml": parent_of("My::Child"), "my site/child.yaml": BEFORE, "my site/env.yaml": registry}
    lay_out({tmp_path / name: text for name, text in files.items()})
    variables = {"convert_src": "my site/top.yaml", "convert_environment": "my site/env.yaml", "convert_dest": "out/"}
    run = play.run("anneal.heat.convert", "-e", f"convert_version={TARGET}", variables=variables)
    assert contents(tmp_path / "out")["child.yaml"] == AFTER
    assert "2 converted" in run.output
