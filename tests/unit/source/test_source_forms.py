"""The examples, saved in the ways that people save files, convert to the same meaning and keep their form."""

from __future__ import annotations

import json
import re
import shutil
from functools import cache

import pytest
from ansible_collections.anneal.heat.plugins.module_utils._convert.options import ASSUMPTIONS, Options
from ansible_collections.anneal.heat.plugins.module_utils._convert.tree.pipeline import convert_path
from ansible_collections.anneal.heat.tests.fuzz.properties import load_as_heat_does
from ansible_collections.anneal.heat.tests.unit.convert.output.samples import EXAMPLES
from ansible_collections.anneal.heat.tests.unit.source.forms import FORMS

VERSION_KEY = r'(?m)^\s*"?(heat_template_version|AWSTemplateFormatVersion|tosca_definitions_version)"?:'
SOURCES = sorted(path.relative_to(EXAMPLES) for path in EXAMPLES.rglob("*") if path.suffix in (".yaml", ".json"))
TEMPLATES = [
    path
    for path in SOURCES
    if re.search(VERSION_KEY, text := (EXAMPLES / path).read_text("utf-8"))
    and re.search(r"(?i)resources|topology_template", text)
]
OPTIONS = Options(version="2018-08-31", assume=tuple(ASSUMPTIONS))


def converted(path):
    outcome = convert_path(str(path), OPTIONS)
    assert not outcome.refused, outcome.findings
    return outcome.files[0]


def meaning(result):
    return repr(load_as_heat_does(result.after.decode(json.detect_encoding(result.after))))


@cache
def meaning_of_example(template):
    return meaning(converted(EXAMPLES / template))


def traits(raw):
    text = raw.decode(json.detect_encoding(raw))
    starts, ends = text.startswith(("{", "---")), text.endswith(("\n", "...\n"))
    return json.detect_encoding(raw), "\r\n" in text, "\n" in text.replace("\r\n", ""), "\t" in text, starts, ends


def test_there_are_examples_of_each_language():
    assert {converted(EXAMPLES / template).language for template in TEMPLATES} == {"hot", "cloudformation", "tosca"}


@pytest.mark.parametrize("form", FORMS)
def test_the_examples_in_another_form(tmp_path, form):
    folder = shutil.copytree(EXAMPLES, tmp_path / "my templates")
    for source in SOURCES:
        (folder / source).write_bytes(FORMS[form]((folder / source).read_text("utf-8")))
    for template in TEMPLATES:
        result = converted(folder / template)
        assert meaning(result) == meaning_of_example(template), template
        if result.language == "hot":
            assert traits(result.after) == traits(result.before), template


def test_suffixes_in_any_letter_case(tmp_path):
    names = ["a b.YAML", "b.Yml", "c.JSON", "d.Template"]
    for name in names:
        (tmp_path / name).write_text('{"heat_template_version": "2013-05-23"}')
    outcome = convert_path(str(tmp_path), OPTIONS)
    assert [(file.name, file.status) for file in outcome.files] == [(name, "converted") for name in names]
