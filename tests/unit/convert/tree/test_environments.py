"""Each nested template is converted for the environment that Heat gives it, and so is a remote stack."""

from __future__ import annotations

import json

import pytest
from ansible_collections.anneal.heat.plugins.module_utils._convert.options import Options
from ansible_collections.anneal.heat.plugins.module_utils._convert.tree.pipeline import convert_path
from ansible_collections.anneal.heat.plugins.module_utils._info.survey import survey_path
from ansible_collections.anneal.heat.plugins.module_utils._stack import templates
from ansible_collections.anneal.heat.tests.unit.convert.trees import Run, hot, write

POOL = "OS::Neutron::LBaaS::Pool"
AWAY = {POOL: "OS::Heat::None"}
CONCAT = "outputs: {result: {value: {list_concat: [{get_param: p}, [z]]}}}\n"


def registry(**entries):
    write("env.yaml", json.dumps({"resource_registry": entries}))


def remote(template, more=""):
    hot(
        "top.yaml",
        "wallaby",
        f"resources:\n  far: {{type: OS::Heat::Stack, properties: {{template: {template}{more}}}}}\n",
    )


def stubs(src="top.yaml"):
    errors = Run(src, release="caracal", environment=["env.yaml"]).errors
    return sorted(error.file for error in errors if error.rule == "resource-type")


@pytest.mark.parametrize("src", ["top.yaml", "."])
@pytest.mark.parametrize(
    ("by_name", "refused"),
    [
        ({"lb": AWAY}, ["child.yaml"]),
        ({"lb": AWAY, "t1": {"lb": AWAY}}, ["child.yaml"]),
        ({"t*": {"lb": AWAY}}, ["top.yaml"]),
        ({"lb": AWAY, "t1": {"lb": AWAY}, "t2": {"lb": AWAY}}, []),
    ],
)
def test_an_entry_for_a_resource_holds_only_where_heat_applies_it(src, by_name, refused):
    hot(
        "top.yaml", "newton", f"resources: {{lb: {{type: {POOL}}}, t1: {{type: child.yaml}}, t2: {{type: child.yaml}}}}"
    )
    hot("child.yaml", "newton", f"resources: {{lb: {{type: {POOL}}}}}")
    registry(resources=by_name)
    assert stubs(src) == refused


def test_an_entry_for_one_member_of_a_group():
    hot(
        "top.yaml",
        "newton",
        "resources: {g: {type: OS::Heat::ResourceGroup, properties: {resource_def: {type: My::T}}}}",
    )
    hot("child.yaml", "newton", f"resources: {{lb: {{type: {POOL}}}}}")
    write("env.yaml", "resource_registry: {My::T: OS::Heat::None, resources: {g: {3: {My::T: child.yaml}}}}")
    assert stubs() == ["child.yaml"]


def test_a_type_has_its_own_meaning_anywhere_below_the_template_that_replaces_it():
    hot("top.yaml", "newton", f"resources: {{lb: {{type: {POOL}}}}}")
    hot("wrapper.yaml", "newton", "resources: {inner: {type: child.yaml}}")
    hot("child.yaml", "newton", f"resources: {{lb: {{type: {POOL}}}}}")
    registry(**{POOL: "wrapper.yaml"})
    assert stubs() == ["child.yaml"]


def test_callers_that_need_different_conversions_are_refused():
    hot("top.yaml", "newton", "resources: {t1: {type: child.yaml}, t2: {type: child.yaml}}")
    hot("child.yaml", "newton", "resources: {r: {type: OS::Heat::SoftwareDeployments}}")
    registry(resources={"t1": {"r": {"OS::Heat::SoftwareDeployments": "OS::Heat::None"}}})
    assert Run(replace_deprecated=True, environment=["env.yaml"]).said("callers-differ").file == "child.yaml"


@pytest.mark.parametrize(("strategy", "expected"), [("overwrite", ["b", "z"]), ("merge", ["a", "b", "z"])])
def test_environments_merge_by_their_strategies(strategy, expected):
    hot("top.yaml", "pike", "resources: {r: {type: child.yaml}}")
    hot("child.yaml", "pike", "parameters: {p: {type: comma_delimited_list}}\n" + CONCAT)
    for name in "ab":
        write(f"{name}.yaml", f"parameter_defaults: {{p: {name}}}\nparameter_merge_strategies: {{p: {strategy}}}")
    run = Run(version="2015-10-15", environment=["a.yaml", "b.yaml"], bind_defaults=True)
    assert run.result("child.yaml") == expected


@pytest.mark.parametrize("src", ["top.yaml", "."])
def test_the_file_of_a_remote_stack_is_converted(src):
    remote("{get_file: child.yaml}")
    hot("child.yaml", "wallaby")
    assert Run(src, release="newton").data("child.yaml")["heat_template_version"] == "2016-10-14"


def test_a_stub_in_a_remote_stack_refuses_the_tree():
    remote("{get_file: child.yaml}")
    hot("child.yaml", "wallaby", f"resources: {{lb: {{type: {POOL}}}}}")
    assert Run(release="2026.1").statuses == {"top.yaml": "refused", "child.yaml": "refused"}
    assert survey_path("top.yaml", Options()).templates[0]["breaks_in"]


def test_values_reach_a_remote_stack():
    remote("{get_file: child.yaml}", ", parameters: {p: [a], q: b}")
    hot("child.yaml", "wallaby", "parameters: {p: {type: json}, q: {type: string}}\n" + CONCAT)
    run = Run(version="2015-10-15")
    assert run.result("child.yaml") == ["a", "z"]
    assert run.data()["resources"]["far"]["properties"]["parameters"] == {"q": "b"}


def test_the_text_of_a_remote_stack_is_converted_and_checked():
    remote(json.dumps("heat_template_version: wallaby # old\n"))
    converted = Run(release="newton").data()["resources"]["far"]["properties"]["template"]
    assert converted == "heat_template_version: 2016-10-14 # old\n"
    remote(json.dumps(f"heat_template_version: wallaby\nresources:\n  lb: {{type: {POOL}}}\n"))
    error = Run(release="2026.1").said("resource-type")
    assert (error.path, error.message[:9]) == ("resources.far.properties.template", "In line 3")
    assert survey_path("top.yaml", Options()).templates[0]["breaks_in"] == "caracal"


def test_a_computed_remote_template_is_not_passed_in_silence():
    remote("{str_replace: {template: x, params: {x: {get_param: OS::stack_name}}}}")
    assert Run(release="newton").said("include-computed").severity == "warning"


def test_a_file_that_the_caller_has_parsed_is_not_parsed_again(monkeypatch):
    hot("top.yaml", "wallaby", "resources: {a: {type: child.yaml}, b: {type: My::T}}")
    hot("child.yaml", "wallaby")
    registry(**{"My::T": "child.yaml"})
    parsed, parse = [], templates.parse_document
    monkeypatch.setattr(
        templates, "parse_document", lambda *args, **more: parsed.append(args[1]) or parse(*args, **more)
    )
    files = templates.TemplateSet()
    files.template("top.yaml")
    assert not convert_path("top.yaml", Options(release="newton", environment=["env.yaml"]), files=files).refused
    assert sorted(parsed) == ["child.yaml", "env.yaml", "top.yaml"]
