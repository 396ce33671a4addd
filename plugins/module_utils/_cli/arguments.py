"""What the command accepts, and its help."""

from __future__ import annotations

import os
from argparse import ArgumentParser, ArgumentTypeError, Namespace, RawDescriptionHelpFormatter
from collections.abc import Sequence
from functools import partial
from typing import Any

from .._convert.options import ASSUMPTIONS

_EXAMPLES = """\
examples:
  anneal validate templates/ --release train         every mistake, with its line
  anneal info templates/ --release epoxy             what stands in the way of an upgrade
  anneal convert web.yaml --version 2015-10-15       print one template in another version
  anneal convert templates/ --release mitaka --dest out/
  anneal convert app.json --native-resources --dest app.yaml

Run "anneal COMMAND --help" for more."""

_VALIDATE_EXAMPLES = """\
examples:
  anneal validate web.yaml                                  with all that it nests
  anneal validate templates/ --release train --strict
  anneal validate site.yaml --environment prod.yaml --parameter count=3
  anneal validate site.yaml --cloud production              also its images, flavors and networks
  anneal validate templates/ --format sarif > anneal.sarif

A comment silences rules on its line:  # anneal: ignore unused-parameter

exit status:
  0  no error and, with --strict, no warning
  1  there is one, or a file cannot be read
  2  wrong usage"""

_CONVERT_EXAMPLES = """\
examples:
  anneal convert web.yaml --version 2015-10-15                print the result
  anneal convert templates/ --version wallaby --diff          review it, and write nothing
  anneal convert templates/ --version wallaby --in-place
  anneal convert site.yaml --release mitaka --dest out/       with everything it includes
  anneal convert lb.yaml --release juno --bind ports=80,443   fold a parameter in
  anneal convert app.json --native-resources --dest app.yaml  CloudFormation to HOT
  anneal convert - --select-to-path --assume paths_exist < old.yaml

exit status:
  0  everything converted
  1  something was refused or unreadable or, with --check, would change
  2  wrong usage"""

_INFO_EXAMPLES = """\
examples:
  anneal info web.yaml                       what it uses, and the oldest release that runs it
  anneal info templates/ --release epoxy     a table of a whole tree, and every blocker
  anneal info web.yaml --graph > web.mmd     its dependencies, as Mermaid

exit status:
  0  SRC was examined; blockers are an answer, not a failure
  1  SRC or an environment cannot be read
  2  wrong usage"""

# A fixed width spares argparse the import of shutil, which it makes on every run to measure the terminal.
_Formatter = partial(RawDescriptionHelpFormatter, width=100, max_help_position=28)


def parse_arguments(argv: Sequence[str]) -> Namespace:
    parser = ArgumentParser(
        prog="anneal",
        description="Validate Heat, CloudFormation and TOSCA templates, and convert them exactly.",
        epilog=_EXAMPLES,
        formatter_class=_Formatter,
    )
    # After a subcommand, --version names a HOT version.
    parser.add_argument(
        "--version", action="version", version=f"anneal {own_version()}" if "--version" in argv[:1] else ""
    )
    commands = parser.add_subparsers(dest="command", required=True, prog="anneal")
    for name, summary, examples, add_arguments in (
        ("validate", "find every mistake in templates, without a cloud", _VALIDATE_EXAMPLES, _add_validate),
        ("convert", "convert a template with all it includes, or a folder", _CONVERT_EXAMPLES, _add_convert),
        ("info", "tell what templates use, where they run, and what blocks a target", _INFO_EXAMPLES, _add_info),
    ):
        command = commands.add_parser(
            name,
            help=summary,
            usage=f"anneal {name} SRC [options]",
            description=f"{summary.capitalize()}.",
            epilog=examples,
            formatter_class=_Formatter,
            allow_abbrev=False,
        )
        if name in argv[:1]:
            add_arguments(command)
    if not argv:
        parser.exit(2, parser.format_help())
    return parser.parse_args(argv)


