"""What is sent: includes, environments, URLs and conversions."""

from __future__ import annotations

import json
import threading
import zipfile
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer

import pytest
import yaml
from ansible_collections.anneal.heat.tests.integration.templates import (
    PROBE,
    TEXT,
    hot,
    outputs,
    param,
    planned,
    probe,
    write,
)


def test_includes_arrive_byte_for_byte(stack, tmp_path):
    script = "\ufeff#!/bin/sh\r\necho 'é' {{ x }}\t \r\n"
    looks_like_a_template = "heat_template_version: 2013-05-23   # kept\n"
    files = {
        "top.yaml": hot(
            {"a": {"type": "a/child.yml"}, "b": {"type": "b/child.json"}},
            outputs=outputs(a={"get_attr": ["a", "text"]}, b={"get_attr": ["b", "text"]}, empty={"get_file": "empty"}),
        ),
        "a/child.yml": hot(outputs=outputs(text={"get_file": "data.yaml"})),
        "b/child.json": json.dumps(hot(outputs=outputs(text={"get_file": "data.yaml"}))),
        "a/data.yaml": script,
        "b/data.yaml": looks_like_a_template,
        "empty": "",
    }
    assert stack(template=write(tmp_path, files))["outputs"] == {"a": script, "b": looks_like_a_template, "empty": ""}


def test_environments_merge_as_heat_merges_them(stack, lab, tmp_path):
    kinds = {"deep": "json", "flat": "json", "last": "json", "list": "comma_delimited_list", "text": "string"}
    template = hot(
        parameters={name: {"type": kind} for name, kind in kinds.items()},
        outputs=outputs(**{name: param(name) for name in kinds}),
    )
    one, two = {"map": {"a": [1], "b": "x"}, "kept": 1}, {"map": {"a": [2], "b": "y", "c": 3}}
    environments = {
        "one.yaml": {
            "parameter_merge_strategies": {"deep": "deep_merge", "flat": "merge", "list": "merge", "text": "merge"},
            "parameters": {"deep": one, "flat": one, "last": one, "list": "a,b", "text": "x"},
        },
        "two.yaml": {"parameters": {"deep": two, "flat": two, "last": two, "list": "c", "text": "y"}},
    }
    # Not YAML with aliases: Heat merges into the shared map, and so changes every parameter that has it.
    texts = {name: json.dumps(environment) for name, environment in environments.items()}
    write(tmp_path, texts)
    by_heat = lab.cloud.heat.show(lab.create(template, files=texts, environment_files=list(texts)))

    paths = [str(tmp_path / name) for name in environments]
    merged = stack(template, environment=paths)["outputs"]
    assert merged == {output["output_key"]: output["output_value"] for output in by_heat["outputs"]}
    assert merged["deep"] == {"map": {"a": [1, 2], "b": "xy", "c": 3}, "kept": 1}
    assert stack(template, environment=paths, parameters={"text": "own"})["outputs"]["text"] == "own"


@pytest.fixture
def web(tmp_path):
    site = ThreadingHTTPServer(("127.0.0.1", 0), partial(SimpleHTTPRequestHandler, directory=tmp_path))
    threading.Thread(target=site.serve_forever, args=(0.01,), daemon=True).start()
    yield f"http://127.0.0.1:{site.server_port}"
    site.shutdown()
    site.server_close()


def test_urls(stack, web, tmp_path):
    files = {
        "heat/top.yaml": hot(
            parameters={"word": TEXT}, outputs=outputs(text={"get_file": "../text"}, word=param("word"))
        ),
        "text": "fetched",
        "env.yaml": {"parameters": {"word": "too"}},
    }
    write(tmp_path, files)
    result = stack(template=f"{web}/heat/top.yaml", environment=[f"{web}/env.yaml"])
    assert result["outputs"] == {"text": "fetched", "word": "too"}
    local = tmp_path.as_uri()
    assert not stack(template=f"{local}/heat/top.yaml", environment=[f"{local}/env.yaml"])["changed"]
    assert stack(template=f"{web}/gone.yaml?token=abcd", fails=True)["msg"].startswith(f"{web}/gone.yaml: Cannot fetch")


