"""Finding the stacks that handed their secrets to a stack that is read on its own."""

from __future__ import annotations

import json
import re
from contextlib import suppress

from ..._stack.runtime import ResourcePath
from ..client.errors import NotFoundError
from ..client.heat import Heat, StackRef
from ..client.service import Json
from ..content.bundle import Bundle
from ..live.resources import walk
from .discretion import Discretion
from .exposure import Exposure

#: Heat names the stack of an OS::Heat::Stack after the stack and the resource that it belongs to.
_GENERATED_NAME = re.compile(r".+-.+-[a-z2-7]{12}")


def read_discretion(heat: Heat, stack: Json) -> Discretion:
    """What may be shown of a live stack, by a task that was given none of its secrets."""
    bundle = Bundle.deployed(heat, stack)
    top, path = stack, ResourcePath()
    while found := _maker(heat, top):
        top, path = found[0], (*found[1], *path)
    sources = Bundle.deployed(heat, top) if path else bundle
    # Its maker is in another region or project, so nothing tells which of its parameters are secret.
    unknown = dict.fromkeys(sources.section("parameters") if _is_remote(top, sources) else ())
    if not path:
        return Discretion(bundle, given=unknown)
    return Discretion(bundle, inherited=[Exposure(sources, unknown, path)])


def has_maker(heat: Heat, stack: Json) -> bool:
    """Whether this is the stack of an OS::Heat::Stack, whose parameters may be the secrets of another."""
    if stack.get("parent") or not _GENERATED_NAME.fullmatch(stack["stack_name"]):
        return False
    return bool(_maker(heat, stack)) or _is_remote(stack, Bundle.deployed(heat, stack))


def _maker(heat: Heat, stack: Json) -> tuple[Json, ResourcePath] | None:
    """A stack above this one, and the path from there to the resource that this one stands for."""
    name = stack["stack_name"]
    if stack.get("parent"):
        parent = heat.find(stack["parent"], outputs=False)
        # Without such a resource, all that the parent has counts.
        return (parent, _path_to(heat, parent, stack) or ("",)) if parent else None
    listed = heat.stacks() if _GENERATED_NAME.fullmatch(name) else []
    for maker in (each for each in listed if name.startswith(f"{each['stack_name']}-")):
        with suppress(NotFoundError):
            if path := _path_to(heat, maker, stack):
                return heat.show(StackRef.of(maker), outputs=False), path
    return None


def _path_to(heat: Heat, holder: Json, stack: Json) -> ResourcePath | None:
    resources = walk(heat, StackRef.of(holder))
    return next((each.path for each in resources if each.physical_id == stack["id"]), None)


def _is_remote(stack: Json, bundle: Bundle) -> bool:
    """A remote stack gets all the files of the stack that made it, and so has its own template among them."""
    own = json.dumps(bundle.template, sort_keys=True)
    templates = (json.dumps(each, sort_keys=True) for each in bundle.nested.values())
    return bool(_GENERATED_NAME.fullmatch(stack["stack_name"])) and own in templates
