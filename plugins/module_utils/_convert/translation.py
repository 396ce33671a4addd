"""What a translator hands to the pipeline, which takes it to the target version and writes it."""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence
from typing import Any, NamedTuple

from .._language.calls import Path

Companions = Mapping[str, "Translation | bytes | str"]


class Translation(NamedTuple):
    #: HOT in the version `ANY_HOT`, without a version line. Maps that only look like calls are marked as `Data`.
    template: dict[str, Any]
    #: A path in the HOT, and the path in the source that it came from. The longest match places a finding.
    origins: Mapping[Path, Path] = {}
    #: Comment lines, each with its "#", to write above a path in the HOT. The path () is the top of the file.
    comments: Mapping[Path, Sequence[str]] = {}
    #: Further files that the HOT includes and that are not on disk, by their path from the template's folder.
    #: A text names a file on disk to convert and write under the new name.
    companions: Companions = {}  # noqa: RUF012
    #: The files that were read for it, besides its source.
    imports: tuple[str, ...] = ()
    #: Whether it was read for a migration from AWS, which is to check its types and their attributes.
    is_for_aws: bool = False
    #: The resources that work only as native types, whatever the options say.
    needs_native: Sequence[str] = ()
    #: Whether Heat read the source too, so that it has the meaning of the source release.
    ran_on_heat: bool = False
    #: The parameters that a migration added or made required, which callers do not pass yet.
    asked_parameters: Mapping[str, Any] = {}
    #: For each parameter that takes the cloud's names since a migration, the key of `mapping` that translates them.
    mapped_parameters: Mapping[str, str] = {}
    #: The parameters that a migration reads as an `external_id`.
    looked_up_parameters: frozenset[str] = frozenset()
    #: For each parameter that names a place which gets a floating IP since a migration, the condition for that.
    opened_parameters: Mapping[str, Any] = {}
    #: For each output that gives subnets, or interfaces in them, the condition under which all of them are public.
    public_outputs: Mapping[str, Any] = {}
    #: For each output, the parameters that it may give back.
    returned_parameters: Mapping[str, Sequence[str]] = {}


#: Gives the translation of a nested template, from its type and the name of the resource.
Below = Callable[[str, str], Translation | None]  # pylint: disable=unsupported-binary-operation
