"""Hidden values stay hidden, also those that the task does not know."""

from __future__ import annotations

import json

import pytest
from ansible_collections.anneal.heat.plugins.module_utils._cloud.client.connection import connect
from ansible_collections.anneal.heat.plugins.module_utils._cloud.inspection import DETAILS, read_stacks
from ansible_collections.anneal.heat.tests.integration.templates import (
    HIDDEN,
    PROBE,
    TEXT,
    group,
    hot,
    outputs,
    param,
    probe,
    server,
    value,
    write,
)


def test_a_secret_that_the_template_does_not_hide_stays_one_for_later_tasks(stack, lab, proxy):
    template = hot(parameters={"token": TEXT, "note": TEXT}, outputs=outputs(token=param("token")))
    given = {"parameters": {"note": "a"}, "secret_parameters": {"token": "SECRET"}}
    stack(template, **given)
    assert not stack(template, **given)["changed"] and proxy.writes == []

    later = [
        stack(existing=True, parameters={"note": "b"}, diff=True),
        read_stacks(lab.cloud, {"name": stack.name}),
        stack(state="absent", diff=True),
    ]
    assert "SECRET" not in json.dumps(later)


def test_no_result_shows_a_hidden_value(stack, lab, tmp_path):
    child = hot(
        {"db": probe(update_replace_value=param("login"))},
        parameters={"login": TEXT, "deep": HIDDEN},
        outputs=outputs(url={"make_url": {"host": "db", "password": param("login")}}, deep=param("deep"), port=5432),
    )
    top = hot(
        {"nodes": group(1, {"type": "child.yaml", "properties": {"login": param("word")}})},
        parameters={"word": HIDDEN, "note": TEXT | {"default": "a"}},
        outputs=outputs(**{name: {"get_attr": ["nodes", name]} for name in child["outputs"]}),
    )
    files = {"top.yaml": top, "child.yaml": child, "env.yaml": {"parameter_defaults": {"deep": "deep@SECRET"}}}
    given = {"template": write(tmp_path, files), "environment": [str(tmp_path / "env.yaml")], "diff": True}

    results = [
        stack(**given, parameters={"word": "old@SECRET"}),
        stack(**given, parameters={"word": "new@SECRET"}, protect=[PROBE], fails=True),
        stack(existing=True, parameters={"note": "b"}, diff=True),
    ]
    everything = dict.fromkeys(DETAILS, True)
    (shown,) = read_stacks(lab.cloud, {"name": stack.name, **everything})
    (of_group,) = read_stacks(lab.cloud, {"owner": stack.name, **everything})
    (of_member,) = read_stacks(lab.cloud, {"owner": of_group["id"], **everything})

    for values in (*(result["outputs"] for result in results), shown["output_values"]):
        assert values == {"url": "******", "deep": "******", "port": [5432]}
    assert of_member["output_values"] == {"url": "******", "deep": "******", "port": 5432}
    assert "SECRET" not in json.dumps([results, shown, of_group, of_member])


def test_an_attribute_that_echoes_a_secret_under_another_name(stack, lab):
    resources = {
        "init": {"type": "OS::Heat::CloudConfig", "properties": {"cloud_config": {"password": param("word")}}},
        "both": {"type": "OS::Heat::MultipartMime", "properties": {"parts": [{"config": {"get_resource": "init"}}]}},
        "disk": {"type": "OS::Cinder::Volume", "properties": {"size": 1, "metadata": {"key": param("word")}}},
    }
    reads = {"init": "config", "both": "config", "disk": "metadata_values"}
    echoes = {name: {"get_attr": [name, attribute]} for name, attribute in reads.items()}
    shown = outputs(**echoes, status={"get_attr": ["disk", "status"]})
    stack(hot(resources, parameters={"word": HIDDEN}, outputs=shown), parameters={"word": "SECRET"})

    (info,) = read_stacks(lab.cloud, {"name": stack.name})
    assert info["output_values"] == dict.fromkeys(echoes, "******") | {"status": "available"}


@pytest.mark.parametrize("password", ["*SECRET", "!SECRET"])
def test_an_unquoted_password_is_not_quoted_in_the_error(stack, tmp_path, password):
    environment = write(tmp_path, {"env.yaml": f"parameters:\n  word: {password}\n"})
    message = stack(hot(parameters={"word": HIDDEN}), environment=[environment], fails=True)["msg"]
    assert "env.yaml:2: " in message and "in quotes" in message and "SECRET" not in message


LONG = "SECRET" + "0123456789abcdef" * 18


