"""The files of an export: where they go, what they leave out, and that they deploy the same stack."""

from __future__ import annotations

import json
import random

import pytest
import yaml
from ansible_collections.anneal.heat.plugins.module_utils._cloud.content.bundle import Bundle
from ansible_collections.anneal.heat.plugins.module_utils._cloud.content.left_out import with_left_out
from ansible_collections.anneal.heat.plugins.module_utils._cloud.deploy.diff import diff
from ansible_collections.anneal.heat.plugins.module_utils._cloud.export.sources import as_files
from ansible_collections.anneal.heat.plugins.module_utils._cloud.secrets.discretion import Discretion
from ansible_collections.anneal.heat.plugins.module_utils._source.document import parse_document
from ansible_collections.anneal.heat.plugins.module_utils._stack.value import MASK
from ansible_collections.anneal.heat.tests.unit.validate.checking import rules, validate

FIXED = ["template.yaml", "environment.yaml"]


def hot(*names, **sections):
    """A template that nests the names that end in .yaml, and reads the others."""

    def resource(name):
        reader = {"type": "OS::Heat::Value", "properties": {"value": {"get_file": name}}}
        return {"type": name} if name.endswith(".yaml") else reader

    resources = {f"r{at}": resource(name) for at, name in enumerate(names)}
    return {"heat_template_version": "2018-08-31", "resources": resources} | sections


def exported(template, files, environment=None):
    texts = {name: each if isinstance(each, str) else json.dumps(each) for name, each in files.items()}
    bundle = Bundle(template, texts, environment or {})
    return as_files(bundle, Discretion(bundle))


def test_the_names_that_heats_client_gives_become_a_relative_tree():
    web, boot, lib = (f"file:///home/me/shop/{end}" for end in ("parts/web.yaml", "parts/boot%20up.sh", "lib/db.yaml"))
    files = {web: hot(boot, lib), boot: "#!/bin/sh\r\n", lib: hot(), "file:///home/me/env.yaml": "parameters: {a: b}"}
    export = exported(hot(web), files)
    assert list(export.files) == [*FIXED, "parts/web.yaml", "lib/db.yaml", "parts/boot up.sh"]
    assert (
        yaml.safe_load(export.files["parts/web.yaml"])["resources"] == hot("boot up.sh", "../lib/db.yaml")["resources"]
    )
    assert export.files["parts/boot up.sh"] == "#!/bin/sh\r\n"


def test_relative_names_keep_their_tree_and_their_text():
    text = "# Why.\n" + yaml.safe_dump(hot("boot.sh"))
    export = exported(hot("parts/web.yaml"), {"parts/web.yaml": text, "boot.sh": "a"})
    assert export.files.items() >= {"parts/web.yaml": text, "parts/boot.sh": "a"}.items()


def test_any_names_get_places_of_their_own_inside_the_folder(tmp_path):
    chance = random.Random(1)
    starts = ["", "", "/", "//", "file:///", "file:", "https://example.org/", "https://[bad/"]
    steps = ["..", ".", "a", "A", "%2e%2e", "%2F", "\0", "\\", ".git", "", "x" * 300, "é", "2", "environment.yaml", "?"]
    for trial in range(100):
        names = {chance.choice(starts) + "/".join(chance.choices(steps, k=chance.randint(1, 4))) for _name in range(8)}
        template = hot(outputs={"all": {"value": [{"get_file": name} for name in sorted(names)]}})
        files, folder = exported(template, {name: repr(name) for name in names}).files, tmp_path / str(trial)
        assert len({place.lower() for place in files}) == len(names) + len(FIXED)
        for place, text in files.items():
            assert (folder / place).resolve().is_relative_to(folder) and ".git" not in place.split("/")
            (folder / place).parent.mkdir(parents=True, exist_ok=True)
            (folder / place).write_text(text)


@pytest.mark.parametrize("stored", [MASK, "SECRET"])
def test_hidden_values_are_listed_and_never_written(stored):
    hidden, text = {"type": "string", "hidden": True}, {"type": "string"}
    child = hot(parameters={"deep": hidden, "pin": hidden, "own": hidden | {"default": "SECRET"}})
    declared = {"word": hidden, "marked": text, "plain": text, "kept": hidden | {"default": "SECRET"}}
    top = hot(parameters=declared, resources={"child": {"type": "child.yaml", "properties": {"pin": "SECRET"}}})
    environment = {
        "parameters": {"word": stored, "marked": "SECRET", "plain": "a"},
        "parameter_defaults": {"deep": stored, "anneal.heat::secret::marked": True},
    }
    export = exported(top, {"child.yaml": child}, environment)
    assert "SECRET" not in str(export) and MASK not in str(export)
    assert export.supply == {"parameters": ["kept", "marked", "word"], "parameter_defaults": ["deep", "own", "pin"]}
    assert yaml.safe_load(export.files["environment.yaml"])["parameters"] == {"plain": "a"}
    assert "resources.child.properties.pin in template.yaml" in export.warnings[0]
    # An audit must not take what is left out for a mistake.
    assert rules(validate(export.files, environment=["environment.yaml"])) == []


@pytest.mark.parametrize(("supplied", "sent"), [({}, {}), ({"pin": "SECRET"}, {}), ({"pin": "new"}, {"pin": "new"})])
def test_a_hidden_default_goes_back_only_onto_a_stack_that_has_it(supplied, sent):
    deployed = Bundle(hot(parameters={"pin": {"type": "string", "hidden": True, "default": "SECRET"}}))
    template, environment = (
        yaml.load(text, yaml.BaseLoader) for text in exported(deployed.template, {}).files.values()
    )
    template = deployed.template | {"parameters": template["parameters"]}
    given = Bundle(template, {}, environment | {"parameters": supplied})

    same, new = with_left_out(given, deployed), with_left_out(given, Bundle({}))
    assert same.template["parameters"]["pin"]["default"] == "SECRET" and same.section("parameters") == sent
    assert (new.template, new.section("parameters"), new.section("parameter_defaults")) == (template, supplied, {})
    assert with_left_out(Bundle(template), deployed).template == template


@pytest.mark.parametrize("wrap", [lambda text: text, lambda text: {"str_replace": {"template": text, "params": {}}}])
@pytest.mark.parametrize("depth", [1, 2])
def test_a_hidden_default_in_an_inline_template_is_never_shown_and_goes_back(wrap, depth):
    template = hot(parameters={"pin": {"type": "string", "hidden": True, "default": "SECRET"}})
    for _level in range(depth):
        text = "# Why.\n" + yaml.safe_dump(template)
        template = hot(resources={"far": {"type": "OS::Heat::Stack", "properties": {"template": wrap(text)}}})
    deployed, export = Bundle(template), exported(template, {})
    discretion = Discretion(deployed)
    entry = {"properties": [{"name": "template", "before": text, "after": "other"}]}
    shown = [
        discretion.template(),
        diff(None, deployed, discretion),
        discretion.result({"findings": [], "stack": None, "plan": {"updated": [entry]}}),
        discretion.reason(("far",), "BadRequest: resources.far: no SECRET"),
    ]
    assert all(MASK in str(each) for each in shown) and "SECRET" not in str([shown, export])
    assert (export.supply["parameter_defaults"], export.warnings) == (["pin"], [])

    written, environment = (parse_document(text, "file").data for text in export.files.values())
    assert with_left_out(Bundle(written, {}, environment), deployed).template == template
