"""Converting the user's files in memory, for this cloud and with the values of this deployment."""

from __future__ import annotations

import os
from collections.abc import Collection
from dataclasses import replace

from ..._convert.options import Options
from ..._convert.outcome import Outcome, for_new_stack
from ..._errors import AnnealError, UsageError
from ..._findings import Finding, messages
from ..._language.calls import section, without
from ..._language.versions import TOSCA_KEY
from ..._rule_names import VALIDATIONS
from ..._source.includes import is_url
from ..._spelling import option
from ..._stack.merging import VALUE_SECTIONS
from ..._stack.templates import TemplateSet, location_of, parameter_schemas
from ..._stack.value import MASK
from ..client.capabilities import Capabilities
from ..client.service import Json
from .bundle import Bundle
from .collector import Collector
from .dialect import obstacle
from .hidden import hidden_names
from .preparation import BODY, Prepared, Sources


class RefusedError(AnnealError):
    def __init__(self, findings: list[Finding], reason: str | None) -> None:
        cause = [f"It had to be converted, because {reason}."] if reason else []
        super().__init__("\n".join([*messages(findings, "error"), *cause]))
        self.findings = findings


def converted(sources: Sources, cloud: Capabilities, deployed: Bundle, reason: str | None) -> Prepared:
    """Files get the names that `deployed` has for them."""
    kept = deployed.section("parameters") if sources.options.existing else {}
    options, findings = _options(sources, cloud, kept), list[Finding]()

    def convert(files: TemplateSet, location: str, options: Options) -> tuple[TemplateSet, Collection[str]]:
        """The set with the results in the place of their sources, and the parameters that were removed."""
        outcome = _outcome(files, location, options)
        findings.extend(outcome.findings if deployed.template else map(for_new_stack, outcome.findings))
        if outcome.refused:
            raise RefusedError(findings, reason)
        top, *others = outcome.files
        to_base = os.path.relpath(".", os.path.dirname(top.name) or ".")
        results = {location: top} | {location_of(f"{to_base}/{file.name}", location): file for file in others}
        changed = {
            name: file.after or b"" for name, file in results.items() if file.after != file.before or sources.is_archive
        }
        return files.replacing(changed), top.removed_parameters

    files, removed = convert(sources.files, sources.top, options) if sources.top else (sources.files, ())
    # What lies behind a URL, or only in the registry of a patch, is not part of the tree that was just converted.
    for name in [each.name for each in Collector(files, sources.top, sources.environments).templates]:
        if name != sources.top and obstacle(files.document(name), cloud):
            files, _removed = convert(files, name, options._replace(bind={}))

    _check_folded(sources.bundle, removed, options)
    bundle = sources.bundle_for(deployed, Collector(files, sources.top, sources.environments))
    environment = bundle.environment | {"parameters": without(bundle.section("parameters"), *removed)}
    return Prepared(replace(bundle, environment=environment), True, reason, findings)


def _outcome(files: TemplateSet, location: str, options: Options) -> Outcome:
    # Most deployments convert nothing, and should not wait for the converter to load.
    from ..._convert.tree.pipeline import convert_path, convert_text

    if location == BODY or is_url(location):
        return convert_text(files.content(location), options, location, files=files)
    return convert_path(location, options, files=files)


def _options(sources: Sources, cloud: Capabilities, kept: Json) -> Options:
    asked = sources.options.conversion or Options()
    is_tosca = sources.is_archive or TOSCA_KEY in sources.bundle.template
    options = asked._replace(
        release=asked.release or (None if asked.version else cloud.release.name),
        environment=[location for location in sources.environments if not is_url(location)],
        bind=_bindings(sources, kept) | dict(asked.bind),
        # The cloud has the last word on what is valid.
        ignore=VALIDATIONS,
        assume=sources.options.assume,
        flavors=asked.flavors or (cloud.flavors if is_tosca else ()),
        images=asked.images or (cloud.images if is_tosca else ()),
    )
    options.validate()
    return options


def _bindings(sources: Sources, kept: Json) -> Json:
    """The value that each parameter has in this deployment, unless it is secret. `kept` are those left as they are."""
    bundle, schemas = sources.bundle, parameter_schemas(sources.bundle.template)
    declared = schemas or section(section(bundle.template, "topology_template"), "inputs")
    values = {name: schema["default"] for name, schema in schemas.items()}
    values |= bundle.section("parameter_defaults") | kept | bundle.section("parameters")
    secret = hidden_names(bundle) | set(sources.options.secret_parameters)
    bound = {name: value for name, value in values.items() if value not in (None, MASK) and name not in secret}
    names = bundle.section("parameters") if sources.is_archive else declared
    return {name: bound[name] for name in names if name in bound}


def _check_folded(bundle: Bundle, removed: Collection[str], options: Options) -> None:
    """A parameter that was folded in and removed can no longer take the given value, so that must be the same."""
    given = {name: value for kind in reversed(VALUE_SECTIONS) for name, value in bundle.section(kind).items()}
    for name in removed:
        if name in given and options.bind.get(name) != given[name]:
            raise UsageError(
                f'The conversion folded in a value of "{name}" other than the one that is given. '
                f"Take it out of {option('bind')} and {option('secret_parameters')}, "
                f"and leave out {option('bind_defaults')}."
            )
