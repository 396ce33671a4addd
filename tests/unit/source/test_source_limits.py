from __future__ import annotations

import json

import pytest
from ansible_collections.anneal.heat.plugins.module_utils._errors import SourceError
from ansible_collections.anneal.heat.plugins.module_utils._source.document import parse_document, read_document
from ansible_collections.anneal.heat.plugins.module_utils._source.edit.splice import splice
from ansible_collections.anneal.heat.plugins.module_utils._source.read import limits, loader
from ansible_collections.anneal.heat.plugins.module_utils._source.read.limits import MAX_BYTES, MAX_DEPTH, MAX_NODES
from ansible_collections.anneal.heat.plugins.module_utils._source.write.emit import emit


def nested(levels, leaf="x"):
    for level in range(levels):
        leaf = [leaf] if level % 2 and level < levels - 1 else {"k": leaf}
    return leaf


FORMS = {
    "json": lambda levels: json.dumps(nested(levels)),
    "flow": lambda levels: json.dumps(nested(levels)).replace('"', ""),
    "block lists": lambda levels: "k:\n" + "- " * (levels - 1) + "x\n",
    "block maps": lambda levels: "".join(" " * level + "k:\n" for level in range(levels)),
    "aliases": lambda levels: "a1: &a1 x\n" + "".join(f"a{n}: &a{n} [*a{n - 1}]\n" for n in range(2, levels + 1)),
}


def with_new_leaves(value):
    if isinstance(value, dict):
        return dict(zip(value, map(with_new_leaves, value.values()), strict=True))
    return list(map(with_new_leaves, value)) if isinstance(value, list) else "new"


@pytest.mark.parametrize("form", FORMS)
def test_the_deepest_file_can_be_read_spliced_and_emitted(form):
    document = parse_document(FORMS[form](MAX_DEPTH), "t")
    data = with_new_leaves(document.data)
    assert parse_document(splice(document, data), "t").data == data
    assert parse_document(emit(data, document.comments()), "t").data == data


@pytest.mark.parametrize("form", FORMS)
def test_one_level_more_is_refused(form):
    with pytest.raises(SourceError, match="limit of 200 levels"):
        parse_document(FORMS[form](MAX_DEPTH + 1), "t")


@pytest.mark.parametrize("start", ["a: ", '{"a": '])
def test_a_depth_that_would_crash_a_recursive_parser_is_refused(start):
    with pytest.raises(SourceError, match=r"^t:1: .*limit of 200 levels"):
        parse_document(start + "[" * 100_000 + "]" * 100_000, "t")


def test_a_result_that_is_too_deep_is_refused():
    with pytest.raises(SourceError, match="limit of 200 levels"):
        splice(parse_document("a:\n  b: 1\n", "t"), {"a": {"b": nested(MAX_DEPTH - 1)}})
    with pytest.raises(SourceError, match="limit of 200 levels"):
        emit(nested(5000))


def test_the_size_of_a_file(tmp_path):
    path = tmp_path / "large.yaml"
    path.write_bytes(b"a: 1\n#".ljust(MAX_BYTES, b"x"))
    assert read_document(path).data == {"a": 1}
    path.write_bytes(b"a: 1\n#".ljust(MAX_BYTES + 1, b"x"))
    with pytest.raises(SourceError, match="limit of 16 MiB"):
        read_document(path)


def test_text_is_measured_in_bytes():
    with pytest.raises(SourceError, match="limit of 16 MiB"):
        parse_document("a: " + "\u00e9" * (MAX_BYTES // 2), "t")


@pytest.mark.parametrize(
    "make",
    [
        lambda: '{"a": [' + "1," * MAX_NODES + "1]}",
        lambda: "a0: &a0 [x]\n" + "".join(f"a{n}: &a{n} [*a{n - 1}, *a{n - 1}]\n" for n in range(1, 60)),
        lambda: "a: &a {" + ",".join(f"k{n}" for n in range(5000)) + "}\nb:\n" + "- <<: *a\n" * 5000,
    ],
    ids=["json", "aliases", "merges"],
)
def test_too_many_nodes(make):
    with pytest.raises(SourceError, match="limit of 2,000,000 nodes"):
        parse_document(make(), "t")


@pytest.mark.parametrize("text", ["a: [x, {}, [y]]\n", '{"a": ["[,\\"", { }, [1]]}', "a: [&x y, {}, [*x]]\n"])
def test_every_way_of_counting_agrees(monkeypatch, text):
    """Four collections and three scalars."""

    def parse_with_limit(limit):
        for module in (limits, loader):
            monkeypatch.setattr(module, "MAX_NODES", limit)
        return parse_document(text, "t")

    assert list(parse_with_limit(11).data) == ["a"]
    with pytest.raises(SourceError, match="nodes"):
        parse_with_limit(10)


def test_a_result_with_too_many_nodes_is_refused():
    value = ["x"]
    for _level in range(40):
        value = [value, value]
    with pytest.raises(SourceError, match="nodes"):
        splice(parse_document("a: 1\n", "t"), {"a": value})
    with pytest.raises(SourceError, match="nodes"):
        emit({"a": value})


def test_text_counts_wherever_an_alias_repeats_it():
    def repeated(times):
        return f"a: &a {'x' * 2**20}\nb: [{'*a, ' * times}]\n"

    assert len(parse_document(repeated(30), "t").data["b"]) == 30
    with pytest.raises(SourceError, match="32 MiB of text"):
        parse_document(repeated(31), "t")


@pytest.mark.parametrize("text", ["a: 1\n", '{"a": 1}'])
def test_a_result_that_could_not_be_read_again_is_refused(text):
    data = {"a": "x" * MAX_BYTES}
    with pytest.raises(SourceError, match="result would be larger than the limit of 16 MiB"):
        splice(parse_document(text, "t"), data)
    with pytest.raises(SourceError, match="result would be larger than the limit of 16 MiB"):
        emit(data)
