"""The filters in real Ansible: in a task, in group_vars and in a constructed inventory."""

from __future__ import annotations

import json
import subprocess
import sys

import pytest
import yaml
from ansible_collections.anneal.heat.tests.integration.playbooks import Playbooks

#: Evaluated by mistake, this gives 42 or fails.
JINJA = "{{ 6 * 7 }} {% if no_such_variable %}"
TEMPLATE = f"""\
heat_template_version: 2014-10-16
outputs:
  script:
    value: {{list_join: ["", ["{JINJA}", {{get_param: "OS::stack_name"}}]]}}
"""
JSON_TEMPLATE = '{"heat_template_version": "2014-10-16", "description": "' + JINJA + '"}\n'

VARIABLES = """\
target: 2013-05-23
network: private
server:
  networks: {private: ["10.0.0.5", "{{ network }}-address"]}
  script: !unsafe "%(jinja)s"
server_tags:
  - {Key: role, Value: "{{ network }}"}
  - {Key: built, Value: 2024-05-01}
  - {Key: role, Value: 8080}
  - {Key: script, Value: !unsafe "%(jinja)s"}
dated_tags: [{Key: built, Value: 2024-05-01}]
same_tags: "{{ dated_tags }}"
template_text: !unsafe %(template)s
"""
#: By name: an expression and its value.
CASES = {
    "found": ("server | anneal.heat.get_attr('networks', network, 0)", "10.0.0.5"),
    "missed": ("server | anneal.heat.get_attr(['networks', 'public', 0]) is none", True),
    "replaced": ("server | anneal.heat.get_attr('networks', 'public', default='unset')", "unset"),
    "unsafe": ("server | anneal.heat.get_attr('script')", JINJA),
    "dated": (
        "server_tags[1:] | anneal.heat.tags_to_metadata",
        {"built": "2024-05-01", "role": "8080", "script": JINJA},
    ),
    "hints": (
        "(server_tags[1:3] + server_tags[2:3]) | anneal.heat.tags_to_hints",
        {"built": "2024-05-01", "role": ["8080", "8080"]},
    ),
    "data": ("template_text | anneal.heat.from_heat", yaml.load(TEMPLATE, yaml.BaseLoader)),
    "converted": (
        "template_text | anneal.heat.convert(version=target)",
        TEMPLATE.replace("2014-10-16", "2013-05-23").replace("list_join", '"Fn::Join"'),
    ),
}
#: These rest on values that an inventory plugin is not given evaluated or decrypted.
PLAY_CASES = CASES | {
    "lazy": ("server | anneal.heat.get_attr('networks', 'private', 1)", "private-address"),
    "lazy_tags": ("(server_tags | anneal.heat.tags_to_hints).role", ["private", "8080"]),
    "lazy_dates": ("same_tags | anneal.heat.tags_to_metadata", {"built": "2024-05-01"}),
    "undefined": ("no_such_server | anneal.heat.get_attr('name') | default('undefined')", "undefined"),
    "vaulted_text": ("(vaulted | anneal.heat.from_heat).description", JINJA),
    "vaulted_tag": ("([{'Key': 'k', 'Value': vaulted}] | anneal.heat.tags_to_metadata).k == vaulted", True),
    "json": ("vaulted | anneal.heat.convert(version=target)", JSON_TEMPLATE.replace("2014-10-16", "2013-05-23")),
    "omitted": ("template_text | anneal.heat.convert(version=omit)", TEMPLATE),
    "view": ("{'a': dated_tags[0]}.values() | anneal.heat.tags_to_metadata", {"built": "2024-05-01"}),
    "from_file": ("lookup('file', 'a.yaml', rstrip=false) | anneal.heat.convert", TEMPLATE),
}


@pytest.fixture(scope="module")
def run(tmp_path_factory):
    folder = tmp_path_factory.mktemp("filters")
    (folder / "a.yaml").write_text(TEMPLATE)
    (folder / "password").write_text("not a secret\n")
    encrypt = [sys.executable, "-m", "ansible", "vault", "encrypt_string", "--vault-password-file", "password"]
    vaulted = subprocess.run(
        [*encrypt, "--stdin-name", "vaulted"],
        input=JSON_TEMPLATE,
        cwd=folder,
        capture_output=True,
        text=True,
        check=True,
    ).stdout
    variables = VARIABLES % {"jinja": JINJA, "template": json.dumps(TEMPLATE)}
    indented = "".join(f"      {line}\n" for line in variables.splitlines())
    (folder / "1-hosts.yml").write_text(f"all:\n  hosts:\n    web:\n{indented}")
    constructed = {
        "plugin": "ansible.builtin.constructed",
        "strict": True,
        "compose": {f"composed_{name}": expression for name, (expression, _value) in CASES.items()},
        "keyed_groups": [{"key": "(server_tags[2:3] | anneal.heat.tags_to_metadata).role", "prefix": "role"}],
    }
    (folder / "2-constructed.yml").write_text(yaml.safe_dump(constructed))
    (folder / "group_vars").mkdir()
    derived = {f"group_{name}": "{{ " + expression + " }}" for name, (expression, _value) in PLAY_CASES.items()}
    (folder / "group_vars/all.yml").write_text(f"{vaulted}\n{yaml.safe_dump(derived)}")

    def show(task, expressions):
        return {"name": task, "debug": {"msg": {name: "{{ " + text + " }}" for name, text in expressions.items()}}}

    tasks = [
        show("task", {name: expression for name, (expression, _value) in PLAY_CASES.items()}),
        show("group_vars", {name: f"group_{name}" for name in PLAY_CASES}),
        show("constructed", {name: f"composed_{name}" for name in CASES}),
        {"set_fact": {f"fact_{name}": f"{{{{ group_{name} }}}}" for name in ("data", "converted", "dated")}},
        show("facts", {name: f"fact_{name}" for name in ("data", "converted", "dated")}),
        show("strict", {"value": "server | anneal.heat.get_attr('networks', 'public', strict=true)"})
        | {"ignore_errors": True},
    ]
    inventory = ["-i", "1-hosts.yml", "-i", "2-constructed.yml", "--vault-password-file", "password"]
    return Playbooks(folder)(tasks, *inventory, play={"hosts": "role_8080", "connection": "local"})


@pytest.mark.parametrize("name", PLAY_CASES)
@pytest.mark.parametrize("place", ["task", "group_vars"])
def test_in_a_play(run, place, name):
    assert run[place]["msg"][name] == PLAY_CASES[name][1]


@pytest.mark.parametrize("name", CASES)
def test_in_a_constructed_inventory(run, name):
    assert run["constructed"]["msg"][name] == CASES[name][1]


def test_jinja_stays_text_in_facts(run):
    assert run["facts"]["msg"] == {name: CASES[name][1] for name in ("data", "converted", "dated")}


def test_a_strict_miss_fails_the_task(run):
    assert run["strict"]["failed"]
    assert 'The keys there are "private"' in run["strict"]["msg"]
