"""What each template version means to Heat."""

from __future__ import annotations

from collections.abc import Mapping
from typing import Any, NamedTuple

from .._errors import UsageError

# Versions are dates, so they compare as text. Each is named after the release that brought it.
ICEHOUSE = "2013-05-23"
JUNO = "2014-10-16"
KILO = "2015-04-30"
LIBERTY = "2015-10-15"
MITAKA = "2016-04-08"
NEWTON = "2016-10-14"
OCATA = "2017-02-24"
PIKE = "2017-09-01"
QUEENS = "2018-03-02"
ROCKY = "2018-08-31"
WALLABY = "2021-04-16"

HOT_KEY = "heat_template_version"
AWS_KEY = "AWSTemplateFormatVersion"
HEAT_CFN_KEY = "HeatTemplateFormatVersion"
TOSCA_KEY = "tosca_definitions_version"
#: Any of these shows that a template is CloudFormation, where the version line is optional.
CLOUDFORMATION_KEYS = frozenset({AWS_KEY, HEAT_CFN_KEY, "Resources"})


class Version(NamedTuple):
    date: str
    functions: frozenset[str]
    condition_functions: frozenset[str]
    #: Names that an earlier version had. Heat rejects them; a name yet to come is plain data.
    removed: frozenset[str] = frozenset()

    @property
    def is_hot(self) -> bool:
        return self.date >= ICEHOUSE

    def key(self, name: str) -> str:
        """A key of HOT, such as update_policy, in this version's language."""
        return name if self.is_hot else name.title().replace("_", "")


_FROM_CLOUDFORMATION = "Ref Fn::Join Fn::Split Fn::Replace Fn::Base64 Fn::GetAZs Fn::MemberListToMap Fn::ResourceFacade"
_NATIVE = "get_param get_resource get_attr get_file list_join str_replace resource_facade"

# date: functions added, functions removed, condition functions added
_CHANGES = {
    ICEHOUSE: (f"{_NATIVE} {_FROM_CLOUDFORMATION} Fn::Select", "", ""),
    JUNO: ("", _FROM_CLOUDFORMATION, ""),
    KILO: ("repeat digest", "", ""),
    LIBERTY: ("str_split", "Fn::Select", ""),
    MITAKA: ("map_merge", "", ""),
    NEWTON: ("if yaql map_replace", "", "get_param equals not and or"),
    OCATA: ("filter str_replace_strict", "", ""),
    PIKE: ("make_url list_concat list_concat_unique contains str_replace_vstrict", "", "yaql contains"),
    QUEENS: ("", "", ""),
    ROCKY: ("", "", ""),
    WALLABY: ("", "", ""),
}
ALIASES = {"newton": NEWTON, "ocata": OCATA, "pike": PIKE, "queens": QUEENS, "rocky": ROCKY, "wallaby": WALLABY}


def _accumulate() -> dict[str, Version]:
    versions = {}
    last = Version("", frozenset(), frozenset())
    for date, changes in _CHANGES.items():
        added, removed, conditions = (frozenset(names.split()) for names in changes)
        last = versions[date] = Version(
            date, (last.functions | added) - removed, last.condition_functions | conditions, last.removed | removed
        )
    return versions


#: Oldest first.
HOT_VERSIONS = _accumulate()
NEWEST = HOT_VERSIONS[WALLABY]
#: Every function that HOT ever had, with its newest meaning. Other languages are translated into this.
ANY_HOT = NEWEST._replace(functions=NEWEST.functions | NEWEST.removed, removed=frozenset())

_CFN_FUNCTIONS = frozenset(f"{_FROM_CLOUDFORMATION} Fn::Select Fn::GetAtt Fn::FindInMap".split())
_CFN_CONDITIONS = frozenset({"Ref", "Fn::FindInMap", "Fn::Equals", "Fn::Not", "Fn::And", "Fn::Or"})
AWS_CFN = Version("2010-09-09", _CFN_FUNCTIONS | {"Fn::If"}, _CFN_CONDITIONS)
HEAT_CFN = Version("2012-12-12", _CFN_FUNCTIONS, frozenset())


def find_hot_version(name: object) -> Version | None:
    """The HOT version with this date or alias."""
    return HOT_VERSIONS.get(ALIASES.get(name, name)) if isinstance(name, str) else None


def hot_version(name: str) -> Version:
    if version := find_hot_version(name):
        return version
    raise UsageError(unknown_version(name))


def unknown_version(name: object) -> str:
    if name is None:
        return f"The version is empty. Write one, such as {NEWEST.date}."
    if (alias := str(name).lower()) in ALIASES:
        return f'"{name}" is not a HOT version. Heat takes only lower case: write {alias}.'
    return f'"{name}" is not a HOT version. Use one of {", ".join([*HOT_VERSIONS, *ALIASES])}.'


def version_of(template: Mapping[str, Any]) -> Version | None:
    """The version that Heat reads this template as, or None if it knows no such version."""
    if HOT_KEY in template:
        return find_hot_version(template[HOT_KEY])
    if template.get(AWS_KEY) == AWS_CFN.date:
        return AWS_CFN
    return HEAT_CFN if template.get(HEAT_CFN_KEY) == HEAT_CFN.date else None


def first_version_with(function: str) -> str:
    return next(date for date, version in HOT_VERSIONS.items() if function in version.functions)
