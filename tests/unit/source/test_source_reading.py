from __future__ import annotations

import json

import pytest
from ansible_collections.anneal.heat.plugins.module_utils._errors import MissingLibraryError, SourceError
from ansible_collections.anneal.heat.plugins.module_utils._source.document import parse_document, read_document
from ansible_collections.anneal.heat.plugins.module_utils._source.read import libyaml

MEANINGS = [
    *(("yes", True), ("Off", False), ("oN", "oN"), ("y", "y"), ("~", None), ("", None), ("'yes'", "yes")),
    *(("0755", 493), ("089", "089"), ("1:30", 90), ("1_000", 1000), ("0x1F", 31), ("0o17", "0o17"), ("-0", 0)),
    *(("1e3", "1e3"), ("1.0e+3", 1000.0), (".5", 0.5), ("-.inf", float("-inf")), ("\u0661\u0662", "\u0661\u0662")),
    *(("2015-04-30", "2015-04-30"), ("2015-04-30 10:00:00", "2015-04-30 10:00:00"), ("10.0.0.1", "10.0.0.1")),
    *(("!!str 1", "1"), ("!!float '1'", 1.0), ("!!map {a: 1}", {"a": 1}), ("{=: 1}", {"=": 1})),
    ("{z: 0, <<: [{a: 1, c: 1}, {b: 2, c: 2}], b: 3}", {"b": 3, "c": 1, "a": 1, "z": 0}),
    ("{'<<': 1}", {"<<": 1}),
    ("{a: 1, b: 2, a: 3}", {"a": 3, "b": 2}),
]

MISTAKES = {
    "legacy code page": ("a: 1\nb: caf\u00e9\n".encode("cp1252"), 2, "0xE9 is not valid UTF-8.*legacy code page"),
    "cut UTF-16": ("a: 1\nb: 2".encode("utf-16")[:-1], 2, "not valid UTF-16"),
    "half a surrogate pair": ("a: 1\nb: \udce9\n", 2, "not valid UTF-8"),
    "control character": ("a: \u00e9\nb: \x1b[0m\n", 2, "U\\+001B"),
    "joined files": ("# header\n\ufeffa: 1\nb: 2\n", 2, "byte-order mark"),
    "tab as indentation": ("a:\n\tb: 1\n", 2, "tab here. Indent with spaces"),
    "tab after a value": ("a:\n  b: 1\n\tc: 2\n", 3, "tab here"),
    "several documents": ("a: 1\n---\nb: 2\n", 2, "second document"),
    "empty": ("", 1, "empty"),
    "only comments": ("# one\n---\n", 1, "only comments"),
    "a list": ("# play\n- hosts: all\n", 2, "holds a list"),
    "prose": ("Hello\n", 1, "single value"),
    "Jinja statement": ("a: 1\n{% for role in roles %}\nb: 2\n", 2, "Jinja"),
    "Jinja value": ("a: 1\nb: {{ name }}\n", 2, "Jinja"),
    "Jinja key": ("a:\n  {{ name }}Port:\n    b: 1\n", 2, "Jinja"),
    "Markdown fence": ("```yaml\na: 1\n```\n", 1, "Markdown"),
    "no-break space after a key": ("a:\u00a01\n\nb: 2\n", 1, "no-break space"),
    "no-break space as indentation": ("a:\n  b: 1\n \u00a0c: 2\n  d: 3\n", 3, "no-break space"),
    "no-break space in text": ("a: one\u00a0two\nb: c: d\n", 2, "not valid YAML"),
    "comment in JSON": ('{\n  // why\n  "a": 1\n}\n', 2, "JSON does not allow comments"),
    "mark that would join a scalar": ("a: [x\n\ufeff# why\n]\n", 2, "byte-order mark"),
    "comment above JSON": ('// why\n{\n  "a": 1\n}\n', 1, "JSON does not allow comments"),
    "comment that YAML takes for a key": ('{"a": 1,\n /* why */ "b": 2}', 2, "JSON does not allow comments"),
    "Jinja in JSON": ('{"a": 1,\n "b": {{ names | to_json }}}', 2, "Jinja"),
    "encrypted": ("$ANSIBLE_VAULT;1.1;AES256\n6162\n", 1, "Ansible Vault"),
    "not Jinja": ("a: '{{ name }}' x\n", 1, "not valid YAML"),
    "merge conflict": ("a: 1\n<<<<<<< HEAD\nb: 1\n=======\nb: 2\n>>>>>>> main\n", 2, "merge conflict"),
    "open quote": ("a: 1\nb: 'x\nc: 2\n", 2, "Close the quote"),
    "open bracket": ("a: [x\nb: 1\n", 2, "starts on line 1. Add the comma or the closing bracket"),
    "colon in text": ("a: 1\r\nb: note: this\r\n", 2, "in quotes"),
    "missing colon": ("a: 1\nb\nc: 2\n", 2, "colon and a space"),
    "broken JSON": ('{\n "a": 1\n "b": 2\n}', 3, "not valid JSON: Expecting ',' delimiter at column 2"),
    "unknown alias": ("a: 1\nb: *.txt\n", 2, "not valid YAML"),
    "alias before its anchor": ("a: *x\nb: &x 1\n", 1, "no anchor above it"),
    "alias cycle": ("a: &x\n  b: *x\n", 2, "inside its own anchor"),
    "anchor set twice": ("a: &x 1\nb: &x 2\n", 2, "set twice"),
    "list as a key": ("a: 1\n[b]: 2\n", 2, "used as a key"),
    "alias of a list as a key": ("a: &x [1]\n*x : 2\n", 2, "used as a key"),
    "merge of text": ("a:\n  <<: x\n", 2, "takes a map"),
    "two merges": ("a:\n  <<: {b: 1}\n  <<: {c: 1}\n", 3, "second <<"),
    "bare equals": ("a: =\n", 1, "bare ="),
    "binary": ("a: !!binary aGk=\n", 1, "!!binary"),
    "set": ("a: !!set {b}\n", 1, "!!set"),
    "Python object": ("a: !!python/object/apply:os.getcwd []\n", 1, "!!python/object"),
    "false number": ("a: 0x_\n", 1, "it is not one"),
    "endless number": ("a: " + "1" * 5000, 1, "longer than the limit"),
}


