"""What becomes of a template that moves between engines. tests/engines has the real engines confirm the rules."""

from __future__ import annotations

import json

import pytest
from ansible_collections.anneal.heat.tests.unit.convert.trees import Run, write

PARAMETERS = {"text": {"type": "string"}, "items": {"type": "comma_delimited_list"}, "map": {"type": "json"}}
TEXT, ITEMS = {"get_param": "text"}, {"get_param": "items"}
TWO_LISTS = {"repeat": {"for_each": {"<%host%>": ITEMS, "<%port%>": ["1", "2"]}, "template": "<%host%>:<%port%>"}}
NUMBERS = {"repeat": {"for_each": {"X": ["a"]}, "template": ["X", 22]}}
UNIQUE = {"list_concat_unique": [["b", "a"], ["b", "c"]]}


def replace(template, params):
    return {"str_replace": {"template": template, "params": params}}


CHAINED = replace("$url", {"$url": "http://$h", "$h": "example"})


def run(source, value, **options):
    template = {"heat_template_version": source, "parameters": PARAMETERS, "outputs": {"result": {"value": value}}}
    write("top.yaml", json.dumps(template))
    return Run(**options)


@pytest.mark.parametrize(
    ("version", "value", "options"),
    [
        ("2016-04-08", replace("ping __ping_flags__", {"ping": "curl", "__ping_flags__": "-k"}), {"release": "mitaka"}),
        ("2015-04-30", replace("$user $host", {"$user": TEXT, "$host": TEXT}), {"release": "kilo"}),
        ("2015-04-30", [CHAINED, NUMBERS, TWO_LISTS], {"release": "kilo", "source_release": "kilo"}),
        ("2017-09-01", [UNIQUE, TWO_LISTS], {"release": "train", "source_release": "queens"}),
        ("2017-09-01", [CHAINED, NUMBERS, UNIQUE, TWO_LISTS], {"release": "ussuri"}),
        # No template of this version can have run on kilo.
        ("2016-10-14", CHAINED, {"release": "2026.1", "source_release": "kilo"}),
    ],
)
def test_what_both_engines_read_alike_is_left_without_a_word(version, value, options):
    result = run(version, value, **options)
    assert (result.statuses, result.findings) == ({"top.yaml": "unchanged"}, [])


@pytest.mark.parametrize("target", [{"release": "2026.1"}, {"version": "wallaby"}, {}])
def test_an_upgrade_keeps_the_meaning_of_the_source(target):
    chained = run("2016-04-08", CHAINED, source_release="mitaka", **target).result()
    assert chained == replace(replace("$url", {"$url": "http://$h"}), {"$h": "example"})
    assert run("2017-09-01", UNIQUE, source_release="queens", **target).result() == ["a", "b", "c"]
    loop = run("2017-09-01", TWO_LISTS, source_release="queens", **target).result()
    assert list(loop["repeat"]["for_each"]) == ["<%port%>", "<%host%>"]


def test_an_upgrade_does_not_wake_values_that_were_null():
    assert "start to count" in run("2016-04-08", NUMBERS, source_release="mitaka").said("repeat-scalars").message


def test_folding_follows_the_source():
    assert run("2017-09-01", UNIQUE, source_release="queens", release="ocata").result() == ["a", "b", "c"]


def test_a_version_is_written_for_its_first_engine():
    assert run("2016-10-14", NUMBERS, version="2016-04-08").result() == [["a", 22]]
    assert run("2021-04-16", UNIQUE, version="rocky").result() == ["b", "a", "c"]


def test_what_the_first_engine_rejects_stops_only_a_release():
    computed = replace("a", {"get_param": "map"})
    assert run("2015-04-30", computed, release="kilo").said("replace-params").severity == "error"
    assert run("2015-04-30", computed, version="2015-04-30").said("replace-params").severity == "warning"


def test_a_key_inside_an_included_file_counts():
    write("script.sh", "echo $port")
    value = replace("$script $port", {"$script": {"get_file": "script.sh"}, "$port": 80})
    assert run("2016-04-08", value, release="mitaka").result()["str_replace"]["template"] == "<@$script@> <@$port@>"


