"""The splicer, as text before and text after. The new data is what the text after holds."""

from __future__ import annotations

import pytest
from ansible_collections.anneal.heat.plugins.module_utils._errors import SourceError
from ansible_collections.anneal.heat.plugins.module_utils._source.document import parse_document
from ansible_collections.anneal.heat.plugins.module_utils._source.edit import splice as splice_module
from ansible_collections.anneal.heat.plugins.module_utils._source.edit.splice import splice

EDITS = {
    "plain version": ("version: 2014-10-16  # why\nb: 1\n", "version: 2013-05-23  # why\nb: 1\n"),
    "named version": ("version: newton\n", "version: 2013-05-23\n"),
    "single quotes": ("version: '2014-10-16'\n", "version: 'rocky'\n"),
    "double quotes": ('version: "2014-10-16"\n', 'version: "rocky"\n'),
    "text that needs quotes": ("a: x\nb: x\nc: x\n", "a: 'no'\nb: '010'\nc: '1e3'\n"),
    "types count": ("a: [1, 1, 1.0, 0.0]\n", "a: [1.0, true, 1, -0.0]\n"),
    "order counts": ("m:\n  a: 0755\n  b: 1\n  c: 2\n", "m:\n  b: 1\n  c: 2\n  a: 0755\n"),
    "empty value": ("a:\nb: 1\n", "a: x\nb: 1\n"),
    "block key": ("a:\n  list_join: # why\n   - ''\n   - [ x ]\n", "a:\n  Fn::Join: # why\n   - ''\n   - [ x ]\n"),
    "flow key down": ("a: {list_join: [ '', [x] ]}\n", "a: {\"Fn::Join\": [ '', [x] ]}\n"),
    "flow key up": ("a: {\"Fn::Join\": [ '', [x] ]}\n", "a: {list_join: [ '', [x] ]}\n"),
    "quotes by choice": ("a: {'Ref': x}\n", "a: {'get_param': x}\n"),
    "value that touches its colon": ('a: {"Fn::Join":[x]}\n', 'a: {"list_join":[x]}\n'),
    "pair without braces": ("a: [ip, Ref: x]\n", "a: [ip, get_param: x]\n"),
    "nested renames": ("a:\n  Fn::Join:\n  - ''\n  - - Ref: x\n", "a:\n  list_join:\n  - ''\n  - - get_param: x\n"),
    "short call inline": ("a:\n  Fn::Select:\n  - 0\n  - get_attr: [r, ips]\n", "a: {get_attr: [r, ips, 0]}\n"),
    "flow stays flow": ("a: {x: 1}\n", "a: {y: [{z: [2]}], w: 3}\n"),
    "flow items": ("a: [ x, y, z ]\nb: [x,y]\n", "a: [ y, z, w ]\nb: [w,x,y]\n"),
    "flow on several lines": ("a: [\n    x,\n    y\n  ]\n", "a: [\n    x,\n    y,\n    z\n  ]\n"),
    "block items": ("a:\n- x\n- y\n- z\n", "a:\n- w\n- x\n- z\n"),
    "first entry of an item goes": ("a:\n- x: 1\n  y: 2\n", "a:\n- y: 2\n"),
    "first entry of an item arrives": ("a:\n- y: 2\n", "a:\n- x: 1\n  y: 2\n"),
    "section goes with its blank line": ("a: 1\n\nb:\n  c: 2\n\nd: 3\n", "a: 1\n\nd: 3\n"),
    "entry arrives above the next one's comment": ("a: 1\n# of c\nc: 3\n", "a: 1\nb: 2\n# of c\nc: 3\n"),
    "the file's indentation": (
        "a:\n    b:\n    - x\nc: 1\n",
        "a:\n    b:\n    - x\nc:\n    d:\n        e:\n        - y\n",
    ),
    "text with lines": ("a: x\nb: 1\n", "a: |\n  one\n  two\nb: 1\n"),
    "CRLF": ("a: 1\r\nb: 2\r\n", "a:\r\n  c: |\r\n    x\r\n    y\r\nb: 2\r\n"),
    "no final newline": ("a: 1", "a: 1\nb: 2"),
    "document markers": ("%YAML 1.1\n---\na: 1\n...\n", "%YAML 1.1\n---\na: 1\nb: 2\n...\n"),
    "after emoji": ("a: \U0001f525\u00e9\nb: [\U0001f525, x]\n", "a: \U0001f525\u00e9\nb: [\U0001f525, y]\n"),
    "comments of replaced code": (
        "a:\n- b: # one\n    Fn::Select:\n    # two\n    - 0 # three\n    - x\n",
        "a:\n# one\n# two\n# three\n- b: {get_param: y}\n",
    ),
    "comment on the last line of replaced code": (
        "a:\n  if:\n  - prod\n  - big  # in prod\n  - small  # elsewhere\nb: 1\n",
        "# in prod\n# elsewhere\na: big\nb: 1\n",
    ),
    "comments of removed code": (
        "a: 1\nb: # one\n  c: 2 # two\n  # three\nd: 3\n",
        "a: 1\n# one\n# two\n# three\nd: 3\n",
    ),
    "comment in brackets": ("a: [x, # one\n  y]\n", "# one\na: [x]\n"),
    "comment is not taken into a block scalar": ("a: x # one\n  # two\n", "# one\n# two\na: |\n  y\n  z\n"),
    "anchor changes with its aliases": ("a: &x {Ref: p}\nb: *x\n", "a: &x {get_param: p}\nb: *x\n"),
    "replaced value keeps its anchor": ("a: &x [p]\nb: *x\n", "a: &x {get_param: p}\nb: *x\n"),
    "alias changes alone": ("a: &x {Ref: p}\nb: [*x, *x]\n", "a: &x {Ref: p}\nb: [{get_param: p}, *x]\n"),
    "anchor changes alone": ("a: &x {Ref: p}\nb: [*x]\n", "a: &x {get_param: p}\nb: [{Ref: p}]\n"),
    "anchor goes": ("a: &x [p]\nb: [*x]\n", "b: [[p]]\n"),
    "merge stays": ("a: &x {k: 1}\nb: {<<: *x, j: 2}\n", "a: &x {k: 3}\nb: {<<: *x, j: 4}\n"),
    "merge is overridden": ("a: &x {k: 1, j: 2}\nb:\n  <<: *x\n", "a: &x {k: 1, j: 2}\nb:\n  <<: *x\n  k: 3\n"),
    "merge is expanded": (
        "a: [&x {Ref: p}, {<<: *x, k: 1}, {<<: *x}]\n",
        "a: [&x {get_param: p}, {Ref: p, k: 1}, {<<: *x}]\n",
    ),
    "override follows its key": (
        "a: &x {Ref: p}\nb: {<<: *x, Ref:  q}\n",
        "a: &x {get_param: p}\nb: {<<: *x, get_param:  q}\n",
    ),
    "explicit key": ("? a\n:   x\nb:  1\n", "? a\n:   y\nb:  1\nc: 2\n"),
    "merge that is written out": ("a:\n  <<: &x {k: {Ref: p}}\n  j: 1\n", "a:\n  <<: &x {k: {get_param: p}}\n  j: 1\n"),
    "duplicate stays hidden": ("a: 1\nb: 2\na: 3\n", "a: 1\nb: 2\na: 4\n"),
    "duplicate would come to light": ("a: {Ref: nope, Ref: s}\n", "a: {get_param: s}\n"),
    "compact JSON": ('{"a":{"Ref":"x"},"b":1e3}', '{"a":{"get_param":"x"},"b":1e3,"c":[1,{"d":null}]}'),
    "JSON with tabs": ('{\n\t"a": "\\"",\n\t"b": 2\n}\n', '{\n\t"a": "\\"",\n\t"c": {"get_param": "x"}\n}\n'),
}