def test_a_stack_that_the_sdk_created_is_taken_over_without_replacing_anything(stack, lab, tmp_path):
    files = {
        "top.yaml": hot({"child": {"type": "child.yaml"}}),
        "child.yaml": hot({"db": probe(update_replace_value={"get_file": "seed"})}),
        "seed": "seed",
    }
    template = write(tmp_path, files)
    sent = lab.sdk.orchestration.read_env_and_templates(template_file=template)
    lab.create(name=stack.name, **sent)
    ids = stack.ids
    assert planned(stack(template=template, protect=[PROBE])) == {}
    assert stack.ids == ids


NEW = """\
heat_template_version: rocky
parameters:
  ports: {type: comma_delimited_list}
  word: {type: string, hidden: true}
resources:
  child: {type: child.yaml}
outputs:
  rules: {value: {repeat: {for_each: {N: {get_param: ports}}, template: tcp/N}}}
  text: {value: {get_attr: [child, text]}}
"""


def test_a_newer_template_is_converted_for_an_older_cloud(stack, lab, proxy, older, tmp_path):
    child = hot(outputs=outputs(text={"get_file": "text"}))
    template = write(tmp_path, {"top.yaml": NEW, "child.yaml": child, "text": "read"})
    options = {"template": template, "parameters": {"ports": "80,443", "word": "hidden-word"}}
    older("2014-10-16")

    result = stack(**options)
    assert result["converted"] and "converted in memory" in result["warnings"][0]
    assert result["outputs"] == {"rules": ["tcp/80", "tcp/443"], "text": "read"}
    sent = json.loads(proxy.seen("POST")[0].body)
    assert sent["template"]["heat_template_version"] == "2014-10-16" and "2014-10-16" in sent["files"]["child.yaml"]
    assert "hidden-word" not in json.dumps([sent["template"], sent["files"]])
    assert (tmp_path / "top.yaml").read_text() == NEW

    assert not stack(**options)["changed"]
    assert not stack(**options, convert="never")["converted"]
    assert lab.cloud.heat.template(stack.ref) == yaml.safe_load(NEW)


def test_a_secret_is_never_bound(stack, proxy, older):
    template = yaml.safe_load(NEW) | {"resources": {}}
    template["parameters"]["ports"]["default"] = "22"
    del template["outputs"]["text"]
    older("2014-10-16")
    refused = stack(template, secret_parameters={"ports": "8080,8443", "word": "hidden-word"}, fails=True)
    assert "ports" in refused["msg"] and refused["findings"]
    assert proxy.writes == [] and "8443" not in json.dumps(refused)


def test_the_dialect_of_aws_is_converted(stack):
    body = "Parameters:\n  Who: {Type: String}\nResources: {}\nOutputs:\n  Text: {Value: !Sub 'hi ${Who}'}\n"
    result = stack(body, parameters={"Who": "you"})
    assert result["converted"] and result["outputs"] == {"Text": "hi you"}
    assert "Set convert: auto" in stack(body, convert="never", fails=True)["msg"]


TOSCA = """\
tosca_definitions_version: tosca_simple_yaml_1_0
topology_template:
  inputs:
    cpus: {type: integer, default: 1}
  node_templates:
    host:
      type: tosca.nodes.Compute
      capabilities:
        host: {properties: {num_cpus: {get_input: cpus}, mem_size: 1 GB}}
    port:
      type: tosca.nodes.network.Port
      requirements: [{binding: host}, {link: net}]
    net:
      type: tosca.nodes.network.Network
      properties: {network_name: private}
"""


def test_tosca_gets_the_clouds_flavors(stack, lab, proxy, tmp_path):
    meta = "TOSCA-Meta-File-Version: 1.0\nCSAR-Version: 1.1\nCreated-By: test\nEntry-Definitions: app/main.yaml\n"
    with zipfile.ZipFile(tmp_path / "app.csar", "w") as archive:
        archive.writestr("TOSCA-Metadata/TOSCA.meta", meta)
        archive.writestr("app/main.yaml", TOSCA)

    parameters, image = {"cpus": 2}, {"images": [{"name": "lab-image"}]}
    for template in (write(tmp_path, {"app.yaml": TOSCA}), str(tmp_path / "app.csar")):
        # Other tests upload images, among which the converter could not choose.
        result = stack(template=template, parameters=parameters, conversion=image, check=True)
        assert result["converted"] and "host" in planned(result)["added"]
        assert b"m1.medium" in proxy.seen("preview")[0].body


def test_conversion_options_force_a_conversion(stack, lab):
    assert stack(hot(), conversion={"version": "2016-10-14"})["converted"]
    assert lab.cloud.heat.template(stack.ref)["heat_template_version"] == "2016-10-14"
