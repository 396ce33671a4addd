"""From files to a bundle, and whether two bundles differ."""

from __future__ import annotations

import json

import pytest
from ansible_collections.anneal.heat.plugins.module_utils._cloud.content.bundle import Bundle
from ansible_collections.anneal.heat.plugins.module_utils._cloud.content.comparison import Differs, compare
from ansible_collections.anneal.heat.plugins.module_utils._cloud.content.preparation import Sources
from ansible_collections.anneal.heat.plugins.module_utils._cloud.content.restricted_actions import Guard, guarded
from ansible_collections.anneal.heat.plugins.module_utils._cloud.options import StackOptions
from ansible_collections.anneal.heat.plugins.module_utils._errors import SourceError, UsageError
from ansible_collections.anneal.heat.plugins.module_utils._stack.merging import merge_environments
from ansible_collections.anneal.heat.plugins.module_utils._stack.templates import location_of

HEAD = "heat_template_version: 2018-08-31\n"


def collect(folder, files, **options):
    for name, content in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(content if isinstance(content, bytes) else content.encode())
    environment = [str(folder / name) for name in files if name.startswith("env")]
    return Sources(StackOptions("s", template=str(folder / "top.yaml"), environment=environment, **options)).bundle


def test_a_bundle_is_the_same_from_any_folder(tmp_path):
    child = HEAD + "outputs: {o: {value: {get_file: data}}}"
    top = HEAD + "resources: {a: {type: a/child.yml}, b: {type: b/child.yml}}"
    files = {"top.yaml": top, "a/child.yml": child, "b/child.yml": child, "a/data": "A\r\n", "b/data": "B"}
    here, there = (collect(tmp_path / name, files) for name in ("here", "else/where"))
    assert here == there
    read = {name: here.files[nested["outputs"]["o"]["value"]["get_file"]] for name, nested in here.nested.items()}
    assert read == {"a/child.yml.yaml": "A\r\n", "b/child.yml.yaml": "B"}


@pytest.mark.parametrize(
    ("files", "message"),
    [
        ({"top.yaml": HEAD + "resources:\n  - a\n"}, r'top.yaml:2: "resources" must be a map'),
        ({"top.yaml": HEAD + "resources:\n  a: {type: gone.yaml}"}, r"top.yaml:3: .*gone.yaml: Cannot read"),
        ({"top.yaml": HEAD + "outputs: {o: {value: {get_file: b}}}", "b": b"\xff"}, r"top.yaml:2: .*only UTF-8"),
        ({"top.yaml": HEAD, "env.yaml": "event_sinks: x"}, r'env.yaml:1: "event_sinks" must be a list'),
    ],
)
def test_bad_files_are_named_with_their_line(tmp_path, files, message):
    with pytest.raises(SourceError, match=message):
        collect(tmp_path, files)


def test_a_template_from_a_url_reads_no_local_file():
    assert location_of("/etc/motd", "https://example.org/a/top.yaml") == "https://example.org/etc/motd"
    with pytest.raises(SourceError, match="may not read local files"):
        location_of("file:///etc/motd", "https://example.org/top.yaml")


def merged(strategy, kind, *values):
    environments = [{"parameters": {"p": value}} for value in values]
    environments[0]["parameter_merge_strategies"] = {"p": strategy}
    return merge_environments([("env.yaml", each) for each in environments], {}, {"p": {"type": kind}})["parameters"][
        "p"
    ]


@pytest.mark.parametrize(
    ("strategy", "kind", "values", "expected"),
    [
        ("overwrite", "json", ({"a": 1}, {"b": 2}), {"b": 2}),
        ("overwrite", "string", ("a", None), "a"),
        ("merge", "json", ({"a": {"x": 1}, "b": 1}, '{"a": {"y": 2}}'), {"a": {"y": 2}, "b": 1}),
        ("deep_merge", "json", ({"a": {"x": [1]}}, {"a": {"x": [2]}}), {"a": {"x": [1, 2]}}),
        ("merge", "comma_delimited_list", ("a,b", ["c"]), ["a", "b", "c"]),
    ],
)
def test_merge_strategies(strategy, kind, values, expected):
    assert merged(strategy, kind, *values) == expected


@pytest.mark.parametrize(
    "arguments",
    [("merge", "boolean", True, False), ("deep_merge", "json", {"a": "text"}, {"a": {"b": 1}}), ("mix", "json", {})],
)
def test_what_cannot_be_merged_is_refused(arguments):
    with pytest.raises(SourceError, match=r"^env\.yaml"):
        merged(*arguments)


def given(kind, value):
    template = {"heat_template_version": "2018-08-31", "parameters": {"p": {"type": kind}}}
    return Bundle(template, {}, {"parameters": {"p": value}})


@pytest.mark.parametrize(
    ("kind", "old", "new", "expected"),
    [
        ("number", "3", 3, Differs.NO),
        ("boolean", "yes", True, Differs.NO),
        ("comma_delimited_list", "a,b", ["a", "b"], Differs.NO),
        ("json", json.dumps({"a": 1, "b": 2}), {"b": 2, "a": 1}, Differs.NO),
        ("json", {"a": 1}, {"a": True}, Differs.CERTAINLY),
        ("string", "03", 3, Differs.CERTAINLY),
        ("string", "******", "word", Differs.POSSIBLY),
    ],
)
def test_parameters_are_compared_by_type(kind, old, new, expected):
    assert compare(given(kind, old), given(kind, new), given(kind, new)) is expected


def test_guards_are_no_difference():
    wanted = given("string", "a")
    assert compare(guarded(wanted, [Guard(("web", "0"))]), wanted, wanted) is Differs.NO


@pytest.mark.parametrize(("seconds", "minutes"), [(1, 1), (60, 1), (61, 2)])
def test_the_timeout_is_rounded_up(seconds, minutes):
    assert StackOptions("s", timeout=seconds).settings(None)["timeout_mins"] == minutes


@pytest.mark.parametrize(
    ("params", "message"),
    [
        ({"name": ""}, "name is empty"),
        ({"timeout": 0}, "above 0"),
        ({"template": None}, "Give a template"),
        ({"parameters": {"p": 1}, "secret_parameters": {"p": 2}}, "Give it once"),
    ],
)
def test_wrong_options(params, message):
    with pytest.raises(UsageError, match=message):
        StackOptions.of({"name": "s", "template": "t.yaml"} | params).validate()


def test_duplicate_keys_are_warned_of_without_a_conversion(tmp_path):
    (tmp_path / "top.yaml").write_text(HEAD + "description: a\ndescription: b\n")
    (tmp_path / "env.yaml").write_text("parameters: {a: 1, a: 2}\n")
    warnings = Sources(StackOptions("s", template="top.yaml", environment=["env.yaml"])).warnings
    assert [warning.split(" is given twice")[0] for warning in warnings] == [
        'top.yaml:3: "description"',
        'env.yaml:1: "a"',
    ]
