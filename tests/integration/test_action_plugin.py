"""A task gives the same result whether its module runs from the collection or is packed and sent by Ansible."""

from __future__ import annotations

import sys

import pytest
import yaml

TEMPLATE = """\
heat_template_version: 2013-05-23
description: given twice
description: "{{ stays_text }}"
outputs:
  o: {value: {"Fn::Join": ["-", [a, b]]}}
"""
TASKS = """
- {name: relative path, anneal.heat.template_convert: {src: top.yaml}, register: converted}
- {name: text stays text, debug: {msg: "{{ converted.content }}"}}
- {name: check and diff, anneal.heat.template_convert: {src: top.yaml, in_place: true}, check_mode: true, diff: true}
- {name: environment, anneal.heat.template_info: {src: $FOLDER/top.yaml}, environment: {FOLDER: "{{ playbook_dir }}"}}
- {name: loop, anneal.heat.template_info: {src: "{{ item }}"}, loop: [top.yaml, top.yaml]}
- {name: missing file, anneal.heat.template_info: {src: nowhere.yaml}, ignore_errors: true}
- {name: wrong option, anneal.heat.template_info: {scr: top.yaml}, ignore_errors: true}
- {name: short name, template_info: {src: top.yaml}, collections: [anneal.heat]}
- {name: no_log, anneal.heat.template_info: {src: top.yaml}, no_log: true}
- name: secret option
  anneal.heat.stack: {name: shop, secret_parameters: {p: "{{ secret }}"}, timeout: soon}
  ignore_errors: true
"""
PLAY = {
    "vars": {"secret": "{{ 'hunter' ~ 2 }}"},
    "module_defaults": {
        "anneal.heat.template_convert": {"version": "2015-10-15"},
        "anneal.heat.stack": {"rollback": True},
        "group/anneal.heat.openstack": {"cloud": "lab"},
    },
}
PACKED = "Using module file"


@pytest.fixture
def other_python(tmp_path):
    path = tmp_path / "python"
    path.write_text(f'#!/bin/sh\nexec "{sys.executable}" "$@"\n')
    path.chmod(0o755)
    return {"ansible_python_interpreter": str(path)}


@pytest.fixture(autouse=True)
def files(tmp_path):
    (tmp_path / "top.yaml").write_text(TEMPLATE)
    (tmp_path / "yaml.py").write_text("raise SystemExit('The folder of the playbook shadows a library.')")


def test_results_are_the_same_either_way(play, other_python):
    direct, packed = (play(TASKS, "-vvv", play=PLAY, variables=variables) for variables in ({}, other_python))
    assert PACKED not in direct.output
    assert PACKED in packed.output
    assert direct.results == packed.results
    assert "{{ stays_text }}" in direct["text stays text"]["msg"]
    assert "list_join" in direct["relative path"]["content"]
    assert "is given twice" in direct.output
    assert "hunter2" not in direct.output


def test_an_async_task_is_packed(play):
    task = yaml.safe_load(TASKS)[0] | {"async": 60, "poll": 1}
    run = play([task], "-vvv", play=PLAY)
    assert PACKED in run.output
    assert "list_join" in run["relative path"]["content"]
