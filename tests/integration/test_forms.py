"""A template, however it is saved, means the same through the modules and the filters."""

from __future__ import annotations

import os

import pytest
from ansible_collections.anneal.heat.tests.fuzz.properties import load_as_heat_does
from ansible_collections.anneal.heat.tests.integration.playbooks import Playbooks
from ansible_collections.anneal.heat.tests.unit.convert.output.samples import AFTER, BEFORE, TARGET, lay_out
from ansible_collections.anneal.heat.tests.unit.source.forms import FORMS

DESCRIPTION = 'description: "caf\xe9 \U0001f525 {{ 6 * 7 }}"\n'
SOURCE, RESULT = BEFORE + DESCRIPTION, AFTER + DESCRIPTION
#: Each costs a run of the module, so only those that Ansible could damage on the way.
AS_CONTENT = ["byte-order mark", "Notepad's UTF-16", "JSON with tabs", "flow"]
TEXT = "lookup('file', 'in/' ~ item ~ '.yaml', rstrip=false)"


def for_each(forms, name, task):
    return {"name": name, "loop": list(forms), **task}


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    folder = tmp_path_factory.mktemp("forms")
    lay_out({folder / "in" / f"{name}.yaml": form(SOURCE) for name, form in FORMS.items()})
    lay_out({folder / "legacy" / os.fsdecode(b"caf\xe9.yaml"): SOURCE + "description: twice\n"})
    return folder


@pytest.fixture(scope="module")
def run(folder):
    filtered = {
        "data": "{{ " + TEXT + " | anneal.heat.from_heat }}",
        "text": "{{ " + TEXT + " | anneal.heat.convert(version='" + TARGET + "') }}",
    }
    given = {"content": "{{ " + TEXT + " }}", "version": TARGET}
    return Playbooks(folder)(
        [
            {"name": "src", "anneal.heat.template_convert": {"src": "in", "dest": "out/", "version": TARGET}},
            {"name": "legacy", "anneal.heat.template_convert": {"src": "legacy", "in_place": True, "version": TARGET}},
            {"name": "info", "anneal.heat.template_info": {"src": "in"}},
            for_each(FORMS, "filters", {"debug": {"msg": filtered}}),
            for_each(AS_CONTENT, "content", {"anneal.heat.template_convert": given}),
        ]
    )


def result_for(run, task, form):
    return next(result for result in run[task]["results"] if result["item"] == form)


@pytest.mark.parametrize("form", FORMS)
def test_a_file_that_the_modules_read(run, folder, form):
    codec = "utf-16" if "UTF-16" in form else "utf-8-sig"
    assert load_as_heat_does((folder / "out" / f"{form}.yaml").read_text(codec)) == load_as_heat_does(RESULT)
    described = next(entry for entry in run["info"]["templates"] if entry["src"] == f"in/{form}.yaml")
    assert described["functions"] == {"get_param": 1, "list_join": 1}


@pytest.mark.parametrize("form", FORMS)
def test_a_lookup_through_the_filters(run, form):
    shown = result_for(run, "filters", form)["msg"]
    assert shown["data"] == load_as_heat_does(SOURCE)
    assert load_as_heat_does(shown["text"]) == load_as_heat_does(RESULT)


def test_a_file_whose_name_is_not_utf_8(run, folder):
    assert (folder / "legacy" / os.fsdecode(b"caf\xe9.yaml")).read_text().startswith(AFTER)
    assert [file["src"] for file in run["legacy"]["files"]] == ["legacy/caf\\udce9.yaml"]
    assert "legacy/caf\\udce9.yaml" in run.output


@pytest.mark.parametrize("form", AS_CONTENT)
def test_a_lookup_as_content(run, form):
    assert load_as_heat_does(result_for(run, "content", form)["content"]) == load_as_heat_does(RESULT)
