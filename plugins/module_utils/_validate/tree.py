"""Running every check over a template, all that it nests, and its environments."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable, Sequence
from typing import NamedTuple, TypeVar

from .._errors import SourceError
from .._findings import Finding, Report
from .._language.calls import Path
from .._language.definitions import CHAIN, MEMBER_PROPERTY
from .._source.document import Document
from .._source.includes import names_template
from .._stack.environment import Environment
from .._stack.resource import Resource
from .._stack.runtime import Offline
from .._stack.stack import Stack
from .._stack.templates import Template, TemplateSet, whole
from . import catalogue
from .admission import admit
from .outline import Outline
from .resources.definition import definitions_of
from .subjects import CheckedEnvironment, CheckedResource, CheckedStack, Circumstances
from .validator import Validator

Subject = TypeVar("Subject")

#: How many uses of one template are checked in a tree. Without a limit, the work could double with each level.
_MOST_USES = 100


class CheckedTree(NamedTuple):
    findings: list[Finding]
    #: Each template that was met, the top one first, with those that it nests. All go by the names in findings.
    nests: dict[str, set[str]]


class TreeChecker:
    """Checks any number of trees. What needs only one file is done once for all of them."""

    def __init__(self, files: TemplateSet, given: Circumstances) -> None:
        self.files, self.given = files, given
        self._examined: dict[str, tuple[Outline | None, list[Finding]]] = {}

    def check(self, location: str) -> CheckedTree:
        walk = _Walk(self)
        try:
            template = self.files.template(location)
            locations = [document.name for document in self.given.environments]
            environment = Environment.read(self.files, locations, dict(self.given.parameters), template.parameters)
            walk.stack(Stack(template, environment, Offline(keeps_defaults=True)), ())
        except SourceError as error:
            walk.findings.append(Finding.unreadable(error))
        for document in self.given.environments:
            walk.findings += self.check_environment(document, [*walk.outlines.values()], walk.is_whole)
        return CheckedTree(list(dict.fromkeys(walk.findings)), walk.nests or {location: set()})

    def check_environment(
        self, document: Document, outlines: Sequence[Outline] = (), is_whole: bool = False
    ) -> list[Finding]:
        report = Report(document)
        report.warn_of_duplicates()
        subject = CheckedEnvironment(document, self.files, self.given.release, outlines, is_whole)
        return report.findings + self.run(catalogue.ENVIRONMENT_CHECKS, subject, report)

    def examine(self, template: Template) -> tuple[Outline | None, list[Finding]]:
        """No outline, if Heat cannot read the template at all."""
        if (key := whole(template.location)) not in self._examined:
            report = self.report(template)
            outline = admit(template, self.given.release, report)
            found = self.run(catalogue.TEMPLATE_CHECKS, outline, report) if outline else []
            self._examined[key] = outline, report.findings + found
        return self._examined[key]

    def report(self, template: Template) -> Report:
        return Report(template.document or self.files.document(template.location))

    def run(self, checks: Iterable[Validator[Subject]], subject: Subject, report: Report) -> list[Finding]:
        findings = []
        for check in checks:
            for path, message, severity, file in check.find(subject):
                place = Report(self.files.environment(file)) if file else report
                (line, column), where = place.place(path)
                name = place.document.name
                findings.append(Finding(check.name, severity or check.severity, name, line, where, message, column))
        return findings


class _Walk:
    def __init__(self, checker: TreeChecker) -> None:
        self.checker = checker
        self.findings: list[Finding] = []
        self.nests: dict[str, set[str]] = {}
        self.outlines: dict[str, Outline] = {}
        #: Whether every template of the tree could be read.
        self.is_whole = True
        self._uses: Counter[str] = Counter()

    def stack(self, stack: Stack, above: tuple[str, ...]) -> None:
        """`above` has the templates on the way here."""
        checker, key = self.checker, whole(stack.template.location)
        report = checker.report(stack.template)
        outline, findings = checker.examine(stack.template)
        self._uses[key] += 1
        if self._uses[key] == 1:
            self.findings += findings
            self.nests.setdefault(report.document.name, set())
        self.is_whole &= outline is not None
        if outline is None or self._uses[key] > _MOST_USES:
            return
        self.outlines[key] = outline
        checked = CheckedStack(stack, outline, checker.given)
        self.findings += checker.run(catalogue.STACK_CHECKS, checked, report)
        for definition in definitions_of(checked):
            self.findings += checker.run(catalogue.DEFINITION_CHECKS, definition, report)
        for path, _definition in outline.entries("resources"):
            holder = checked.blind if _is_off(stack.resources[str(path[1])]) else checked
            self._resource(CheckedResource(holder.stack.resources[str(path[1])], path, holder), report, (*above, key))

    def _resource(self, checked: CheckedResource, report: Report, above: tuple[str, ...]) -> None:
        resource = checked.resource
        self.findings += self.checker.run(catalogue.RESOURCE_CHECKS, checked, report)
        if not (nested := resource.nested):
            self.is_whole &= not (resource.is_group or resource.is_remote or names_template(resource.type))
            if names_template(resource.type):
                self._unreadable(resource, report)
        elif resource.is_group:
            for path, member in _members(checked, nested):
                self._resource(CheckedResource(member, path, checked.holder), report, above)
        elif nested.template.document is not None:
            self.nests[report.document.name].add(nested.template.document.name)
            if whole(nested.template.location) not in above:
                self.stack(nested, above)

    def _unreadable(self, resource: Resource, report: Report) -> None:
        """A file that is not there is a mistake of the one that names it, for which there is a check."""
        try:
            self.checker.files.content(resource.type)
        except SourceError:
            return
        try:
            self.checker.files.template(resource.type)
        except SourceError as error:
            self.findings.append(Finding.unreadable(error))
            self.nests[report.document.name].add(error.file)
            self.nests.setdefault(error.file, set())


def _is_off(resource: Resource) -> bool:
    """Heat validates neither a resource whose condition is false, nor the members of a resource group with none."""
    members = resource.nested.resources.values() if resource.is_group and resource.nested else ()
    return resource.exists is False or any(member.exists is False for member in members)


def _members(group: CheckedResource, nested: Stack) -> list[tuple[Path, Resource]]:
    members = list(nested.resources.values())
    if group.resource.type == CHAIN:
        return [(group.at("properties", "resources", index), member) for index, member in enumerate(members)]
    return [(group.at("properties", MEMBER_PROPERTY[group.resource.type]), member) for member in members[:1]]
