"""Comments that silence a rule on one line: `# anneal: ignore rule-a, rule-b`, or with no names for every rule."""

from __future__ import annotations

import re
from collections.abc import Iterable

from .._errors import SourceError
from .._findings import Finding
from .._source.comments import find_comments
from .._source.lines import line_start
from .._source.read.encoding import decode
from .._stack.templates import TemplateSet

_DIRECTIVE = r"#\s*anneal\s*:\s*ignore(?![\w-])[\s=:\[(]*((?:[\w-]+\s*,\s*)*\w[\w-]*)?"


def unsilenced(findings: Iterable[Finding], files: TemplateSet) -> list[Finding]:
    by_file: dict[str, dict[int | None, list[str]]] = {}
    kept = []
    for finding in findings:
        if finding.file not in by_file:
            by_file[finding.file] = _directives(files, finding.file)
        rules = by_file[finding.file].get(finding.line)
        if rules is None or (rules and finding.rule not in rules):
            kept.append(finding)
    return kept


def _directives(files: TemplateSet, location: str) -> dict[int | None, list[str]]:
    """The rules for each line. A comment on a line of its own is for the next one."""
    try:
        # Another process may have parsed the file, and few files have such a comment.
        if "anneal" not in decode(files.content(location), location):
            return {}
        document = files.document(location)
    except SourceError:
        return {}
    text = document.text
    directives: dict[int | None, list[str]] = {}
    for offset, comment in find_comments(text, document.spans) if not document.is_json else ():
        if found := re.search(_DIRECTIVE, comment):
            stands_alone = not text[line_start(text, offset) : offset].strip()
            directives[document.line_at(offset) + stands_alone] = re.findall(r"[\w-]+", found[1] or "")
    return directives