@pytest.mark.parametrize("name", EDITS)
def test_makes_the_smallest_edit(name):
    before, after = EDITS[name]
    assert splice(parse_document(before, "before"), parse_document(after, "after").data) == after


@pytest.mark.parametrize("name", EDITS)
def test_equal_data_changes_nothing(name):
    text = EDITS[name][0]
    assert splice(parse_document(text, "one"), parse_document(text, "other").data) == text


def test_moved_text_keeps_its_style_and_comments():
    document = parse_document('a:\n  script: >\n    one\n    two\n  # why\n  mode: 0755\n  name: "x"\n', "t")
    assert splice(document, {"a": {"wrapped": [document.data["a"]]}}) == (
        'a:\n  wrapped:\n    - script: >\n        one\n        two\n      # why\n      mode: 0755\n      name: "x"\n'
    )


def test_unwrapped_text_moves_left():
    document = parse_document("a:\n  Fn::Base64:\n    text: >-\n       one\n       two\n", "t")
    assert splice(document, {"a": document.data["a"]["Fn::Base64"]["text"]}) == "a: >-\n  one\n  two\n"


def test_anchors_and_aliases_move_with_their_values():
    document = parse_document("a: {list_join: ['', [db, &h {get_attr: [r, a]}, *h]]}\nb: *h\n", "t")
    _before, first, second = document.data["a"]["list_join"][1]
    assert splice(document, {**document.data, "a": [first, second]}) == "a: [&h {get_attr: [r, a]}, *h]\nb: *h\n"


def test_an_object_used_twice_is_written_twice():
    shared = {"get_param": "p"}
    assert splice(parse_document("a: 1\n", "t"), {"a": shared, "b": shared}) == "a: {get_param: p}\nb: {get_param: p}\n"


