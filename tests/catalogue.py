"""Writes docs/rules.md from the rules: each one's docstring, and what really becomes of its example."""

from __future__ import annotations

import importlib
import pkgutil
import sys
import tempfile
import textwrap
from pathlib import Path

from ansible_collections.anneal.heat.plugins.module_utils._cli.findings_text import finding_line
from ansible_collections.anneal.heat.plugins.module_utils._convert import rules
from ansible_collections.anneal.heat.plugins.module_utils._convert.migrate.catalogue import MIGRATIONS
from ansible_collections.anneal.heat.plugins.module_utils._convert.options import Options
from ansible_collections.anneal.heat.plugins.module_utils._convert.rules.catalogue import CATALOGUE
from ansible_collections.anneal.heat.plugins.module_utils._convert.tree.pipeline import convert_path
from ansible_collections.anneal.heat.plugins.module_utils._info.validation import validate_paths
from ansible_collections.anneal.heat.plugins.module_utils._language.releases import RELEASES
from ansible_collections.anneal.heat.plugins.module_utils._rule_names import CHECKS
from ansible_collections.anneal.heat.plugins.module_utils._spelling import in_command
from ansible_collections.anneal.heat.plugins.module_utils._validate import catalogue
from ansible_collections.anneal.heat.plugins.module_utils._validate.options import ValidateOptions

PAGE = Path(__file__).resolve().parents[1] / "docs/rules.md"
MODULES = [
    importlib.import_module(f"{rules.__name__}.{found.name}")
    for found in pkgutil.iter_modules(rules.__path__)
    if found.name != "catalogue"
]
VALIDATORS = sorted(
    (
        *catalogue.TEMPLATE_CHECKS,
        *catalogue.USE_CHECKS,
        *catalogue.STACK_CHECKS,
        *catalogue.DEFINITION_CHECKS,
        *catalogue.ENVIRONMENT_CHECKS,
    ),
    key=lambda check: check.name,
)
INTRODUCTION = """\
# Rule catalogue

<!-- `make docs` writes this page from the rules. -->

Each finding names its rule in brackets. The checks of [`anneal validate`](validating.md) come first, and then the
rules that convert HOT; a template in [CloudFormation](cloudformation.md)
or [TOSCA](tosca.md) passes through them too. To *fold* a call is to replace it by its result, and a value is *known*
if it is written out or [bound](versions.md#binding-parameters). All other names are listed under
[Other findings](#other-findings).
"""


def write_example(example, folder):
    """Puts the example's files in the folder, and gives the path of the top one."""
    for name, text in (("child.yaml", example.child), ("template.yaml", example.text)):
        if text:
            (folder / name).write_text(f"heat_template_version: {example.source}{textwrap.dedent(text)}")
    return folder / "template.yaml"


def convert_example(example, folder):
    return convert_path(str(write_example(example, folder)), Options(**example.options))


def command_line(options):
    words = []
    for name, value in options.items():
        flag = f"--{name.replace('_', '-')}"
        if isinstance(value, dict):
            words += [f"{flag} {key}={str(item).lower()}" for key, item in value.items()]
        elif isinstance(value, list):
            words += [f"{flag} {item}" for item in value]
        else:
            words.append(flag if value is True else f"{flag} {value}")
    return " ".join(words)


def entry(rule):
    (module,) = (module for module in MODULES if module.RULE is rule)
    with tempfile.TemporaryDirectory() as folder:
        outcome = convert_example(rule.example, Path(folder))
    parts = [f"### {rule.name}", module.__doc__.strip()]
    for file in outcome.files:
        label = f"# {file.name}\n" if rule.example.child else ""
        parts.append(f"```yaml\n{label}{file.before.decode()}```")
    flags = command_line(rule.example.options)
    if outcome.refused:
        message = "\n".join(textwrap.fill(finding.message, 110) for finding in outcome.findings)
        return [*parts, f"With `{flags}`, it is refused:", f"```text\n{message}\n```"]
    parts.append(f"With `{flags}`:")
    for file in outcome.files:
        label = f"# {file.name}\n" if rule.example.child else ""
        parts.append(f"```yaml\n{label}{file.after.decode()}```")
    return parts


