"""What a check is. Each file in `checks/` holds one, and its docstring is the entry in the catalogue."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Mapping
from typing import Any, Generic, NamedTuple, TypeVar

from .._findings import Severity
from .._language.calls import Path

Subject = TypeVar("Subject")


class Mistake(NamedTuple):
    #: Leads to the key or the item, in the file of what was checked.
    path: Path
    #: The cause and the next step. It never quotes a value that may be a secret.
    message: str
    #: Only where it differs from the check's own.
    severity: Severity | None = None
    #: Only where it lies in an environment, and not in the template that was checked.
    file: str | None = None


class Sample(NamedTuple):
    """A mistake that the check finds, for the catalogue and the tests."""

    #: A template without its version line.
    text: str
    version: str = "2021-04-16"
    #: Those of `anneal validate`, by their names in the module.
    options: Mapping[str, Any] = {}
    #: Further files by name, such as child.yaml. One named env.yaml is given as the environment.
    files: Mapping[str, str] = {}


class Validator(Generic[Subject]):
    """An error must be true. Where a check cannot know, it says nothing."""

    def __init__(
        self, name: str, severity: Severity, find: Callable[[Subject], Iterable[Mistake]], sample: Sample
    ) -> None:
        self.name, self.severity, self.find, self.sample = name, severity, find, sample
