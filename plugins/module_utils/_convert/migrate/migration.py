"""What a migration is: how one type is rewritten as another. Each is in a small file, and listed in the catalogue."""

from __future__ import annotations

from collections.abc import Callable, Collection, Mapping, Sequence
from typing import TYPE_CHECKING, NamedTuple

from ..._language.calls import Node, Path
from ..options import Options

if TYPE_CHECKING:
    from .draft import Draft

#: What stands for an old attribute: a path into the new resource's attributes, `ID`, or a function that writes it.
Reading = Path | Callable[["Draft", str], Node]  # pylint: disable=unsupported-binary-operation
#: A reference to the new resource.
ID: Path = ()


class Migration(NamedTuple):
    """Each function takes the draft and the name of the resource.

    It sees the template as it was written. The stage repoints the references in whatever it carries over, and leaves
    alone those that it writes itself, which therefore use the attributes of the new types.
    """

    source: str
    #: None if the resource goes, because others do its work.
    target: str | None
    #: The new name of each property. The value is carried over, unless `properties` gives another.
    renames: Mapping[str, str] = {}
    #: The properties that need more than a new name. OMITTED removes one.
    properties: Callable[[Draft, str], dict[str, Node]] = lambda _draft, _name: {}
    #: The further properties that `properties` takes care of.
    reads: Collection[str] = ()
    #: These are left out and listed. A property that is named nowhere is refused, unless `drop` names it.
    harmless: Collection[str] = ()
    #: Properties that change nothing while they have this value, in lower case.
    neutral: Mapping[str, str] = {}
    #: An attribute that is not here is refused.
    attributes: Mapping[str, Reading] = {}
    #: What a reference to the old resource gave.
    reference: Reading = ID
    #: Sentences on what always differs, without their full stops.
    differences: Sequence[str] = ()
    #: Why this resource has to stay as it is.
    obstacle: Callable[[Draft, str], str | None] = lambda _draft, _name: None
    #: The first migration of a type that applies is used.
    applies: Callable[[Options], bool] = lambda _options: True
    #: What an update with the result does to the resource. It follows the words "A live stack would".
    in_live_stack: str = "replace this resource"
    #: Whether the old type is merely deprecated, so that an obstacle is a warning.
    still_works: bool = False
    #: Another migration to use for this one resource.
    variant: Callable[[Draft, str], Migration | None] = lambda _draft, _name: None


def unchanged(*names: str) -> dict[str, str]:
    """For `renames`: properties that keep their names."""
    return {name: name for name in names}


def since(release: str) -> Callable[[Options], bool]:
    """For `applies`."""
    return lambda options: options.reader.has(release)
