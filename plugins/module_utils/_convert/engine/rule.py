"""What a rule is. Each file in `rules/` holds one, and its docstring is the entry in the catalogue."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from typing import TYPE_CHECKING, Any, NamedTuple

from ..._language.calls import Node
from ..._language.engines import Ability
from ..._language.releases import RELEASES, Release, find_release, first_release_with
from ..._language.versions import ANY_HOT, Version
from ..options import Options

if TYPE_CHECKING:
    from .rule_context import RuleContext

# Besides the names of functions, a rule can be `on` these.
TEMPLATE = "<template>"
PARAMETER = "<parameter>"
RESOURCE = "<resource>"
#: A resource, or a member of a group or a chain.
DEFINITION = "<definition>"
OUTPUT = "<output>"
#: A map that is data but has the name of a function as its only key.
LOOKALIKE = "<lookalike>"
#: Any list, map or call with a two-argument `if` among its members.
OPTIONAL_MEMBERS = "<optional members>"


#: What a rule returns to delete a resource.
REMOVE = object()
#: The parameter that a translator puts in the place of a value that it refused.
REFUSED_VALUE = "OS::refused"


class Target(NamedTuple):
    """From where to where one template goes."""

    source_version: Version
    version: Version
    options: Options
    engine: Release | None
    #: Whether binding takes parameters out of this template, and out of those that it nests.
    removes_parameters: bool = False
    children_lost_parameters: bool = False

    def lowers_past(self, date: str) -> bool:
        return self.version.date < date <= self.source_version.date

    def raises_to(self, date: str) -> bool:
        return self.source_version.date < date <= self.version.date

    def passes(self, date: str) -> bool:
        """Whether the template moves past this version, up or down."""
        return self.lowers_past(date) or self.raises_to(date)

    def has(self, function: str) -> bool:
        return function in self.version.functions

    @property
    def source_engine(self) -> Release:
        """The engine whose reading of the template is to be kept."""
        named = find_release(self.options.source_release) if self.options.source_release else RELEASES[-1]
        # A template cannot have run on a release that lacks its version.
        return named if self.source_version == ANY_HOT else max(named, first_release_with(self.source_version.date))

    @property
    def readers(self) -> list[Release]:
        """The engines that may get the result."""
        return RELEASES[self.options.reader.order :] if self.options.version else [self.options.reader]

    def loses(self, ability: Ability) -> bool:
        return ability.is_in(self.source_engine) and not ability.is_in(self.options.reader)

    def gains(self, ability: Ability) -> bool:
        return ability.is_in(self.readers[-1]) and not ability.is_in(self.source_engine)

    def keeping(self, ability: Ability) -> str | None:
        """The releases to advise in a refusal. On an upgrade there are none, since the target is one of them."""
        return ability.releases if self.loses(ability) else None

    def crosses(self, *abilities: Ability) -> bool:
        return any(self.loses(ability) or self.gains(ability) for ability in abilities)

    def engine_lacks(self, first_release: str) -> bool:
        return self.engine is not None and not self.engine.has(first_release)


class Example(NamedTuple):
    source: str
    options: Mapping[str, Any]
    #: A template without its version line.
    text: str
    #: Likewise, for an example that nests child.yaml.
    child: str = ""


Rewrite = Callable[["RuleContext", Node], Node]


class Rule(NamedTuple):
    name: str
    on: tuple[str, ...]
    #: Gives the node back to leave it alone, and raises `Refusal` where there is no exact rewrite.
    rewrite: Rewrite
    example: Example
    #: Without this, the rule applies to those of its functions that the target lacks.
    applies: Callable[[Target], bool] | None = None
    #: For a parameter, a resource or an output: the rule is only for one that has this key.
    key: str | None = None
    #: Likewise, a quick test that spares most entries the work of an attempt.
    concerns: Callable[[Node], bool] | None = None
    #: The result already has the target's meaning, so no further rule may read it with the source's.
    final: bool = False
    #: Whether the rule is also for conditions.
    in_conditions: bool = False
    #: It is about what an old engine fails on, with an error. Where only a version is asked for, the cloud may well be
    #: newer, so a refusal becomes a warning.
    fails_loudly: bool = False
    #: It takes long and all but never refuses, so it is left out once the template is refused anyway.
    is_slow: bool = False
    #: Another rewrite, which needs an assumption. It is tried if the first refuses.
    stand_in: Rewrite | None = None


class Refusal(Exception):
    """There is no exact rewrite. The text says why, and what to do next."""


class FollowingRefusal(Refusal):
    """One that only follows from another, which is the one to report."""


class MistakeRefusal(Refusal):
    """One of a call that Heat fails on as it stands."""


class StandInRefusal(Refusal):
    """One of a stand-in. Its text, if it has any, goes after that of the rule's own refusal."""


class LimitRefusal(Refusal):
    """One that ends the conversion, since each further one could take as long."""
