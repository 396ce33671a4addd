from __future__ import annotations

import io
import json
import subprocess
import sys

import pytest
from ansible_collections.anneal.heat.plugins.module_utils._cli import convert, terminal
from ansible_collections.anneal.heat.plugins.module_utils._cli.main import main
from ansible_collections.anneal.heat.tests.unit.convert.output.samples import (
    AFTER,
    BEFORE,
    REFUSED,
    TARGET,
    contents,
    lay_out,
)


def test_only_the_template_goes_to_standard_output(anneal):
    lay_out({"a.yaml": BEFORE})
    assert anneal("convert", "a.yaml", "--version", TARGET) == (0, AFTER, "1 converted, 0 unchanged, 0 refused.\n")
    assert anneal("convert", "a.yaml", "--version", TARGET, "--quiet") == (0, AFTER, "")


@pytest.mark.parametrize("codec", ["utf-8", "utf-8-sig", "utf-16"])
def test_standard_input_keeps_its_form(codec, monkeypatch, capsysbinary):
    before, after = (f"{text}# caf\xe9\n".replace("\n", "\r\n").encode(codec) for text in (BEFORE, AFTER))
    monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO(before)))
    assert main(["convert", "-", "--version", TARGET]) == 0
    assert capsysbinary.readouterr().out == after


def test_a_refusal_starts_with_file_and_line(anneal):
    lay_out({"a.yaml": REFUSED})
    status, out, err = anneal("convert", "a.yaml", "--version", TARGET)
    assert (status, out) == (1, "")
    assert err.startswith("a.yaml:6: error: outputs.rules.value")


def test_a_dash_as_the_destination_is_standard_output(anneal):
    lay_out({"a.yaml": BEFORE})
    assert anneal("convert", "a.yaml", "--version", TARGET, "--dest", "-")[:2] == (0, AFTER)
    assert list(contents()) == ["a.yaml"]


def test_the_summary_counts_refusals_by_rule_and_says_that_a_preview_wrote_nothing(anneal):
    lay_out({"in/a.yaml": REFUSED, "in/b.yaml": REFUSED, "in/c.yaml": BEFORE})
    assert anneal("convert", "in", "--version", TARGET, "--diff")[2].splitlines()[-2:] == [
        "Files by blocking rule: repeat 2.",
        "1 converted, 0 unchanged, 2 refused. Wrote nothing.",
    ]


def test_a_binding_lifts_the_refusal(anneal):
    lay_out({"a.yaml": REFUSED})
    status, out, _err = anneal("convert", "a.yaml", "--version", TARGET, "--bind", "ports=80,443")
    assert status == 0
    assert "443" in out
    assert "repeat" not in out


@pytest.mark.parametrize(("text", "status"), [(BEFORE, 1), (AFTER, 0), (REFUSED, 1)])
@pytest.mark.parametrize("src", ["in", "in/a.yaml"])
def test_check_exits_with_1_if_anything_would_change(anneal, src, text, status):
    lay_out({"in/a.yaml": text})
    assert anneal("convert", src, "--version", TARGET, "--check")[:2] == (status, "")
    assert contents() == {"in/a.yaml": text}


@pytest.mark.parametrize(
    ("arguments", "status", "message"),
    [
        ([], 2, "examples:"),
        (["convert", "missing.yaml"], 1, "missing.yaml: "),
        (["convert", "broken.yaml"], 1, "broken.yaml:"),
        (["convert", "a.yaml", "--version", "2019-01-01"], 2, "is not a HOT version"),
        (["convert", "a.yaml", "--version", "epoxy"], 2, "Give it with --release"),
        (["convert", "a.yaml", "--version", "Wallaby"], 2, "write wallaby"),
        (["convert", "a.yaml", "--environment", ""], 2, "The name of an environment is empty"),
        (["convert", "a.yaml", "--release", TARGET], 2, "Give it with --version"),
        (["convert", "env.yaml"], 1, "--environment"),
        (["convert", "a.yaml", "--version", ""], 2, "--version is empty"),
        (["convert", "a.yaml", "--version", TARGET, "--release", "pike"], 2, "not both"),
        (["convert", "a.yaml", "--dest", "-", "--in-place"], 2, "not both"),
        (["convert", "a.yaml", "--assume", "luck"], 2, "paths_exist"),
        (["convert", "a.yaml", "--bind", "ports"], 2, "NAME=VALUE"),
        (["convert", "a.yaml", "--flavors", "a.yaml"], 2, 'the key "flavors"'),
        (["convert", "a.yaml", "-"], 2, "Standard input"),
    ],
)
def test_bad_input_is_explained(anneal, arguments, status, message):
    lay_out({"a.yaml": BEFORE, "broken.yaml": "heat_template_version: [\n", "env.yaml": "parameter_defaults: {}\n"})
    result = anneal(*arguments)
    assert result[:2] == (status, "")
    assert message in result[2]


