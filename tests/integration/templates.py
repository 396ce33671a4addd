"""Building blocks for the templates of these tests."""

from __future__ import annotations

import yaml
from ansible_collections.anneal.heat.tests.unit.convert.output.samples import lay_out

#: Stands in for a server where a test needs none: it is quick, and `update_replace_value` replaces it.
PROBE = "OS::Heat::TestResource"
VOLUME = {"type": "OS::Cinder::Volume", "properties": {"size": 1}}
HIDDEN = {"type": "string", "hidden": True}
TEXT = {"type": "string"}


def hot(resources=None, version="2018-08-31", **sections):
    return {"heat_template_version": version, "resources": resources or {}, **sections}


def probe(**properties):
    return {"type": PROBE, "properties": properties}


def value(content):
    return {"type": "OS::Heat::Value", "properties": {"value": content}}


def server(**properties):
    """A property that is None is left out."""
    basics = {"image": "lab-image", "flavor": "m1.tiny", "networks": [{"allocate_network": "none"}]}
    given = {name: content for name, content in (basics | properties).items() if content is not None}
    return {"type": "OS::Nova::Server", "properties": given}


def connected_server(**properties):
    """One with an address, which takes longer to create."""
    return server(networks=[{"network": "private"}], **properties)


def server_group(policy, **rules):
    return {
        "type": "OS::Nova::ServerGroup",
        "properties": {"policies": [policy], **({"rules": rules} if rules else {})},
    }


def group(count, member):
    return {"type": "OS::Heat::ResourceGroup", "properties": {"count": count, "resource_def": member}}


def outputs(**values):
    return {name: {"value": content} for name, content in values.items()}


def ref(name):
    return {"get_resource": name}


def param(name):
    return {"get_param": name}


def write(folder, files):
    """Write text, bytes or data under each name, and give the path of the first."""
    for name, content in files.items():
        lay_out({folder / name: content if isinstance(content, (str, bytes)) else yaml.safe_dump(content)})
    return str(folder / next(iter(files)))


def planned(result):
    """The paths in each part of the plan that has any."""
    return {action: [entry["resource"] for entry in entries] for action, entries in result["plan"].items() if entries}
