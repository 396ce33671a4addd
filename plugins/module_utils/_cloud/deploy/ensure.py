"""Bringing a stack from whatever state it is in to the one that a task asks for."""

from __future__ import annotations

from collections.abc import Mapping
from contextlib import suppress
from typing import Any

from ..._ansible.conversion import messages
from ..._errors import AnnealError, MissingLibraryError, UsageError
from ..._language.parameters import is_hidden
from ..._language.versions import NEWTON
from ..client.deadline import Deadline
from ..client.errors import CloudError, ConflictError, NotFoundError
from ..client.heat import StackRef
from ..client.service import Json
from ..content.bundle import Bundle, parameter_schemas
from ..content.marks import with_marks
from ..content.preparation import RefusedError, Sources
from ..content.registry import Registry
from ..live.resources import walk
from ..live.waiting import DELETED, is_busy, settle
from ..options import StackOptions
from ..plan.protection import Protection
from ..plan.remote import with_remote
from .create import create
from .delete import delete
from .run import Run
from .update import Update

#: How often in a row a stack may turn out to be busy or gone before that counts as the cloud's answer.
_MOST_ROUNDS = 15


def ensure_stack(params: Mapping[str, Any], *, check_mode: bool = False, diff_mode: bool = False) -> Run:
    options = StackOptions.of(params)
    options.validate()
    run = Run(options, dict(params), Deadline(options.timeout), check_mode, diff_mode)
    run.secrets.add(options.secret_parameters.values())
    try:
        _ensure(run)
    except MissingLibraryError:
        raise
    except AnnealError as error:
        run.findings = error.findings if isinstance(error, RefusedError) else run.findings
        is_rejected = isinstance(error, CloudError) and error.status == 400 and not run.changed
        advice = " Heat rejected the request, and nothing was changed." if is_rejected else ""
        run.error = f"{str(error).rstrip('.')}.{advice}"
    return run


def _ensure(run: Run) -> None:
    sources = Sources(run.options) if run.options.state == "present" else None
    run.warnings += sources.warnings if sources else []
    if sources:
        run.learn_secrets(sources.bundle)
    for rounds, _poll in enumerate(run.deadline.polls(), 1):
        try:
            return _present(run, sources) if sources else _absent(run)
        except (ConflictError, NotFoundError):
            # Someone else acted between our look at the stack and our request. Look again.
            if rounds == _MOST_ROUNDS or not run.deadline.remaining:
                raise
    raise AnnealError(f'Timed out after {run.options.timeout} s: others kept changing "{run.options.name}".')


def _absent(run: Run) -> None:
    stack = run.heat.find(run.options.name, outputs=False)
    if stack and stack["stack_status"] == "DELETE_IN_PROGRESS":
        waits = run.options.wait and not run.check_mode
        stack = settle(run.heat, StackRef.of(stack), run.deadline) if waits else None
    if stack and stack["stack_status"] != DELETED:
        # A stack whose sources Heat can no longer load must still go.
        with suppress(CloudError):
            run.sources = (deployed := Bundle.deployed(run.heat, stack), None)
            run.learn_secrets(deployed)
            run.learn_secrets(deployed.patched(Bundle({}, {}, {"parameters": run.options.all_parameters})))
        # There is no waiting for a stack in progress: Heat cancels the work, which may be hanging.
        delete(run, stack, wait=run.options.wait)


def _present(run: Run, sources: Sources) -> None:
    run.stack = stack = run.heat.find(run.options.name, outputs=False)
    if stack and is_busy(stack):
        if not run.options.wait and _is_under_way(run, stack, sources):
            return
        stack = settle(run.heat, StackRef.of(stack), run.deadline)
        run.stack = stack = None if stack["stack_status"] == DELETED else stack
    if stack and stack["stack_status"] != "DELETE_FAILED":
        _update(run, stack, sources)
        return
    bundle = _to_send(run, sources)
    if stack:
        _finish_deletion(run, stack, bundle)
    create(run, bundle)


def _update(run: Run, stack: Json, sources: Sources) -> None:
    deployed, given = _both_sides(run, stack, sources)
    # The sources that were just read may be those of an update that someone has started since.
    run.stack = current = run.heat.show(StackRef.of(stack))
    if any(current[key] != stack[key] for key in ("stack_status", "updated_time")):
        raise ConflictError(f'The stack "{run.options.name}" is {current["stack_status"]}.')
    if current["stack_status"] == "SUSPEND_COMPLETE":
        run.warnings.append(f'The stack "{run.options.name}" is suspended.')
    Update(run, current, deployed, given).apply()


def _is_under_way(run: Run, stack: Json, sources: Sources) -> bool:
    """Whether Heat is already building just what the task asks for."""
    is_building = stack["stack_status"].startswith(("CREATE", "UPDATE")) and not run.options.converge
    return is_building and not Update(run, stack, *_both_sides(run, stack, sources)).difference


def _both_sides(run: Run, stack: Json, sources: Sources) -> tuple[Bundle, Bundle]:
    """What the stack has, and what the task gives."""
    deployed = Bundle.deployed(run.heat, stack)
    run.learn_secrets(deployed)
    sources.keep_names_of(deployed)
    given = _to_send(run, sources, deployed if run.options.existing else None)
    if run.options.existing:
        # Only the stack's own template says which of the task's parameters are hidden.
        run.learn_secrets(deployed.patched(given))
        _require_declared(run, given, deployed)
    return deployed, given


def _require_declared(run: Run, given: Bundle, deployed: Bundle) -> None:
    """In a patch, Heat ignores a misspelt parameter without a word."""
    declared = parameter_schemas(given.template or deployed.template)
    if unknown := [name for name in given.section("parameters") if name not in declared]:
        known = ", ".join(declared) or "none"
        raise UsageError(f'The stack "{run.options.name}" has no parameter "{unknown[0]}". It has: {known}.')


def _to_send(run: Run, sources: Sources, deployed: Bundle | None = None) -> Bundle:
    """`deployed` is the stack that the task changes with `existing`."""
    kept = deployed or Bundle({})
    bundle = _readable(run, sources, kept.section("parameters"))
    # Heat masks hidden parameters itself, and an old one never gives the environment back.
    declared = parameter_schemas(bundle.template or kept.template)
    exposed = [name for name in run.options.secret_parameters if not is_hidden(declared.get(name, {}))]
    return with_marks(bundle, exposed) if exposed and run.capabilities.newest_version >= NEWTON else bundle


def _readable(run: Run, sources: Sources, kept: Json) -> Bundle:
    converted = sources.converted(run.capabilities, kept)
    if not converted:
        return sources.bundle
    run.learn_secrets(converted.bundle)
    run.converted, run.findings = True, converted.findings
    if converted.reason:
        run.warnings.append(f"The template was converted in memory for this cloud, because {converted.reason}.")
    run.warnings += messages(converted.findings, "warning")
    return converted.bundle


def _finish_deletion(run: Run, stack: Json, bundle: Bundle) -> None:
    """Heat cannot update a stack once its deletion has begun."""
    if not bundle.template:
        raise UsageError(f'The stack "{run.options.name}" is DELETE_FAILED. Give a template to create it again.')
    deployed = Bundle.deployed(run.heat, stack)
    resources, registry = with_remote(walk(run.heat, StackRef.of(stack)), deployed), Registry.of(deployed)
    types = {resource.path: registry.type_of(resource) for resource in resources}
    Protection(run.options.protect, resources, types).check_recreation(run.options.name)
    delete(run, stack, wait=True)
