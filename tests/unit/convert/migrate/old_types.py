"""Migrating a few resources for a release. A conversion for a release also validates its result."""

from __future__ import annotations

import json

from ansible_collections.anneal.heat.tests.unit.convert.trees import Run, write

SERVER = {"type": "OS::Nova::Server", "properties": {"image": "i", "flavor": "f", "networks": [{"network": "net"}]}}


def resource(type_name, **properties):
    return {"type": f"OS::{type_name}", "properties": properties}


def ref(name):
    return {"get_resource": name}


def attribute(*path):
    return {"get_attr": list(path)}


def migrated(resources, result=None, release="hibiscus", version="2016-10-14", options=None, **sections):
    outputs = {"outputs": {"result": {"value": result}}} if result else {}
    template = {"heat_template_version": version, **sections, "resources": resources, **outputs}
    write("top.yaml", json.dumps(template, indent=2))
    return Run(**{"release": release, "migrate": True, **(options or {})})


def properties(run, name):
    return run.data()["resources"][name]["properties"]


def types(run):
    return {name: body["type"].removeprefix("OS::") for name, body in run.data()["resources"].items()}


def refusal(run):
    assert run.errors
    return run.said("migrate").message
