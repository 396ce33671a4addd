"""`anneal plan`, `deploy`, `verify`, `export` and `destroy`, on the lab."""

from __future__ import annotations

import json
import os
import pty
import re
import signal
import subprocess

import pytest
from ansible_collections.anneal.heat.tests.integration.templates import (
    HIDDEN,
    TEXT,
    hot,
    outputs,
    param,
    probe,
    server,
    write,
)

SHOP = hot(
    {"web": server(flavor=param("flavor"), user_data=param("boot"), metadata={"role": "web"})},
    parameters={"flavor": TEXT | {"default": "m1.tiny"}, "boot": TEXT | {"default": "one"}},
    outputs=outputs(size=param("flavor")),
)
#: Heat quotes the token when the second resource fails.
SLOW = hot(
    {
        "slow": probe(value=param("token"), action_wait_secs={"create": 6}),
        "number": {
            "type": "OS::Heat::Value",
            "properties": {"type": "number", "value": {"get_attr": ["slow", "output"]}},
        },
    },
    parameters={"token": HIDDEN},
)


@pytest.fixture
def anneal(tmp_path):
    def run(*arguments, status=0, answer=None, env=None):
        """With an `answer`, the command has a terminal on which that is typed."""
        ours, theirs = pty.openpty()
        os.write(ours, f"{answer}\n".encode())
        done = subprocess.run(
            ["anneal", *arguments],
            cwd=tmp_path,
            env=os.environ | (env or {}),
            stdin=subprocess.DEVNULL if answer is None else theirs,
            capture_output=True,
            text=True,
            check=False,
        )
        os.close(ours)
        os.close(theirs)
        assert done.returncode == status, done.stdout + done.stderr
        return json.loads(done.stdout) if "--json" in arguments else done.stdout + done.stderr

    return run


def test_the_life_of_a_stack(lab, anneal, tmp_path):
    name, template = lab.name(), write(tmp_path, {"shop.yaml": SHOP})
    assert anneal("plan", name, template) == "  + add web (OS::Nova::Server)\nPlan: 1 to add.\n"
    assert "Add --yes" in anneal("deploy", name, template, status=1)
    assert "Nothing was changed" in anneal("deploy", name, template, answer="n", status=1)
    assert not lab.cloud.heat.locate(name)

    created = anneal("deploy", name, template, answer="y")
    assert "CREATE_COMPLETE" in created
    assert "verified" in created
    assert "size: m1.tiny" in created
    again = anneal("deploy", name, template, "--json")
    assert (again["changed"], again["verification"]["passed"]) == (False, True)

    assert 'flavor: "m1.tiny" -> "m1.small"' in anneal("plan", name, "--existing", "--parameter", "flavor=m1.small")
    refused = anneal("deploy", name, template, "--parameter", "boot=two", "--yes", status=1)
    assert 'user_data: "one" -> "two"  (forces replacement)' in refused
    assert "--protect ''" in refused
    assert "1 to replace" in anneal("plan", name, template, "--parameter", "boot=two", "--protect", "")

    anneal("export", name, "--dest", "out")
    assert "No changes" in anneal("plan", name, f"out/{name}/template.yaml", "-e", f"out/{name}/environment.yaml")

    (web,) = lab.cloud.heat.resources(lab.cloud.heat.locate(name))
    lab.sdk.compute.set_server_metadata(web["physical_resource_id"], role="other")
    assert "role" in anneal("verify", name, status=1)
    assert anneal("verify", name, "--kinds", "exists", "--json")["passed"]

    assert "1 to delete" in anneal("destroy", name, status=1)
    assert "is deleted" in anneal("destroy", name, "--yes")
    assert "does not exist" in anneal("destroy", name)


def test_a_secret_is_never_an_argument_and_progress_is_masked(lab, anneal, tmp_path):
    name, template = lab.name(), write(tmp_path, {"slow.yaml": SLOW})
    assert "--secret-env token=" in anneal("deploy", name, template, "--parameter", "token=x", "--yes", status=2)
    shown = anneal("deploy", name, template, "--secret-env", "token=T", "--yes", env={"T": "hunter22"}, status=1)
    assert f"CREATE_IN_PROGRESS  {name}/slow" in shown
    assert re.search(rf"CREATE_FAILED +{name}/number .*to float: '\*{{6}}'", shown) and "hunter22" not in shown


def test_an_interrupt_says_how_to_follow_heat(lab, tmp_path):
    name, template = lab.name(), write(tmp_path, {"slow.yaml": SLOW, "secrets.yaml": {"token": "hunter22"}})
    command = ["anneal", "deploy", name, template, "--secret-parameters", tmp_path / "secrets.yaml", "--yes"]
    with subprocess.Popen(command, stderr=subprocess.PIPE, text=True, preexec_fn=accept_interrupts) as process:
        assert "IN_PROGRESS" in process.stderr.readline()
        process.send_signal(signal.SIGINT)
        assert f"stack event list --follow {name}" in process.stderr.read()
    assert process.returncode == 130


def accept_interrupts():
    """A job in the background of a shell ignores them, and so would its children."""
    signal.signal(signal.SIGINT, signal.SIG_DFL)


@pytest.mark.parametrize("no_log", [False, True])
def test_a_task_shows_progress_unless_it_has_no_log(lab, play, no_log):
    name, body = lab.name(), hot({"slow": probe(action_wait_secs={"create": 5})})
    run = play([{"anneal.heat.stack": {"name": name, "template_body": body}, "no_log": no_log}])
    assert (f"CREATE_COMPLETE     {name}/slow" in run.output) != no_log
