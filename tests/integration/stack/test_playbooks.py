"""The three modules in real playbooks."""

from __future__ import annotations

import json

import yaml
from ansible.parsing.vault import VaultLib, VaultSecret
from ansible_collections.anneal.heat.tests.integration.templates import HIDDEN, TEXT, hot, outputs, param, value, write

SECRETS = (
    "first-hidden",
    "second-hidden",
    "default-hidden",
    "first-secret",
    "second-secret",
    "nested-hidden",
    "BAD-hidden",
)


def test_a_playbook_for_openstack_cloud_works_and_shows_no_secret(lab, play, tmp_path):
    pattern = {"constraints": [{"allowed_pattern": "[a-z-]+"}]}
    template = hot(
        {
            "user": value([param("word"), param("token")]),
            "child": {"type": "child.yaml", "properties": {"key": "nested-hidden"}},
        },
        parameters={
            "name": TEXT,
            "timeout": TEXT,
            "token": TEXT,
            "word": HIDDEN | pattern | {"default": "default-hidden"},
        },
        outputs=outputs(name=param("name"), url={"list_join": ["", ["db://", param("word"), "@", param("token")]]}),
    )
    write(tmp_path, {"top.yaml": template, "child.yaml": hot(parameters={"key": HIDDEN})})
    name, variables = lab.name(), {}

    def deploy(label, word, token, **keywords):
        # Through variables, because Ansible quotes the lines of the playbook around a task that fails.
        variables[label] = {"word": word, "token": token}
        options = {
            "name": name,
            "template": "top.yaml",
            "tag": "a,b",
            "parameters": {"name": "lab {{ '{{' }} x }}", "timeout": "1", "word": f"{{{{ {label}.word }}}}"},
            "secret_parameters": {"token": f"{{{{ {label}.token }}}}"},
        }
        return {"name": label, "anneal.heat.stack": options, **keywords}

    tasks = [
        deploy("create", "first-hidden", "first-secret"),
        deploy("update", "second-hidden", "second-secret"),
        deploy("reject", "BAD-hidden", "second-secret", ignore_errors=True),
        {"name": "offered", "anneal.heat.cloud_info": {}},
        {"name": "delete", "anneal.heat.stack": {"name": name, "state": "absent"}},
        {"name": "read", "anneal.heat.stack_info": {"name": name}},
    ]
    connection = lab.settings() | {"endpoint_type": "public", "verify": True, "wait": True}
    defaults = connection | {"sdk_log_path": str(tmp_path / "sdk.log"), "sdk_log_level": "DEBUG"}
    run = play(
        tasks, "--diff", "-vvvv", play={"vars": variables, "module_defaults": {"group/anneal.heat.openstack": defaults}}
    )

    assert run["create"]["outputs"] == {"name": "lab {{ x }}", "url": "******"}
    assert sorted(run["create"]["stack"]["tags"]) == ["a", "b"]
    assert run["update"]["changed"] and "~ update user (OS::Heat::Value)" in run.output
    assert run["reject"]["failed"] and "does not match pattern" in run["reject"]["msg"]
    assert run["delete"]["changed"] and run["read"]["stacks"] == []

    offered = run["offered"]
    assert (offered["versions"][0], offered["newest_version"]) == ("2013-05-23", "2021-04-16")
    assert "repeat" in set(offered["functions"]["2015-04-30"]) - set(offered["functions"]["2014-10-16"])
    assert "OS::Nova::Server" in offered["types"]
    assert (offered["release"], offered["nova_microversion"]) == ("hibiscus", "2.104")
    assert {"vcpus": 2, "ram": 4096, "disk": 40}.items() <= max(
        offered["flavors"], key=lambda each: each["ram"]
    ).items()
    assert "lab-image" in [image["name"] for image in offered["images"]]

    log = (tmp_path / "sdk.log").read_text()
    assert f"/stacks/{name}" in log
    shown = run.output + json.dumps(run.results) + log
    assert [secret for secret in (*SECRETS, connection["auth"]["password"]) if secret in shown] == []


