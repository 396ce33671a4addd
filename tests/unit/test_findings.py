from __future__ import annotations

import ast
from pathlib import Path

import pytest
from ansible_collections.anneal.heat.plugins.module_utils._convert.options import ASSUMPTIONS
from ansible_collections.anneal.heat.plugins.module_utils._convert.rules.catalogue import RULES
from ansible_collections.anneal.heat.plugins.module_utils._errors import SourceError
from ansible_collections.anneal.heat.plugins.module_utils._findings import Finding, Report
from ansible_collections.anneal.heat.plugins.module_utils._rule_names import CHECKS, REWRITES, RULE_NAMES, SUMMARIES
from ansible_collections.anneal.heat.plugins.module_utils._source.document import parse_document

ROOT = Path(__file__).parents[2] / "plugins/module_utils"
MAKERS = {"Finding", "ToscaRefusal", "error", "warning", "info", "refuse"}


def names_in_the_source():
    for path in ROOT.rglob("*.py"):
        for node in ast.walk(ast.parse(path.read_bytes())):
            if isinstance(node, ast.Call) and len(node.args) > 2 and isinstance(node.args[0], ast.Constant):
                name = node.args[0].value
                if ast.unparse(node.func).rpartition(".")[2] in MAKERS and " " not in name:
                    yield name


def test_every_rule_is_in_the_catalogue_of_names():
    assert {*names_in_the_source(), *ASSUMPTIONS} - RULE_NAMES == set()
    assert set(REWRITES) == {rule.name for rule in RULES}


def test_no_name_has_two_meanings():
    assert len({*REWRITES, *SUMMARIES}) == len(REWRITES) + sum(map(len, CHECKS.values()))


@pytest.mark.parametrize(
    ("text", "position"),
    [
        ("a:\n  - b: 1\n", (2, 5)),
        ("\ufeffa:\r\n  - {\u00e9: 0, b: 1}\r\n", (2, 12)),
        ("a: [{b: 1}]", (1, 6)),
        ('{"a": [\n\t{"b": 1}]}', (2, 3)),
    ],
)
def test_a_finding_has_the_line_and_column_of_its_key(text, position):
    report = Report(parse_document(text.encode(), "t"))
    report.error("limit", ("a", 0, "b", "missing"), "")
    assert [(finding.line, finding.column) for finding in report.findings] == [position]


def test_a_syntax_error_has_a_column():
    with pytest.raises(SourceError) as caught:
        parse_document("a: 1\nb: [x, *y]\n", "t")
    finding = Finding.unreadable(caught.value)
    assert (finding.line, finding.column) == (2, 8)
