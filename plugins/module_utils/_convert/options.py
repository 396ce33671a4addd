"""What the user asks of a conversion. The module, the filter and the command share these names."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from fnmatch import fnmatchcase
from typing import Any, NamedTuple

from .._errors import UsageError
from .._language.releases import RELEASES, Release, find_release, first_release_with, is_release
from .._language.versions import HOT_VERSIONS, NEWEST, Version, find_hot_version, hot_version
from .._rule_names import VALIDATIONS
from .._spelling import option

#: Each assumption, and what the user states by naming it.
ASSUMPTIONS = {
    "paths_exist": "each Fn::Select finds its key or index in real lists and maps, and digits mean an index",
    "plain_resources": "a resource that cannot be seen is not a group",
    "joins_text": "values of unknown shape that reach a join or a replacement are text",
    "valid_inputs": "no input arrives that the original would have rejected",
    "small_values": "lists and maps stay within the 200 items that Heat lets yaql handle",
    "plain_urls": "the parts of each make_url need no percent-encoding",
    "safe_values": "no value arrives that an old engine reads differently",
}
MAPPING_KEYS = ("flavors", "images", "zones", "external_network")


class Options(NamedTuple):
    version: str | None = None
    release: str | None = None
    source_version: str | None = None
    source_release: str | None = None
    select_to_path: bool = False
    native_resources: bool = False
    migrate: bool = False
    mapping: Mapping[str, Any] = {}
    drop: Sequence[str] = ()
    hint_tags: Sequence[str] = ()
    replace_deprecated: bool = False
    environment: Sequence[str] = ()
    bind: Mapping[str, Any] = {}
    bind_defaults: bool = False
    assume: Sequence[str] = ()
    flavors: Sequence[Mapping[str, Any]] = ()
    images: Sequence[Mapping[str, Any]] = ()
    url_imports: bool = False
    #: The checks that a result for a release need not pass.
    ignore: Sequence[str] = ()

    def __hash__(self) -> int:
        """Lets options be part of a cache key although they hold lists and maps. Equality still compares those."""
        return hash((self.version, self.release))

    def validate(self) -> None:
        for name in ("version", "release", "source_version", "source_release"):
            # Most likely a variable that was not set, and not a wish to keep the version.
            if getattr(self, name) == "":
                raise UsageError(f"The value of {option(name)} is empty. Give one, or leave the option out.")
        if self.version and self.release:
            raise UsageError("Give either a version or a release, not both.")
        if self.release in HOT_VERSIONS:
            raise UsageError(f'"{self.release}" is a HOT version, and not a release. Give it with {option("version")}.')
        if self.version and not find_hot_version(self.version.lower()) and is_release(self.version):
            raise UsageError(f'"{self.version}" is a release, and not a HOT version. Give it with {option("release")}.')
        for name in filter(None, (self.version, self.source_version)):
            hot_version(name)
        for name in filter(None, (self.release, self.source_release)):
            find_release(name)
        if "" in self.environment:
            raise UsageError(f"The name of an environment is empty. Name a file, or leave out {option('environment')}.")
        for name in (name for name in self.ignore if name not in VALIDATIONS):
            raise UsageError(f'"{name}" is not a check of validation, and {option("ignore")} takes only those.')
        if unknown := [name for name in self.assume if name not in ASSUMPTIONS]:
            raise UsageError(f'"{unknown[0]}" is not an assumption. Use one of {", ".join(ASSUMPTIONS)}.')
        for name in (name for name in ("mapping", "drop") if getattr(self, name) and not self.migrate):
            raise UsageError(f"Only a migration uses {option(name)}. Add {option('migrate', True)}.")
        _check_mapping(self.mapping)

    @property
    def is_native(self) -> bool:
        return self.native_resources or self.migrate

    def may_drop(self, subject: str) -> bool:
        """A type, or TYPE.PROPERTY. A pattern for types never stands for their properties."""
        return any(fnmatchcase(subject, pattern) for pattern in self.drop if ("." in pattern) == ("." in subject))

    @property
    def validates(self) -> bool:
        return bool(self.release) and not set(self.ignore).issuperset(VALIDATIONS)

    @property
    def engine(self) -> Release | None:
        return find_release(self.release) if self.release else None

    @property
    def reader(self) -> Release:
        """The engine that must read the result rightly. For a version, that is the first engine that has it."""
        return self.engine or (first_release_with(self.target().date) if self.version else RELEASES[-1])

    def target(self, source: Version = NEWEST) -> Version:
        """The version to write for a template of version `source`."""
        if self.version:
            return hot_version(self.version)
        return HOT_VERSIONS[min(source.date, self.engine.newest_version if self.engine else source.date)]


def _check_mapping(mapping: Mapping[str, Any]) -> None:
    for key, entry in mapping.items():
        if key not in MAPPING_KEYS:
            raise UsageError(f'The mapping has the unknown key "{key}". Use {", ".join(MAPPING_KEYS)}.')
        is_table = key != "external_network"
        if is_table and not isinstance(entry, (Mapping, type(None))):
            raise UsageError(f"In the mapping, {key} must be a map from the source's names to the cloud's.")
        for name, value in (entry or {}).items() if is_table else [(key, entry)]:
            if isinstance(value, bool) or not isinstance(value, (str, int)) or value == "":
                raise UsageError(f'In the mapping, "{name}" needs a name or an ID of the cloud as its value.')