def test_a_map_that_cannot_be_printed_is_blamed():
    value = {"list_join": ["", [{"group": {"get_param": "OS::stack_id"}}]]}
    message = run("2015-10-15", value, release="kilo").said("join-json").message
    assert "a map" in message
    assert "OS::stack_id" not in message


@pytest.mark.parametrize(("header", "is_chained"), [({"AWSTemplateFormatVersion": "2010-09-09"}, True), ({}, False)])
def test_cloudformation_has_the_meaning_of_the_source_only_if_heat_could_read_it(header, is_chained):
    value = {"Fn::Replace": [CHAINED["str_replace"]["params"], "$url"]}
    write("top.yaml", json.dumps({**header, "Resources": {}, "Outputs": {"result": {"Value": value}}}))
    assert (Run(source_release="mitaka").result() != CHAINED) is is_chained


def test_a_short_if_in_a_resource_needs_dalmatian():
    optional = ["a", {"if": [False, "b"]}]
    resources = {"r": {"type": "OS::Heat::Value", "properties": {"value": optional}}}
    outputs = {"result": {"value": optional}}
    write("top.yaml", json.dumps({"heat_template_version": "wallaby", "resources": resources, "outputs": outputs}))
    assert Run(release="dalmatian").statuses == {"top.yaml": "unchanged"}
    run = Run(release="caracal")
    assert run.data()["resources"]["r"]["properties"]["value"] == {"list_concat": [["a"], {"if": [False, ["b"], []]}]}
    assert run.result() == optional


def reading(schema, **options):
    template = {"parameters": {"p": schema}, "outputs": {"result": {"value": {"get_param": "p"}}}}
    write("top.yaml", json.dumps({"heat_template_version": "2014-10-16", **template}))
    return Run(**options)


@pytest.mark.parametrize("schema", [{"type": "comma_delimited_list", "default": "a"}, {"type": "json"}])
def test_a_parameter_that_juno_cannot_empty_is_refused(schema):
    assert "safe_values" in reading(schema, release="juno").said("empty-value").message
    assert reading(schema, release="kilo", source_release="juno").errors
    assert not reading(schema, release="juno", assume=["safe_values"]).errors
    assert reading(schema, version="2014-10-16").findings == []
    assert reading({**schema, "constraints": [{"length": {"min": 1}}]}, release="juno").findings == []
    assert reading({**schema, "default": []}, release="juno").findings == []


def test_a_bound_list_needs_no_assumption_on_juno():
    assert reading({"type": "comma_delimited_list"}, release="juno", bind={"p": ""}).result() == []


def test_a_mapping_of_cloudformation_cannot_be_empty():
    template = {
        "AWSTemplateFormatVersion": "2010-09-09",
        "Parameters": {"Env": {"Type": "String"}},
        "Mappings": {"Sizes": {"prod": {"Flavor": "large"}}},
        "Outputs": {"result": {"Value": {"Fn::FindInMap": ["Sizes", {"Ref": "Env"}, "Flavor"]}}},
    }
    write("top.yaml", json.dumps(template))
    assert {finding.severity for finding in Run(release="juno").findings} == {"info"}


def passing(schema, value, **options):
    version = {"heat_template_version": "2013-05-23"}
    write("child.yaml", json.dumps({**version, "parameters": {"p": schema}}))
    resources = {"child": {"type": "child.yaml", "properties": {"p": value}}, "other": {"type": "My::Thing"}}
    write("top.yaml", json.dumps({**version, "parameters": {"text": PARAMETERS["text"]}, "resources": resources}))
    return Run(**options)


LIST, JSON, NUMBER = (
    {"type": "comma_delimited_list", "default": []},
    {"type": "json", "default": {}},
    {"type": "number"},
)
UNSEEN = {"get_attr": ["other", "anything"]}


