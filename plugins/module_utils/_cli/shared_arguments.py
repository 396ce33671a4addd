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


def add_conversion_options(parser: ArgumentParser) -> None:
    add = parser.add_argument_group("the target").add_argument
    add("--version", help="a HOT version, such as 2016-10-14 or newton")
    add("--release", help="an OpenStack release to run on, such as mitaka or 2024.1")
    add("--ignore", metavar="RULE", help="a check that the result for a release need not pass", **REPEATED)

    add = parser.add_argument_group("further rewrites").add_argument
    add("--select-to-path", action="store_true", help="write Fn::Select chains as paths wherever possible")
    add("--replace-deprecated", action="store_true", help="use the current names of types and properties")
    add("--native-resources", action="store_true", help="write OS::Nova::Server for AWS::EC2::Instance")
    add("--hint-tag", dest="hint_tags", metavar="KEY", help="this tag is really a scheduler hint", **REPEATED)

    add = parser.add_argument_group("migration, which is not exact").add_argument
    add("--migrate", action="store_true", help="rewrite types that the target lacks, and list what differs")
    add("--mapping", metavar="FILE", help="YAML or JSON with the cloud's flavors, images, zones and external_network")
    add("--drop", metavar="PATTERN", help="a type or TYPE.PROPERTY that may be left out", **REPEATED)

    add = parser.add_argument_group("what you know").add_argument
    add("--source-release", metavar="RELEASE", help="the release on which the templates work today (default: newest)")
    add("--source-version", metavar="VERSION", help="the version of fragments that have no version line")
    add("-e", "--environment", metavar="FILE", help="an environment file; later ones win", **REPEATED)
    add("--bind", metavar="NAME=VALUE", type=binding, help="a parameter value that may be folded in", **REPEATED)
    add("--bind-defaults", action="store_true", help="parameter defaults may be folded in")
    assumptions = "; ".join(f"{name}: {meaning}" for name, meaning in ASSUMPTIONS.items())
    add("--assume", metavar="NAME", help=f"state a condition that makes a rewrite exact. {assumptions}", **REPEATED)

    add = parser.add_argument_group("TOSCA").add_argument
    add("--flavors", metavar="FILE", help="YAML or JSON with the key flavors, as cloud_info returns it")
    add("--images", metavar="FILE", help="YAML or JSON with the key images, as cloud_info returns it")
    add("--url-imports", action="store_true", help="fetch imports that are URLs")


def binding(text: str) -> tuple[str, str]:
    name, equals, value = text.partition("=")
    if not name or not equals:
        raise ArgumentTypeError("write it as NAME=VALUE")
    return name, value
