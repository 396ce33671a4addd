"""Telling AWS's own names, which no OpenStack cloud knows, by their form."""

from __future__ import annotations

import re
from collections.abc import Iterator

from ..._findings import Report
from ..._language.calls import Node, calls_in, section
from ..._spelling import option
from .branches import leaves

ID_PREFIX = r"\b(?:subnet|sg|vpc|snap|vol|eni|eipalloc|rtb|i)-"
IDENTIFIER = ID_PREFIX + r"(?:[0-9a-f]{8}|[0-9a-f]{17})"
REGION = r"(?:us|eu|ap|sa|ca|me|af|il|mx|cn)(?:-[a-z]+)+-\d"
#: By the key of `mapping` that translates them. OpenStack's usual flavors are named as the sizes of the family m1.
_FORMS = {
    "flavors": r"(?!m1\.)[a-z]{1,3}\d[a-z-]*\.(?:nano|micro|small|medium|large|\d*xlarge|metal)",
    "images": r"ami-[0-9a-f]{8,17}|/aws/service/.*",
    "zones": REGION + "[a-z]",
}
_PROPERTIES = {"InstanceType": "flavors", "ImageId": "images", "AvailabilityZone": "zones"}


def kind_of(name: object) -> str | None:
    return next((kind for kind, form in _FORMS.items() if isinstance(name, str) and re.fullmatch(form, name)), None)


def warn_of_aws_names(template: Node, report: Report) -> None:
    """Heat passes them on, and the cloud then finds no such flavor, image or zone."""
    for name, resource in section(template, "resources").items():
        for key, kind in _PROPERTIES.items():
            node = section(resource, "properties").get(key)
            read = (
                args[0] if isinstance(args, list) else args for _path, _name, args in calls_in(node, ("get_param",))
            )
            defaults = [section(section(template, "parameters"), str(each)).get("default") for each in read]
            if found := next((each for each in _values([*leaves(node), *defaults]) if kind_of(each) == kind), None):
                message = (
                    f'"{found}" is a name of AWS, so this deploys only if the cloud has it among its {kind} too. '
                    f"Use {option('migrate', True)} with {option('mapping')}, or write the cloud's own name."
                )
                report.warning("aws-name", ("resources", name, "properties", key), message)


def _values(node: Node) -> Iterator[Node]:
    for child in node.values() if isinstance(node, dict) else node:
        yield from _values(child) if isinstance(child, (dict, list)) else [child]
