"""get_artifact gives a path at which the file is."""

from __future__ import annotations

import subprocess

import pytest
from ansible_collections.anneal.heat.tests.unit.convert.tosca.converting import from_path

SERVICE = """
tosca_definitions_version: tosca_simple_yaml_1_3
topology_template:
  node_templates:
    server: {type: Compute}
    app:
      type: SoftwareComponent
      requirements: [host: server]
      artifacts: {conf: app.conf}
      interfaces: {Standard: {create: {implementation: create.sh, inputs: {conf: INPUT}}}}
  outputs: {result: {value: OUTPUT}}
"""


def convert(folder, given, output="done", content=b"a=1"):
    (folder / "app.conf").write_bytes(content)
    (folder / "create.sh").write_text("true")
    (folder / "service.yaml").write_text(SERVICE.replace("INPUT", given).replace("OUTPUT", output))
    return from_path(folder / "service.yaml")


@pytest.mark.parametrize("content", ["", "a=1", "exit 3\nEOF\n'$(false)' \"\\n\u00e9\n\n"])
def test_the_file_is_at_the_path_before_the_script_runs(tmp_path, content):
    path = tmp_path / "new folder" / "it's.conf"
    result = convert(tmp_path, f'{{get_artifact: [SELF, conf, "{path}"]}}', content=content.encode())
    assert result.properties("app_create_deploy")["input_values"] == {"conf": str(path)}
    assert "app_create_artifact_1_deploy" in result.resources["app_create_deploy"]["depends_on"]

    head, included = result.properties("app_create_artifact_1_config")["config"]["list_join"][1]
    assert included == {"get_file": "app.conf"}
    (script := tmp_path / "script").write_text(head + content, encoding="utf-8")
    subprocess.run(["sh", "-e", script], check=True)
    assert path.read_text(encoding="utf-8") == content


@pytest.mark.parametrize(
    ("given", "settings", "words"),
    [
        ("{get_artifact: [SELF, conf, etc/app.conf]}", {}, "absolute path"),
        ("{get_artifact: [SELF, conf, LOCAL_FILE, true]}", {}, "cannot remove"),
        ("{get_artifact: [SELF, conf]}", {"content": b"\xff\xfe"}, "binary"),
        ("text", {"output": "{get_artifact: [app, conf]}"}, "inputs of an operation"),
    ],
)
def test_what_cannot_be_at_a_path_is_refused(tmp_path, given, settings, words):
    (error,) = convert(tmp_path, given, **settings).errors
    assert words in error.message
