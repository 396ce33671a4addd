from __future__ import annotations

import re
from xml.etree import ElementTree

import pytest
from ansible_collections.anneal.heat.plugins.module_utils._cloud.client.heat import StackRef
from ansible_collections.anneal.heat.plugins.module_utils._cloud.live.resources import LiveResource
from ansible_collections.anneal.heat.plugins.module_utils._cloud.verify import report
from ansible_collections.anneal.heat.plugins.module_utils._cloud.verify.check import Check
from ansible_collections.anneal.heat.plugins.module_utils._cloud.verify.verification import Coverage, Request, Verdict


def check(status="ok", resource="web", message="role", **fields):
    return Check(resource, "metadata", status, {"role": "a"}, {"role": "b"}, message, **fields)


def verdict(*checks, status="CREATE_COMPLETE", **options):
    return Verdict(StackRef("shop", "id"), status, list(checks), Request("shop", **options))


@pytest.mark.parametrize(
    ("outcome", "passed"),
    [
        (verdict(check()), True),
        (verdict(check(), check("mismatch")), False),
        (verdict(check(), check("unverifiable")), True),
        (verdict(check(), check("unverifiable"), strict=True), False),
        (verdict(check(warning=True), strict=True), True),
        (verdict(check("unverifiable")), False),
        (verdict(check("unverifiable"), allow_empty=True), False),
        (verdict(), False),
        (verdict(allow_empty=True), True),
        (verdict(check(), status="UPDATE_IN_PROGRESS"), False),
        (verdict(check(), status="UPDATE_FAILED"), False),
        (verdict(status="DELETE_COMPLETE", allow_empty=True), False),
        (verdict(check(), status="ROLLBACK_COMPLETE"), False),
        (verdict(status="ROLLBACK_COMPLETE", allow_empty=True), False),
    ],
)
def test_the_task_and_the_junit_report_fail_together(outcome, passed):
    suite = ElementTree.fromstring(report.junit(outcome)).find("testsuite")

    assert report.task_result(outcome)["failed"] is not passed
    assert (suite.get("failures") == "0") is passed


@pytest.mark.parametrize(
    ("status", "member", "problem", "waits"),
    [
        ("CREATE_COMPLETE", "CREATE_IN_PROGRESS", "with pool/a CREATE_IN_PROGRESS. Raise --timeout.", True),
        ("CREATE_COMPLETE", "CREATE_FAILED", 'with pool/a CREATE_FAILED. "openstack stack', False),
        ("UPDATE_FAILED", "UPDATE_FAILED", 'with pool/a UPDATE_FAILED. "openstack stack', False),
    ],
)
def test_the_innermost_resource_that_has_not_settled_is_named(status, member, problem, waits):
    paths = [("pool",), ("pool", "a")]
    resources = [LiveResource(path, "node.yaml", "id", member, "", "", StackRef("shop", "id"), None) for path in paths]

    outcome = verdict(check(), status=status)._replace(resources=resources)

    assert outcome.state_problem.startswith(f"The stack is {status}, {problem}")
    assert (outcome.passed, outcome.may_improve) == (False, waits)


def test_a_stack_that_was_rolled_back_is_not_said_to_declare_nothing():
    (problem,) = report.summary(verdict(status="ROLLBACK_COMPLETE"))[1:]

    assert problem.startswith("The stack is ROLLBACK_COMPLETE: its last create or update failed and was undone.")


@pytest.mark.parametrize(
    ("text", "written"),
    [
        ("a|b", r"a\|b"),
        ("a\\|b", r"a\\\|b"),
        ("<img src=x>", r"\<img src=x\>"),
        ("![a](http://b)", r"\!\[a\](http\://b)"),
        ("*a* _b_ `c` ~d~ $e$", r"\*a\* \_b\_ \`c\` \~d\~ \$e\$"),
        ("&amp; @team #1 :smile: www.a", r"\&amp; \@team \#1 \:smile: www\.a"),
        ("a\n# b", r"a\\n\# b"),
    ],
)
def test_markdown_shows_text_as_it_is(text, written):
    lines = report.markdown(verdict(check("mismatch", resource=text, message=text))).splitlines()

    assert lines[-1] == f"| {written} | metadata | mismatch | {written} |"


@pytest.mark.parametrize(
    ("text", "read"),
    [
        ('</failure><a b="c">&amp;]]>', '</failure><a b="c">&amp;]]>'),
        ("é 雲", "é 雲"),
        ("a\x00\x1b[31m\n\ud800\uffff", r"a\x00\x1b[31m\n\ud800\uffff"),
    ],
)
def test_junit_is_well_formed_whatever_the_text(text, read):
    failed = Check(text, "metadata", "mismatch", {text: text}, text, text)

    case = ElementTree.fromstring(report.junit(verdict(failed)).encode()).find(".//testcase")

    assert (case.get("classname"), case.find("failure").get("message")) == (f"shop.{read}", read)


def test_junit_cases_have_distinct_names_and_the_unverifiable_are_skipped():
    suite = ElementTree.fromstring(report.junit(verdict(check(), check("unverifiable")))).find("testsuite")

    assert [(case.get("name"), case[0].tag) for case in suite] == [
        ("metadata", "system-out"),
        ("metadata 2", "skipped"),
    ]
    assert (suite.get("tests"), suite.get("skipped")) == ("2", "1")


def test_the_table_is_aligned_and_cannot_drive_a_terminal():
    assert report.summary(verdict(check(extra=["note"]), check("mismatch", "pool/10", "\x1b[2J"))) == [
        "RESOURCE  CHECK     STATUS    DETAIL",
        "web       metadata  ok        role (extra: note)",
        r"pool/10   metadata  mismatch  \x1b[2J",
        "Stack shop failed verification: 1 ok, 1 mismatch, 0 unverifiable.",
    ]


def test_every_report_has_the_repair_and_the_coverage():
    outcome = verdict(check("mismatch", repair="Start it."))._replace(coverage=Coverage(1, {"OS::Aodh::Alarm": 2}))
    covered = "Resources checked in the cloud: 1 of 3. Not checked: 2 OS::Aodh::Alarm."

    assert report.summary(outcome)[2:4] == ["To repair web: Start it.", covered]
    assert report.task_result(outcome)["msg"].endswith(f"web (metadata): role. Start it. {covered}")
    assert report.markdown(outcome).endswith("- To repair web: Start it.\n")
    assert "repair: Start it." in report.junit(outcome)


def test_a_stack_check_does_not_hide_a_failed_update():
    outcome = verdict(check(), status="CHECK_COMPLETE")

    assert (outcome.passed, outcome._replace(has_failed=True).passed) == (True, False)


def test_a_long_table_lists_only_what_needs_attention():
    lines = report.summary(verdict(*[check()] * 50, check(resource="soft", warning=True)))

    assert re.fullmatch("soft +metadata +warning +role", lines[1])
    assert lines[2] == "50 checks that passed are not listed."


def test_reports_replace_older_ones_and_a_bad_path_is_explained(tmp_path):
    path = tmp_path / "new" / "report.md"

    assert report.save(verdict(check()), str(path), None) is None
    assert path.stat().st_mode & 0o777 == 0o644
    assert report.save(verdict(check("mismatch")), str(path), None) is None
    assert "| mismatch |" in path.read_text()
    assert report.save(verdict(check()), None, str(path / "junit.xml")).startswith("Cannot write the report")