def test_long_json_values_are_indented_like_the_file():
    document = parse_document('{\n\t"a": {\n\t\t"b": 1\n\t}\n}', "t")
    assert splice(document, {"a": {"b": ["x" * 80]}}) == '{\n\t"a": {\n\t\t"b": [\n\t\t\t"%s"\n\t\t]\n\t}\n}' % (
        "x" * 80
    )


def test_a_block_scalar_at_the_very_end_keeps_its_text():
    document = parse_document("a: |\n  x", "t")
    assert splice(document, {"a": "x", "b": 1}) == "a: x\nb: 1\n"


@pytest.mark.parametrize("line_break", ["\u2028", "\u2029"])
def test_a_block_scalar_is_not_written_before_a_break_that_it_would_take_in(line_break):
    document = parse_document(f"a: x{line_break}b: 1\n", "t")
    assert splice(document, {"a": "one\ntwo\n", "b": 1}) == f'a: "one\\ntwo\\n"{line_break}b: 1\n'


def test_a_byte_order_mark_after_indentation_is_part_of_its_key():
    document = parse_document("a: &x\n  b: 1\n  \ufeffc: 2\n", "t")
    assert splice(document, {"a": {"b": 1, "d": 3}}) == "a: &x\n  b: 1\n  d: 3\n"


def test_a_number_can_end_brackets_that_are_indented_with_tabs():
    document = parse_document('a: [\n\t"x",\n\t"y"\n\t]\n', "t")
    assert splice(document, {"a": ["x", 1]}) == 'a: [\n\t"x",\n\t1\n  ]\n'


def test_a_key_that_starts_with_a_colon_is_not_the_value_of_the_one_before():
    assert splice(parse_document("? a\n:b: 1\n", "t"), {"a": 2}) == "a: 2\n"


def test_a_byte_order_mark_below_a_header_stays():
    assert splice(parse_document("# licence\n\ufeff# own\na: 1\n", "t"), {"a": 2}) == "# licence\n\ufeff# own\na: 2\n"


def test_no_comma_is_written_after_a_question_mark_without_a_key():
    document = parse_document("a: [ ? ,]\n", "t")
    assert splice(document, {"a": [*document.data["a"], 1]}) == "a: [{null: null}, 1]\n"


def test_yaml_that_would_become_json_with_another_meaning_is_marked_as_yaml():
    document = parse_document('{"a": 1e3, b: 1}\n', "t")
    assert splice(document, {"a": "1e3"}) == '---\n{"a": 1e3}\n'


def test_an_empty_environment_keeps_its_comments():
    assert splice(parse_document("# why\n", "t", may_be_empty=True), {"a": 1}) == "# why\n\na: 1\n"


@pytest.mark.parametrize("text", ["a: 1\nb: 2\n", "a: &x 1\nb: *x\n", '{"a": 1, "b": 2}\n'])
@pytest.mark.parametrize("damage", [lambda text: text.replace("7", "8"), lambda text: text + "]\n"])
def test_text_that_does_not_read_back_is_refused(monkeypatch, text, damage):
    edited = splice_module.Editor.edited
    monkeypatch.setattr(splice_module.Editor, "edited", lambda *arguments: damage(edited(*arguments)))
    with pytest.raises(SourceError, match="does not read back"):
        splice(parse_document(text, "t"), {"a": 7, "b": 2})


def test_entries_that_would_leave_their_column_are_refused(monkeypatch):
    monkeypatch.setattr(splice_module.Editor, "edited", lambda *arguments: "b: 7\n")
    with pytest.raises(SourceError, match="does not read back"):
        splice(parse_document("a:\n  b: 1\n", "t"), {"a": {"b": 7}})


@pytest.mark.parametrize(
    ("text", "value", "expected"),
    [
        ("s: {k: !!str , a: b}\n", {"k": ""}, "s: {k: !!str }\n"),
        ("s: [!Ref, b]\n", [{"Ref": ""}], "s: [!Ref ]\n"),
        ("s: [k: !!str, b]\n", [{"k": ""}], "s: [k: !!str ]\n"),
        ("s: [hi!, b]\n", ["hi!"], "s: [hi!]\n"),
    ],
)
def test_a_tag_with_no_value_is_kept_from_the_closing_bracket(text, value, expected):
    assert splice(parse_document(text, "t"), {"s": value}) == expected


@pytest.mark.parametrize("word", ["---", "..."])
def test_a_line_that_moves_left_does_not_become_a_document_marker(word):
    document = parse_document(f"a:\n  b:\n    - - [\n {word}\n      ]\n    - c\n", "t")
    data = {"a": document.data["a"]["b"]}
    assert parse_document(splice(document, data), "t").data == data


@pytest.mark.parametrize("key", ["null", "1", "true"])
def test_a_key_without_quotes_is_kept_from_its_value(key):
    document = parse_document(f"a: &a {key}\nb: {{*a:x}}\n", "t")
    assert splice(document, {"b": document.data["b"]}) == f"b: {{{key}: x}}\n"
