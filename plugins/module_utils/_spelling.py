"""How a message names an option. Each front end spells options in its own way, and says so while its job runs."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar

#: What to set an option to. With None, the message only names the option.
OptionValue = bool | str | list[str] | dict[str, str] | None  # pylint: disable=unsupported-binary-operation
Spelling = Callable[[str, OptionValue], str]
#: The connection options that the command lacks.
_IN_CLOUDS_YAML = {"ca_cert": "cacert", "interface": "interface"}


def in_command(name: str, setting: OptionValue) -> str:
    if name in _IN_CLOUDS_YAML:
        return f"{_IN_CLOUDS_YAML[name]} in clouds.yaml"
    flag = "--parameter" if name == "parameters" else f"--{name.replace('_', '-')}"
    if isinstance(setting, dict):
        return " ".join(f"{flag} {key}={value}" for key, value in setting.items())
    if isinstance(setting, list):
        return " ".join(f"{flag} {item}" for item in setting or ["''"])
    if isinstance(setting, str):
        return f"{flag} {setting}"
    return f"--no-{flag[2:]}" if setting is False else flag


_CURRENT: ContextVar[Spelling] = ContextVar("spelling", default=in_command)


def option(name: str, setting: OptionValue = None) -> str:
    """The option as the user would type it, by its name in the modules. Call it as the message is made, not on import.

    For example, option("dest") is "--dest" or "the option dest", and option("backup", True) "backup: true".
    """
    return _CURRENT.get()(name, setting)


@contextmanager
def spelled(spelling: Spelling) -> Iterator[None]:
    """This holds for the calling thread only, so jobs for different front ends may share a process."""
    token = _CURRENT.set(spelling)
    try:
        yield
    finally:
        _CURRENT.reset(token)
