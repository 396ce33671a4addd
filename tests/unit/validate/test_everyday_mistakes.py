"""Mistakes as operators make them, and the advice that each gets."""

from __future__ import annotations

import pytest
from ansible_collections.anneal.heat.plugins.module_utils._nearest import nearest
from ansible_collections.anneal.heat.tests.unit.validate.checking import hot, rules, validate


@pytest.mark.parametrize(
    ("typed", "meant"),
    [("wbe", "web"), ("bd", "db"), ("ent", "net"), ("kex", "key"), ("ke", "key"), ("WEB", "web"), ("lb", None)],
)
def test_a_slip_in_a_short_name(typed, meant):
    assert nearest(typed, ["web", "db", "net", "key", "ant"]) == meant


@pytest.mark.parametrize(
    ("text", "advice"),
    [
        ("resources: {a: {type: OS::Cinder::Volume, size: 1}}", "indent it under properties"),
        ("resources: {a: {type: OS::Heat::None, b: {type: OS::Heat::None}}}", "another resource, indent it less"),
        ("resources: {a: {type: OS::Neutron::Net, properties: {depends_on: b}}}", "belongs beside the properties"),
        ("resources: {outputs: {a: {value: 1}}}", "Start the line of a section without spaces"),
        ("resources: {a: {type: OS::Nova::Instance}}", 'Did you mean "OS::Nova::Server"?'),
        ("resources: {a: {type: OS::Nova::Volume}}", 'Did you mean "OS::Cinder::Volume"?'),
        ("resources: {a: {type: OS::Neutron::Network}}", 'Did you mean "OS::Neutron::Net"?'),
        ("resources: {a: {type: AWS::IAM::Role}}", "Map it in an environment"),
        ("outputs: {a: {value: {get_file: {get_param: OS::stack_name}}}}", "Write the name out"),
        ("parameters: {a: {type: string, allowed_values: [b]}}", "constraints: [{allowed_values: ...}]"),
        ("parameters: {a: {type: boolean}}\noutputs: {b: {value: 1, condition: a}}", "Write {get_param: a}"),
        ("outputs: {a: {value: {get_param b}}}", "with a colon and then a space"),
        ("outputs: {a: {value: {get_file: a.yml}}}", 'Did you mean "a.yaml"?'),
    ],
)
def test_what_stands_in_the_wrong_place(text, advice):
    assert any(advice in finding.message for finding in validate({"a.yaml": hot(text)}).findings)


@pytest.mark.parametrize(
    ("resource", "found"),
    [
        ("OS::Nova::Server, properties: {imgae: a, flavor: b, networks: [{network: c}]}", ["unknown-property"]),
        ("OS::Nova::Server, properties: {image: a, flavor: b, network: [{network: c}]}", ["unknown-property"]),
        ("OS::Nova::Server, properties: {image: a, flavor: b, networks: [{netwrok: c}]}", ["unknown-property"]),
        ("OS::Cinder::Volume, properties: {szie: 1}", ["unknown-property"]),
        ("OS::Cinder::Volume, properties: {nmae: a}", ["volume-rule", "unknown-property"]),
    ],
)
def test_a_misspelt_property_is_not_also_reported_as_missing(resource, found):
    assert rules(validate({"a.yaml": hot(f"resources: {{a: {{type: {resource}}}}}")})) == found


@pytest.mark.parametrize(
    ("version", "advice"), [("train", "2018-08-31."), ("2018-08-30", '"2018-08-31"?'), ("", "such as 2021-04-16.")]
)
def test_a_wrong_version(version, advice):
    (finding,) = validate({"a.yaml": hot("", version)}).findings
    assert finding.message.endswith(advice)


def test_a_missing_version_has_no_path():
    (finding,) = validate({"a.yaml": "resources: {}"}).findings
    assert (finding.rule, finding.path) == ("template-version", "")


@pytest.mark.parametrize(
    "resource",
    [
        "{type: OS::Neutron::Net, properties: {get_param: map}}",
        "{type: OS::Neutron::Port, properties: {network: a, fixed_ips: [{get_param: map}]}}",
        "{type: OS::Heat::ResourceGroup, properties: {resource_def: {type: {get_param: text}}}}",
        "{type: OS::Heat::ResourceChain, properties: {resources: [{list_join: [a, [OS::Nova::A, *text]]}]}}",
        "{type: OS::Heat::Value, properties: {value: {get_attr: [net, {get_param: text}]}}}",
        "{type: OS::Heat::Value, properties: {value: {get_resource: {get_param: text}}}}",
    ],
)
def test_a_name_that_comes_from_a_hidden_value_is_not_shown(resource):
    text = f"""
        parameters: {{text: {{type: string, hidden: true}}, map: {{type: json, hidden: true}}}}
        outputs: {{it: {{value: &text {{get_param: text}}}}}}
        resources: {{net: {{type: OS::Neutron::Net}}, it: {resource}}}
        """
    shown = str(validate({"a.yaml": hot(text)}, parameters={"text": "hunter2", "map": {"hunter2": 1}}).result())
    assert '"******"' in shown
    assert "hunter2" not in shown


def test_an_unreadable_environment_is_the_only_finding_about_what_it_supplies():
    files = {
        "a.yaml": hot("resources: {a: {type: My::Child}, b: {type: child.yaml}}"),
        "child.yaml": hot("parameters: {size: {type: number}}\noutputs: {a: {value: {get_param: size}}}"),
        "env.yaml": "resource_registry: {My::Child: child.yaml}\nparamter_defaults: {size: 1}",
    }
    (finding,) = validate(files, environment=["env.yaml"]).findings
    assert (finding.file, finding.line) == ("env.yaml", 2)
    assert 'Did you mean "parameter_defaults"?' in finding.message


OPTIONAL_KEY = """
    Parameters:
      Key: {Type: String, MaxLength: 5}
    Conditions:
      Without: !Equals [!Ref Key, ""]
    Resources:
      Web:
        Type: AWS::EC2::Instance
        Properties: {ImageId: a, InstanceType: b, SubnetId: c, KeyName: !If [Without, !Ref AWS::NoValue, !Ref Key]}
    """


@pytest.mark.parametrize("release", ["mitaka", "train"])
def test_a_translation_that_waits_for_a_value_is_no_error(release):
    without = validate({"a.yaml": OPTIONAL_KEY}, release=release)
    assert not without.failed
    assert any("--parameter" in finding.message for finding in without.findings)
    given = validate({"a.yaml": OPTIONAL_KEY}, release=release, parameters={"Key": "mine"})
    assert [finding.rule for finding in given.findings] == ["needs-conversion"]


@pytest.mark.parametrize("parameters", [{"Key": "too long"}, {"Kye": "mine"}])
@pytest.mark.parametrize("release", ["train", None])
def test_the_values_for_a_translation_are_checked(parameters, release):
    assert rules(validate({"a.yaml": OPTIONAL_KEY}, release=release, parameters=parameters)) == ["parameter-value"]
