"""Choosing flavors and images from those that the cloud has, or asking for them."""

from __future__ import annotations

import math
from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple

from ..._errors import UsageError
from ..._language.calls import Node as Value
from .build import Build
from .reading.model import Node
from .reading.parts import ToscaRefusal
from .values.parameters import parameter_name
from .values.sizes import amount, is_integer

Entry = Mapping[str, Any]

#: A flavor's figures: the unit of each, and its words in a description.
_FIGURES = {"vcpus": ("", "vCPUs"), "ram": ("MiB", "of RAM"), "disk": ("GiB", "of disk")}
_TRAITS = {
    "name": "name",
    "architecture": "architecture",
    "os_type": "type",
    "os_distro": "distribution",
    "os_version": "version",
}


class Image(NamedTuple):
    value: Value
    #: Known if it was picked from the cloud's.
    entry: Entry | None = None

    @property
    def server_properties(self) -> dict[str, Value]:
        # A later run may pick a newer image. Heat would quietly rebuild, but a replacement can be refused.
        return {"image": self.value, "image_update_policy": "REPLACE" if self.entry else None}


def choose_image(build: Build, node: Node, wanted: Mapping[str, Value]) -> Image:
    """`wanted` has the keys of `cloud_info`'s images. A value of None asks for nothing."""
    wanted = {key: value for key, value in wanted.items() if value is not None}
    images = build.options.images
    known = {key: build.parameters.preview(value) for key, value in wanted.items()}
    words = ", ".join(f"{_TRAITS[key]} {_words(value, known[key])}" for key, value in wanted.items())
    requirement = f"an image with {words}" if wanted else "any image"
    # Where the template says nothing, one image is no better a match than another.
    if images and None not in known.values() and (wanted or len(images) == 1):
        matches = [image for image in images if all(_same(key, known[key], image.get(key)) for key in known)]
        if matches:
            build.parameters.fold(list(wanted.values()), node.part)
            best = min(
                matches, key=lambda image: (_figure(image, "min_disk"), _figure(image, "min_ram"), _label(image))
            )
            return Image(_identity(best, images), best)
    return Image(_ask(build, node, "image", requirement, offered=bool(images)))


def pick_flavor(build: Build, node: Node, wanted: Mapping[str, Value], image: Image) -> str | None:
    """The smallest of the cloud's flavors that has `vcpus`, `ram` and `disk` as wanted, and can boot the image."""
    wanted = {key: value for key, value in wanted.items() if value is not None}
    known = {key: build.parameters.preview(value) for key, value in wanted.items()}
    if not build.options.flavors or None in known.values():
        return None
    least = {key: _least(node, key, value) for key, value in known.items()}
    matches = [
        flavor
        for flavor in build.options.flavors
        if all(_figure(flavor, key) >= least[key] for key in least) and _boots(flavor, image.entry or {})
    ]
    if not matches:
        return None
    build.parameters.fold(list(wanted.values()), node.part)
    best = min(matches, key=lambda flavor: (*(_figure(flavor, key) for key in _FIGURES), _label(flavor)))
    return _identity(best, build.options.flavors)


def ask_flavor(build: Build, node: Node, wanted: Mapping[str, Value], frequency: Value = None) -> Value:
    figures = {_FIGURES[key][1]: value for key, value in wanted.items()} | {"of CPU frequency": frequency}
    words = [
        f"{_words(value, build.parameters.preview(value))} {what}"
        for what, value in figures.items()
        if value is not None
    ]
    requirement = f"a flavor with at least {', '.join(words)}" if words else "any flavor"
    return _ask(build, node, "flavor", requirement, offered=bool(build.options.flavors))


def _ask(build: Build, node: Node, what: str, requirement: str, *, offered: bool) -> Value:
    value = build.parameters.ask(f"{node.name}_{what}", f"For {node.name}: {requirement}.", node.part)
    advice = f'Pass the parameter "{parameter_name(value)}"'
    if offered:
        message = f"The given {what}s do not settle which is {requirement}. {advice}."
        build.notes.warning(f"tosca-{what}", node.part, message)
    else:
        build.notes.info(f"tosca-{what}", node.part, f"{advice}, or convert with the cloud's {what}s.")
    return value


def _words(value: Value, known: Value) -> str:
    if name := parameter_name(value):
        return f"<{name}>" if known is None else f"{known} (<{name}>)"
    return "<computed>" if known is None else str(known)


def _least(node: Node, key: str, value: Value) -> int:
    unit = _FIGURES[key][0]
    if unit:
        return math.ceil(amount(value, unit, node.part))
    if not is_integer(value):
        raise ToscaRefusal("tosca-value", node.part, "The number of CPUs must be a whole number.")
    return value


def _boots(flavor: Entry, image: Entry) -> bool:
    # Nova sizes the disk of a flavor with none to fit the image.
    disk = _figure(flavor, "disk")
    return _figure(flavor, "ram") >= _figure(image, "min_ram") and (not disk or disk >= _figure(image, "min_disk"))


def _same(key: str, wanted: Value, offered: Value) -> bool:
    if offered is None:
        return False
    if key == "os_version":
        # A TOSCA version needs a minor number, so Debian 12 is written 12.0.
        wanted, offered = (str(version).removesuffix(".0") for version in (wanted, offered))
    return str(wanted).lower() == str(offered).lower()


def _figure(entry: Entry, key: str) -> float:
    try:
        return float(entry.get(key) or 0)
    except (TypeError, ValueError):
        raise UsageError(f'"{key}" of "{_label(entry)}" must be a number, as cloud_info returns it.') from None


def _label(entry: Entry) -> str:
    if not (label := entry.get("name") or entry.get("id")):
        raise UsageError("Each flavor and image needs a name or an id, as cloud_info returns them.")
    return str(label)


def _identity(entry: Entry, entries: Sequence[Entry]) -> str:
    """Names read better and last longer, but need not be unique."""
    ambiguous = sum(_label(other) == _label(entry) for other in entries) > 1
    return str(entry["id"]) if ambiguous and entry.get("id") else _label(entry)