@pytest.mark.parametrize(
    ("schema", "value", "options", "written"),
    [
        (LIST, ["a", None], {"release": "juno"}, ["a", ""]),
        (JSON, '{"a": 1}', {"release": "icehouse"}, {"a": 1}),
        (NUMBER, 1.5, {"release": "juno", "source_release": "icehouse"}, 1),
    ],
)
def test_an_argument_is_written_as_the_engine_takes_it(schema, value, options, written):
    assert passing(schema, value, **options).data()["resources"]["child"]["properties"] == {"p": written}


@pytest.mark.parametrize(
    ("schema", "value", "release", "reason"),
    [
        (JSON, ["a"], "icehouse", "only a map"),
        (NUMBER, "1.5", "icehouse", "fraction"),
        (JSON, "", "juno", "empty value"),
        ({**LIST, "default": "a"}, [""], "juno", "empty value"),
        ({**LIST, "default": "a"}, None, "juno", "empty value"),
    ],
)
def test_an_argument_that_the_engine_misreads_is_refused(schema, value, release, reason):
    result = passing(schema, value, release=release, assume=["safe_values"])
    assert reason in result.said("nested-argument").message
    assert result.statuses["top.yaml"] == "refused"


@pytest.mark.parametrize(
    ("schema", "release"),
    [(LIST, "mitaka"), ({**JSON, "default": {"a": 1}}, "juno"), (JSON, "icehouse"), (NUMBER, "icehouse")],
)
def test_an_argument_that_is_not_known_needs_an_assumption(schema, release):
    assert passing(schema, UNSEEN, release=release).said("nested-argument").severity == "error"
    assert not passing(schema, UNSEEN, release=release, assume=["safe_values"]).errors
    assert not passing(schema, UNSEEN, version="2013-05-23").errors


def test_maps_in_a_list_argument_change_their_order():
    assert "safe_values" in passing(LIST, [{"Key": "a", "Value": "b"}], release="train").said("nested-argument").message


def test_digits_that_select_took_for_an_index_stay_one_in_an_upgrade():
    upgraded = run("2015-04-30", {"Fn::Select": ["0", ITEMS]}, source_release="kilo", version="wallaby")
    assert upgraded.result() == {"get_param": ["items", 0]}


def test_digits_as_a_key_count_whatever_the_map_holds():
    call = {"Fn::Select": [TEXT, {"0": {"Fn::Select": [0, {"get_param": ["map", "a"]}]}, "k": {"get_file": "none"}}]}
    assert "digits" in run("2015-04-30", call, release="kilo").said("select-digits").message


def test_python_2_prints_a_list_in_a_query_differently():
    call = {"make_url": {"host": "example.org", "query": {"q": ITEMS}}}
    assert "Python 2" in run("2017-09-01", call, release="train").said("plain-ascii").message


def test_mitaka_cannot_quote_what_may_be_a_number():
    call = {"map_replace": [{"X": {"get_attr": ["unseen", "size"]}}, {"keys": {"X": "digest"}}]}
    assert "safe_values" in run("2016-10-14", call, release="mitaka").said("quote").message


@pytest.mark.parametrize(("value", "result"), [([], []), (["a"], {"get_param": "p"})])
def test_an_empty_argument_that_juno_makes_null_is_folded_in(value, result):
    version = {"heat_template_version": "2014-10-16"}
    outputs = {"result": {"value": {"get_param": "p"}}}
    write("child.yaml", json.dumps({**version, "parameters": {"p": PARAMETERS["items"]}, "outputs": outputs}))
    write("top.yaml", json.dumps({**version, "resources": {"c": {"type": "child.yaml", "properties": {"p": value}}}}))
    assert Run(release="juno").result("child.yaml") == result


def test_a_folded_argument_keeps_its_dependencies():
    unused = {"Fn::Select": [1, [[{"get_resource": "first"}]]]}
    resources = {"first": {"type": "OS::Heat::None"}, "child": {"type": "child.yaml", "properties": {"p": unused}}}
    write("child.yaml", json.dumps({"heat_template_version": "2015-04-30", "parameters": {"p": LIST}}))
    write("top.yaml", json.dumps({"heat_template_version": "2015-04-30", "resources": resources}))
    assert Run(version="2015-10-15").data()["resources"]["child"]["depends_on"] == ["first"]


