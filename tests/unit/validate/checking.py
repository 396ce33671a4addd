from __future__ import annotations

import textwrap
from pathlib import Path

from ansible_collections.anneal.heat.plugins.module_utils._info.validation import validate_paths
from ansible_collections.anneal.heat.plugins.module_utils._validate.options import ValidateOptions


def hot(text, version="2021-04-16"):
    return f"heat_template_version: {version}\n{textwrap.dedent(text)}"


def write(files):
    for name, text in files.items():
        Path(name).parent.mkdir(parents=True, exist_ok=True)
        Path(name).write_text(textwrap.dedent(text), encoding="utf-8")


def validate(files, *paths, **options):
    """Without paths, the first of the files."""
    write(files)
    return validate_paths(paths or list(files)[:1], ValidateOptions(**options))


def rules(validation, severity="error"):
    return [finding.rule for finding in validation.findings if finding.severity == severity]
