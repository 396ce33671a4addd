"""What the commands that talk to a cloud print, on a cloud in memory."""

from __future__ import annotations

import json
import re
from argparse import Namespace
from pathlib import Path

import pytest
from ansible_collections.anneal.heat.plugins.module_utils import _cloud
from ansible_collections.anneal.heat.plugins.module_utils._cli.cloud import deploy
from ansible_collections.anneal.heat.plugins.module_utils._cli.cloud.inputs import values_of
from ansible_collections.anneal.heat.plugins.module_utils._cloud.content.bundle import Bundle
from ansible_collections.anneal.heat.plugins.module_utils._cloud.deploy import event_feed
from ansible_collections.anneal.heat.plugins.module_utils._errors import SourceError
from ansible_collections.anneal.heat.plugins.module_utils._spelling import in_command
from ansible_collections.anneal.heat.tests.integration.templates import hot, outputs, value, write
from ansible_collections.anneal.heat.tests.unit.cloud.plan.memory_cloud import TOP, MemoryCloud

SHOP = hot(
    {"token": {"type": "OS::Heat::RandomString"}, "note": value("one")},
    outputs=outputs(token={"get_attr": ["token", "value"]}, note="plain"),
)


@pytest.fixture
def stack(monkeypatch):
    """Heat's record of the stack "shop"."""
    cloud, bundle = MemoryCloud(), Bundle(SHOP)
    cloud.build(bundle, {})
    cloud.hold(bundle, "CREATE_COMPLETE")
    monkeypatch.setattr(deploy, "cloud_of", lambda *_arguments: cloud)
    return cloud.heat.service.answers[TOP.path()]["stack"]


@pytest.fixture
def shop(tmp_path):
    return str(write(tmp_path, {"shop.yaml": SHOP}))


def test_an_option_may_stand_between_the_name_and_the_template(anneal, stack, shop):
    assert anneal("plan", "shop", "--cloud", "any", shop) == (0, 'No changes: the stack "shop" is up to date.\n', "")


def test_a_plan_says_why_an_update_without_resource_changes_is_sent(anneal, stack, shop, tmp_path):
    edit = write(tmp_path, {"edit.yaml": SHOP | {"description": "new"}})
    assert anneal("plan", "shop", str(edit))[1].startswith("Plan: no resource changes.\nThe stack itself still needs")
    assert "only Heat can tell" in anneal("plan", "shop", shop, "--converge")[1]


def test_a_forgotten_name_is_told(anneal, shop):
    status, _out, err = anneal("deploy", shop)
    assert status == 2 and f"anneal deploy NAME {shop}" in err


def test_a_plan_that_could_not_be_made_is_not_called_empty(anneal, stack):
    status, out, err = anneal("plan", "shop", "--existing", "--parameter", "typo=1")
    assert (status, out) == (1, "") and 'no parameter "typo"' in err


def test_warnings_come_before_the_question_and_once(anneal, stack, tmp_path, monkeypatch):
    monkeypatch.setattr("sys.stdin", type("Terminal", (), {"isatty": lambda _: True, "readline": lambda _: "n"})())
    edit = write(tmp_path, {"edit.yaml": SHOP | {"description": "new"}})
    status, _out, err = anneal("deploy", "shop", str(edit), "--protect", "typo")
    assert status == 1 and err.count("matches nothing") == 1 and err.index("matches nothing") < err.index("[y/N]")


def test_what_heat_generated_is_printed_only_as_json(anneal, stack, shop):
    stack["outputs"] = [{"output_key": key, "output_value": text} for key, text in (("token", "T0KEN"), ("note", "a"))]
    assert anneal("deploy", "shop", shop, "--no-verify")[1].endswith("  token: ****** (--json shows it)\n  note: a\n")
    assert json.loads(anneal("deploy", "shop", shop, "--no-verify", "--json")[1])["outputs"]["token"] == "T0KEN"


def test_waiting_for_an_earlier_operation_is_told(anneal, stack, shop, monkeypatch):
    monkeypatch.setattr(event_feed, "_QUIET_SECONDS", 0)
    stack["stack_status"] = "UPDATE_IN_PROGRESS"
    assert "is UPDATE_IN_PROGRESS with this input" in anneal("deploy", "shop", shop, "--no-wait")[1]

    lines = []
    monkeypatch.setattr(deploy, "_tell", lambda _name, event: (lines.append(event), stack.update(done)))
    done = {"stack_status": "UPDATE_COMPLETE"}
    assert anneal("plan", "shop", shop)[0] == 0
    assert [event["reason"] for event in lines] == ["Waiting for an operation that was started earlier"]


@pytest.mark.parametrize("command", ["plan a b", "deploy a b", "destroy a", "verify a", "export --dest a"])
def test_json_is_printed_also_for_an_early_error(anneal, command):
    status, out, _err = anneal(*command.split(), "--cloud", "", "--json")
    assert status == 2 and json.loads(out)["failed"]


def test_messages_name_only_options_that_a_command_has(anneal):
    sources = "".join(path.read_text() for path in Path(_cloud.__file__).parent.rglob("*.py"))
    # Only a module writes the SDK's log.
    names = set(re.findall(r"""\boption\(["'](\w+)""", sources)) - {"sdk_log_path"}
    flags = {flag for name in names if (flag := in_command(name, None)).startswith("--")}
    helps = "".join(anneal(command, "--help")[1] for command in ("deploy", "verify", "export"))
    assert len(flags) > 10 and flags <= set(re.findall(r"--[\w-]+", helps))


def secrets_from(path, text):
    path.write_text(text)
    return values_of(Namespace(secret_parameters=[str(path)], secret_env=[], parameters=[]))["secret_parameters"]


@pytest.mark.parametrize("word", ["0123", "no", "1_000", "1.10", "12:30", "0x1F", "2026-01-01", "plain"])
def test_a_secret_in_a_file_is_sent_as_it_is_written(tmp_path, word):
    assert secrets_from(tmp_path / "s.yaml", f"word: {word}\nmap: {{a: 1}}\n") == {"word": word, "map": {"a": 1}}


def test_a_secret_that_yaml_takes_for_a_tag_is_refused_and_not_quoted(tmp_path):
    with pytest.raises(SourceError, match="in quotes") as raised:
        secrets_from(tmp_path / "s.yaml", "word: !hunter22\n")
    assert "hunter22" not in str(raised.value)


def test_the_diff_of_a_script_has_its_lines(anneal, stack, tmp_path):
    edit = write(tmp_path, {"edit.yaml": SHOP | {"description": "first\nsecond\n"}})
    assert "+  first\n+  second\n" in anneal("plan", "shop", str(edit), "--diff")[1]
