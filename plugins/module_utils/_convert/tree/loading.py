"""The templates of one run as HOT: each recognised and, if it is in another language, translated."""

from __future__ import annotations

import os
import re
from collections.abc import Callable, Collection, Iterator
from functools import lru_cache
from typing import Any, NamedTuple

from ..._errors import SourceError
from ..._findings import Report
from ..._language import versions
from ..._language.calls import as_data
from ..._language.versions import ANY_HOT, AWS_KEY, HEAT_CFN_KEY, HOT_KEY, TOSCA_KEY, Version
from ..._source.document import Document, parse_document
from ..._source.includes import as_the_system_reads, locate
from ..._spelling import option
from ..._stack.environment import Environment
from ..._stack.templates import TemplateSet
from ..analysis.model import Model
from ..options import Options
from ..outcome import Language
from ..translation import Companions, Translation

#: Enough for the children that a tree's templates share, while a huge tree stays within memory.
REMEMBERED_FILES = 512
#: How far a migration looks into nested templates. Heat's own limit is 5 levels by default.
_MOST_LEVELS = 30


class Use(NamedTuple):
    """A template in one of the environments that the tree gives it. Both paths are absolute."""

    path: str
    #: The file to convert for it. That is another one where a translator gave the result a new name.
    origin: str
    environment: Environment
    #: The member that each level of its groups stands for, where the registry singles one out.
    members: tuple[str, ...] = ()

    def for_each_member(self) -> list[Use]:
        named = (path for entries in self.environment.by_name.values() for path in _member_paths(entries))
        return [self, *(self._replace(members=path) for path in dict.fromkeys(named) if any(path))]


class LoadedTemplate(NamedTuple):
    document: Document
    language: Language
    model: Model
    #: What reading and translating had to say.
    report: Report
    translation: Translation | None
    #: The key of every one-key map in the model, where the document can tell.
    single_keys: Collection[str] | None
    companions: Companions
    #: What the migration made of it, in any language.
    migrated: Translation | None = None

    def use(self, target: str, environment: Environment) -> Use:
        """Of a file that this template names."""
        path, companion = locate(target, self.model.path), self.companions.get(target)
        return Use(path, locate(companion, self.model.path) if isinstance(companion, str) else path, environment)


def language_of(data: dict[Any, Any]) -> Language | None:
    """The language that a document declares, or that a CloudFormation template without a version line shows."""
    if HOT_KEY in data:
        return "hot"
    if TOSCA_KEY in data:
        return "tosca"
    if AWS_KEY in data or HEAT_CFN_KEY in data or isinstance(data.get("Resources"), dict):
        return "cloudformation"
    return None


