from __future__ import annotations

import os
from pathlib import Path

import pytest
from ansible_collections.anneal.heat.plugins.module_utils._convert.tree.parallel import map_files
from ansible_collections.anneal.heat.plugins.module_utils._errors import AnnealError
from ansible_collections.anneal.heat.tests.unit.convert.trees import Run, hot, nesting, write

OLD, NEW = "2014-10-16", "2021-04-16"


@pytest.mark.parametrize(
    "resource",
    [
        "{type: parts/child.yaml}",
        "{type: OS::Heat::ResourceGroup, properties: {resource_def: {type: parts/child.yaml}}}",
        "{type: OS::Heat::AutoScalingGroup, properties: {resource: {type: parts/child.yaml}}}",
        "{type: OS::Heat::ResourceChain, properties: {resources: [parts/child.yaml]}}",
        "{type: OS::Heat::ResourceGroup, properties: {resource_def: {type: OS::Heat::ResourceGroup, "
        "properties: {resource_def: {type: parts/child.yaml}}}}}",
    ],
)
def test_nested_templates_are_followed(resource):
    hot("top.yaml", OLD, f"resources:\n  member: {resource}\n")
    hot("parts/child.yaml", OLD)
    assert Run(version=NEW).statuses == {"top.yaml": "converted", "parts/child.yaml": "converted"}


def test_included_files_travel_unchanged_below_the_deepest_common_folder():
    hot("site/top.yaml", OLD, "outputs:\n  result: {value: {get_file: ../scripts/boot.sh}}\n")
    write("scripts/boot.sh", "echo {{ hello }}\n")
    run = Run("site/top.yaml", version=NEW)
    assert run.statuses == {"site/top.yaml": "converted", "scripts/boot.sh": "unchanged"}
    assert run.files["scripts/boot.sh"].after == b"echo {{ hello }}\n"


def test_an_environment_leads_to_templates_and_tells_what_a_type_is():
    hot(
        "top.yaml",
        OLD,
        """
        resources:
          g: {type: My::Group, properties: {resource_def: {type: My::Part}}}
        outputs:
          result: {value: {get_attr: [g, address, 0]}}
        """,
    )
    write("env/site.yaml", "resource_registry:\n  My::Part: ../part.yaml\n  My::Group: OS::Heat::ResourceGroup\n")
    hot("part.yaml", OLD)
    assert Run(version="2013-05-23").result() == {"get_attr": ["g", "address", 0]}
    run = Run(version="2013-05-23", environment=["env/site.yaml"])
    assert run.statuses == {"top.yaml": "converted", "env/site.yaml": "unchanged", "part.yaml": "converted"}
    assert run.result() == [{"get_attr": ["g", "resource.0.address", 0]}]


def test_a_shared_child_is_converted_once():
    nesting("top.yaml", OLD, "left.yaml", "right.yaml")
    nesting("left.yaml", OLD, "shared.yaml")
    nesting("right.yaml", OLD, "./shared.yaml")
    hot("shared.yaml", OLD, "outputs:\n  result: {value: {get_file: gone.sh}}\n")
    run = Run(version=NEW)
    assert sorted(run.statuses) == ["left.yaml", "right.yaml", "shared.yaml", "top.yaml"]
    assert run.said("include-missing").severity == "warning"


@pytest.mark.parametrize("src", ["top.yaml", "."])
def test_a_cycle_is_an_error(src):
    nesting("top.yaml", OLD, "child.yaml")
    nesting("child.yaml", OLD, "top.yaml")
    run = Run(src, version=NEW)
    assert set(run.statuses.values()) == {"refused"}
    assert "child.yaml -> top.yaml" in run.said("include-cycle").message


def test_a_refused_child_refuses_its_callers_and_no_other():
    nesting("top.yaml", OLD, "child.yaml")
    hot("child.yaml", "2013-05-23", "outputs:\n  result: {value: {Fn::GetAZs: ''}}\n")
    hot("other.yaml", OLD)
    run = Run(".", version=NEW)
    assert run.statuses == {"top.yaml": "refused", "child.yaml": "refused", "other.yaml": "converted"}
    assert (run.said("include-refused").file, run.said("include-refused").line) == ("top.yaml", 3)


def test_a_url_is_reported_without_its_login():
    nesting("top.yaml", OLD, "'https://user:secret@templates.invalid/child.yaml?token=secret'")
    run = Run(version=NEW)
    assert run.statuses == {"top.yaml": "converted"}
    assert run.said("include-url").message.startswith("https://templates.invalid/child.yaml is never fetched")


