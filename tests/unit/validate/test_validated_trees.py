from __future__ import annotations

import pytest
from ansible_collections.anneal.heat.plugins.module_utils._errors import UsageError
from ansible_collections.anneal.heat.tests.unit.validate.checking import hot, rules, validate

BROKEN = hot("outputs: {o: {value: {get_param: nowhere}}}")
SIZED = hot("parameters: {size: {type: number, default: 1}}\noutputs: {o: {value: {get_param: size}}}")
AWS = "AWSTemplateFormatVersion: '2010-09-09'\n"
HANDLE = "Resources: {H: {Type: AWS::CloudFormation::WaitConditionHandle}}\n"


def nesting(name):
    return hot(f"resources: {{part: {{type: {name}}}}}")


def test_a_file_is_invalid_if_one_that_it_nests_is():
    files = {"t/a.yaml": nesting("sub/b.yaml"), "t/sub/b.yaml": BROKEN, "t/c.yaml": SIZED, "t/notes.yaml": "a: 1"}
    validation = validate(files, "t")
    assert validation.files == {"t/a.yaml": False, "t/sub/b.yaml": False, "t/c.yaml": True}
    assert [(each.file, each.line, each.column) for each in validation.findings] == [("t/sub/b.yaml", 2, 23)]


@pytest.mark.parametrize(
    "member",
    [
        "{type: OS::Heat::ResourceGroup, properties: {count: 0, resource_def: {type: b.yaml}}}",
        "{type: OS::Heat::ResourceChain, properties: {resources: [OS::Heat::None, b.yaml]}}",
        "{type: OS::Heat::Stack, properties: {template: {get_file: b.yaml}}}",
        "{type: b.yaml, condition: false}",
        "{type: My::Part}",
    ],
)
def test_a_nested_template_is_reached(member):
    files = {
        "a.yaml": hot(f"resources: {{r: {member}}}"),
        "b.yaml": BROKEN,
        "e.yaml": "resource_registry: {My::Part: b.yaml}",
    }
    assert "b.yaml" in {
        each.file for each in validate(files, environment=["e.yaml"]).findings if each.severity == "error"
    }


def test_a_nested_template_that_does_not_parse_is_reported_in_place():
    validation = validate({"a.yaml": nesting("b.yaml"), "b.yaml": "a: 1\nb: [\n"})
    assert [(each.file, each.rule) for each in validation.findings] == [("b.yaml", "unreadable")]
    assert validation.files == {"a.yaml": False, "b.yaml": False}


def test_work_does_not_double_with_each_level():
    files = {
        f"{n}.yaml": hot("resources:\n" + "".join(f"  r{k}: {{type: {n + 1}.yaml}}\n" for k in range(8)))
        for n in range(9)
    }
    assert rules(validate(files | {"9.yaml": BROKEN})) == ["unknown-parameter"]


def test_a_wrong_value_is_placed_in_its_environment_and_never_quoted():
    files = {
        "a.yaml": nesting("b.yaml"),
        "b.yaml": SIZED,
        "e.yaml": "parameter_defaults:\n  size: hunter2\n  sise: 1\n",
    }
    validation = validate(files, environment=["e.yaml"])
    assert [(each.file, each.line, each.severity) for each in validation.findings] == [
        ("e.yaml", 2, "error"),
        ("e.yaml", 3, "warning"),
    ]
    assert "hunter2" not in str(validation.result())
    assert not validation.files["a.yaml"]


def test_in_a_folder_a_given_name_may_belong_to_any_template():
    files = {"t/a.yaml": SIZED, "t/b.yaml": hot(""), "e.yaml": "parameters: {size: 2}"}
    assert not validate(files, "t", environment=["e.yaml"], parameters={"size": 3}).findings
    assert rules(validate(files, "t/b.yaml", environment=["e.yaml"], parameters={"size": 3})) == [
        "parameter-value",
        "environment-parameter",
    ]


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("parameters: {size: 1}", []),
        ("resource_registry: {My::Part: gone.yaml}", ["environment-registry"]),
        ("parameter_defaults: {}\nparamters: {}", ["unreadable"]),
        ("parameters: {size: {type: number}}", ["template-version"]),
        ("heat_template_verison: 2016-10-14", ["template-version"]),
        (AWS + HANDLE, []),
        (AWS + HANDLE + "Outputs: {O: {Value: {Ref: G}}}", ["unknown-parameter"]),
        (AWS + HANDLE + "Outputs: {O: {Value: {'Fn::FindInMap': [a, b, c]}}}", ["function-result"]),
        (AWS + HANDLE + "Outputs: {O: {Value: !Sub '${H}'}}", []),
        (AWS + HANDLE + "Outputs: {O: {Value: !ImportValue a}}", ["aws-function"]),
    ],
)
def test_a_file_is_judged_as_what_it_is(text, expected):
    validation = validate({"f.yaml": text})
    assert (rules(validation), validation.files) == (expected, {"f.yaml": not expected})
    assert ("needs-conversion" in rules(validation, "warning")) == ("!" in text)


def test_tosca_is_judged_as_its_translation():
    text = """
        tosca_definitions_version: tosca_simple_yaml_1_0
        topology_template:
          node_templates:
            disk: {type: tosca.nodes.%s, properties: {size: 1 GB}}
    """
    assert validate({"t.yaml": text % "BlockStorage"}).files == {"t.yaml": True}
    assert validate({"t.yaml": text % "BlokStorage"}).files == {"t.yaml": False}


@pytest.mark.parametrize(
    ("above", "beside", "is_silenced"),
    [
        ("", "# anneal: ignore", True),
        ("", "# why not # anneal: ignore unused-parameter, unknown-parameter", True),
        ("", "# anneal: ignore[unknown-parameter] set by a script", True),
        ("# anneal: ignore=unknown-parameter", "", True),
        ("", "# anneal: ignore unused-parameter", False),
        ("description: a  # anneal: ignore", "", False),
        ("description: '# anneal: ignore'", "", False),
    ],
)
def test_a_comment_silences_a_rule_on_one_line(above, beside, is_silenced):
    text = hot(f"{above}\noutputs: {{o: {{value: {{get_param: nowhere}}}}}}  {beside}\n")
    assert validate({"t.yaml": text}).files == {"t.yaml": is_silenced}


def test_ignore_and_strict():
    files = {"t.yaml": hot("parameters: {a: {type: string}}\noutputs: {o: {value: 1}}")}
    assert not validate(files).failed
    assert validate(files, strict=True).failed
    assert not validate(files, strict=True, ignore=["unused-parameter"]).failed
    with pytest.raises(UsageError, match='Did you mean "unused-parameter"'):
        validate(files, ignore=["unused-parameters"])
