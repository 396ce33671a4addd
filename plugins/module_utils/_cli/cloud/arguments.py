"""What the commands that talk to a cloud accept, and their help."""

from __future__ import annotations

from argparse import ArgumentParser, BooleanOptionalAction

from ..shared_arguments import REPEATED, Command, add_conversion_options, binding

_DEPLOY_EXAMPLES = """\
examples:
  anneal {0} shop shop.yaml --cloud production
  anneal {0} shop shop.yaml --environment prod.yaml --parameter count=3
  anneal {0} shop shop.yaml --secret-env db_password=DB_PASSWORD
  anneal {0} shop --existing --parameter count=5     keep the template and the other values
  anneal {0} shop shop.yaml --protect ''             allow it to replace servers and volumes

exit status:
  0  {1}
  1  {2}
  2  wrong usage"""

_VERIFY_EXAMPLES = """\
examples:
  anneal verify shop --cloud production
  anneal verify shop --strict --junit-report verify.xml
  anneal verify shop --kinds metadata,hints --timeout 60

exit status:
  0  the cloud has what the stack declares
  1  something differs, or the stack cannot be read
  2  wrong usage"""

_DESTROY_EXAMPLES = """\
examples:
  anneal destroy shop --cloud production
  anneal destroy shop --yes

exit status:
  0  the stack is deleted, or did not exist
  1  you did not confirm, or the deletion failed
  2  wrong usage"""

_EXPORT_EXAMPLES = """\
examples:
  anneal export shop --dest stacks/        writes stacks/shop/template.yaml and environment.yaml
  anneal export --dest stacks/             every stack of the project

exit status:
  0  every stack was written
  1  a stack could not be written
  2  wrong usage"""


def _add_plan(parser: ArgumentParser) -> None:
    _add_stack(parser)
    parser.add_argument("template", nargs="?", metavar="TEMPLATE", help="a file or a URL; optional with --existing")
    _add_values(parser)
    add = parser.add_argument_group("the stack").add_argument
    add("--existing", action="store_true", help="keep the template, environment and values that are not given")
    protect = "a type or a resource path that must not be replaced (default: servers and volumes)"
    add("--protect", metavar="PATTERN", action="append", help=protect)
    add("--tags", "--tag", metavar="TAG", action="append", help="a tag for the stack (default: keep its tags)")
    add("--rollback", action="store_true", help="have Heat undo a create or an update that fails")
    add("--converge", action="store_true", help="have Heat correct changes that were made outside Heat")
    add("--convert", choices=("auto", "never"), default="auto", help="auto converts if the cloud needs it")
    add("--timeout", metavar="SECONDS", type=int, default=3600, help="how long to wait (default: 3600)")
    add("--diff", action="store_true", help="also print the changes to the templates and the values")
    add_conversion_options(parser, validates=False)


def _add_deploy(parser: ArgumentParser) -> None:
    _add_confirmation(parser)
    parser.add_argument("--verify", action=BooleanOptionalAction, default=True, help="verify the stack afterwards")
    _add_plan(parser)


def _add_destroy(parser: ArgumentParser) -> None:
    _add_stack(parser)
    _add_confirmation(parser)
    parser.add_argument("--timeout", metavar="SECONDS", type=int, default=3600, help="how long to wait (default: 3600)")


def _add_verify(parser: ArgumentParser) -> None:
    _add_stack(parser)
    add = parser.add_argument_group("what to check").add_argument
    add("--kinds", metavar="KIND", help="only these kinds of check, such as exists,properties", **REPEATED)
    add("--expect", metavar="FILE", help="YAML with your own expectations, as the module stack_verify takes them")
    add("--strict", action="store_true", help="fail if something cannot be checked")
    add("--allow-empty", action="store_true", help="pass a stack that has nothing to check")
    add("--timeout", metavar="SECONDS", type=int, default=0, help="repeat failed checks for up to this long")
    add("--markdown-report", metavar="FILE", help="also write the result as Markdown")
    add("--junit-report", metavar="FILE", help="also write the result as JUnit XML")
    _add_values(parser)


def _add_export(parser: ArgumentParser) -> None:
    parser.add_argument("name", nargs="?", metavar="NAME", help="the stack (default: all in the project)")
    parser.add_argument("--dest", metavar="DIR", required=True, help="where to write; each stack gets a folder")
    parser.add_argument("--check", action="store_true", help="write nothing")
    _add_cloud(parser)


def _add_stack(parser: ArgumentParser) -> None:
    parser.add_argument("name", metavar="NAME", help="the name or the ID of the stack")
    _add_cloud(parser)


def _add_cloud(parser: ArgumentParser) -> None:
    parser.add_argument("--cloud", metavar="NAME", help="an entry of clouds.yaml (default: OS_CLOUD, or OS_AUTH_URL)")
    parser.add_argument("--region-name", metavar="NAME", help="the region (default: that entry's)")
    parser.add_argument("--json", action="store_true", help="print the result as JSON")


def _add_confirmation(parser: ArgumentParser) -> None:
    parser.add_argument("-y", "--yes", action="store_true", help="do not ask; needed if there is no terminal")
    parser.add_argument("--wait", action=BooleanOptionalAction, default=True, help="wait until Heat has finished")


def _add_values(parser: ArgumentParser) -> None:
    add = parser.add_argument_group(
        "parameter values (other users of this machine can read a command line)"
    ).add_argument
    add(
        "--parameter",
        dest="parameters",
        metavar="NAME=VALUE",
        type=binding,
        help="a value that is not secret",
        **REPEATED,
    )
    add("--secret-parameters", metavar="FILE", help="a YAML or JSON map of names to secret values", **REPEATED)
    add("--secret-env", metavar="NAME[=VARIABLE]", help="a secret value from an environment variable", **REPEATED)


CLOUD_COMMANDS = {
    "plan": Command(
        "NAME [TEMPLATE]",
        "show what a deployment would change, and change nothing",
        _DEPLOY_EXAMPLES.format(
            "plan", "the plan can be applied", "the deployment would be refused, or cannot be planned"
        ),
        _add_plan,
    ),
    "deploy": Command(
        "NAME [TEMPLATE]",
        "create or update a stack: convert, show the plan, ask, apply and verify",
        _DEPLOY_EXAMPLES.format(
            "deploy", "the stack is deployed", "it was refused, not confirmed, failed, or failed verification"
        ),
        _add_deploy,
    ),
    "verify": Command("NAME", "check that the cloud has what a stack declares", _VERIFY_EXAMPLES, _add_verify),
    "destroy": Command("NAME", "delete a stack with all its servers and volumes", _DESTROY_EXAMPLES, _add_destroy),
    "export": Command(
        "[NAME] --dest DIR", "write the templates of running stacks to files", _EXPORT_EXAMPLES, _add_export
    ),
}