def test_a_fold_under_a_constant_condition_keeps_its_dependencies():
    lists = {"X": [], "Y": ["a", {"get_param": "OS::stack_name"}]}
    properties = {"p": {"if": [True, {"repeat": {"for_each": lists, "template": {"get_resource": "first"}}}, "other"]}}
    resources = {"first": {"type": "OS::Heat::None"}, "user": {"type": "OS::Heat::None", "properties": properties}}
    write("top.yaml", json.dumps({"heat_template_version": "2017-09-01", "resources": resources}))
    assert Run(version="2017-02-24").data()["resources"]["user"]["depends_on"] == ["first"]


def test_a_number_that_a_fold_brings_into_a_loop_is_kept():
    template = {"map_replace": [{"port": 1, "name": "X"}, {"keys": {"name": "host"}}]}
    loop = {"repeat": {"for_each": {"X": ["a"]}, "template": template}}
    assert run("2016-10-14", loop, release="mitaka").result() == [{"port": 1, "host": "a"}]


UNKNOWN_UNIQUE = {"list_concat_unique": [ITEMS, ["a"]]}
FROM_MAP = {"get_param": ["map", "key"]}


@pytest.mark.parametrize(
    ("rule", "version", "value", "options"),
    [
        ("json-order", "2016-10-14", {"digest": ["md5", {"list_join": ["", [FROM_MAP]]}]}, {"release": "newton"}),
        ("path-digits", "2015-04-30", {"get_param": ["items", TEXT]}, {"release": "kilo"}),
        (
            "repeat-scalars",
            "2016-04-08",
            {"repeat": {**NUMBERS["repeat"], "template": FROM_MAP}},
            {"release": "mitaka"},
        ),
        ("replace-passes", "2016-04-08", replace("a", {"get_param": "map"}), {"release": "mitaka"}),
        ("unique-order", "2017-09-01", UNKNOWN_UNIQUE, {"source_release": "train", "release": "2026.1"}),
        ("unique-order", "2017-09-01", UNKNOWN_UNIQUE, {"source_release": "train", "version": "pike"}),
    ],
)
def test_a_difference_for_some_values_needs_an_assumption(rule, version, value, options):
    refusal = run(version, value, **options).said(rule)
    assert (refusal.severity, "safe_values" in refusal.message) == ("error", True)
    assert run(version, value, assume=["safe_values"], **options).result() == value


def test_lists_that_are_not_known_keep_their_order_on_train():
    result = run("2017-09-01", UNKNOWN_UNIQUE, release="train")
    assert result.result()["yaql"]["data"] == [ITEMS, ["a"]]
    assert "200 items" in result.said("unique-order").message
    assert run("2017-09-01", UNKNOWN_UNIQUE, release="train", assume=["safe_values"]).result() == UNKNOWN_UNIQUE
    assert run("2021-04-16", UNKNOWN_UNIQUE, version="rocky").result() == UNKNOWN_UNIQUE


def upgrading(default, value):
    parameters = {"items": {"type": "comma_delimited_list", "default": default}}
    template = {"heat_template_version": "2013-05-23", "parameters": parameters}
    write("top.yaml", json.dumps({**template, "outputs": {"result": {"value": value}}}))
    return Run(source_release="icehouse", version="wallaby", assume=["safe_values"])


def test_an_upgrade_joins_a_null_item_as_before():
    assert upgrading(["a", None], {"Fn::Join": [",", ITEMS]}).data()["parameters"]["items"]["default"] == ["a", ""]


def test_an_upgrade_is_refused_where_the_empty_text_of_icehouse_shows():
    assert "an empty list" in upgrading("", ITEMS).said("default-type").message
    assert not upgrading("", {"Fn::Select": [0, ITEMS]}).errors


def test_an_upgrade_does_not_wake_a_join_that_icehouse_took_for_data():
    assert "nothing is joined" in upgrading("a", {"list_join": [",", ITEMS]}).said("join-spelling").message


