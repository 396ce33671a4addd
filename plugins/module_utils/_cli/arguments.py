"""What the command accepts, and its help."""

from __future__ import annotations

import os
from argparse import ArgumentParser, ArgumentTypeError, Namespace, RawDescriptionHelpFormatter
from collections.abc import Sequence
from functools import partial

from .cloud.arguments import CLOUD_COMMANDS
from .shared_arguments import REPEATED, Command, add_conversion_options, binding

_EXAMPLES = """\
examples:
  anneal validate templates/ --release train         find every mistake, with its line
  anneal info templates/ --release epoxy             find what blocks an upgrade
  anneal convert templates/ --release mitaka --dest out/
  anneal convert app.json --native-resources --dest app.yaml

examples that need a cloud (name an entry of clouds.yaml with --cloud or OS_CLOUD):
  anneal plan shop shop.yaml --environment prod.yaml --parameter count=3
  anneal deploy shop shop.yaml --environment prod.yaml --parameter count=3
  anneal deploy shop --existing --parameter count=5  change one value, and keep the rest
  anneal verify shop
  anneal destroy shop

deploy and destroy ask before they change anything; --yes skips the question.
Run "anneal COMMAND --help" for more."""

_VALIDATE_EXAMPLES = """\
examples:
  anneal validate web.yaml                                  also checks its nested templates
  anneal validate templates/ --release train --strict
  anneal validate site.yaml --environment prod.yaml --parameter count=3
  anneal validate site.yaml --cloud production              also checks images, flavors, networks
  anneal validate templates/ --format sarif > anneal.sarif

A comment silences rules on its line:  # anneal: ignore unused-parameter

exit status:
  0  no error was found
  1  an error was found (with --strict, also a warning), or a file cannot be read
  2  wrong usage"""

_CONVERT_EXAMPLES = """\
examples:
  anneal convert web.yaml --version 2015-10-15                print the result
  anneal convert templates/ --version wallaby --diff          show the changes, and write nothing
  anneal convert templates/ --version wallaby --in-place
  anneal convert site.yaml --release mitaka --dest out/       also writes the files it includes
  anneal convert lb.yaml --release juno --bind ports=80,443   write a value into the template
  anneal convert app.json --native-resources --dest app.yaml  CloudFormation to HOT
  anneal convert - --select-to-path --assume paths_exist < old.yaml

exit status:
  0  everything was converted
  1  a file was refused or cannot be read; with --check, a file would change
  2  wrong usage"""

_INFO_EXAMPLES = """\
examples:
  anneal info web.yaml                       what it uses, and the oldest release that runs it
  anneal info templates/ --release epoxy     a table of the templates, and what blocks them
  anneal info web.yaml --graph > web.mmd     its dependencies, as Mermaid

exit status:
  0  SRC was examined, even if a template is blocked
  1  SRC or an environment cannot be read
  2  wrong usage"""

# A fixed width spares argparse the import of shutil, which it makes on every run to measure the terminal.
_Formatter = partial(RawDescriptionHelpFormatter, width=100, max_help_position=28)


def parse_arguments(argv: Sequence[str]) -> Namespace:
    parser = ArgumentParser(
        prog="anneal",
        description="Validate Heat, CloudFormation and TOSCA templates, convert them exactly, deploy and verify them.",
        epilog=_EXAMPLES,
        formatter_class=_Formatter,
    )
    # After a subcommand, --version names a HOT version.
    parser.add_argument(
        "--version", action="version", version=f"anneal {own_version()}" if "--version" in argv[:1] else ""
    )
    commands = parser.add_subparsers(dest="command", required=True, prog="anneal", metavar="COMMAND", title="commands")
    is_completing = "_ARGCOMPLETE" in os.environ
    for name, command in (_OFFLINE_COMMANDS | CLOUD_COMMANDS).items():
        subparser = commands.add_parser(
            name,
            help=command.summary,
            usage=f"anneal {name} {command.usage} [options]",
            description=f"{command.summary[0].upper()}{command.summary[1:]}.",
            epilog=command.examples,
            formatter_class=_Formatter,
            allow_abbrev=False,
        )
        if name in argv[:1] or is_completing:
            command.add_arguments(subparser)
    if is_completing:
        from argcomplete import autocomplete

        autocomplete(parser)
    if not argv:
        parser.exit(2, parser.format_help())
    return _parse_command(commands.choices[argv[0]], argv) if argv[0] in commands.choices else parser.parse_args(argv)


