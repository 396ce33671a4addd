"""A verdict as a table, as Markdown, as JUnit XML and as the result of a task."""

from __future__ import annotations

import os
import re
from collections import Counter
from collections.abc import Sequence
from dataclasses import asdict
from typing import Any
from xml.etree import ElementTree

from ..._convert.output.writing import Write, WriteError, write_files
from ..._printable import printable
from ..._spelling import option
from ..live.resources import listed
from .check import MISMATCH, STATUSES, UNVERIFIABLE, Check, quote
from .verification import Verdict

_COLUMNS = ("Resource", "Check", "Status", "Detail")
#: In a longer table, the checks that simply passed are only counted.
_MOST_ROWS = 40
_MOST_FAILURES = 20


def task_result(verdict: Verdict) -> dict[str, Any]:
    return {
        "changed": False,
        "failed": not verdict.passed,
        "passed": verdict.passed,
        "msg": " ".join([headline(verdict), *_problems(verdict), *_sentences(verdict.failures), *_coverage(verdict)]),
        "checks": [asdict(check) for check in verdict.checks],
        "counts": {status: len(verdict.with_status(status)) for status in STATUSES},
        "coverage": verdict.coverage._asdict(),
        "summary": summary(verdict),
    }


def warnings(verdict: Verdict) -> list[str]:
    unmet = [check for check in verdict.checks if check.warning]
    unknown = [] if verdict.request.strict else verdict.with_status(UNVERIFIABLE)
    return [
        f"{title}: {listed([_describe(check) for check in checks], '; ')}."
        for title, checks in (("A soft policy is not met", unmet), ("Some checks are unverifiable", unknown))
        if checks
    ]


def headline(verdict: Verdict) -> str:
    if verdict.passed and not verdict.checks:
        return f"Stack {verdict.stack.name} declares nothing to verify."
    counts = ", ".join(f"{len(verdict.with_status(status))} {status}" for status in STATUSES)
    return f"Stack {verdict.stack.name} {'verified' if verdict.passed else 'failed verification'}: {counts}."


def summary(verdict: Verdict) -> list[str]:
    """Lines of plain text."""
    checks = verdict.checks
    if len(checks) > _MOST_ROWS:
        checks = [check for check in checks if _status(check) != "ok"]
    rows = [tuple(map(str.upper, _COLUMNS)), *map(_row, checks)] if checks else []
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    lines = ["  ".join(map(str.ljust, row, widths)).rstrip() for row in rows]
    if left_out := len(verdict.checks) - len(checks):
        lines.append(f"{left_out} checks that passed are not listed.")
    return [*lines, *_repairs(verdict), *_coverage(verdict), headline(verdict), *_problems(verdict)]


def markdown(verdict: Verdict) -> str:
    lines = [f"# Verification of {_literal(verdict.stack.name)}", ""]
    lines += [_literal(" ".join([headline(verdict), *_problems(verdict), *_coverage(verdict)])), ""]
    rows = [_COLUMNS, ["---"] * len(_COLUMNS), *([*map(_literal, _row(check))] for check in verdict.checks)]
    lines += [f"| {' | '.join(row)} |" for row in rows]
    if repairs := _repairs(verdict):
        lines += ["", *(f"- {_literal(repair)}" for repair in repairs)]
    return "\n".join([*lines, ""])


def junit(verdict: Verdict) -> str:
    name = printable(verdict.stack.name)
    suites = ElementTree.Element("testsuites")
    suite = ElementTree.SubElement(suites, "testsuite", name=name)
    seen: Counter[tuple[str, str]] = Counter()
    for check in verdict.checks:
        # CI systems merge cases that have one name.
        seen[check.resource, check.kind] += 1
        title = f"{check.kind} {number}" if (number := seen[check.resource, check.kind]) > 1 else check.kind
        case = ElementTree.SubElement(suite, "testcase", classname=f"{name}.{printable(check.resource)}", name=title)
        message = printable(check.message)
        if check.status == MISMATCH or (check.status == UNVERIFIABLE and verdict.request.strict):
            failure = ElementTree.SubElement(case, "failure", type=check.status, message=message)
            failure.text = f"expected: {printable(quote(check.expected))}\nactual: {printable(quote(check.actual))}"
            failure.text += f"\nrepair: {printable(check.repair)}" if check.repair else ""
        elif check.status == UNVERIFIABLE:
            ElementTree.SubElement(case, "skipped", message=message)
        else:
            ElementTree.SubElement(case, "system-out").text = f"{_status(check)}: {message}"
    if problems := _problems(verdict):
        case = ElementTree.SubElement(suite, "testcase", classname=name, name="stack")
        ElementTree.SubElement(case, "failure", message=" ".join(problems))
    for attribute, tag in (("tests", "testcase"), ("failures", "failure"), ("skipped", "skipped")):
        suite.set(attribute, str(len(suite.findall(f".//{tag}"))))
    suite.set("errors", "0")
    ElementTree.indent(suites)
    return f'<?xml version="1.0" encoding="utf-8"?>\n{ElementTree.tostring(suites, encoding="unicode")}\n'


def save(verdict: Verdict, markdown_path: str | None, junit_path: str | None) -> str | None:
    """Write the reports that have a path. Gives what went wrong, which must not hide the verdict."""
    writes = []
    for path, render in ((markdown_path, markdown), (junit_path, junit)):
        if target := path and os.path.realpath(path):
            writes.append(Write(target, render(verdict).encode(), None, target if os.path.isfile(target) else None))
    try:
        write_files(writes)
    except WriteError as error:
        return f"Cannot write the report {error.target}: {error.reason}. Give the path of a file that you may write."
    return None


def _problems(verdict: Verdict) -> list[str]:
    """The reasons to fail that belong to no check."""
    if verdict.state_problem:
        return [verdict.state_problem]
    if verdict.checked_nothing and verdict.declares_something:
        return [f"Nothing could be checked. Give the values of any hidden parameters in {option('secret_parameters')}."]
    if verdict.checked_nothing:
        return ["Nothing could be checked: it has no resource that the selected kinds of check cover."]
    return []


def _repairs(verdict: Verdict) -> list[str]:
    advice = (f"To repair {check.resource}: {check.repair}" for check in verdict.checks if check.repair)
    return list(dict.fromkeys(map(printable, advice)))


def _coverage(verdict: Verdict) -> list[str]:
    checked, unchecked = verdict.coverage
    if not (total := checked + sum(unchecked.values())):
        return []
    types = ", ".join(f"{count} {printable(name)}" for name, count in unchecked.items())
    return [f"Resources checked in the cloud: {checked} of {total}." + (f" Not checked: {types}." if types else "")]


def _sentences(checks: Sequence[Check]) -> list[str]:
    rest = len(checks) - _MOST_FAILURES
    told = [f"{_describe(check)}. {printable(check.repair)}".rstrip() for check in checks[:_MOST_FAILURES]]
    return told + [f"And {rest} more."] * (rest > 0)


def _describe(check: Check) -> str:
    return printable(f"{check.resource} ({check.kind}): {check.message}")


def _status(check: Check) -> str:
    return "warning" if check.warning else check.status


def _row(check: Check) -> tuple[str, ...]:
    detail = check.message + (f" (extra: {listed([*check.extra])})" if check.extra else "")
    return tuple(map(printable, (check.resource, check.kind, _status(check), detail)))


def _literal(text: str) -> str:
    """Markdown that shows this text as it is."""
    return re.sub(r"[\\`*_\[\]<>|&~$!#@]|:(?=/|\w+:)|(?<=www)\.", r"\\\g<0>", text)
