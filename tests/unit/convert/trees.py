"""Writing small trees into the working directory, and reading what became of them."""

from __future__ import annotations

import textwrap
from pathlib import Path

from ansible_collections.anneal.heat.plugins.module_utils._convert.options import Options
from ansible_collections.anneal.heat.plugins.module_utils._convert.tree.pipeline import convert_path
from ansible_collections.anneal.heat.plugins.module_utils._source.document import parse_document


def write(name, text):
    Path(name).parent.mkdir(parents=True, exist_ok=True)
    Path(name).write_text(textwrap.dedent(text).lstrip("\n"))


def hot(name, version, text=""):
    write(name, f"heat_template_version: {version}\n{textwrap.dedent(text).lstrip()}")


def nesting(name, version, *children):
    hot(name, version, "resources:\n" + "".join(f"  r{at}: {{type: {child}}}\n" for at, child in enumerate(children)))


class Run:
    def __init__(self, src="top.yaml", **options):
        outcome = convert_path(src, Options(**options))
        self.files = {file.name: file for file in outcome.files}
        self.statuses = {file.name: file.status for file in outcome.files}
        self.findings = outcome.findings
        self.errors = [finding for finding in self.findings if finding.severity == "error"]

    def data(self, name="top.yaml"):
        assert not self.errors
        return parse_document(self.files[name].after, name).data

    def result(self, name="top.yaml"):
        return self.data(name)["outputs"]["result"]["value"]

    def said(self, rule):
        """The one finding of this rule."""
        (finding,) = (finding for finding in self.findings if finding.rule == rule)
        return finding