def _parse_command(parser: ArgumentParser, argv: Sequence[str]) -> Namespace:
    # Options may stand between the files, or between NAME and TEMPLATE. That way of parsing loses a "--".
    parse = parser.parse_known_args if "--" in argv else parser.parse_known_intermixed_args
    arguments, unknown = parse(argv[1:], Namespace(command=argv[0]))
    if not unknown:
        return arguments
    step = f'Run "{parser.prog} --help" to see what it takes.'
    if not unknown[0].startswith("-"):
        parser.error(f'"{unknown[0]}" is one argument too many. {step}')
    from .._nearest import nearest

    typed = unknown[0].partition("=")[0]
    meant = nearest(typed, parser._option_string_actions)
    parser.error(f"There is no option {typed}. {f'Did you mean {meant}?' if meant else step}")


def _add_source(parser: ArgumentParser, what: str, nargs: str | None = None) -> None:
    parser.add_argument("src", nargs=nargs, metavar="SRC", type=_local_path, help=f"{what}; - is standard input")


def _local_path(text: str) -> str:
    if text.startswith(("http://", "https://")):
        raise ArgumentTypeError("this command reads no URL. Download the file, and name the copy.")
    return text


def _add_validate(parser: ArgumentParser) -> None:
    _add_source(parser, "templates, environments or folders", "+")
    add = parser.add_argument_group("what to check against").add_argument
    add("--release", help="an OpenStack release, such as train or 2024.1 (default: the newest, or the cloud's)")
    add("-e", "--environment", metavar="FILE", help="an environment file; later files win", **REPEATED)
    add(
        "--parameter",
        dest="parameters",
        metavar="NAME=VALUE",
        type=binding,
        help="a value for a parameter of the top template",
        **REPEATED,
    )
    add("--cloud", metavar="NAME", help="an entry of clouds.yaml; also check its images, flavors and networks")
    add = parser.add_argument_group("what to report").add_argument
    add("--ignore", metavar="RULE", help="leave out the findings of this rule", **REPEATED)
    add("--strict", action="store_true", help="fail on warnings too")
    add("--skip-other-files", action="store_true", help="skip files that are not templates or environments")
    group = parser.add_argument_group("what to show")
    add = group.add_mutually_exclusive_group().add_argument
    add("--format", choices=("text", "sarif", "github", "junit"), default="text", help="the default is text")
    add("--json", action="store_true", help="print the result as JSON")
    group.add_argument("--all", action="store_true", help="show every finding of a large folder")
    group.add_argument("-q", "--quiet", action="store_true", help="report only what fails the run")


def _add_convert(parser: ArgumentParser) -> None:
    _add_source(parser, "templates, CSARs or folders", "+")
    add = parser.add_argument_group("where to write (by default, the result is printed)").add_argument
    add("--dest", metavar="PATH", help="a file, or a folder if it ends in /; - prints the result")
    add("--in-place", action="store_true", help="replace the source files")
    add("--backup", action="store_true", help="keep a copy of each file that is replaced")
    add("--keep-going", action="store_true", help="write the files that convert, even if others are refused")
    add("--check", action="store_true", help="write nothing, and exit with 1 if anything would change")
    add_conversion_options(parser)
    add = parser.add_argument_group("what to show").add_argument
    add("--diff", action="store_true", help="print the changes")
    add("--json", action="store_true", help="print the result as JSON")
    add("-q", "--quiet", action="store_true", help="report only errors")


def _add_info(parser: ArgumentParser) -> None:
    _add_source(parser, "a template, a CSAR or a folder")
    add_conversion_options(parser)
    group = parser.add_argument_group("what to show")
    group.add_argument("--all", action="store_true", help="show every template and finding of a large folder")
    add = group.add_mutually_exclusive_group().add_argument
    add("--graph", action="store_true", help="print only the dependency graph, as Mermaid")
    add("--json", action="store_true", help="print everything as JSON")


_OFFLINE_COMMANDS = {
    "validate": Command(
        "SRC...", "find every mistake in templates, without a cloud", _VALIDATE_EXAMPLES, _add_validate
    ),
    "convert": Command(
        "SRC...",
        "convert templates to another version or release, or from CloudFormation or TOSCA",
        _CONVERT_EXAMPLES,
        _add_convert,
    ),
    "info": Command(
        "SRC",
        "show what templates use, which releases run them, and what blocks a conversion",
        _INFO_EXAMPLES,
        _add_info,
    ),
}


def own_version() -> str:
    """From galaxy.yml, which the wheel ships too."""
    from .._source.document import read_document

    root = os.path.join(os.path.dirname(__file__), os.pardir, os.pardir, os.pardir)
    return str(read_document(os.path.join(root, "galaxy.yml")).data["version"])