@pytest.mark.parametrize(("source", "value"), MEANINGS)
def test_values_mean_what_they_mean_to_heat(source, value):
    assert repr(parse_document(f"key: {source}\n", "t").data) == repr({"key": value})


def test_json_is_tried_first():
    document = parse_document('{"a": 1e3, "b": "\\ud83d\\udd25"}', "t")
    assert (document.is_json, document.data) == (True, {"a": 1000.0, "b": "\U0001f525"})


def test_what_is_nearly_json_is_yaml():
    document = parse_document('{"a": 1e3, "b": 2,}', "t")
    assert (document.is_json, document.data) == (False, {"a": "1e3", "b": 2})


@pytest.mark.parametrize("name", MISTAKES)
def test_a_mistake_gets_its_cause_and_its_line(name):
    source, line, cause = MISTAKES[name]
    with pytest.raises(SourceError, match=f"^web.yaml:{line}: .*{cause}"):
        parse_document(source, "web.yaml")


@pytest.mark.parametrize("codec", ["utf-8", "utf-16-le", "utf-16-be", "utf-32-le", "utf-32-be"])
@pytest.mark.parametrize("mark", ["", "\ufeff"])
def test_text_is_encoded_as_it_came(codec, mark):
    document = parse_document(f"{mark}name: \u706b\U0001f525\r\n".encode(codec), "t")
    assert document.data == {"name": "\u706b\U0001f525"}
    assert document.encode("b: \u00e9\r\n") == f"{mark}b: \u00e9\r\n".encode(codec)


def test_an_environment_may_be_empty():
    assert parse_document("# nothing yet\n", "t", may_be_empty=True).data == {}


@pytest.mark.parametrize(("name", "cause"), [("missing.yaml", "No such file"), ("", "Is a directory")])
def test_a_file_that_cannot_be_read(tmp_path, name, cause):
    with pytest.raises(SourceError, match=cause):
        read_document(tmp_path / name)


def test_a_missing_library_is_named(monkeypatch):
    monkeypatch.setattr(libyaml, "HAS_LIBYAML", False)
    with pytest.raises(MissingLibraryError, match="PyYAML"):
        parse_document("a: 1\n", "t")


@pytest.mark.parametrize("newline", ["\n", "\r\n", "\r"])
def test_lines_of_paths(newline):
    text = "a: &x\n  b:\n  - \U0001f525\n  - c: 1\nd:\n  <<: *x\n  e: 2\n".replace("\n", newline)
    paths = [(), ("a", "b"), ("a", "b", 1, "c"), ("a", "b", 7), ("a", "b", 0, "x"), ("d", "b"), ("d", "e"), ("d", "x")]
    assert list(map(parse_document(text, "t").line_of, paths)) == [1, 2, 4, 2, 3, 2, 7, 5]


def test_lines_of_paths_in_json():
    document = parse_document(json.dumps({'a"[': ["]", {"b": 1}], "c": {}}, indent=1), "t")
    assert list(map(document.line_of, [('a"[', 0), ('a"[', 1, "b"), ("c", "x"), ("x",)])) == [3, 5, 8, 1]


@pytest.mark.parametrize("text", ["a: {Ref: 1,\n  Ref: 2}\n", '{"a": {"Ref": 1,\n "Ref": 2}, "b": 1}'])
def test_duplicates_and_single_keys(text):
    document = parse_document(text, "t")
    assert document.duplicates == [("Ref", 2)]
    assert "Ref" in document.single_keys
    assert "b" not in document.single_keys


def test_overriding_a_merged_key_is_no_duplicate():
    assert parse_document("a: &x {k: 1}\nb: {<<: *x, k: 2}\n", "t").duplicates == []


def test_short_tags_read_as_calls():
    document = parse_document("a: !If\n- !Condition c\n- !Ref 10\n- !GetAZs\n", "t")
    assert document.data == {"a": {"Fn::If": [{"Condition": "c"}, {"Ref": "10"}, {"Fn::GetAZs": ""}]}}
    assert document.short_tags == [("!If", 1), ("!Condition", 2), ("!Ref", 3), ("!GetAZs", 4)]


def test_comments_belong_to_paths():
    text = (
        "# top\na: # of a\n  # of b\n  b: '# text' # also b\n  c: | # of c\n    # text\n  d: [x#text, # of d\n    y]\n"
    )
    assert parse_document(text, "t").comments() == {
        (): ["# top"],
        ("a",): ["# of a"],
        ("a", "b"): ["# of b", "# also b"],
        ("a", "c"): ["# of c"],
        ("a", "d"): ["# of d"],
    }
