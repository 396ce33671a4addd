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
  anneal {0} shop shop.yaml --protect ''             let it replace servers and volumes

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
  0  the stack is gone
  1  it was not confirmed, or it failed
  2  wrong usage"""

_EXPORT_EXAMPLES = """\
examples:
  anneal export shop --dest stacks/        writes stacks/shop/template.yaml and environment.yaml
  anneal export --dest stacks/             every stack of the project

exit status:
  0  every stack was written
  1  a stack could not be
  2  wrong usage"""


def _add_plan(parser: ArgumentParser) -> None:
    _add_stack(parser)
    parser.add_argument("template", nargs="?", metavar="TEMPLATE", help="a HOT, CloudFormation or TOSCA file, or a URL")
    _add_values(parser)
    add = parser.add_argument_group("the stack").add_argument
    add("--existing", action="store_true", help="keep the template, environment and values that are not given")
    add("--protect", metavar="PATTERN", action="append", help="a type or a path to keep (default: servers and volumes)")
    add("--tags", "--tag", metavar="TAG", action="append", help="the stack's tags (default: those that it has)")
    add("--rollback", action="store_true", help="go back if the operation fails")
    add("--converge", action="store_true", help="have Heat correct what was changed behind its back")
    add("--convert", choices=("auto", "never"), default="auto", help="convert what the cloud cannot read (auto)")
    add("--timeout", metavar="SECONDS", type=int, default=3600, help="how long to wait (default: 3600)")
    add("--diff", action="store_true", help="also print the changes to the templates and the values")
    add_conversion_options(parser)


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
    add("--timeout", metavar="SECONDS", type=int, default=0, help="try again until the checks pass, for this long")
    add("--markdown-report", metavar="FILE", help="also write the result as Markdown")
    add("--junit-report", metavar="FILE", help="also write the result as JUnit XML")
    _add_values(parser)


def _add_export(parser: ArgumentParser) -> None:
    parser.add_argument("name", nargs="?", metavar="NAME", help="the stack (default: all in the project)")
    parser.add_argument("--dest", metavar="DIR", required=True, help="each stack gets a folder in this one")
    parser.add_argument("--check", action="store_true", help="write nothing")
    _add_cloud(parser)


def _add_stack(parser: ArgumentParser) -> None:
    parser.add_argument("name", metavar="NAME", help="the name or the ID of the stack")
    _add_cloud(parser)


def _add_cloud(parser: ArgumentParser) -> None:
    parser.add_argument("--cloud", metavar="NAME", help="an entry of clouds.yaml (default: OS_CLOUD, or OS_AUTH_URL)")
    parser.add_argument("--region-name", metavar="NAME", help="a region other than the one of that entry")
    parser.add_argument("--json", action="store_true", help="print the result as JSON")


def _add_confirmation(parser: ArgumentParser) -> None:
    parser.add_argument("-y", "--yes", action="store_true", help="do not ask; without a terminal this is needed")
    parser.add_argument("--wait", action=BooleanOptionalAction, default=True, help="wait until Heat has finished")


def _add_values(parser: ArgumentParser) -> None:
    add = parser.add_argument_group("parameter values (give no secret as an argument: others can see it)").add_argument
    add("--parameter", dest="parameters", metavar="NAME=VALUE", type=binding, help="a value in the open", **REPEATED)
    add("--secret-parameters", metavar="FILE", help="YAML or JSON of names and secret values", **REPEATED)
    add("--secret-env", metavar="NAME[=VARIABLE]", help="a secret from the environment", **REPEATED)


CLOUD_COMMANDS = {
    "plan": Command(
        "NAME TEMPLATE",
        "show what a deployment would change, and change nothing",
        _DEPLOY_EXAMPLES.format("plan", "the plan can be carried out", "it would be refused"),
        _add_plan,
    ),
    "deploy": Command(
        "NAME TEMPLATE",
        "create or update a stack: convert, show the plan, ask, apply and verify",
        _DEPLOY_EXAMPLES.format("deploy", "the stack is as asked", "it was refused or not confirmed, or it failed"),
        _add_deploy,
    ),
    "verify": Command("NAME", "check that the cloud has what a stack declares", _VERIFY_EXAMPLES, _add_verify),
    "destroy": Command("NAME", "delete a stack with all its servers and volumes", _DESTROY_EXAMPLES, _add_destroy),
    "export": Command("[NAME] --dest DIR", "write live stacks back to files", _EXPORT_EXAMPLES, _add_export),
}
