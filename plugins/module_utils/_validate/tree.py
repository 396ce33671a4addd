"""Running every check over a template, all that it nests, and its environments."""

from __future__ import annotations

from collections import Counter
from collections.abc import Hashable, Iterable, Sequence
from typing import NamedTuple

from .._errors import SourceError
from .._findings import Finding, Report
from .._language.definitions import CHAIN
from .._language.types.lookup import is_heat_type
from .._source.document import Document
from .._source.includes import names_template
from .._spelling import option
from .._stack.environment import Environment
from .._stack.resource import Resource
from .._stack.runtime import Offline
from .._stack.stack import Stack
from .._stack.templates import Template, TemplateSet, absolute_location
from . import catalogue
from .admission import is_readable
from .outline import Outline
from .resources.definition import definitions_of
from .subjects import CheckedEnvironment, CheckedStack, Circumstances, ParameterNames
from .validator import Subject, Validator
from .wording import advice

#: How many uses of one template are checked in a tree. Without a limit, the work could double with each level.
_MOST_USES = 100


class CheckedTree(NamedTuple):
    findings: list[Finding]
    #: The location of each template that was met, the top one first, with those that it nests.
    nests: dict[str, set[str]]
    names: ParameterNames = ParameterNames()


class TreeChecker:
    """Checks any number of trees. What needs only one file is done once for all of them."""

    def __init__(self, files: TemplateSet, circumstances: Circumstances) -> None:
        self.files, self.circumstances = files, circumstances
        self._examined: dict[Template, tuple[Outline | None, list[Finding]]] = {}
        self._judged: dict[Hashable, list[Finding]] = {}

    def check(self, location: str) -> CheckedTree:
        tree = self.check_templates(location)
        return tree._replace(findings=tree.findings + self.check_inputs([tree]))

    def check_templates(self, location: str) -> CheckedTree:
        walk = _Walk(self)
        try:
            template = self.files.template(location)
            locations = [absolute_location(document.name) for document in self.circumstances.environments]
            environment = Environment.read(
                self.files, locations, dict(self.circumstances.parameters), template.parameters
            )
        except SourceError as error:
            return CheckedTree([Finding.unreadable(error)], {location: {error.file}})
        walk.stack(
            Stack(template, environment.without_template(absolute_location(location)), Offline(keeps_defaults=True)), ()
        )
        top, _findings = self.examine(template)
        names = ParameterNames(frozenset(top.parameters) if top else None, frozenset(walk.parameters), walk.is_whole)
        return CheckedTree(list(dict.fromkeys(walk.findings)), walk.nests, names)

    def check_inputs(self, trees: Sequence[CheckedTree]) -> list[Finding]:
        """The environments and the parameters that are given. A name counts as used if any of the trees has it."""
        names = ParameterNames.of([tree.names for tree in trees])
        findings = [
            found for document in self.circumstances.environments for found in self.check_environment(document, names)
        ]
        for name in self.circumstances.parameters:
            if names.top is not None and name not in names.top:
                step = advice(name, names.top, f"Remove it from {option('parameters')}.")
                message = f'A value is given for "{name}", but the top template has no such parameter. {step}'
                findings.append(Finding("parameter-value", "error", next(iter(trees[0].nests)), None, "", message))
        return findings

    def check_environment(self, document: Document, names: ParameterNames | None = None) -> list[Finding]:
        report = Report(document)
        report.warn_of_duplicates()
        subject = CheckedEnvironment(document, self.files, self.circumstances.release, names or ParameterNames())
        return report.findings + self.run(catalogue.ENVIRONMENT_CHECKS, subject, document.name)

    def examine(self, template: Template) -> tuple[Outline | None, list[Finding]]:
        """No outline, if Heat cannot read the template at all."""
        if template not in self._examined:
            outline, findings = self.admit(template)
            found = self.run(catalogue.TEMPLATE_CHECKS, outline, template.location) if outline else []
            self._examined[template] = outline, findings + found
        return self._examined[template]

    def check_stack(self, checked: CheckedStack) -> list[Finding]:
        """The slowest checks. They run once for all the uses of a template that have the same inputs."""
        if (inputs := checked.inputs()) not in self._judged:
            location = checked.stack.template.location
            findings = self._judged[inputs] = self.run(catalogue.STACK_CHECKS, checked, location)
            for definition in definitions_of(checked):
                findings += self.run(catalogue.DEFINITION_CHECKS, definition, location)
        return self._judged[inputs]

    def admit(self, template: Template) -> tuple[Outline | None, list[Finding]]:
        report = self.report(template.location)
        outline = (
            self.circumstances.outline_of(template)
            if is_readable(template, self.circumstances.release, report)
            else None
        )
        return outline, report.findings

    def report(self, location: str) -> Report:
        """What turns a path in this file into a line."""
        return Report(self.files.document(location))

    def run(self, checks: Iterable[Validator[Subject]], subject: Subject, location: str) -> list[Finding]:
        findings = []
        for check in checks:
            for path, message, severity, file in check.find(subject):
                is_environment = file or isinstance(subject, CheckedEnvironment)
                report = Report(self.files.environment(file or location)) if is_environment else self.report(location)
                (line, column), where = report.place(path)
                name = report.document.name
                findings.append(Finding(check.name, severity or check.severity, name, line, where, message, column))
        return findings