JINJA = "## template: jinja\n{{ v1.hostname }} {% if x %}{# kept #}\n"
VALUES_PLAYBOOK = """\
- hosts: localhost
  gather_facts: false
  vars:
    numbers: "{{ range(1, 3) | list }}"
    given:
      day: 2024-02-29
      vaulted: !vault VAULTED
      lazy: {numbers: "{{ numbers }}"}
      unsafe: !unsafe "{{ untouched }}"
  module_defaults:
    anneal.heat.stack: {cloud: "{{ cloud }}", name: "{{ stack_name }}", parameters: "{{ given }}"}
  tasks:
    - name: file
      anneal.heat.stack: {template: top.yaml}
      register: first
    - name: text
      anneal.heat.stack: {template_body: "{{ lookup('file', 'top.yaml', rstrip=false) }}"}
    - name: map
      anneal.heat.stack: {template_body: "{{ lookup('file', 'top.yaml', rstrip=false) | from_yaml }}"}
    - name: use
      ansible.builtin.debug: {msg: "{{ first.outputs.inline }}"}
"""


def test_values_from_ansible_arrive_and_jinja_stays_text(lab, play, tmp_path):
    kinds = {"day": TEXT, "vaulted": TEXT, "lazy": {"type": "json"}, "unsafe": TEXT}
    shown = outputs(inline=JINJA, included={"get_file": "boot.cfg"}, **{name: param(name) for name in kinds})
    # An unquoted version, which Ansible reads as a date.
    template = yaml.safe_dump(hot(parameters=kinds, outputs=shown)).replace("'2018-08-31'", "2018-08-31")
    vaulted = VaultLib().encrypt("from the vault", VaultSecret(b"key")).decode()
    playbook = VALUES_PLAYBOOK.replace("VAULTED", json.dumps(vaulted))
    write(tmp_path, {"top.yaml": template, "boot.cfg": JINJA, "key": "key", "values.yml": playbook})

    variables = {"cloud": lab.settings(), "stack_name": lab.name()}
    run = play.run("values.yml", "--vault-password-file", "key", variables=variables)
    assert run["file"]["outputs"] == {
        "inline": JINJA,
        "included": JINJA,
        "day": "2024-02-29",
        "vaulted": "from the vault",
        "lazy": {"numbers": [1, 2]},
        "unsafe": "{{ untouched }}",
    }
    assert not run["text"]["changed"] and not run["map"]["changed"]
    assert run["use"]["msg"] == JINJA


def test_bad_connections_give_one_paragraph_and_change_nothing(lab, play, tmp_path):
    wrong = lab.settings()
    wrong["auth"]["password"] = "wrong-password"
    write(
        tmp_path,
        {"bare/openstack.py": "raise ImportError('not installed')", "clouds.yaml": "clouds:\n  a: [wrong-password\n"},
    )
    name = lab.name()

    def attempt(label, cloud, **keywords):
        options = {"cloud": cloud, "name": name, "template_body": hot()}
        return {"name": label, "anneal.heat.stack": options, "ignore_errors": True, **keywords}

    tasks = [
        attempt("unknown", "no-such-cloud"),
        attempt("password", wrong),
        attempt("library", "lab", environment={"PYTHONPATH": str(tmp_path / "bare")}),
        attempt("broken", "a", environment={"OS_CLIENT_CONFIG_FILE": str(tmp_path / "clouds.yaml")}),
    ]
    run = play(tasks, "-vvv")
    assert "no-such-cloud was not found" in run["unknown"]["msg"]
    assert "refused the login" in run["password"]["msg"]
    assert "openstacksdk" in run["library"]["msg"]
    assert "not valid YAML" in run["broken"]["msg"]
    assert all(result["failed"] and not result["changed"] and "\n" not in result["msg"] for result in run.results)
    assert "Traceback" not in run.output and "wrong-password" not in run.output
    assert lab.cloud.heat.locate(name) is None
