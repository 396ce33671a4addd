"""The examples, saved in the ways that people save files, convert to the same meaning and keep their form."""

from __future__ import annotations

import json
import re
import shutil
from functools import cache
from pathlib import Path
from random import Random

import pytest
import yaml
from ansible_collections.anneal.heat.plugins.module_utils._convert.options import ASSUMPTIONS, Options
from ansible_collections.anneal.heat.plugins.module_utils._convert.pipeline import convert_path
from ansible_collections.anneal.heat.tests.fuzz.properties import load_as_heat_does
from ansible_collections.anneal.heat.tests.unit.source.random_styles import Printer

EXAMPLES = Path(__file__).resolve().parents[3] / "examples"
VERSION_KEY = r'(?m)^\s*"?(heat_template_version|AWSTemplateFormatVersion|tosca_definitions_version)"?:'
SOURCES = sorted(path.relative_to(EXAMPLES) for path in EXAMPLES.rglob("*") if path.suffix in (".yaml", ".json"))
TEMPLATES = [
    path
    for path in SOURCES
    if re.search(VERSION_KEY, text := (EXAMPLES / path).read_text("utf-8"))
    and re.search(r"(?i)resources|topology_template", text)
]
OPTIONS = Options(version="2018-08-31", assume=tuple(ASSUMPTIONS))


def as_yaml(text):
    return dumped(text) if text.startswith("{") else text


def dumped(text, **style):
    return yaml.safe_dump(load_as_heat_does(text), sort_keys=False, **style)


FORMS = {
    "byte-order mark": lambda text: text.encode("utf-8-sig"),
    "Notepad's UTF-16": lambda text: ("\ufeff" + text.replace("\n", "\r\n")).encode("utf-16-le"),
    "CRLF": lambda text: text.replace("\n", "\r\n").encode(),
    "no final newline": lambda text: dumped(text).rstrip("\n").encode(),
    "scripts and emoji": lambda text: f"# \u706b \u043e\u0433\u043e\u043d\u044c \U0001f525\n{as_yaml(text)}".encode(),
    "markers": lambda text: dumped(text, explicit_start=True, explicit_end=True).encode(),
    "wide indentation": lambda text: dumped(text, indent=7, width=40).encode(),
    "flow": lambda text: dumped(text, default_flow_style=True).encode(),
    "all quoted": lambda text: dumped(text, default_style='"').encode(),
    "compact JSON": lambda text: json.dumps(load_as_heat_does(text), separators=(",", ":")).encode(),
    "JSON with tabs": lambda text: json.dumps(load_as_heat_does(text), indent="\t").encode(),
    "anchors, merges and a mix": lambda text: Printer(Random(1)).document(load_as_heat_does(text)).encode(),
}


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
