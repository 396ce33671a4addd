"""`anneal plan`, `anneal deploy` and `anneal destroy`."""

from __future__ import annotations

import json
import os
import shlex
import sys
from argparse import Namespace
from collections.abc import Iterator
from dataclasses import replace
from functools import partial
from typing import Any, TextIO

from ..._cloud.deploy import api
from ..._cloud.deploy.event_feed import event_line
from ..._cloud.deploy.plan import Plan
from ..._cloud.deploy.result import Result
from ..._cloud.live.presentation import output_map
from ..._cloud.live.waiting import is_busy
from ..._cloud.options import StackOptions
from ..._cloud.plan.text import plan_lines
from ..._convert.options import Options
from ..._errors import AnnealError, UsageError
from ..._stack.value import MASK
from ..inputs import conversion_options, split_names
from ..terminal import say
from .inputs import cloud_of, values_of
from .output import conclude, warn

_STYLES = {"added": "added", "replaced": "removed", "rebuilt": "removed", "deleted": "removed"}
_VERBS = {"create": "Create", "update": "Update", "recreate": "Delete and create", "delete": "Delete"}
#: By whether the update is known to be needed.
_STILL_SENT = {
    True: "The stack itself still needs an update. --diff shows the changes to its templates and parameters.",
    False: "An update is still sent, because only Heat can tell whether it changes anything, as with a hidden value.",
}


def plan(arguments: Namespace) -> bool:
    found = _planned(arguments, _stack_options(arguments), thorough=True)
    result = Result.predicted(found).as_data(with_diff=arguments.diff, is_verbose=True)
    if not arguments.json:
        _show_plan(found, result, sys.stdout)
    return conclude(arguments, result)


def deploy(arguments: Namespace) -> bool:
    done, warned = _carry_out(arguments, _stack_options(arguments), with_diff=arguments.diff)
    result = done.as_data(with_diff=arguments.diff, is_verbose=True)
    if arguments.verify and done.can_be_verified:
        from ..._cloud.deploy.verified import with_verification

        result = with_verification(done, result, {"allow_empty": True})
    return conclude(arguments, result, _outcome(done, result), warned)


def destroy(arguments: Namespace) -> bool:
    options = StackOptions(arguments.name, state="absent", wait=arguments.wait, timeout=arguments.timeout)
    done, warned = _carry_out(arguments, options)
    state = "does not exist" if done.plan.action == "keep" else "is deleted" if options.wait else "is being deleted"
    return conclude(arguments, done.as_data(), [] if done.error else [f'The stack "{options.name}" {state}.'], warned)


def _stack_options(arguments: Namespace) -> StackOptions:
    if not arguments.template and not arguments.existing and os.path.isfile(arguments.name):
        example = f"anneal {arguments.command} NAME {shlex.quote(arguments.name)}"
        raise UsageError(f"Give the name of the stack before the template: {example}")
    conversion = conversion_options(arguments)
    # A deployment has these two for itself, and they do not ask for a conversion.
    asked = conversion._replace(environment=(), assume=())
    given = {
        "assume": conversion.assume,
        "conversion": asked if any(getattr(asked, name) for name in Options._fields) else None,
        "protect": None if arguments.protect is None else split_names(arguments.protect),
    }
    return StackOptions.of(vars(arguments) | values_of(arguments) | given)


def _planned(arguments: Namespace, options: StackOptions, *, thorough: bool) -> Plan:
    options.validate()
    found = api.plan(
        cloud_of(arguments, options.timeout), options, thorough=thorough, on_wait=partial(_tell, options.name)
    )
    if exposed := sorted(found.discretion.hidden & options.parameters.keys()):
        raise UsageError(
            f'The parameter "{exposed[0]}" is hidden, but other users of this machine can read a command line. '
            f"Give it with --secret-env {exposed[0]}=VARIABLE or --secret-parameters FILE."
        )
    return found


def _carry_out(arguments: Namespace, options: StackOptions, *, with_diff: bool = False) -> tuple[Result, list[str]]:
    """Also gives the warnings that were shown with the plan, since they may decide the answer."""
    found = _planned(arguments, options, thorough=not arguments.yes)
    must_ask = not (arguments.yes or found.error or found.action not in _VERBS)
    warned: list[str] = []
    if not arguments.json or (must_ask and sys.stdin.isatty()):
        stream = sys.stderr if arguments.json else sys.stdout
        predicted = Result.predicted(found).as_data(with_diff=with_diff, is_verbose=True)
        _show_plan(found, predicted, stream)
        warn(warned := predicted["warnings"] if must_ask else [])
    if must_ask:
        found = replace(found, error=_objection(f'{_VERBS[found.action]} the stack "{options.name}"?'))
        found.cloud.deadline.restart()
    try:
        return api.apply(found, partial(_tell, options.name)), warned
    except KeyboardInterrupt:
        given = {"cloud": arguments.cloud, "region-name": arguments.region_name}
        cloud = "".join(f" --os-{name} {shlex.quote(value)}" for name, value in given.items() if value)
        raise KeyboardInterrupt(
            "Heat is still working on whatever it was sent. Run this command again to wait for it, or follow it with: "
            f"openstack{cloud} stack event list --follow {shlex.quote(options.name)}"
        ) from None


def _tell(name: str, event: dict[str, Any]) -> None:
    say(event_line(name, event))


def _objection(question: str) -> AnnealError | None:
    if not sys.stdin.isatty():
        return AnnealError("Nothing was changed, because there is no terminal to ask on. Add --yes to go ahead.")
    sys.stderr.write(f"{question} [y/N] ")
    sys.stderr.flush()
    return None if sys.stdin.readline().strip().lower() in ("y", "yes") else AnnealError("Nothing was changed.")


def _show_plan(found: Plan, result: dict[str, Any], stream: TextIO) -> None:
    if (found.error and not found.changes) or found.action == "join deletion":
        return
    if found.action == "keep":
        if found.stack and found.options.state == "present":
            state = f"{found.stack['stack_status']} with this input" if is_busy(found.stack) else "up to date"
            say(f'No changes: the stack "{found.options.name}" is {state}.', stream=stream)
        return
    if stream is sys.stdout and "diff" in result:
        from ..._convert.api import FileDiff
        from ..diff import print_diff

        print_diff(FileDiff(**each) for each in result["diff"] if "prepared" not in each)
    for line in plan_lines(result["plan"]):
        say(line.text, _STYLES.get(line.action, "warning") if line.action else None, stream)
    if found.action == "update" and not found.changes:
        say(_STILL_SENT[found.is_needed], stream=stream)
    stream.flush()


def _outcome(done: Result, result: dict[str, Any]) -> Iterator[str]:
    if done.error:
        return
    if done.plan.action != "keep":
        yield f'The stack "{done.plan.options.name}" is {result["stack"]["status"]}.'
    if verification := result.get("verification"):
        yield from verification["summary"]
    if result["outputs"]:
        yield "Outputs:"
        # This text ends up in the logs of pipelines.
        shown = output_map(done.plan.discretion.stack(result["stack"], with_generated=False))
        for name, value in result["outputs"].items():
            text = value if isinstance(value, str) else json.dumps(value, ensure_ascii=False)
            yield f"  {name}: {text if shown[name] == value else f'{MASK} (--json shows it)'}"