@pytest.mark.parametrize(
    ("default", "options", "written"),
    [
        (0.1234567890123456, {"release": "train"}, "0.1234567890123456"),
        (0.1234567890123456, {"source_release": "train"}, "0.123456789012"),
        (0.5, {"release": "train"}, 0.5),
        (["a"], {"release": "train"}, "['a']"),
        ([], {"release": "train"}, []),
        ([], {"release": "mitaka"}, "[]"),
    ],
)
def test_the_default_of_a_string_is_printed_as_on_the_source(default, options, written):
    assert reading({"type": "string", "default": default}, **options).data()["parameters"]["p"]["default"] == written


def test_a_pattern_takes_any_letter_of_its_default_on_python_2():
    schema = {"type": "string", "default": "caf\u00e9", "constraints": [{"allowed_pattern": r"\w+"}]}
    assert reading(schema, release="train").data()["parameters"]["p"]["constraints"] == [
        {"allowed_pattern": r"(?u)\w+"}
    ]
    assert reading({**schema, "default": "cafe"}, release="train").statuses == {"top.yaml": "unchanged"}


def test_a_query_is_folded_only_if_the_order_of_a_map_counts():
    def query(expression):
        return {"yaql": {"expression": expression, "data": {"web": 1, "db": 2, "cache": 3}}}

    assert run("2016-10-14", query("$.data.values().toList()"), release="train").result() == [1, 2, 3]
    assert run("2016-10-14", query("$.data.values().sum()"), release="train").statuses == {"top.yaml": "unchanged"}


@pytest.mark.parametrize(("path", "is_refused"), [(["mac_address"], False), (["fixed_ips", 0, "ip_address"], True)])
def test_liberty_splits_only_an_attribute_that_cannot_stay_null(path, is_refused):
    outputs = {"result": {"value": {"str_split": [":", {"get_attr": ["port", *path]}]}}}
    resources = {"port": {"type": "OS::Neutron::Port", "properties": {"network": "private"}}}
    write("top.yaml", json.dumps({"heat_template_version": "2015-10-15", "resources": resources, "outputs": outputs}))
    assert bool(Run(release="liberty").errors) is is_refused


def test_a_branch_that_fails_in_a_top_stack_is_not_always_evaluated():
    def choosing(branch):
        outputs = {"result": {"value": {"if": [{"get_param": "on"}, branch, "b"]}}}
        template = {"parameters": {"on": {"type": "boolean"}}, "outputs": outputs}
        write("top.yaml", json.dumps({"heat_template_version": "2016-10-14", **template}))
        return Run(release="kilo")

    assert "Fn::Select" in choosing("a").result()
    assert choosing({"resource_facade": "deletion_policy"}).said("if").severity == "error"


def test_an_if_that_chooses_null_stays_a_call_on_pike():
    value = {"if": [{"get_param": "on"}, "a", None]}
    template = {"parameters": {"on": {"type": "boolean"}}}
    template["resources"] = {"r": {"type": "OS::Heat::Value", "properties": {"value": [value]}}}
    write("top.yaml", json.dumps({"heat_template_version": "2016-10-14", **template}))
    written = Run(release="pike").data()["resources"]["r"]["properties"]["value"]
    assert written == [{"if": [{"get_param": "on"}, "a", {"yaql": {"expression": "null"}}]}]


TO_ICEHOUSE = {"source_release": "juno", "release": "icehouse"}
FROM_ICEHOUSE = {"source_release": "icehouse", "release": "juno"}


def first_version(name, resources, **defaults):
    parameters = {
        key: {"type": "json" if isinstance(default, dict) else "string", "default": default}
        for key, default in defaults.items()
    }
    write(name, json.dumps({"heat_template_version": "2013-05-23", "parameters": parameters, "resources": resources}))


def group_of(salt):
    member = {"type": "OS::Heat::RandomString", "properties": {"salt": salt}}
    return {"group": {"type": "OS::Heat::ResourceGroup", "properties": {"resource_def": member}}}