class Loader:
    """Files go by their absolute paths. Findings name them as the user would, from the working directory."""

    def __init__(self, options: Options, files: TemplateSet, *, relative_names: bool = True) -> None:
        self.options, self.files = options, files
        self._here = os.path.join(os.getcwd(), "") if relative_names else None
        #: By path, the name of a text that is not on disk.
        self.texts: dict[str, str] = {}
        self.environments = {
            os.path.abspath(name): files.environment(name) for name in map(as_the_system_reads, options.environment)
        }
        self._environment = Environment.registry_of(files, list(self.environments))
        self._migrating: list[str] = []
        #: Raises SourceError if the file is not a template.
        self.load: Callable[[Use], LoadedTemplate] = lru_cache(REMEMBERED_FILES)(self._load)

    @property
    def has_registry(self) -> bool:
        return bool(self._environment.data)

    def name(self, path: str) -> str:
        if self._here is None or path in self.texts:
            return self.texts.get(path, path)
        return path[len(self._here) :] if path.startswith(self._here) else os.path.relpath(path)

    def document(self, path: str) -> Document:
        return self.files.document(self.name(path))

    def top(self, path: str) -> Use:
        """A template that nothing nests. If it replaces a type, that type has its own meaning inside it."""
        return Use(path, path, self._environment.without_template(path))

    def model(self, path: str, environment: Environment) -> Model | None:
        """For a look into a nested template. Its own conversion reports what is wrong with it."""
        try:
            return self.load(Use(path, path, environment)).model
        except SourceError:
            return None

    def load_text(self, text: str, use: Use) -> LoadedTemplate:
        """The template of a remote stack that is written inside the file of `use`."""
        return self._recognised(parse_document(text, self.name(use.path)), use)

    def _recognised(self, document: Document, use: Use) -> LoadedTemplate:
        document.refuse_stray_sections()
        report = Report(document)
        report.warn_of_duplicates()
        language = language_of(document.data) or "hot"
        if language != "hot":
            return self.translated(self._translate(language, document, use, report), language, use, report)
        version, template = self._hot_version(document), document.data
        calls = version.functions | version.removed
        single_keys: Collection[str] | None = document.single_keys
        if not (ANY_HOT.functions - calls).isdisjoint(document.single_keys):
            template, single_keys = as_data(template, keep=calls | version.condition_functions), None
        migrated = None
        if self.options.is_native or self.options.hint_tags:
            migrated = self._migrate(Translation(template), use, report)
            template, single_keys = migrated.template, None
        model, made = self._model(template, version, use), migrated.companions if migrated else {}
        return LoadedTemplate(document, language, model, report, None, single_keys, made, migrated)

    def translated(self, translation: Translation, language: Language, use: Use, report: Report) -> LoadedTemplate:
        report.origins = dict(translation.origins)
        model = self._model(translation.template, ANY_HOT, use)
        return LoadedTemplate(
            report.document, language, model, report, translation, None, translation.companions, translation
        )

    def _load(self, use: Use) -> LoadedTemplate:
        return self._recognised(self.document(use.origin), use)

    def _model(self, template: dict[str, Any], version: Version, use: Use) -> Model:
        return Model(template, version, use.origin, use.environment, use.members, self.model)

    def _translate(self, language: Language, document: Document, use: Use, report: Report) -> Translation:
        if language == "tosca":
            from ..tosca.translator import translate as from_tosca

            return from_tosca(document, self.options, report)
        from ..cloudformation.translator import translate
        from ..migrate.aws.catalogue import AWS_TYPES

        return self._migrate(translate(document, self.options, report, use.environment, AWS_TYPES), use, report)

    def _migrate(self, source: Translation, use: Use, report: Report) -> Translation:
        from ..migrate.stage import migrate

        def below(type_name: str, resource: str) -> Translation | None:
            """The nested template's own conversion reports what is wrong with it, a cycle too."""
            path, file = locate(type_name, use.origin), source.companions.get(type_name)
            origin = locate(file, use.origin) if isinstance(file, str) else path
            try:
                child = Use(path, origin, use.environment.child(resource))
                is_endless = origin in self._migrating or len(self._migrating) > _MOST_LEVELS
                return None if is_endless else self.load(child).migrated
            except SourceError:
                return None

        self._migrating.append(use.origin)
        try:
            return migrate(source, self.options, report, use.environment, below)
        finally:
            self._migrating.pop()

    def _hot_version(self, document: Document) -> Version:
        data, name = document.data, document.name
        if document.short_tags:
            tag, line = document.short_tags[0]
            reason = f"Heat cannot read the tag {tag} in HOT. Write a function as a map, and a value without a tag."
            raise SourceError(name, line, reason)
        if other := next((key for key in (AWS_KEY, HEAT_CFN_KEY) if key in data), None):
            raise document.error((other,), f"It has both {HOT_KEY} and {other}. Remove one.")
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
        raise document.error((HOT_KEY,), versions.unknown_version(declared))


def _member_paths(entries: Any) -> Iterator[tuple[str, ...]]:
    """The numbers and patterns by which the registry names members below a group. Any member is the empty name."""
    for key, inner in entries.items() if isinstance(entries, dict) else ():
        if isinstance(inner, dict) and re.fullmatch(r"[\d*?\[\]!-]+", key):
            name = "" if key == "*" else key
            yield from ((name, *rest) for rest in ((), *_member_paths(inner)))
