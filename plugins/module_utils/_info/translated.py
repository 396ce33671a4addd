"""Validating what Heat cannot read: a conversion for a release ends with a validation of its result."""

from __future__ import annotations

from .._convert.engine.ways_out import offers_binding
from .._convert.options import Options
from .._convert.outcome import Outcome
from .._convert.tree.pipeline import convert_path, convert_text
from .._findings import Finding
from .._language.calls import section
from .._language.releases import RELEASES, Release
from .._rule_names import VALIDATIONS
from .._source.document import parse_document
from .._spelling import option
from .._stack.templates import TemplateSet
from .._validate.options import ValidateOptions
from .._validate.subjects import ParameterNames
from .._validate.tree import CheckedTree

#: These findings are about a result that is never written, or repeat another finding.
_LEFT_OUT_RULES = ("include-refused", "bound-parameter", "unused-binding")


def check_translated(
    files: TemplateSet, name: str, language: str, options: ValidateOptions, *, is_text: bool
) -> CheckedTree:
    """As in a deployment, the conversion may fold in the values that are given and the defaults."""

    def converted(release: Release) -> Outcome:
        wanted = Options(
            release=release.name,
            environment=options.environment,
            bind=options.parameters,
            bind_defaults=True,
            ignore=[rule for rule in options.ignore if rule in VALIDATIONS],
        )
        if is_text:
            return convert_text(files.content(name), wanted, name, files=files)
        return convert_path(name, wanted, files=files)

    release = options.engine()
    outcome = converted(release)
    findings = outcome.findings
    if any(map(_needs_value, findings)):
        # A deployment has the value. The newest release seldom needs it, so its result shows the other mistakes.
        outcome = converted(RELEASES[-1])
        findings = [*findings, *(each for each in outcome.findings if each.rule in VALIDATIONS)]
    message = (
        f"Heat cannot read this as it is, since it is {language}. It is checked as the HOT that it converts to "
        f"with {option('release', release.name)}, and the module stack converts it by itself. "
        "Any other option that a finding names is an option of the conversion."
    )
    findings = [
        Finding("needs-conversion", "warning", name, 1, "", message, 1),
        *(
            _without_value(each, release) if _needs_value(each) else each
            for each in findings
            if each.severity != "info" and each.rule not in _LEFT_OUT_RULES
        ),
    ]
    nests: dict[str, set[str]] = {file.src: set() for file in outcome.files if file.language}
    names = _names(outcome, options) if options.parameters or options.environment else ParameterNames()
    return CheckedTree(findings, {name: set()} | nests | {name: {each.file for each in findings}}, names)


def _needs_value(finding: Finding) -> bool:
    return finding.severity == "error" and offers_binding(finding.message)


def _without_value(refusal: Finding, release: Release) -> Finding:
    message = (
        f"For {release.name}, this converts only where the parameters that it reads have values. "
        f"Give them with {option('parameters')} to have it checked."
    )
    return refusal._replace(severity="warning", message=message)


def _names(outcome: Outcome, options: ValidateOptions) -> ParameterNames:
    top = outcome.files[0]
    if top.after is None:
        return ParameterNames()
    declared = section(parse_document(top.after, top.src).data, "parameters")
    pseudo = (name for name in options.parameters if name.startswith("AWS::"))
    names = frozenset({*map(str, declared), *pseudo, *top.removed_parameters})
    return ParameterNames(names, names)
