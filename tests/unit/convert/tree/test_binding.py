from __future__ import annotations

import pytest
from ansible_collections.anneal.heat.tests.unit.convert.trees import Run, hot, write

NEWTON, MITAKA = "2016-10-14", "2016-04-08"
CHOICE = """
parameters:
  size: {type: string, default: small%s}
  name: {type: string, default: web}
outputs:
  result:
    value: {if: [{equals: [{get_param: size}, large]}, {get_param: name}, none]}
"""


def calling(*sizes, member=False):
    definitions = [f"{{type: child.yaml, properties: {{size: {size}}}}}" for size in sizes]
    if member:
        definitions = [
            f"{{type: OS::Heat::ResourceGroup, properties: {{resource_def: {each}}}}}" for each in definitions
        ]
    resources = "".join(f"  r{at}: {definition}\n" for at, definition in enumerate(definitions))
    hot("top.yaml", NEWTON, f"parameters:\n  wanted: {{type: string}}\nresources:\n{resources}")
    hot("child.yaml", NEWTON, CHOICE % "")


def test_only_what_the_target_needs_is_folded_and_pinned():
    hot("top.yaml", NEWTON, CHOICE % "")
    run = Run(version=MITAKA, bind={"size": "large", "name": "db"})
    assert run.result() == {"get_param": "name"}
    assert run.data()["parameters"] == {
        "size": {"type": "string", "default": "large", "constraints": [{"allowed_values": ["large"]}]},
        "name": {"type": "string", "default": "web"},
    }
    assert Run(version=NEWTON, bind={"size": "large"}).statuses == {"top.yaml": "unchanged"}


def test_a_default_is_folded_only_on_request_and_an_environment_overrides_it():
    hot("top.yaml", NEWTON, CHOICE % "")
    write("env.yaml", "parameter_defaults: {size: large}\n")
    assert Run(version=MITAKA).errors
    assert Run(version=MITAKA, bind_defaults=True).result() == "none"
    assert Run(version=MITAKA, bind_defaults=True, environment=["env.yaml"]).result() == {"get_param": "name"}


@pytest.mark.parametrize(
    ("schema", "cause"),
    [(", hidden: true", "hidden and so never folded"), (", constraints: [{length: {max: 5}}]", "breaks its length")],
)
def test_a_value_that_may_not_be_folded_is_not_printed_either(schema, cause):
    hot("top.yaml", NEWTON, CHOICE % schema)
    (error,) = Run(version=MITAKA, bind={"size": "hunter2"}).errors
    assert cause in error.message
    assert "hunter2" not in error.message


def test_a_parameter_that_cannot_be_pinned_goes_from_every_place():
    hot(
        "top.yaml",
        "2015-04-30",
        """
        parameter_groups:
          - {label: Network, parameters: [ports]}
        parameters:
          ports: {type: comma_delimited_list}
        outputs:
          result:
            value: [{repeat: {for_each: {P: {get_param: ports}}, template: tcp/P}}, {get_param: [ports, 0]}]
        """,
    )
    run = Run(version="2014-10-16", bind={"ports": "80,443"})
    assert run.result() == [["tcp/80", "tcp/443"], "80"]
    assert (run.data()["parameters"], run.data()["parameter_groups"]) == ({}, [])
    assert run.files["top.yaml"].removed_parameters == ("ports",)


def test_a_name_that_no_template_declares_is_reported():
    hot("top.yaml", NEWTON, CHOICE % "")
    assert '"sise"' in Run(bind={"sise": "large", "name": "db"}).said("unused-binding").message


def test_the_inputs_of_a_refused_topology_are_not_called_unknown():
    topology = "{inputs: {size: {type: string}}, node_templates: {app: {type: no.such.Type}}}"
    write("top.yaml", f"tosca_definitions_version: tosca_simple_yaml_1_0\ntopology_template: {topology}\n")
    run = Run(bind={"size": "large"})
    assert run.errors == run.findings != []


def test_a_literal_flows_into_a_nested_template():
    calling("large", "large")
    assert Run(version=MITAKA).result("child.yaml") == {"get_param": "name"}


def test_a_bound_value_flows_through_its_caller():
    calling("{get_param: wanted}")
    assert '"wanted" in top.yaml' in Run(version=MITAKA).said("if").message
    run = Run(version=MITAKA, bind={"wanted": "large"})
    assert run.data("child.yaml")["parameters"]["size"]["constraints"] == [{"allowed_values": ["large"]}]


def test_callers_that_disagree_are_named():
    calling("large", "small")
    assert "its callers in top.yaml disagree" in Run(version=MITAKA).said("if").message


def test_the_index_of_a_member_is_not_a_literal():
    calling("'%index%'", member=True)
    assert "the number of each member" in Run(version=MITAKA).said("if").message


def test_in_a_folder_a_child_stays_right_for_callers_that_cannot_be_seen():
    calling("large")
    assert Run(".", version=MITAKA).statuses["child.yaml"] == "refused"
    assert Run(".", version=MITAKA, bind_defaults=True).statuses["child.yaml"] == "converted"


@pytest.mark.parametrize(("child", "written"), [("db.yaml", "db.yaml"), ("db.json", "db.json.yaml")])
def test_values_reach_a_nested_stack_under_its_new_name(child, written):
    write(
        child,
        """
        {"Parameters": {"Sizes": {"Type": "CommaDelimitedList"}},
         "Conditions": {"Large": {"Fn::Equals": [{"Fn::Join": ["-", {"Ref": "Sizes"}]}, "large-small"]}},
         "Resources": {}, "Outputs": {"result": {"Value": {"Fn::If": ["Large", "big", "little"]}}}}
        """,
    )
    write(
        "top.yaml",
        f"""
        Parameters: {{Wanted: {{Type: CommaDelimitedList}}}}
        Resources:
          Db:
            Type: AWS::CloudFormation::Stack
            Properties: {{TemplateURL: {child}, Parameters: {{Sizes: !Ref Wanted}}}}
        """,
    )
    run = Run(version=MITAKA, bind={"Wanted": "large,small"})
    assert run.result(written) == "big"
    assert "Sizes" not in run.data()["resources"]["Db"].get("properties", {})
    assert "Wanted" not in run.data().get("parameters", {})


def test_null_gives_a_nested_template_the_empty_value_and_not_its_default():
    calling("null")
    pinned = Run(version=MITAKA, bind_defaults=True).data("child.yaml")["parameters"]["size"]
    assert pinned["constraints"] == [{"allowed_values": [""]}]
