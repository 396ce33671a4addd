from __future__ import annotations

import io
import json
import sys
from xml.etree import ElementTree

import pytest
from ansible_collections.anneal.heat.tests.unit.validate.checking import hot, write

BROKEN = hot("outputs:\n  o:\n    value: {get_param: 'a<b,%\n\n      c'}\n")
GOOD = hot("")


def test_the_exit_status_and_the_text(anneal):
    write({"bad.yaml": BROKEN, "good.yaml": GOOD})
    assert anneal("validate", "good.yaml") == (0, "1 valid, 0 invalid. 0 errors, 0 warnings.\n", "")
    status, out, _err = anneal("validate", "good.yaml", "bad.yaml", "--quiet")
    assert (status, len(out.splitlines())) == (1, 1)
    assert out.startswith("bad.yaml:4: error: outputs.o.value.get_param: There is no parameter")
    assert anneal("validate", "gone.yaml")[0] == 1
    assert anneal("validate", "good.yaml", "--release", "2016-10-14")[0] == 2


def test_options_may_stand_between_the_files(anneal):
    write({"a.yaml": GOOD, "-b.yaml": GOOD})
    assert anneal("validate", "a.yaml", "--release", "zed", "./-b.yaml")[1].startswith("2 valid")
    assert anneal("validate", "--release", "zed", "--", "a.yaml", "-b.yaml")[1].startswith("2 valid")


@pytest.mark.parametrize(
    ("command", "said"),
    [
        ("validate a --relase=zed", "There is no option --relase. Did you mean --release?"),
        ("deploy a b --ignore unknown-type", 'There is no option --ignore. Run "anneal deploy --help"'),
        ("convert https://example.org/a.yaml", "Download the file"),
        ("info a b", '"b" is one argument too many.'),
    ],
)
def test_a_wrong_argument_is_shown_with_the_usage_of_its_command(anneal, command, said):
    status, _out, err = anneal(*command.split())
    assert status == 2 and said in err and err.startswith(f"usage: anneal {command.split()[0]} ")


@pytest.mark.parametrize("command", ["validate", "info", "convert"])
def test_json_is_printed_also_for_a_wrong_value(anneal, command):
    status, out, _err = anneal(command, "a.yaml", "--release", "never", "--json")
    assert status == 2 and "not a known OpenStack release" in json.loads(out)["msg"]


def test_a_terminal_shows_the_line_with_a_caret(on_terminal, monkeypatch):
    monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO(BROKEN.encode())))
    _message, line, caret, _summary = on_terminal("validate", "-")[1].splitlines()
    assert line[caret.index("^") :].startswith("get_param")


def test_a_large_folder_does_not_flood_the_screen(anneal):
    write({f"t/{number}.yaml": hot("resource: {}") for number in range(60)})
    brief, whole = (anneal("validate", "t", *more)[1].splitlines() for more in ((), ("--all",)))
    assert (len(brief), len(whole)) == (43, 61)
    assert brief[-2:] == ["Errors by rule: unknown-section 60.", "0 valid, 60 invalid. 60 errors, 0 warnings."]
    brief, whole = (anneal("info", "t", *more)[1].splitlines() for more in ((), ("--all",)))
    assert len(brief) < 30 < 60 < len(whole)
    assert brief[:12] == whole[:12]
    assert (brief[12], brief[-1]) == ("  ... and 50 more. Use --all or --json for them.", whole[-1])
    assert all(each["oldest"] for each in json.loads(anneal("info", "t", "--json")[1])["templates"])


def test_other_files_are_passed_over_for_the_hook(anneal):
    write(
        {
            "play.yml": "- hosts: all",
            "vars.yml": "parameters: {a: 1}",
            "env.yaml": "parameter_defaults: {}",
            "t.yaml": GOOD,
        }
    )
    status, out, _err = anneal("validate", "--skip-other-files", "--json", "play.yml", "vars.yml", "env.yaml", "t.yaml")
    assert (status, [file["src"] for file in json.loads(out)["files"]]) == (0, ["env.yaml", "t.yaml"])


def test_the_formats_keep_the_text_of_a_template_as_text(anneal):
    write({"a, b.yaml": BROKEN, "good.yaml": GOOD})

    def printed(name):
        status, out, _err = anneal("validate", "a, b.yaml", "good.yaml", "--format", name)
        assert status == 1
        return out

    (result,) = json.loads(printed("sarif"))["runs"][0]["results"]
    place = {"artifactLocation": {"uri": "a%2C%20b.yaml"}, "region": {"startLine": 4, "startColumn": 13}}
    assert (result["ruleId"], result["level"], result["locations"]) == (
        "unknown-parameter",
        "error",
        [{"physicalLocation": place}],
    )
    command, _summary = printed("github").splitlines()
    assert command.startswith("::error file=a%2C b.yaml,line=4,col=13,title=unknown-parameter::")
    assert '"a<b,%25%0Ac"' in command
    suite = ElementTree.fromstring(printed("junit"))[0]
    assert (suite.get("tests"), suite.get("failures")) == ("2", "1")
    assert "a<b" in suite.find("*/failure").text
