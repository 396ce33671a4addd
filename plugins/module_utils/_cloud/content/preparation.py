"""From a task's files to a bundle that this cloud can read, converting in memory where it must."""

from __future__ import annotations

import os
from collections.abc import Collection, Sequence
from dataclasses import replace
from typing import NamedTuple

from ..._convert.options import Options
from ..._errors import AnnealError, UsageError
from ..._findings import Finding, messages
from ..._language.calls import section, without
from ..._language.versions import TOSCA_KEY
from ..._rule_names import VALIDATIONS
from ..._source.includes import is_url
from ..._source.read.archives import is_archive
from ..._spelling import option
from ..._stack.merging import VALUE_SECTIONS
from ..._stack.templates import TemplateSet, location_of, parameter_schemas
from ..._stack.value import MASK
from ..client.capabilities import Capabilities
from ..client.service import Json
from ..options import StackOptions
from .bundle import Bundle
from .collector import Collector
from .dialect import obstacle
from .hidden import hidden_names

_BODY = "<template_body>"


class Prepared(NamedTuple):
    bundle: Bundle
    is_converted: bool = False
    #: Why the cloud could not have the template as it was; None if the user asked for the conversion.
    reason: str | None = None
    findings: Sequence[Finding] = ()


class RefusedError(AnnealError):
    def __init__(self, message: str, findings: list[Finding]) -> None:
        super().__init__(message)
        self.findings = findings


class Sources:
    """The task's files, read before the cloud is asked for anything."""

    def __init__(self, options: StackOptions) -> None:
        self._options = options
        self._reader = TemplateSet(may_download=True)
        self._top = options.template and location_of(os.path.expanduser(options.template))
        if options.template_body is not None:
            self._top = _BODY
            self._reader.replace(_BODY, options.template_body)
        self._environments = [location_of(os.path.expanduser(name)) for name in options.environment]
        self._is_archive = bool(self._top and is_archive(self._reader.content(self._top)))
        self._collector = Collector(self._reader, None if self._is_archive else self._top, self._environments)
        self._templates = self._collector.templates
        self.warnings = messages(self._collector.findings, "warning")
        self.bundle = self._collector.bundle(options.all_parameters)

    def prepared(self, cloud: Capabilities, deployed: Bundle, kept: Json) -> Prepared:
        """Files get the names that `deployed` has for them. `kept` are its parameters that the task leaves alone."""
        options = self._options
        if options.convert == "never" and not options.conversion:
            self._require_heat_syntax()
            return Prepared(self._bundle(self._collector, deployed))
        reason = None if options.conversion else self._obstacle(cloud)
        if not reason and not options.conversion:
            return Prepared(self._bundle(self._collector, deployed))

        conversion = self._conversion(cloud, kept)
        findings: list[Finding] = []
        removed: tuple[str, ...] = ()
        if self._top:
            removed = self._convert(self._top, conversion, reason, findings)
        # What lies behind a URL, or is included by text, is not part of the tree that was just converted.
        for document in Collector(self._reader, self._top, self._environments).templates:
            if document.name != self._top and obstacle(document, cloud):
                self._convert(document.name, conversion._replace(bind={}), reason, findings)

        bundle = self._bundle(Collector(self._reader, self._top, self._environments), deployed)
        self._check_folded(removed, conversion)
        environment = bundle.environment | {"parameters": without(bundle.section("parameters"), *removed)}
        return Prepared(replace(bundle, environment=environment), True, reason, findings)

    def _bundle(self, collector: Collector, deployed: Bundle) -> Bundle:
        return collector.named_as(deployed, is_patch=self._options.existing).bundle(self._options.all_parameters)

    def _obstacle(self, cloud: Capabilities) -> str | None:
        if self._is_archive:
            return f"{self._top} is a TOSCA archive"
        return next((f"{each.name} {why}" for each in self._templates if (why := obstacle(each, cloud))), None)

    def _require_heat_syntax(self) -> None:
        """Heat would never see these as they were written, since templates are sent as data."""
        if self._is_archive:
            raise UsageError(f"{self._top} is an archive, which Heat cannot read. Set {option('convert', 'auto')}.")
        for document in self._templates:
            for tag, line in document.short_tags:
                raise UsageError(
                    f"{document.name}:{line}: Heat cannot read the tag {tag}. Set {option('convert', 'auto')}."
                )

    def _conversion(self, cloud: Capabilities, kept: Json) -> Options:
        asked = self._options.conversion or Options()
        is_tosca = self._is_archive or TOSCA_KEY in self.bundle.template
        conversion = asked._replace(
            release=asked.release or (None if asked.version else cloud.release.name),
            environment=[location for location in self._environments if not is_url(location)],
            bind=self._bindings(kept) | dict(asked.bind),
            assume=self._options.assume,
            flavors=asked.flavors or (cloud.flavors if is_tosca else ()),
            images=asked.images or (cloud.images if is_tosca else ()),
        )
        conversion.validate()
        return conversion

    def _bindings(self, kept: Json) -> Json:
        """The value that each parameter has in this deployment, unless it is secret."""
        template = self.bundle.template
        declared = parameter_schemas(template) or section(section(template, "topology_template"), "inputs")
        values = {name: section(declared, name).get("default") for name in parameter_schemas(template)}
        values |= self.bundle.section("parameter_defaults") | kept | self.bundle.section("parameters")
        secret = self._secret_names()
        bound = {name: value for name, value in values.items() if value not in (None, MASK) and name not in secret}
        names = self.bundle.section("parameters") if self._is_archive else declared
        return {name: bound[name] for name in names if name in bound}

    def _secret_names(self) -> set[str]:
        return hidden_names(self.bundle) | set(self._options.secret_parameters)

    def _check_folded(self, removed: Collection[str], conversion: Options) -> None:
        """A parameter that was folded in and removed can no longer take the task's value, so that must be the same."""
        given = {name: value for kind in reversed(VALUE_SECTIONS) for name, value in self.bundle.section(kind).items()}
        for name in removed:
            if name in given and conversion.bind.get(name) != given[name]:
                raise UsageError(
                    f'The conversion folded in a value of "{name}" other than the one that the task gives. '
                    f"Take it out of {option('bind')} and {option('secret_parameters')}, "
                    f"and leave out {option('bind_defaults')}."
                )

    def _convert(self, location: str, conversion: Options, reason: str | None, found: list[Finding]) -> tuple[str, ...]:
        """Put the converted files in the place of their sources, and give the parameters that were removed."""
        from ..._convert.tree.pipeline import convert_path, convert_text

        # The verdict is the cloud's, which may have types and files that no validation here knows.
        conversion = conversion._replace(ignore=VALIDATIONS)
        if location == _BODY or is_url(location):
            outcome = convert_text(self._reader.content(location), conversion, location)
        else:
            outcome = convert_path(location, conversion)
        found += outcome.findings
        if outcome.refused:
            cause = [f"It had to be converted, because {reason}."] if reason else []
            raise RefusedError("\n".join([*messages(found, "error"), *cause]), found)

        top, *others = outcome.files
        to_base = os.path.relpath(".", os.path.dirname(top.name) or ".")
        self._reader.replace(location, top.after or b"")
        for file in others:
            self._reader.replace(location_of(f"{to_base}/{file.name}", location), file.after or b"")
        return top.removed_parameters