class SampleCloud:
    """A cloud that has every type, and one image."""

    def release(self):
        return RELEASES[-1]

    def names(self, kind):
        return ["debian-12"]

    def lacks(self, kind, name):
        return kind != "type" and name not in self.names(kind)


def sample_files(sample):
    key = "HeatTemplateFormatVersion" if sample.version == "2012-12-12" else "heat_template_version"
    return {"template.yaml": f"{key}: {sample.version}{textwrap.dedent(sample.text)}", **sample.files}


def validate_sample(sample, folder):
    """Its findings, with each file by its name in the folder."""
    for name, text in sample_files(sample).items():
        (folder / name).write_text(text, encoding="utf-8")
    environment = [str(folder / name) for name in sample.files if name == "env.yaml"]
    options = {**sample.options, "cloud": SampleCloud() if "cloud" in sample.options else None}
    validation = validate_paths([str(folder / "template.yaml")], ValidateOptions(environment=environment, **options))
    return [finding._replace(file=Path(finding.file).name) for finding in validation.findings]


def check_entry(check):
    with tempfile.TemporaryDirectory() as folder:
        findings = [finding for finding in validate_sample(check.sample, Path(folder)) if finding.rule == check.name]
    parts = [f"### {check.name}", sys.modules[check.find.__module__].__doc__.strip()]
    for name, text in sample_files(check.sample).items():
        parts.append(f"```yaml\n{f'# {name}{chr(10)}' if check.sample.files else ''}{text}```")
    options = {**check.sample.options, **({"environment": "env.yaml"} if "env.yaml" in check.sample.files else {})}
    command = " ".join(["$ anneal validate template.yaml", *(in_command(*entry) for entry in options.items())])
    lines = [
        textwrap.fill(finding_line(finding), 110, subsequent_indent="  ", break_on_hyphens=False)
        for finding in findings
    ]
    return [*parts, "\n".join(["```console", command, *lines, "```"])]


def migration_row(migration):
    target = f"`{migration.target}`" if migration.target else "Part of other resources"
    return f"| `{migration.source}` | {target} | {' '.join(f'{each}.' for each in migration.differences)} |"


def anchor(subject):
    return "migrations-" + subject.lower().replace("'", "").replace(" ", "-")


def page():
    index = ["| Subject | Rules |", "|---|---|"]
    index.append(f"| Validation | {', '.join(f'[{check.name}](#{check.name})' for check in VALIDATORS)} |")
    sections = ["## Validation", *(part for check in VALIDATORS for part in check_entry(check))]
    for subject, members in CATALOGUE.items():
        index.append(f"| {subject} | {', '.join(f'[{rule.name}](#{rule.name})' for rule in members)} |")
        sections += [f"## {subject}", *(part for rule in members for part in entry(rule))]
    index.append(f"| Migrations | {', '.join(f'[{subject}](#{anchor(subject)})' for subject in MIGRATIONS)} |")
    for subject, migrations in MIGRATIONS.items():
        rows = ["| Type | Becomes | What always differs |", "|---|---|---|", *map(migration_row, migrations)]
        sections += [f"## Migrations: {subject}", "\n".join(rows)]
    sections.append("## Other findings")
    for subject, checks in CHECKS.items():
        rows = (f"| `{name}` | {summary} |" for name, summary in checks.items())
        sections += [f"### {subject}", "\n".join(["| Rule | Meaning |", "|---|---|", *rows])]
    return "\n\n".join([INTRODUCTION.strip(), "\n".join(index), *sections]) + "\n"


if __name__ == "__main__":
    PAGE.write_text(page())
