"""Heat's own validation of a stack, with property schemas and nested templates, and no cloud behind it.

It runs as a program, since the judge patches Heat in whatever process imports it. It prints a JSON map from
each template that it is given to Heat's complaint, or to null.
"""

from __future__ import annotations

import json
import logging
import re
import sys
from pathlib import Path
from unittest import mock

from heat.common import context, template_format
from heat.engine import constraints, environment, resource, resources, stack, template
from heat.engine.clients import client_plugin
from heat.engine.clients.os import glance, nova

#: Values for parameters without a default. The first that meets the constraints is used.
FILLERS = {
    "string": ["filler", "10.9.0.0/24", "/dev/vdb", "/srv"],
    "number": [1, 2],
    "boolean": [True],
    "json": [{}],
    "comma_delimited_list": [["filler"]],
}
#: These custom constraints need no cloud, so they stay.
OFFLINE = ("ip_addr", "mac_addr", "net_cidr", "ip_or_cidr")


def filler(name, schema):
    candidates = FILLERS[schema["type"]]
    for constraint in schema.get("constraints", []):
        candidates = constraint.get("allowed_values", candidates)
        if "allowed_pattern" in constraint:
            candidates = [value for value in candidates if re.fullmatch(constraint["allowed_pattern"], value)]
    return "10.9.0.0/24" if name.endswith("cidr") else candidates[0]


def included(node, folder, files):
    """Collect what Heat's client would send. A script that is not there gets a stand-in."""
    if isinstance(node, dict):
        for key, value in node.items():
            if key == "get_file":
                files[value] = "#!/bin/sh\n"
            elif key == "type" and isinstance(value, str) and value.endswith(".yaml"):
                files[value] = (folder / value).read_text()
                included(template_format.parse(files[value]), folder, files)
    for child in node.values() if isinstance(node, dict) else node if isinstance(node, list) else ():
        included(child, folder, files)
    return files


def validate(path):
    data = template_format.parse(path.read_text())
    files = included(data, path.parent, {})
    values = {name: filler(name, each) for name, each in data.get("parameters", {}).items() if "default" not in each}
    parsed = template.Template(data, files=files, env=environment.Environment({"parameters": values}))
    stack.Stack(context.RequestContext(is_admin=True, project_id="project"), "judged", parsed).validate()


def complaint(path):
    try:
        validate(Path(path))
    except Exception as error:
        return f"{type(error).__name__}: {error}"
    return None


def main(paths):
    logging.disable(logging.CRITICAL)
    resources.initialise()
    is_valid = constraints.CustomConstraint._is_valid
    cloud = mock.MagicMock()
    cloud.status, cloud.min_ram, cloud.min_disk, cloud.ram, cloud.disk = "active", 0, 0, 1, 1
    for target, name, replacement in (
        (
            constraints.CustomConstraint,
            "_is_valid",
            lambda self, *rest: self.name not in OFFLINE or is_valid(self, *rest),
        ),
        (resource.Resource, "is_service_available", classmethod(lambda cls, context: (True, None))),
        (resource.Resource, "rpc_client", mock.MagicMock()),
        (client_plugin.ClientPlugin, "client", mock.MagicMock()),
        (nova.NovaClientPlugin, "client", mock.MagicMock()),
        (nova.NovaClientPlugin, "get_max_microversion", lambda self: "2.96"),
        (nova.NovaClientPlugin, "get_flavor", lambda self, name: cloud),
        (nova.NovaClientPlugin, "absolute_limits", lambda self: {"maxServerMeta": 128}),
        (glance.GlanceClientPlugin, "get_image", lambda self, name: cloud),
    ):
        mock.patch.object(target, name, replacement).start()
    print(json.dumps({path: complaint(path) for path in paths}))


if __name__ == "__main__":
    main(sys.argv[1:])
