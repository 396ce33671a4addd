"""A validation as the programs of a CI service read it."""

from __future__ import annotations

import json
import os
from collections import defaultdict
from collections.abc import Callable
from pathlib import Path
from typing import Any
from urllib.parse import quote

from .._findings import Finding
from .._printable import printable
from .._rule_names import SUMMARIES
from .._validate.result import Validation
from .arguments import own_version
from .findings_text import finding_line


def sarif(validation: Validation) -> str:
    rules = [
        {"id": name} | ({"shortDescription": {"text": SUMMARIES[name]}} if name in SUMMARIES else {})
        for name in sorted({finding.rule for finding in validation.findings})
    ]
    run = {
        "tool": {"driver": {"name": "anneal", "version": own_version(), "rules": rules}},
        "columnKind": "unicodeCodePoints",
        "results": list(map(_sarif_result, validation.findings)),
    }
    schema = "https://json.schemastore.org/sarif-2.1.0.json"
    return json.dumps({"$schema": schema, "version": "2.1.0", "runs": [run]}, indent=2) + "\n"


def _sarif_result(finding: Finding) -> dict[str, Any]:
    file = finding.file
    place: dict[str, Any] = {
        "artifactLocation": {"uri": Path(file).as_uri() if os.path.isabs(file) else quote(os.fsencode(file))}
    }
    if finding.line:
        place["region"] = {"startLine": finding.line} | ({"startColumn": finding.column} if finding.column else {})
    return {
        "ruleId": finding.rule,
        "level": "note" if finding.severity == "info" else finding.severity,
        "message": {"text": _with_path(finding)},
        "locations": [{"physicalLocation": place}],
    }


def github(validation: Validation) -> str:
    """Workflow commands, which GitHub Actions shows on the lines of a pull request."""
    lines = []
    for finding in validation.findings:
        fields = {"file": finding.file, "line": finding.line, "col": finding.column, "title": finding.rule}
        listed = ",".join(f"{key}={_escaped(str(value), ':,')}" for key, value in fields.items() if value)
        command = "notice" if finding.severity == "info" else finding.severity
        lines.append(f"::{command} {listed}::{_escaped(_with_path(finding))}\n")
    return "".join(lines) + f"{validation.summary()}\n"


def _escaped(text: str, also: str = "") -> str:
    return printable(text.translate({ord(each): f"%{ord(each):02X}" for each in f"%\r\n{also}"}))


def junit(validation: Validation) -> str:
    """One test for each file."""
    from xml.etree import ElementTree

    by_file: dict[str, list[Finding]] = defaultdict(list, {name: [] for name in validation.files})
    for finding in validation.findings:
        by_file[finding.file].append(finding)
    suites = ElementTree.Element("testsuites")
    suite = ElementTree.SubElement(suites, "testsuite", name="anneal validate", errors="0", skipped="0")
    for name, findings in by_file.items():
        case = ElementTree.SubElement(suite, "testcase", classname="anneal.validate", name=printable(name))
        text = "\n".join(printable(finding_line(finding)) for finding in findings)
        failing = [each for each in findings if each.severity in ("error", "warning" if validation.strict else "")]
        if failing or not validation.files.get(name, True):
            message = failing[0].message if failing else "A file that it needs has an error."
            ElementTree.SubElement(case, "failure", message=printable(message)).text = text or message
        elif text:
            ElementTree.SubElement(case, "system-out").text = text
    for element in (suites, suite):
        element.attrib |= {"tests": str(len(by_file)), "failures": str(len(suite.findall("*/failure")))}
    ElementTree.indent(suites)
    return f'<?xml version="1.0" encoding="UTF-8"?>\n{ElementTree.tostring(suites, "unicode")}\n'


def _with_path(finding: Finding) -> str:
    return f"{finding.path}: {finding.message}" if finding.path else finding.message


FORMATS: dict[str, Callable[[Validation], str]] = {"sarif": sarif, "github": github, "junit": junit}