def test_a_folder_is_searched_by_content():
    hot("site/odd.hot", OLD)
    hot("site/UPPER.YAML", OLD)
    hot("site/roles.j2.yaml", OLD, "{% for role in roles %}\n")
    hot("site/loop.j2.yaml", OLD, "description: '{% if large %}large{% endif %}'\n")
    hot("site/plain.yaml.j2", OLD)
    hot("site/unrendered.yaml", OLD, "description: {{ text }}\n")
    write("site/vault.yml", "$ANSIBLE_VAULT;1.1;AES256\n3031\n")
    write("site/play.yml", f"- stack:\n    template_body:\n      heat_template_version: {OLD}\n")
    hot("site/readable.j2.yaml", OLD, "description: For {{role.name}}\n")
    hot("site/.git/old.yaml", OLD)
    write("site/settings.yaml", "parameters: {size: 3}\n")
    write("site/README.md", "Start each template with heat_template_version: 2014-10-16, as in: [this\n")
    run = Run("site", version=NEW)
    assert run.statuses == dict.fromkeys(("UPPER.YAML", "odd.hot", "readable.j2.yaml"), "converted")
    assert [(finding.rule, finding.file, finding.line) for finding in run.findings] == [
        ("passed-over", "site/unrendered.yaml", 2),
        ("passed-over", "site/vault.yml", 1),
    ]


@pytest.mark.parametrize(
    "content",
    [
        b"Resources:\n\tIp: {Type: AWS::EC2::EIP}\n",
        b'{"Description": "caf\xe9", "Resources": {"Ip": {"Type": "AWS::EC2::EIP"}}}',
        b"# old Mac\rheat_template_version: rocky\r\tresources:\r",
        b"    heat_template_version: rocky\n\tresources:\n",
    ],
)
def test_a_broken_template_in_a_folder_is_reported_in_any_form(content):
    Path("web.yaml").write_bytes(content)
    rule = "unreadable" if b"version" in content else "passed-over"
    assert [(finding.rule, finding.file) for finding in Run(".", version=NEW).findings] == [(rule, "web.yaml")]


def test_data_with_the_words_of_cloudformation_is_no_template():
    hot("top.yaml", OLD)
    write("alarms.json", '[{"Type": "Alarm", "Resources": ["a"]}]')
    assert not Run(".", version=NEW).findings


def test_a_folder_that_cannot_be_read_does_not_hide_the_others(monkeypatch):
    hot("site/a.yaml", OLD)
    hot("site/lost+found/b.yaml", OLD)
    scandir = os.scandir
    monkeypatch.setattr(os, "scandir", lambda path: scandir(f"{path}/b.yaml" if "lost" in path else path))
    run = Run("site", version=NEW)
    assert (run.statuses, "lost+found" in run.said("unreadable").file) == ({"a.yaml": "converted"}, True)


def test_a_duplicate_key_in_an_environment_is_reported():
    hot("top.yaml", OLD)
    write("env.yaml", "parameter_defaults:\n  a: 1\n  a: 2\n")
    finding = Run(environment=["env.yaml"]).said("duplicate-key")
    assert (finding.file, finding.line) == ("env.yaml", 3)


@pytest.mark.parametrize("name", ["web.yaml", "web.hot"])
@pytest.mark.parametrize("script", ["echo ${#disks[@]}", "hostname: {{ v1.local_hostname }}", "{% if ds %}"])
@pytest.mark.parametrize("fault", [b"\tresources:", b"# caf\xe9"])
def test_a_broken_template_in_a_folder_is_reported_whatever_its_scripts_hold(name, script, fault):
    Path(name).write_bytes(
        b"heat_template_version: %s\n%s\ndescription: |\n  %s\n" % (OLD.encode(), fault, script.encode())
    )
    finding = Run(".", version=NEW).said("unreadable")
    assert (finding.file, finding.line) == (name, 2)


def test_an_include_outside_the_folder_must_need_no_change():
    nesting("site/top.yaml", OLD, "../outside.yaml")
    hot("outside.yaml", NEW)
    assert Run("site", version=NEW).statuses == {"top.yaml": "converted"}
    hot("outside.yaml", OLD)
    assert Run("site", version=NEW).said("include-outside").file == "outside.yaml"


def test_a_template_that_is_also_read_as_text_is_not_changed_under_its_reader():
    hot("top.yaml", OLD, "resources:\n  a: {type: child.yaml}\noutputs:\n  result: {value: {get_file: child.yaml}}\n")
    hot("child.yaml", OLD)
    assert Run(version=NEW).said("include-as-text").severity == "error"


def test_a_folder_large_enough_for_several_processes_gives_the_same_results():
    for number in range(80):
        nesting(f"site/{number}.yaml", OLD, "shared/child.yaml")
    hot("site/shared/child.yaml", OLD, "outputs:\n  result: {value: {Fn::Select: [1, [a, b]]}}\n")
    run = Run("site", version=NEW)
    assert list(run.statuses.values()) == ["converted"] * 81
    assert run.result("shared/child.yaml") == "b"


def test_a_killed_worker_is_explained(monkeypatch):
    monkeypatch.setattr(os, "cpu_count", lambda: 2)
    with pytest.raises(AnnealError, match="worker process was killed"):
        list(map_files(lambda _path: os._exit(1), ["a.yaml"] * 80))


def test_a_fragment_takes_its_version_from_the_option_and_gets_no_version_line():
    write("top.yaml", "outputs:\n  result: {value: {list_join: [',', [a]]}}\n")
    assert "--source-version" in Run(version="2013-05-23").errors[0].message
    converted = Run(version="2013-05-23", source_version=OLD).data()
    assert converted == {"outputs": {"result": {"value": {"Fn::Join": [",", ["a"]]}}}}
