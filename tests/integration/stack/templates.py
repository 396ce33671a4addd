"""Building blocks for the templates of these tests."""

from __future__ import annotations

import yaml

#: Stands in for a server where a test needs none: it is quick, and `update_replace_value` replaces it.
PROBE = "OS::Heat::TestResource"
HIDDEN = {"type": "string", "hidden": True}
TEXT = {"type": "string"}


def hot(resources=None, version="2018-08-31", **sections):
    return {"heat_template_version": version, "resources": resources or {}, **sections}


def probe(**properties):
    return {"type": PROBE, "properties": properties}


def value(content):
    return {"type": "OS::Heat::Value", "properties": {"value": content}}


def server(**properties):
    usual = {"image": "lab-image", "flavor": "m1.tiny", "networks": [{"network": "private"}]}
    return {"type": "OS::Nova::Server", "properties": usual | properties}


def group(count, member):
    return {"type": "OS::Heat::ResourceGroup", "properties": {"count": count, "resource_def": member}}


def outputs(**values):
    return {name: {"value": content} for name, content in values.items()}


def param(name):
    return {"get_param": name}


def write(folder, files):
    """Write text, bytes or data under each name, and give the path of the first."""
    for name, content in files.items():
        text = content if isinstance(content, (str, bytes)) else yaml.safe_dump(content)
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(text.encode() if isinstance(text, str) else text)
    return str(folder / next(iter(files)))


def planned(result):
    """The paths in each part of the plan that has any."""
    return {action: [entry["resource"] for entry in entries] for action, entries in result["plan"].items() if entries}
