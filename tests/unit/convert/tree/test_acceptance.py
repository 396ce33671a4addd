from __future__ import annotations

from ansible_collections.anneal.heat.plugins.module_utils._cli.main import main
from ansible_collections.anneal.heat.plugins.module_utils._convert.options import Options
from ansible_collections.anneal.heat.plugins.module_utils._convert.tree.pipeline import convert_text
from ansible_collections.anneal.heat.tests.unit.convert.trees import Run, hot, nesting, write

FRAGMENT = "outputs:\n  o:\n    value: {list_concat: [[{get_param: elsewhere}]]}\n"


def test_a_result_must_validate_for_a_release_but_not_for_a_version():
    nesting("top.yaml", "wallaby", "child.yaml")
    hot("child.yaml", "wallaby", FRAGMENT)
    run = Run(release="mitaka")
    assert run.statuses == {"top.yaml": "refused", "child.yaml": "refused"}
    assert (run.said("unknown-parameter").file, run.said("unknown-parameter").line) == ("child.yaml", 4)
    assert not Run(version="2016-04-08").errors
    assert not Run(release="mitaka", ignore=["unknown-parameter"]).errors


def test_it_is_the_result_that_is_validated_and_not_the_source():
    hot("top.yaml", "wallaby", "outputs: {o: {value: {list_concat: [[a], [b]]}}}")
    assert Run(release="icehouse").statuses == {"top.yaml": "converted"}


def test_a_comment_in_the_source_silences_a_check():
    hot("top.yaml", "wallaby", FRAGMENT.replace("]]}", "]]}  # anneal: ignore unknown-parameter"))
    assert not Run(release="mitaka").errors


def test_a_mistake_in_a_translation_is_placed_in_its_source():
    write(
        "top.yaml",
        """
        Resources:
          A: {Type: AWS::CloudFormation::WaitConditionHandle, DependsOn: B}
          B: {Type: AWS::CloudFormation::WaitConditionHandle, DependsOn: A}
        """,
    )
    finding = Run(release="epoxy").said("dependency-cycle")
    assert (finding.line, finding.path.startswith("Resources.A")) == (2, True)


def test_a_missing_file_is_reported_once_and_refuses_neither_a_text_nor_a_folder():
    text = "outputs: {o: {value: {get_file: gone.sh}}}"
    hot("top.yaml", "wallaby", text)
    assert Run(release="epoxy").said("include-missing").severity == "error"
    assert Run(".", release="epoxy").said("include-missing").severity == "warning"
    assert not convert_text(f"heat_template_version: wallaby\n{text}", Options(release="epoxy")).refused


def test_only_a_validated_template_is_called_ready(capsys):
    hot("in/typo.yaml", "newton", "resources: {a: {type: OS::Nova::Sever}}")
    hot("in/own.yaml", "newton", "resources: {a: {type: My::Server}}")
    main(["info", "in", "--release", "epoxy"])
    printed = capsys.readouterr().out
    assert "1 ready, 0 to convert, 1 blocked" in printed
    assert "needs an environment" in printed
    main(["info", "in", "--version", "newton"])
    assert "ready" not in capsys.readouterr().out


def test_the_child_of_a_refused_template_must_validate_too():
    hot("top.yaml", "wallaby", "resources: {flavor: {type: OS::Nova::Flavor}, child: {type: child.yaml}}")
    hot("child.yaml", "wallaby", FRAGMENT)
    assert Run(release="kilo").statuses == {"top.yaml": "refused", "child.yaml": "refused"}


def test_the_parts_of_a_refused_translation_are_left_out():
    topology = """
        tosca_definitions_version: tosca_simple_yaml_1_0
        policy_types:
          my.Apart:
            derived_from: tosca.policies.Placement
            properties:
              policy: {type: string, default: anti-affinity}
          my.Scaling:
            derived_from: tosca.policies.Scaling
            properties:
              min_instances: {type: integer, default: 1}
              max_instances: {type: integer, default: 2}
        topology_template:
          node_templates:
            web: {type: tosca.nodes.Compute}
            db: {type: tosca.nodes.Compute}
          policies:
            - apart: {type: my.Apart, targets: [db]}
            - grow: {type: my.Scaling, targets: [web]}
    """
    write("top.yaml", topology)
    assert len(Run(release="pike").statuses) == 2
    assert Run(release="icehouse").statuses == {"top.yaml": "refused"}
