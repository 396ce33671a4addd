"""From the user's files to a bundle that this cloud can read."""

from __future__ import annotations

import os
from collections.abc import Sequence
from typing import NamedTuple

from ..._errors import UsageError
from ..._findings import Finding, messages
from ..._source.read.archives import is_archive
from ..._spelling import option
from ..._stack.templates import TemplateSet, location_of
from ..client.capabilities import Capabilities
from ..options import StackOptions
from .bundle import Bundle
from .collector import Collector
from .dialect import obstacle

BODY = "<template_body>"


class Prepared(NamedTuple):
    bundle: Bundle
    is_converted: bool = False
    #: Why the cloud could not have the template as it was; None if the user asked for the conversion.
    reason: str | None = None
    findings: Sequence[Finding] = ()


class Sources:
    """The user's files, read before the cloud is asked for anything. Nothing changes them afterwards."""

    def __init__(self, options: StackOptions) -> None:
        self.options, body = options, options.template_body
        self.files = TemplateSet({} if body is None else {BODY: body}, may_download=True)
        self.top = BODY if body is not None else options.template and location_of(os.path.expanduser(options.template))
        self.environments = [location_of(os.path.expanduser(name)) for name in options.environment]
        self.is_archive = bool(self.top and is_archive(self.files.content(self.top)))
        self._collector = Collector(self.files, None if self.is_archive else self.top, self.environments)
        self.warnings = messages(self._collector.findings, "warning")
        self.bundle = self._collector.bundle(options.all_parameters)

    def bundle_for(self, deployed: Bundle, collector: Collector | None = None) -> Bundle:
        """With the names that this stack has for the files. `collector` holds other files, such as converted ones."""
        return (
            (collector or self._collector)
            .named_as(deployed, is_patch=self.options.existing)
            .bundle(self.options.all_parameters)
        )

    def obstacle(self, cloud: Capabilities) -> str | None:
        """Why the files have to be converted for this cloud, unless the user has decided that."""
        if self.options.conversion:
            return None
        if self.options.convert == "never":
            self._require_heat_syntax()
            return None
        if self.is_archive:
            return f"{self.top} is a TOSCA archive"
        return next(
            (f"{each.name} {why}" for each in self._collector.templates if (why := obstacle(each, cloud))), None
        )

    def mistakes(self, release: str | None) -> list[Finding]:
        """The validator's errors, which have the lines that Heat's answer lacks."""
        # What is wrong with the source of a migration is what the migration has put right.
        if not self.top or self.is_archive or (self.options.conversion and self.options.conversion.migrate):
            return []
        from ..._info.validation import validate_read
        from ..._validate.options import ValidateOptions

        options = ValidateOptions(release, self.environments, self.options.all_parameters)
        return [each for each in validate_read(self.files, self.top, options).findings if each.severity == "error"]

    def _require_heat_syntax(self) -> None:
        """Heat would never see these as they were written, since templates are sent as data."""
        advice = f"Set {option('convert', 'auto')}."
        if self.is_archive:
            raise UsageError(f"{self.top} is an archive, which Heat cannot read. {advice}")
        for document in self._collector.templates:
            for tag, line in document.short_tags:
                raise UsageError(f"{document.name}:{line}: Heat cannot read the tag {tag}. {advice}")
