from __future__ import annotations

import datetime

import pytest
from ansible.errors import AnsibleFilterError
from ansible_collections.anneal.heat.plugins.filter.convert import convert
from ansible_collections.anneal.heat.plugins.filter.from_heat import from_heat
from ansible_collections.anneal.heat.plugins.filter.get_attr import get_attr
from ansible_collections.anneal.heat.plugins.filter.tags_to_hints import tags_to_hints
from ansible_collections.anneal.heat.plugins.filter.tags_to_metadata import tags_to_metadata
from ansible_collections.anneal.heat.tests.unit.convert.output.samples import AFTER, BEFORE, REFUSED, TARGET

SERVER = {"networks": {"private": ["10.0.0.5"], "storage": []}, "password": "hunter2", "fault": None}


def test_a_path_is_several_arguments_or_one_list():
    path = ["networks", "private", 0]
    assert get_attr(SERVER, *path) == get_attr(SERVER, path) == get_attr(SERVER, path=path) == "10.0.0.5"
    assert get_attr(SERVER) is SERVER


def test_default_replaces_a_miss_but_not_a_null():
    assert get_attr(SERVER, "nothing") is None
    assert get_attr(SERVER, "nothing", default=0) == get_attr(SERVER, "nothing", default=0, strict=True) == 0
    assert get_attr(SERVER, "fault", default=0) is get_attr(SERVER, "fault", strict=True) is None


@pytest.mark.parametrize(
    ("path", "message"),
    [
        (["networks", "public"], 'get_attr: Step 2 of ["networks", "public"], "public", finds nothing'),
        (["nets"], 'The keys there are "networks", "password", "fault".'),
        (["networks", "private", "0"], "takes a number from 0 to 0"),
        (["networks", "storage", 0], "The list there is empty"),
        (["fault", "code"], "is null"),
        (["password", "length"], "neither a map nor a list"),
    ],
)
def test_strict_names_the_step_and_the_keys_but_no_value(path, message):
    with pytest.raises(AnsibleFilterError) as raised:
        get_attr(SERVER, path, strict=True)
    assert message in str(raised.value)
    assert "hunter2" not in str(raised.value)


def test_tags():
    tags = [{"Key": "a", "Value": 1}, {"Key": "a", "Value": datetime.date(2024, 5, 1)}]
    assert tags_to_metadata(tags) == {"a": "2024-05-01"}
    assert tags_to_hints(tags) == {"a": ["1", "2024-05-01"]}


def test_from_heat_reads_dates_as_text_and_short_tags_as_calls():
    assert from_heat("version: 2013-05-23\nvalue: !Ref Name") == {"version": "2013-05-23", "value": {"Ref": "Name"}}


def test_from_heat_reads_utf_16_as_a_lookup_passes_it_on():
    assert from_heat("name: caf\xe9\n".encode("utf-16").decode("utf-8", "surrogateescape")) == {"name": "caf\xe9"}


def test_convert_takes_options_as_the_module_does():
    assert convert(BEFORE, version=datetime.date(2013, 5, 23), assume="paths_exist", bind=None) == AFTER
    assert convert(BEFORE, release=2014.1) == AFTER


@pytest.mark.parametrize(
    ("call", "message"),
    [
        (lambda: tags_to_metadata({"a": "b"}), "tags_to_metadata: Tags must be a list"),
        (lambda: tags_to_hints([{"Key": "a"}]), "tags_to_hints: Tag 0"),
        (lambda: from_heat("a: b\n\tc: d"), "from_heat: <content>:2: "),
        (lambda: from_heat(None), "is null"),
        (lambda: from_heat(5), "text or a map"),
        (lambda: convert(BEFORE, version=""), "the argument version is empty"),
        (lambda: convert(REFUSED, version=TARGET), "convert: <content>:6: "),
        (lambda: convert(BEFORE, dest="out/"), "dest"),
        (lambda: convert(BEFORE, relase="zed"), 'no argument "relase". Did you mean "release"'),
        (lambda: convert(BEFORE, version="never"), "is not a HOT version"),
        (lambda: convert(BEFORE, version="epoxy"), "Give it with the argument release"),
    ],
)
def test_bad_input_is_explained(call, message):
    with pytest.raises(AnsibleFilterError, match=message):
        call()
