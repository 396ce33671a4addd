"""Gathering a template, its environments and all that they include into one bundle."""

from __future__ import annotations

import json
from collections.abc import Collection, Mapping, Sequence
from dataclasses import replace
from itertools import count

from ..._errors import SourceError
from ..._findings import Finding, Report
from ..._language.calls import with_replaced
from ..._source.document import Document
from ..._source.environment import environment_includes
from ..._source.includes import Include
from ..._stack.environment import REGISTRY
from ..._stack.merging import merge_environments
from ..._stack.templates import TemplateSet, absolute_location, location_of
from ..client.service import Json
from .bundle import Bundle
from .inclusions import sent_includes
from .names import FileKey, kept_names, plain_name

_MAP_SECTIONS = ("parameters", "resources", "outputs", "conditions")


class Collector:
    """Files are sent under the names that include them, so a bundle is the same wherever its tree is checked out."""

    def __init__(
        self,
        sources: TemplateSet,
        template: str | None,
        environments: Sequence[str],
        kept: Mapping[FileKey, str] | None = None,
        taken: Collection[str] = (),
    ) -> None:
        """`kept` are names that files already have, and `taken` those that no other file may get."""
        self._sources, self._top, self._kept, self._taken = sources, template, kept or {}, taken
        self._names: dict[FileKey, str] = {}
        self._includes: dict[str, list[Include]] = {}
        self._files: dict[str, str] = {}
        self._parsed: dict[str, Json] = {}
        #: Every template that was read, the top one first.
        self.templates: list[Document] = []
        #: What there is to say of the files as they are.
        self.findings: list[Finding] = []
        self._template = self._read_template(template) if template else {}
        self._environments = [(location, self._read_environment(location)) for location in environments]

    def named_as(self, deployed: Bundle, *, is_patch: bool) -> Collector:
        """The same files, under the names that this stack has for them. A patch leaves it all its other files."""
        environments = [location for location, _environment in self._environments]
        kept = kept_names(self._includes, self._top, environments, deployed)
        if kept.items() <= self._names.items() and not is_patch:
            return self
        return Collector(self._sources, self._top, environments, kept, deployed.files if is_patch else {*kept.values()})

    def bundle(self, parameters: Json) -> Bundle:
        bundle = Bundle(self._template, self._files, parsed=self._parsed)
        schemas = dict(bundle.schemas()) if self._environments else {}
        return replace(bundle, environment=merge_environments(self._environments, parameters, schemas))

    def _read_template(self, location: str) -> Json:
        document = self._sources.document(location)
        _require_maps(document)
        self.templates.append(document)
        return self._with_includes(document, sent_includes(document.data))

    def _read_environment(self, location: str) -> Json:
        document = self._sources.environment(location)
        environment = self._with_includes(document, environment_includes(document.data))
        if environment.get(REGISTRY):
            environment[REGISTRY].pop("base_url", None)
        return environment

    def _with_includes(self, document: Document, found: list[Include]) -> Json:
        """The document as JSON data, once all that it includes is in the bundle."""
        data, self._includes[absolute_location(document.name)] = document.data, found
        report = Report(document)
        report.warn_of_duplicates()
        self.findings += report.findings
        for include in found:
            try:
                data = with_replaced(data, include.path, self._include(include, document.name))
            except SourceError as error:
                if error.line:
                    raise
                raise SourceError(document.name, document.line_of(include.path), str(error)) from None
        try:
            plain: Json = json.loads(json.dumps(data, allow_nan=False))
        except (TypeError, ValueError):
            reason = "Heat stores templates as JSON, which has no binary data, sets, .nan or .inf. Quote the value."
            raise SourceError(document.name, None, reason) from None
        return plain

    def _include(self, include: Include, beside: str) -> str:
        location = location_of(include.target, beside)
        if (key := (absolute_location(location), include.kind)) in self._names:
            return self._names[key]
        name = self._names[key] = self._kept.get(key) or self._free_name(include)
        # The name is taken before the template's own includes look for theirs.
        self._files[name] = ""
        if include.kind == "template":
            data = self._read_template(location)
            self._files[name] = json.dumps(data)
            self._parsed[self._files[name]] = data
        else:
            self._files[name] = self._sources.text(location)
        return name

    def _free_name(self, include: Include) -> str:
        name = plain_name(include)
        candidates = (f"{number}/{name}" if number > 1 else name for number in count(1))
        return next(each for each in candidates if each not in self._files and each not in self._taken)


def _require_maps(template: Document) -> None:
    """Heat answers these mistakes with a bare "Bad Request"."""
    for name, content in template.data.items():
        if str(name).lower() in _MAP_SECTIONS and content is not None and not isinstance(content, dict):
            reason = f'"{name}" must be a map of names to definitions. Check its indentation, and remove any "-".'
            raise SourceError(template.name, template.line_of((name,)), reason)