class _Walk:
    def __init__(self, checker: TreeChecker) -> None:
        self.checker = checker
        self.findings: list[Finding] = []
        self.nests: dict[str, set[str]] = {}
        self.parameters: set[str] = set()
        #: Whether every template of the tree could be read.
        self.is_whole = True
        self._uses: Counter[Template] = Counter()

    def stack(self, stack: Stack, above: tuple[Template, ...]) -> None:
        """`above` has the templates on the way here."""
        checker, template = self.checker, stack.template
        outline, findings = checker.examine(template)
        self._uses[template] += 1
        if self._uses[template] == 1:
            self.findings += findings
            self.nests[template.location] = set()
        self.is_whole &= outline is not None
        if outline is None or self._uses[template] > _MOST_USES:
            return
        self.parameters.update(outline.parameters)
        checked = CheckedStack(stack, outline, checker.circumstances)
        self.findings += checker.run(catalogue.USE_CHECKS, checked, template.location) + checker.check_stack(checked)
        for path, _definition in outline.entries("resources"):
            holder = checked.blind if _is_off(stack.resources[str(path[1])]) else checked
            self._resource(holder.stack.resources[str(path[1])], (*above, template))

    def _resource(self, resource: Resource, above: tuple[Template, ...]) -> None:
        nested, location = resource.nested, above[-1].location
        if nested and resource.is_group:
            # Only the links of a chain differ in their types.
            for member in list(nested.resources.values())[: None if resource.type == CHAIN else 1]:
                self._resource(member, above)
        elif nested and (resource.is_template or nested.template.location != location):
            self.nests[location].add(nested.template.location)
            if nested.template not in above:
                self.stack(nested, above)
        else:
            self.is_whole &= is_heat_type(resource.type) and not (resource.is_group or resource.is_remote)
            if names_template(resource.type):
                self._unreadable(resource.type, location)

    def _unreadable(self, child: str, parent: str) -> None:
        """Report a nested template that does not parse. A missing file is reported by include-missing."""
        try:
            self.checker.files.content(child)
        except SourceError:
            return
        try:
            self.checker.files.template(child)
        except SourceError as error:
            self.findings.append(Finding.unreadable(error))
            self.nests[parent].add(error.file)
            self.nests.setdefault(error.file, set())


def _is_off(resource: Resource) -> bool:
    """Heat validates neither a resource whose condition is false, nor the members of a resource group with none."""
    members = resource.nested.resources.values() if resource.is_group and resource.nested else ()
    return resource.exists is False or any(member.exists is False for member in members)