def test_running_out_of_memory_is_one_line(anneal, monkeypatch):
    lay_out({"a.yaml": BEFORE})
    monkeypatch.setattr(convert, "deliver_paths", lambda *arguments: bytearray(sys.maxsize))
    status, out, err = anneal("convert", "a.yaml")
    assert (status, out, err.count("\n")) == (1, "", 1)
    assert "Out of memory" in err


def test_json_is_all_that_is_printed(anneal):
    lay_out({"in/a.yaml": BEFORE, "in/b.yaml": REFUSED})
    status, out, err = anneal("convert", "in", "--version", TARGET, "--dest", "out/", "--keep-going", "--json")
    result = json.loads(out)
    assert (status, err, result["changed"]) == (1, "", True)
    assert result["files"] == [
        {"src": "in/a.yaml", "dest": "out/a.yaml", "status": "converted"},
        {"src": "in/b.yaml", "dest": None, "status": "refused"},
    ]
    assert list(result["findings"][0]) == ["rule", "severity", "file", "line", "path", "message", "column"]


@pytest.mark.parametrize("form", [str, str.rstrip, lambda text: text.replace("\n", "\r\n")], ids=["lf", "bare", "crlf"])
def test_the_diff_is_a_patch(anneal, form):
    lay_out({"my file.yaml": form(BEFORE)})
    status, out, _err = anneal("convert", "my file.yaml", "--version", TARGET, "--diff")
    assert status == 0
    subprocess.run(["git", "apply", "-p0", "--no-index", "--whitespace=nowarn"], input=out.encode(), check=True)
    with open("my file.yaml", newline="", encoding="utf-8") as patched:
        assert patched.read() == form(AFTER)


def test_the_diff_is_coloured_on_a_terminal_unless_declined(on_terminal, monkeypatch):
    lay_out({"a.yaml": BEFORE})
    arguments = ("convert", "a.yaml", "--version", TARGET, "--diff")
    assert f"\x1b[32m+heat_template_version: {TARGET}" in on_terminal(*arguments)[1]
    monkeypatch.setenv("NO_COLOR", "1")
    assert "\x1b" not in "".join(on_terminal(*arguments)[1:])


def test_progress_shows_on_a_terminal_and_is_cleared(anneal, on_terminal, monkeypatch):
    lay_out({"in/a.yaml": BEFORE})
    monkeypatch.setattr(terminal.Progress, "DELAY", 0)
    assert "Converting" not in anneal("convert", "in", "--check")[2]
    assert "Converting: 1 of 1 files\r\x1b[K" in on_terminal("convert", "in", "--check")[2]


def test_a_name_in_a_template_cannot_drive_the_terminal(anneal):
    lay_out({"a.yaml": REFUSED.replace("rules:", r'"x\e[2J\nforged":')})
    assert r"outputs.x\x1b[2J\nforged.value" in anneal("convert", "a.yaml", "--version", TARGET)[2]


def test_version_alone_is_that_of_the_collection(anneal):
    status, out, _err = anneal("--version")
    assert status == 0
    assert out.startswith("anneal ")
    assert out.split()[1].count(".") == 2


def test_a_plain_conversion_imports_nothing_heavy():
    lay_out({"a.yaml": BEFORE})
    program = (
        f"import sys; sys.path[:] = {sys.path!r}; from {main.__module__} import main;"
        f"main(['convert', 'a.yaml', '--version', '{TARGET}', '--dest', 'b.yaml']); print(*sys.modules)"
    )
    run = subprocess.run([sys.executable, "-S", "-c", program], capture_output=True, text=True, check=True)
    heavy = {"ansible", "openstack", "toscaparser", "yaql", "multiprocessing", "dataclasses", "difflib", "shutil"}
    assert "yaml" in run.stdout.split()
    assert not heavy.intersection(run.stdout.split())


@pytest.mark.parametrize("space", ["\xa0", "\u3000"])
def test_pasted_indentation_is_not_taken_for_new_sections(anneal, space):
    lay_out({"a.yaml": BEFORE.replace("\n  ", f"\n{space} ").replace("     list", "list")})
    status, _text, report = anneal("convert", "a.yaml", "--version", TARGET)
    assert status == 1
    assert f"a.yaml:3: error: This key starts with U+{ord(space):04X}" in report


def test_a_tag_in_an_environment_is_not_taken_for_a_function(anneal):
    lay_out({"a.yaml": BEFORE, "env.yaml": "parameters:\n  name: !vault secret\n"})
    status, _text, report = anneal("convert", "a.yaml", "--environment", "env.yaml")
    assert status == 1
    assert "env.yaml:2: error: Heat cannot read a tag" in report


def test_closed_streams(monkeypatch):
    lay_out({"a.yaml": BEFORE})
    monkeypatch.setattr(sys, "stdout", None)
    monkeypatch.setattr(sys, "stderr", None)
    assert main(["convert", "a.yaml", "--version", TARGET, "--in-place"]) == 0
    sys.stdout.close()
    sys.stderr.close()
