"""CloudFormation to HOT, section by section. The pipeline takes the result to the target version."""

from __future__ import annotations

from collections.abc import Callable, Container
from typing import Any

from ..._findings import Report
from ..._language.calls import Node, Path, section
from ..._language.evaluator import stored_key
from ..._language.versions import AWS_CFN, AWS_KEY, HEAT_CFN_KEY
from ..._source.document import Document
from ..._spelling import option
from ..._stack.environment import Environment
from ..options import Options
from ..translation import Translation
from .aws_names import warn_of_aws_names
from .cloud_init import cloud_init_servers
from .conditions import translate_conditions
from .expressions import literal, refuses_macro
from .interface import parameter_groups
from .origins import place_comments
from .parameters import translate_parameter
from .resources import translate_output, translate_resource
from .source import CfnSource
from .type_checks import check_types

_MAP_SECTIONS = ("Metadata", "Parameters", "Mappings", "Conditions", "Resources", "Outputs")
_HOT_SECTIONS = {"Metadata": "parameter_groups", "Mappings": "parameters"}


def translate(
    document: Document, options: Options, report: Report, environment: Environment, migratable: Container[str]
) -> Translation:
    source = CfnSource(document, options, report, environment, migratable)
    for name, content in source.data.items():
        _check_section(source, name, content)
    for name in ("Parameters", "Mappings"):
        for key, body in section(source.data, name).items():
            literal(source, body, (name, key))
    # Everything else asks about the parameters.
    source.parameters = _each(source, "Parameters", translate_parameter)
    sections = {
        "description": literal(source, source.data.get("Description"), ("Description",)),
        "parameter_groups": parameter_groups(source, section(source.data, "Metadata")),
        "conditions": translate_conditions(source, section(source.data, "Conditions")),
        "resources": _each(source, "Resources", translate_resource),
        "outputs": _each(source, "Outputs", translate_output),
    }
    sections["parameters"] = source.parameters | source.tables
    order = [_HOT_SECTIONS.get(name, str(name).lower()) for name in source.data]
    if source.imported and "parameters" not in order:
        order.insert(order.index("resources") if "resources" in order else 0, "parameters")
    template = {name: sections[name] for name in order if sections.get(name)}

    origins = report.origins = source.origins.trace(template)
    servers = []
    if not source.migrates:
        check_types(template, report, environment, () if options.migrate else migratable)
        warn_of_aws_names(template, report)
        servers = cloud_init_servers(template, report, environment, replace=source.aws_dialect or options.is_native)
    # Finding comments takes a second parse, and a refused template is never written.
    comments = {} if report.refused else place_comments(document.comments(), origins, template)
    return Translation(
        template,
        origins,
        comments,
        source.renamed_files,
        ran_on_heat=not source.aws_dialect,
        is_for_aws=source.migrates,
        needs_native=servers,
    )


def _each(
    source: CfnSource, name: str, translate_entry: Callable[[CfnSource, str, Node, Path], Node]
) -> dict[str, Any]:
    return {
        stored_key(key): translate_entry(source, stored_key(key), body, (name, key))
        for key, body in section(source.data, name).items()
        if not refuses_macro(source, key, (name,))
    }


def _check_section(source: CfnSource, name: Node, content: Node) -> None:
    path, date = (name,), source.version.date
    if name in (AWS_KEY, HEAT_CFN_KEY):
        if AWS_KEY in source.data and HEAT_CFN_KEY in source.data:
            source.refuse("malformed", path, "A template has one version line. Remove one of the two.")
        elif content != date:
            source.refuse("malformed", path, f'"{content}" is not a version of this format. Use "{date}".')
    elif name == "Conditions" and source.version is not AWS_CFN:
        source.refuse("malformed", path, f'The format {date} has no conditions. Use {AWS_KEY}: "{AWS_CFN.date}".')
    elif name in _MAP_SECTIONS:
        if content and not isinstance(content, dict):
            source.refuse("malformed", path, f"The section {name} must be a map.")
    elif name == "Transform":
        message = "Transforms have no counterpart in Heat. Have AWS expand the template, and convert the result."
        source.refuse("transform", path, message)
    elif name == "Rules":
        if content and not source.assumes_valid_inputs(path, "the rules on parameter values are dropped"):
            source.refuse(
                "rules",
                path,
                f"Heat cannot check these rules. Remove them, or use {option('assume', ['valid_inputs'])}.",
            )
    elif name != "Description" and not refuses_macro(source, name, ()):
        source.refuse("unknown-section", path, f'Heat has no section "{name}". Remove it, or correct the name.')
