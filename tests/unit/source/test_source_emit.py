from __future__ import annotations

import datetime

import pytest
import yaml
from ansible_collections.anneal.heat.plugins.module_utils._errors import SourceError
from ansible_collections.anneal.heat.plugins.module_utils._language.calls import Data
from ansible_collections.anneal.heat.plugins.module_utils._source.document import parse_document
from ansible_collections.anneal.heat.plugins.module_utils._source.write import emit as emit_module
from ansible_collections.anneal.heat.plugins.module_utils._source.write.emit import emit
from ansible_collections.anneal.heat.tests.unit.source.random_edits import SCALARS
from hypothesis import given, settings
from hypothesis import strategies as st

TEMPLATE = """\
# Made for the shop.

heat_template_version: 2018-08-31

resources:
  # The only server.
  web:
    properties:
      # Inside a call.
      image: {get_attr: [images, ids, 0]}
      networks:
        # The first.
        - network: private
          tags: []
      user_data: |
        #!/bin/sh
        echo {{ name }}
      metadata:
        built: '2018-08-31'
        inner:
          get_param: is data

# Of something that is gone.
outputs:
  joined:
    list_join:
      - ''
      - - |-
          one
          two
        - {get_param: 'OS::stack_name'}
"""


def test_layout():
    data = yaml.safe_load(TEMPLATE) | {"heat_template_version": "2018-08-31"}
    properties = ("resources", "web", "properties")
    data["resources"]["web"]["properties"]["metadata"]["inner"] = Data(get_param="is data")
    comments = {
        (): ["# Made for the shop."],
        ("resources", "web"): ["# The only server."],
        (*properties, "image", "get_attr", 1): ["# Inside a call."],
        (*properties, "networks", 0, "network"): ["# The first."],
        ("outputs", "gone", 3): ["# Of something that is gone."],
    }
    assert emit(data, comments) == TEMPLATE


def test_a_comment_cannot_break_out():
    assert emit({"a": 1}, {("a",): ["# x\nb: 2\u2028c: \x00"]}) == "# x\n# b: 2\n# c: \ufffd\na: 1\n"


def reads_back(value):
    data = {"block": value, "list": [value], "call": {"get_param": [value, {value: 1}]}, "key": {value: 1}}
    return repr(yaml.safe_load(emit(data))) == repr(data)


@pytest.mark.parametrize("value", [*SCALARS, 1e-7, -0.0, float("nan"), float("inf"), 10**30, "k" * 1100, "\ufeff"])
def test_scalars_keep_their_meaning(value):
    assert reads_back(value)


@settings(derandomize=True, max_examples=300, deadline=None, database=None)
@given(st.text(" \n\t\r:#-?,[{'\"\\|>&*!%.01ex_~=<\x85\xa0\u2028\U0001f525", max_size=7) | st.text() | st.floats())
def test_any_scalar_keeps_its_meaning(value):
    assert reads_back(value)


@pytest.mark.parametrize(("value", "cause"), [("\ud800", "U\\+D800"), (datetime.date(2020, 1, 1), "type date")])
def test_what_yaml_cannot_hold_is_refused(value, cause):
    with pytest.raises(SourceError, match=f"^web.yaml: .*{cause}"):
        emit({"a": value}, name="web.yaml")


def test_text_that_does_not_read_back_is_refused(monkeypatch):
    monkeypatch.setattr(emit_module.Writer, "entry", lambda *arguments: "a: 1.0")
    with pytest.raises(SourceError, match="does not read back"):
        emit({"a": 1})


def test_a_first_key_that_starts_like_a_comment_in_json_reads_back():
    assert parse_document(emit({"//": {}}), "t").data == {"//": {}}