@pytest.mark.parametrize("move", [TO_ICEHOUSE, FROM_ICEHOUSE, {"version": "2013-05-23"}])
@pytest.mark.parametrize(
    ("salt", "place"),
    [
        ("a%index%", "from these properties"),
        ({"Fn::Join": ["", ["%ind", "ex%"]]}, "from these properties"),
        ({"Ref": "text"}, 'from the parameter "text"'),
        ({"Fn::Join": ["", [TEXT, {"get_param": "OS::stack_id"}]]}, 'from the parameter "text"'),
        ({"get_param": ["map", {"get_param": "OS::stack_name"}]}, 'from the parameter "map"'),
        ({"get_file": "salt.txt"}, 'from the file "salt.txt"'),
        ({"get_param": ["map", "plain"]}, None),
    ],
)
def test_an_index_that_reaches_a_member_is_refused_across_icehouse(salt, place, move):
    write("salt.txt", "a%index%")
    first_version("top.yaml", group_of(salt), text="a%index%", map={"numbered": "a%index%", "plain": "a"})
    result = Run(assume=["safe_values"], **move)
    assert [(error.rule, f"Remove it {place}," in error.message) for error in result.errors] == (
        [("member-index", True)] if place else []
    )


@pytest.mark.parametrize("src", ["top.yaml", "."])
@pytest.mark.parametrize(("name", "status"), [("text", "refused"), ("other", "unchanged")])
def test_an_index_is_followed_into_nested_templates(src, name, status):
    def passing_to(child, **properties):
        return {"child": {"type": child, "properties": properties}}

    first_version("top.yaml", passing_to("middle.yaml", **{name: {"get_param": "pattern"}}), pattern="a%index%")
    first_version("middle.yaml", passing_to("group.yaml", salt=TEXT), text="a", other="a")
    first_version("group.yaml", group_of({"get_param": "salt"}), salt="a")
    assert Run(src, **TO_ICEHOUSE).statuses["top.yaml"] == status


def test_only_a_downgrade_is_advised_to_target_a_later_release():
    def refusals(rule, moves=(TO_ICEHOUSE, FROM_ICEHOUSE)):
        return ["target " in Run(**move).said(rule).message.lower() for move in moves]

    first_version("top.yaml", group_of("a%index%"))
    assert refusals("member-index") == [True, False]
    write("child.yaml", json.dumps({"heat_template_version": "2013-05-23", "outputs": {"ports": {"value": [80]}}}))
    first_version("top.yaml", {"child": {"type": "child.yaml"}, **group_of({"get_attr": ["child", "ports", 0]})})
    assert refusals("output-as-text") == [True, False]
    reading({"type": "json"})
    assert refusals("empty-value", [{"release": "juno"}, {"source_release": "juno", "release": "kilo"}]) == [
        True,
        False,
    ]


def joining_output(output, version="2013-05-23", **options):
    resources = {"port": {"type": "OS::Neutron::Port", "properties": {"network_id": "a"}}, "in": {"type": "inner.yaml"}}
    write("inner.yaml", json.dumps({"heat_template_version": "2013-05-23", "outputs": {"text": {"value": "a"}}}))
    write(
        "child.yaml", json.dumps({"heat_template_version": version, "resources": resources, "outputs": {"o": output}})
    )
    joined = {"Fn::Join": ["-", [{"get_attr": ["child", "o"]}, "a"]]}
    template = {"resources": {"child": {"type": "child.yaml"}}, "outputs": {"result": {"value": joined}}}
    write("top.yaml", json.dumps({"heat_template_version": "2013-05-23", **template}))
    return Run(**options)


@pytest.mark.parametrize("move", [TO_ICEHOUSE, FROM_ICEHOUSE])
def test_an_output_that_icehouse_prints_as_none_is_refused(move):
    assert "may be null" in joining_output({"value": None}, assume=["safe_values"], **move).errors[0].message
    address = {"value": {"get_attr": ["port", "fixed_ips", 0, "ip_address"]}}
    assert '"o" is never null' in joining_output(address, **move).said("output-as-text").message
    assert not joining_output(address, assume=["safe_values"], **move).errors
    assert not joining_output({"value": {"get_attr": ["port", "mac_address"]}}, **move).errors
    assert not joining_output({"value": {"get_attr": ["in", "text"]}}, **move).errors