def test_heat_quotes_a_secret_and_cuts_it_short(stack, lab):
    def template(**metadata):
        return hot({"s": server(metadata=metadata)}, parameters={"word": HIDDEN})

    def inspect():
        (shown,) = read_stacks(lab.cloud, {"name": stack.name, **dict.fromkeys(DETAILS, True)})
        return shown

    cut = stack(template(token=param("word")), secret_parameters={"word": LONG}, fails=True)
    assert cut["msg"].startswith("s: BadRequest: Invalid input for field/attribute token. Value: ******")

    quoting = template(token=param("word"), **{"a+b": "1"})
    known = stack(quoting, secret_parameters={"word": "SECRET'\"é"}, fails=True)
    assert "'a+b' does not match" in known["msg"]
    unknown, failed = stack(existing=True, fails=True), inspect()
    assert unknown["msg"].startswith("s: BadRequest: ") and "BadRequest: resources.s: " in failed["status_reason"]

    # The old events stay, although nothing reads a secret any more.
    stack(hot({"s": value("a")}))
    shown = json.dumps([cut, known, unknown, failed, inspect()])
    assert "SECRET" not in shown and "6789abc" not in shown


def test_a_secret_that_is_handed_to_a_remote_stack(stack, lab, proxy, tmp_path):
    def remote(name, template, **more):
        parameters = {name: param("word"), "note": "a"}
        return {"type": "OS::Heat::Stack", "properties": {"template": template, "parameters": parameters, **more}}

    def child(name):
        return hot(parameters={name: TEXT, "note": TEXT}, outputs=outputs(it=param(name), note=param("note")))

    def outputs_of(cloud, name):
        (shown,) = read_stacks(cloud, {"name": stack.ids[name], **dict.fromkeys(DETAILS, True)})
        assert "SECRET" not in json.dumps(shown)
        return list(map(shown["output_values"].get, ("it", "note")))

    inline = remote("pin", json.dumps(child("pin")), context={"region_name": lab.settings()["region_name"]})
    top = hot({"file": remote("login", {"get_file": "child.yaml"}), "inline": inline}, parameters={"word": HIDDEN})
    stack(template=write(tmp_path, {"top.yaml": top, "child.yaml": child("login")}), parameters={"word": "SECRET"})
    assert outputs_of(lab.cloud, "file") == outputs_of(lab.cloud, "inline") == ["******", "a"]

    # In another region, the stack that made them is not listed.
    proxy.rewrite(r"/stacks$", lambda _body: {"stacks": []})
    elsewhere = connect({"cloud": proxy.cloud})
    assert (outputs_of(elsewhere, "file"), outputs_of(elsewhere, "inline")) == (["******"] * 2, ["******", "a"])


def test_only_a_task_that_succeeds_shows_what_heat_generated(lab, play):
    exact = {"url": "postgres://db.example.org:5432/shop", "port": 5432}
    shown = outputs(**exact, token={"get_attr": ["token", "value"]})
    resources = {"token": {"type": "OS::Heat::RandomString"}, "vm": probe(update_replace_value=param("boot"))}
    template = hot(resources, parameters={"boot": TEXT, "db": {"type": "json", "hidden": True}}, outputs=shown)
    common = {"name": lab.name(), "template_body": template, "protect": [PROBE], "secret_parameters": "{{ secrets }}"}
    steps = {
        "deploy": {"parameters": {"boot": "one"}},
        "refused": {"parameters": {"boot": "two"}},
        "unverified": {"parameters": {"boot": "one"}, "verification": {"expect": {"gone": {"metadata": {"a": "b"}}}}},
    }
    tasks = [{"name": name, "anneal.heat.stack": common | step, "ignore_errors": True} for name, step in steps.items()]
    run = play(tasks, "--diff", variables={"secrets": {"db": {"user": "shop", "port": 5432, "password": "SECRET"}}})

    token = run["deploy"]["outputs"].pop("token")
    assert run["deploy"]["outputs"] == exact and len(token) == 32
    assert run["refused"]["failed"] and run["unverified"]["failed"]
    assert token not in run.output and "SECRET" not in run.output + json.dumps(run.results)


def test_a_role_prints_nothing_that_heat_generated(lab, play):
    token = {"get_attr": ["token", "value"]}
    resources = {
        "token": {"type": "OS::Heat::RandomString"},
        "note": {"type": "OS::Heat::None", "metadata": {"t": token}},
    }
    variables = {"deploy_name": lab.name(), "deploy_template_body": hot(resources, outputs=outputs(token=token))}
    role = {"ansible.builtin.import_role": {"name": "anneal.heat.deploy"}}
    mismatch = {"vars": {"deploy_expect": {"note": {"resource_metadata": {"t": "other"}}}}, "ignore_errors": True}
    run = play([role, role | mismatch], "--diff", variables=variables)

    generated = next(each["outputs"]["token"] for each in run.results if "outputs" in each)
    assert len(generated) == 32 and run["Summary"]["failed"] and generated not in run.output


def test_ansible_prints_no_secret_of_a_task_with_wrong_options(play):
    secrets = {"word": "{{ word }}"}
    mistakes = [
        {"secret_parameter": secrets},
        {"secret_parameters": "{{ word }}"},
        {"secret_parameters": secrets, "state": "gone", "verification": {"expect": {"web": {"metadata": secrets}}}},
    ]
    tasks = [{"anneal.heat.stack": {"name": "any"} | each, "ignore_errors": True} for each in mistakes]
    run = play(tasks, "-vvv", variables={"word": "hunter22"})
    assert [each["failed"] for each in run.results] == [True] * 3 and "hunter22" not in run.output
