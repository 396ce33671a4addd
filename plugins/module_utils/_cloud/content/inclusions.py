"""The files that a stack uses. Heat keeps others too, such as environment files with their hidden values in them."""

from __future__ import annotations

from contextlib import suppress
from typing import NamedTuple

from ..._errors import SourceError
from ..._language.definitions import REMOTE_STACK, definitions
from ..._source.environment import environment_includes
from ..._source.includes import Include, includes
from ..._stack.runtime import Offline
from ..._stack.stack import Stack
from ..client.service import Json
from .bundle import Bundle

#: Stand for the top template and the environment, which have no names among the files.
TOP, ENVIRONMENT = "<template>", "<environment>"


class Inclusion(NamedTuple):
    #: The file that names another.
    holder: str
    include: Include

    @property
    def name(self) -> str:
        return self.include.target


def inclusions(bundle: Bundle) -> list[Inclusion]:
    """Each place that names a file of the bundle. A file is named before it names any itself."""
    found = [Inclusion(TOP, each) for each in sent_includes(bundle.template)]
    found += [Inclusion(ENVIRONMENT, each) for each in environment_includes(bundle.environment)]
    opened = set()
    for each in found:
        if each.include.kind == "template" and each.name not in opened:
            opened.add(each.name)
            with suppress(SourceError):
                found += [
                    Inclusion(each.name, inner) for inner in sent_includes(bundle.templates.template(each.name).data)
                ]
    return [each for each in found if each.name in bundle.files]


def templates_in_use(bundle: Bundle) -> dict[str, Stack]:
    """Each as a stack of its own, whichever resources nest it."""
    top = bundle.stack(Offline(keeps_defaults=True))
    stacks = {TOP: top}
    for name in (each.name for each in inclusions(bundle) if each.include.kind == "template"):
        with suppress(SourceError):
            stacks[name] = Stack(bundle.templates.template(name), top.environment.child(None), top.runtime)
    return stacks


def sent_includes(template: Json) -> list[Include]:
    """The template of a remote stack comes through get_file, and needs its own includes as any other does."""
    remote = [path for path, definition in definitions(template) if definition["type"] == REMOTE_STACK]
    places = {(*path, "properties", "template", "get_file") for path in remote}
    return [each._replace(kind="template") if each.path in places else each for each in includes(template)]
