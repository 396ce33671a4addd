"""The result of a conversion, still in memory."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any, Literal, NamedTuple

from .._findings import Finding, has_error

Status = Literal["converted", "unchanged", "refused"]
Language = Literal["hot", "cloudformation", "tosca"]
#: Begins the last part of a message, which says what an update with the result would do.
LIVE_STACK = "A live stack would"


def for_new_stack(finding: Finding) -> Finding:
    return finding._replace(message=finding.message.partition(f" {LIVE_STACK}")[0])


class FileResult(NamedTuple):
    #: Opens from the working directory. For a file that a translator made, the source it was made from.
    src: str
    #: Where it belongs below a destination folder, with "/" between folders and never "..".
    name: str
    status: Status
    #: The language of the source; None for an environment or a `get_file` target.
    language: Language | None
    #: The original bytes; None for a file that a translator made.
    before: bytes | None
    #: The bytes to write, in the original's encoding; None if refused.
    after: bytes | None
    #: Bound parameters that were folded in and removed, and so may no longer be passed.
    removed_parameters: tuple[str, ...] = ()
    description: dict[str, Any] | None = None
    #: The files besides `src` that it has something from: its imports, and wherever bound values were found.
    other_sources: tuple[str, ...] = ()

    def as_refused(self) -> FileResult:
        return self._replace(status="refused", after=None)


class Outcome(NamedTuple):
    #: For a file or a text, that template comes first.
    files: list[FileResult]
    findings: list[Finding]
    #: Included files that stay where they are. Each is named by its path from the folder, or by an absolute one.
    outside: Sequence[FileResult] = ()

    @property
    def refused(self) -> bool:
        return has_error(self.findings)
