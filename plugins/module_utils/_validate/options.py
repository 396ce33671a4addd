"""What the user asks of a validation. The module and the command share these names."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple

from .._errors import UsageError
from .._language.releases import RELEASES, Release, find_release, first_release_with
from .._language.versions import HOT_VERSIONS
from .._rule_names import RULE_NAMES
from .._spelling import option
from .subjects import CloudContents
from .wording import advice


class ValidateOptions(NamedTuple):
    #: By default that of the cloud, or else the newest.
    release: str | None = None
    environment: Sequence[str] = ()
    parameters: Mapping[str, Any] = {}
    ignore: Sequence[str] = ()
    strict: bool = False
    cloud: CloudContents | None = None
    #: Pass over a named file that is neither a template nor an environment.
    skip_other_files: bool = False

    def validate(self) -> None:
        if self.release in HOT_VERSIONS:
            first = first_release_with(self.release).name
            raise UsageError(f'"{self.release}" is a HOT version, and not a release. Use {option("release", first)}.')
        if self.release is not None:
            find_release(self.release)
        if "" in self.environment:
            raise UsageError(f"The name of an environment is empty. Name a file, or leave out {option('environment')}.")
        for name in (name for name in self.ignore if name not in RULE_NAMES):
            step = advice(name, RULE_NAMES, "Use the name that a finding shows in brackets.")
            raise UsageError(f'"{name}" is not a rule, so it cannot be ignored. {step}')

    def engine(self) -> Release:
        if self.release:
            return find_release(self.release)
        return self.cloud.release() if self.cloud else RELEASES[-1]