def _add_validate(parser: ArgumentParser) -> None:
    repeated: dict[str, Any] = {"action": "append", "default": []}
    parser.add_argument("src", nargs="+", metavar="SRC", help="templates, environments or folders; - is standard input")
    add = parser.add_argument_group("what to check against").add_argument
    add("--release", help="an OpenStack release, such as train or 2024.1 (default: the newest, or the cloud's)")
    add("-e", "--environment", metavar="FILE", help="an environment file; later ones win", **repeated)
    add("--parameter", dest="parameters", metavar="NAME=VALUE", type=_binding, help="a value to check", **repeated)
    add("--cloud", metavar="NAME", help="this entry of clouds.yaml must have what the templates name")
    add = parser.add_argument_group("what counts").add_argument
    add("--ignore", metavar="RULE", help="leave out the findings of this rule", **repeated)
    add("--strict", action="store_true", help="fail on warnings too")
    add("--skip-other-files", action="store_true", help="pass over files that are not templates or environments")
    group = parser.add_argument_group("what to show")
    add = group.add_mutually_exclusive_group().add_argument
    add("--format", choices=("text", "sarif", "github", "junit"), default="text", help="the default is text")
    add("--json", action="store_true", help="print the result as JSON")
    group.add_argument("--all", action="store_true", help="show every finding of a large folder")
    group.add_argument("-q", "--quiet", action="store_true", help="report only what fails the run")


def _add_convert(parser: ArgumentParser) -> None:
    parser.add_argument("src", nargs="+", metavar="SRC", help="templates, CSARs or folders; - is standard input")
    add = parser.add_argument_group("where to write (by default, the result is printed)").add_argument
    add("--dest", metavar="PATH", help="a file or, with a trailing /, a folder; - prints it")
    add("--in-place", action="store_true", help="replace the sources")
    add("--backup", action="store_true", help="keep a copy of each file that is replaced")
    add("--keep-going", action="store_true", help="write the files that convert, even if others are refused")
    add("--check", action="store_true", help="write nothing, and exit with 1 if anything would change")
    _add_conversion_options(parser)
    add = parser.add_argument_group("what to show").add_argument
    add("--diff", action="store_true", help="print the changes")
    add("--json", action="store_true", help="print the result as JSON")
    add("-q", "--quiet", action="store_true", help="report only errors")


def _add_info(parser: ArgumentParser) -> None:
    parser.add_argument("src", metavar="SRC", help="a template, a CSAR or a folder; - is standard input")
    _add_conversion_options(parser)
    group = parser.add_argument_group("what to show")
    group.add_argument("--all", action="store_true", help="show every template and finding of a large folder")
    add = group.add_mutually_exclusive_group().add_argument
    add("--graph", action="store_true", help="print only the dependency graph, as Mermaid")
    add("--json", action="store_true", help="print everything as JSON")


def _add_conversion_options(parser: ArgumentParser) -> None:
    repeated: dict[str, Any] = {"action": "append", "default": []}
    add = parser.add_argument_group("the target").add_argument
    add("--version", help="a HOT version, such as 2016-10-14 or newton")
    add("--release", help="an OpenStack release to run on, such as mitaka or 2024.1")
    add("--ignore", metavar="RULE", help="a check that the result for a release need not pass", **repeated)

    add = parser.add_argument_group("further rewrites").add_argument
    add("--select-to-path", action="store_true", help="write Fn::Select chains as paths wherever possible")
    add("--replace-deprecated", action="store_true", help="use the current names of types and properties")
    add("--native-resources", action="store_true", help="write OS::Nova::Server for AWS::EC2::Instance")
    add("--hint-tag", dest="hint_tags", metavar="KEY", help="this tag is really a scheduler hint", **repeated)

    add = parser.add_argument_group("what you know").add_argument
    add("--source-release", metavar="RELEASE", help="the release on which the templates work today (default: newest)")
    add("--source-version", metavar="VERSION", help="the version of fragments that have no version line")
    add("--environment", metavar="FILE", help="follow the resource_registry of this environment", **repeated)
    add("--bind", metavar="NAME=VALUE", type=_binding, help="a parameter value that may be folded in", **repeated)
    add("--bind-defaults", action="store_true", help="parameter defaults may be folded in")
    assumptions = "; ".join(f"{name}: {meaning}" for name, meaning in ASSUMPTIONS.items())
    add("--assume", metavar="NAME", help=f"state a condition that makes a rewrite exact. {assumptions}", **repeated)

    add = parser.add_argument_group("TOSCA").add_argument
    add("--flavors", metavar="FILE", help="YAML or JSON with the key flavors, as cloud_info returns it")
    add("--images", metavar="FILE", help="YAML or JSON with the key images, as cloud_info returns it")
    add("--url-imports", action="store_true", help="fetch imports that are URLs")


def _binding(text: str) -> tuple[str, str]:
    name, equals, value = text.partition("=")
    if not name or not equals:
        raise ArgumentTypeError("write it as NAME=VALUE")
    return name, value


def own_version() -> str:
    """From galaxy.yml, which the wheel ships too."""
    from .._source.document import read_document

    root = os.path.join(os.path.dirname(__file__), os.pardir, os.pardir, os.pardir)
    return str(read_document(os.path.join(root, "galaxy.yml")).data["version"])
