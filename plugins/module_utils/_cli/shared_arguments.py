"""The arguments that several commands have."""

from __future__ import annotations

from argparse import ArgumentParser, ArgumentTypeError
from collections.abc import Callable
from typing import Any, NamedTuple

from .._convert.options import ASSUMPTIONS

REPEATED: dict[str, Any] = {"action": "append", "default": []}


class Command(NamedTuple):
    usage: str
    summary: str
    examples: str
    add_arguments: Callable[[ArgumentParser], None]


def add_conversion_options(parser: ArgumentParser, *, validates: bool = True) -> None:
    add = parser.add_argument_group("what to convert to").add_argument
    add("--version", help="a HOT version, such as 2016-10-14 or newton")
    add("--release", help="an OpenStack release to run on, such as mitaka or 2024.1")
    if validates:
        add("--ignore", metavar="RULE", help="with --release: a check that the result may fail", **REPEATED)
    parser.set_defaults(ignore=[])

    add = parser.add_argument_group("optional rewrites").add_argument
    add("--select-to-path", action="store_true", help="write Fn::Select chains as paths wherever possible")
    add("--replace-deprecated", action="store_true", help="use the current names of types and properties")
    add("--native-resources", action="store_true", help="write OS::Nova::Server for AWS::EC2::Instance")
    add("--hint-tag", dest="hint_tags", metavar="KEY", help="treat this tag as a scheduler hint", **REPEATED)

    add = parser.add_argument_group("migration, which is not exact").add_argument
    add("--migrate", action="store_true", help="replace types that the target lacks, and list what differs")
    add("--mapping", metavar="FILE", help="YAML or JSON with the cloud's flavors, images, zones and external_network")
    add("--drop", metavar="PATTERN", help="a type or TYPE.PROPERTY that may be left out", **REPEATED)

    add = parser.add_argument_group("what you know about the templates").add_argument
    add("--source-release", metavar="RELEASE", help="the release on which the templates work today (default: newest)")
    add("--source-version", metavar="VERSION", help="the version of files that have no version line")
    add("-e", "--environment", metavar="FILE", help="an environment file; later files win", **REPEATED)
    add("--bind", metavar="NAME=VALUE", type=binding, help="a value that may be written into the template", **REPEATED)
    add("--bind-defaults", action="store_true", help="treat each parameter's default as a bound value")
    add("--assume", metavar="NAME", help="one of the assumptions below, which you know is true", **REPEATED)
    parser.add_argument_group("assumptions", "\n".join(f"{name:<17}{text}" for name, text in ASSUMPTIONS.items()))

    add = parser.add_argument_group("TOSCA").add_argument
    add("--flavors", metavar="FILE", help="YAML or JSON with the key flavors, as cloud_info returns it")
    add("--images", metavar="FILE", help="YAML or JSON with the key images, as cloud_info returns it")
    add("--url-imports", action="store_true", help="download imports that are URLs")


def binding(text: str) -> tuple[str, str]:
    name, equals, value = text.partition("=")
    if not name or not equals:
        raise ArgumentTypeError("write it as NAME=VALUE")
    return name, value
