"""How tasks, filters and roles spell an option."""

from __future__ import annotations

from collections.abc import Collection, Mapping

from .._spelling import OptionValue, Spelling


def in_task(name: str, setting: OptionValue) -> str:
    return f"the option {name}" if setting is None else f"{name}: {_as_yaml(setting)}"


def in_filter(name: str, setting: OptionValue) -> str:
    if setting is None:
        return f"the argument {name}"
    return f"{name}={'true' if setting is True else repr(setting)}"


def below(parent: str, names: Collection[str]) -> Spelling:
    """For a task that has these options as suboptions."""

    def spell(name: str, setting: OptionValue) -> str:
        if name not in names:
            return in_task(name, setting)
        return in_task(f"{parent}.{name}", None) if setting is None else f"{parent}: {{{in_task(name, setting)}}}"

    return spell


def in_role(prefix: str, renamed: Mapping[str, str] | None = None) -> Spelling:
    def spell(name: str, setting: OptionValue) -> str:
        variable = prefix + (renamed or {}).get(name, name)
        return f"the variable {variable}" if setting is None else in_task(variable, setting)

    return spell


def _as_yaml(setting: OptionValue) -> str:
    if isinstance(setting, dict):
        return "{" + ", ".join(f"{key}: {value}" for key, value in setting.items()) + "}"
    if isinstance(setting, list):
        return f"[{', '.join(setting)}]"
    return str(setting).lower() if isinstance(setting, bool) else str(setting)