@pytest.mark.parametrize("output", [{"value": "a", "condition": False}, {"value": {"if": [False, "a", None]}}])
def test_a_null_that_a_condition_gives_is_refused_for_icehouse(output):
    assert "may be null" in joining_output(output, "2016-10-14", release="icehouse").said("output-as-text").message


def folding(resource, **options):
    schemas = {
        "text": {"type": "string", "default": "a"},
        "size": {"type": "number", "default": 7},
        "items": {"type": "comma_delimited_list", "default": [], "constraints": [{"length": {"max": 9}}]},
    }
    write("child.yaml", json.dumps({"heat_template_version": "2013-05-23", "parameters": schemas}))
    template = {"parameters": {"text": PARAMETERS["text"], "map": PARAMETERS["map"]}, "resources": {"r": resource}}
    write("top.yaml", json.dumps({"heat_template_version": "2016-10-14", **template}))
    return Run(**options)


def merged_members(**properties):
    member = {"type": "child.yaml", "properties": {"map_merge": [properties]}}
    return {"type": "OS::Heat::ResourceGroup", "properties": {"resource_def": member}}


def test_a_null_that_a_fold_passes_does_not_become_the_default_on_liberty():
    child = {"type": "child.yaml", "properties": {"text": {"yaql": {"expression": "null", "data": 1}}}}
    assert folding(child, release="liberty").data()["resources"]["r"]["properties"] == {"text": ""}


def test_a_zero_that_a_fold_gives_a_member_arrives_on_juno():
    group = folding(merged_members(size=0), release="juno").data()["resources"]["r"]
    assert group["properties"]["resource_def"]["properties"] == {"size": "0"}


def test_a_second_look_writes_no_function_that_the_target_lacks():
    refusal = folding(merged_members(items=TEXT), version="2014-10-16").said("nested-argument")
    assert (refusal.severity, "needs str_split" in refusal.message) == ("error", True)


def test_mitaka_needs_the_items_of_fixed_ips_written_out():
    def fixed_ips(item, release):
        return folding(
            {"type": "OS::Neutron::Port", "properties": {"network": "a", "fixed_ips": [item]}}, release=release
        )

    merged, given = {"map_merge": [{"subnet": "a"}, {"ip_address": TEXT}]}, {"get_param": "map"}
    for item, release, written in [
        (merged, "mitaka", {"subnet": "a", "ip_address": TEXT}),
        ({"if": [True, merged, {}]}, "mitaka", {"subnet": "a", "ip_address": TEXT}),
        (merged, "newton", merged),
        (given, "mitaka", given),
    ]:
        assert fixed_ips(item, release).data()["resources"]["r"]["properties"]["fixed_ips"] == [written]
    assert "as an item of fixed_ips" in fixed_ips({"map_merge": [given]}, "mitaka").said("engine-fault").message


def test_no_assumption_hides_a_digest_that_the_order_of_a_written_map_changes():
    def digest(value):
        return {"digest": ["md5", replace("X", {"X": value, "A": "b"})]}

    roles, safe = {"web": 1, "db": 2, "cache": 3}, {"assume": ["safe_values"]}
    folded = run("2016-10-14", digest(roles), release="newton", **safe).result()
    assert folded == {"digest": ["md5", '{"cache": 3, "db": 2, "web": 1}']}
    upgrade = run("2016-10-14", digest([roles]), source_release="newton", release="ocata", **safe)
    assert upgrade.said("json-order").severity == "error"
    assert run("2016-10-14", digest({"web": 1}), release="newton", **safe).result() == digest({"web": 1})


def test_the_parameter_that_could_be_empty_is_blamed_and_not_its_key():
    refusal = run("2014-10-16", {"get_param": ["map", TEXT]}, release="juno").said("empty-value")
    assert 'rests on the parameter "map"' in refusal.message
