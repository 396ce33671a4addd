"""Messages name options as the command spells them. Here they get the spelling of a task."""

from __future__ import annotations

import re
from typing import Any

#: --check and --diff are not among them, because ansible-playbook has those too.
_SWITCHES = ("backup", "bind-defaults", "in-place", "keep-going", "native-resources", "url-imports")
_WITH_VALUES = ("assume", "bind", "dest", "environment", "release", "source-version", "version")
_OPTION = re.compile(
    rf"(?<=[ (])--(?:bind (?P<parameter>\S+)=(?P<value>[A-Z]+)|assume (?P<assumption>\w+)|dest (?P<place>DIR/|FILE)"
    rf"|(?P<switch>{'|'.join(_SWITCHES)})|(?P<name>{'|'.join(_WITH_VALUES)}))(?![\w-])"
)


def for_task(message: str) -> str:
    """Only for the converter's own messages: what a cloud says may quote some other command."""
    return _OPTION.sub(_respell, message)


def result_for_task(result: dict[str, Any]) -> dict[str, Any]:
    """The result of a module, with each finding respelled."""
    respelled = dict(result)
    for key in result.keys() & {"findings", "blockers"}:
        respelled[key] = [finding | {"message": for_task(finding["message"])} for finding in result[key]]
    if "templates" in result:
        respelled["templates"] = [result_for_task(template) for template in result["templates"]]
    return respelled


def _respell(option: re.Match[str]) -> str:
    if option["parameter"]:
        return f"bind: {{{option['parameter']}: {option['value']}}}"
    if option["assumption"]:
        return f"assume: [{option['assumption']}]"
    if option["place"]:
        return f"dest: {option['place']}"
    if option["switch"]:
        return f"{option['switch'].replace('-', '_')}: true"
    return f"the option {option['name'].replace('-', '_')}"
