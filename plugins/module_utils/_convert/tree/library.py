"""The templates of one run: each read, recognised and, if it is not HOT, translated."""

from __future__ import annotations

import os
from collections.abc import Callable, Collection, Mapping
from functools import lru_cache
from typing import Any, NamedTuple, TypeVar

from ..._errors import SourceError
from ..._findings import Report
from ..._language import versions
from ..._language.calls import as_data
from ..._language.versions import ANY_HOT, AWS_KEY, HEAT_CFN_KEY, HOT_KEY, TOSCA_KEY, Version
from ..._source.document import Document, parse_document, read_bytes
from ..._source.environment import Registry, read_environment
from ..._spelling import option
from ..analysis.model import Model
from ..engine.conversion import Callers
from ..options import Options
from ..outcome import Language
from ..translation import Translation

#: Enough for the children that a tree's templates share, while a huge tree stays within memory.
_CACHED_FILES = 512

Result = TypeVar("Result")


class LoadedTemplate(NamedTuple):
    document: Document
    language: Language
    model: Model
    #: What reading and translating had to say.
    report: Report
    translation: Translation | None
    #: The key of every one-key map in the model, where the document can tell.
    single_keys: Collection[str] | None

    @property
    def companions(self) -> Mapping[str, Translation | bytes | str]:
        return self.translation.companions if self.translation else {}


class Parsed(NamedTuple):
    raw: bytes
    document: Document


Describe = Callable[["Library", LoadedTemplate, Callers], dict[str, Any]]


def language_of(data: dict[Any, Any]) -> Language | None:
    """The language that a document declares, or that a CloudFormation template without a version line shows."""
    if HOT_KEY in data:
        return "hot"
    if TOSCA_KEY in data:
        return "tosca"
    if AWS_KEY in data or HEAT_CFN_KEY in data or isinstance(data.get("Resources"), dict):
        return "cloudformation"
    return None


def _cached_with_faults(read: Callable[[str], Result]) -> Callable[[str], Result]:
    """`lru_cache` alone would read a faulty file again at every look."""

    @lru_cache(_CACHED_FILES)
    def attempt(path: str) -> Result | SourceError:
        try:
            return read(path)
        except SourceError as error:
            # A new one has no traceback, which would keep all that was read alive.
            return type(error)(*error.args)

    def cached(path: str) -> Result:
        if isinstance(found := attempt(path), SourceError):
            raise type(found)(*found.args)
        return found

    return cached


class Library:
    """Files go by their absolute paths. Findings name them as the user would, from the working directory."""

    def __init__(
        self,
        options: Options,
        *,
        relative_names: bool = True,
        given: Mapping[str, Parsed] | None = None,
        describe: Describe | None = None,
    ) -> None:
        """`given` holds text that is not on disk."""
        self.options, self._given, self.describe = options, given or {}, describe
        self._here = os.path.join(os.getcwd(), "") if relative_names else None
        self.environments = [read_environment(path) for path in options.environment]
        self.registry = Registry.of(self.environments)
        self.parse: Callable[[str], Parsed] = _cached_with_faults(self._parse)
        self.load: Callable[[str], LoadedTemplate] = _cached_with_faults(self._load)

    def name(self, path: str) -> str:
        if self._here is None:
            return path
        return path[len(self._here) :] if path.startswith(self._here) else os.path.relpath(path)

    def source(self, document: Document, path: str) -> LoadedTemplate:
        """Raises SourceError if the document is not a template."""
        document.refuse_stray_sections()
        report = Report(document)
        report.warn_of_duplicates()
        language = language_of(document.data) or "hot"
        if language != "hot":
            return self.translated(self._translate(language, document, path, report), language, path, report)
        version, template = self._hot_version(document), document.data
        calls = version.functions | version.removed
        single_keys: Collection[str] | None = document.single_keys
        if not (ANY_HOT.functions - calls).isdisjoint(document.single_keys):
            template, single_keys = as_data(template, keep=calls | version.condition_functions), None
        if self.options.native_resources or self.options.hint_tags:
            from ..cloudformation.native import to_native

            template, single_keys = to_native(template, self.options, report, self.registry.within(path)), None
        return LoadedTemplate(document, language, self._model(template, version, path), report, None, single_keys)

    def translated(self, translation: Translation, language: Language, path: str, report: Report) -> LoadedTemplate:
        report.origins = dict(translation.origins)
        model = self._model(translation.template, ANY_HOT, path)
        return LoadedTemplate(report.document, language, model, report, translation, None)

    def model(self, path: str) -> Model | None:
        """For a look into a nested template. Its own conversion reports what is wrong with it."""
        try:
            return self.load(path).model
        except SourceError:
            return None

    def _parse(self, path: str) -> Parsed:
        if path in self._given:
            return self._given[path]
        raw = read_bytes(name := self.name(path))
        return Parsed(raw, parse_document(raw, name))

    def _load(self, path: str) -> LoadedTemplate:
        return self.source(self.parse(path).document, path)

    def _model(self, template: dict[str, Any], version: Version, path: str) -> Model:
        return Model(template, version, path, self.registry.within(path), self.model)

    def _translate(self, language: Language, document: Document, path: str, report: Report) -> Translation:
        if language == "tosca":
            from ..tosca.translator import translate as from_tosca

            return from_tosca(document, self.options, report)
        from ..cloudformation.translator import translate

        return translate(document, self.options, report, self.registry.within(path))

    def _hot_version(self, document: Document) -> Version:
        data, name = document.data, document.name
        if document.short_tags:
            tag, line = document.short_tags[0]
            reason = f"Heat cannot read the tag {tag} in HOT. Write a function as a map, and a value without a tag."
            raise SourceError(name, line, reason)
        if other := next((key for key in (AWS_KEY, HEAT_CFN_KEY) if key in data), None):
            raise SourceError(name, document.line_of((other,)), f"It has both {HOT_KEY} and {other}. Remove one.")
        if HOT_KEY not in data and not {"resource_registry", "parameter_defaults"}.isdisjoint(data):
            raise SourceError(
                name, 1, f"This is an environment. Name a template, and give this with {option('environment')}."
            )
        if HOT_KEY not in data and "topology_template" in data:
            raise SourceError(name, 1, f"It looks like TOSCA, but has no {TOSCA_KEY} line. Add one.")
        if HOT_KEY not in data and not self.options.source_version:
            reason = f"It has no {HOT_KEY} line. Add one or, for a fragment, give {option('source_version')}."
            raise SourceError(name, 1, reason)
        declared = data.get(HOT_KEY, self.options.source_version)
        if version := versions.find_hot_version(declared):
            return version
        raise SourceError(name, document.line_of((HOT_KEY,)), versions.unknown_version(declared))
