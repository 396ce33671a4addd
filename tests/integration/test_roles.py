"""The roles, their playbooks and the demo."""

from __future__ import annotations

import json
from pathlib import Path

import pytest
from ansible_collections.anneal.heat.tests.integration.playbooks import Playbooks
from ansible_collections.anneal.heat.tests.integration.templates import hot, server
from ansible_collections.anneal.heat.tests.integration.verdicts import physical_ids, verdict_on

DEMO = Path(__file__).parents[2] / "examples/demo.yml"
TOKEN = "s3cret-t0ken"


def summary(run):
    return [" ".join(line.split()) for line in run["Summary"]["msg"]]


@pytest.fixture(scope="module")
def demo(lab, tmp_path_factory):
    try:
        yield Playbooks(tmp_path_factory.mktemp("demo")).run(DEMO)
    finally:
        lab.delete("demo-pair", "demo-web", wait=False)


def test_the_demo_shows_the_diffs_and_what_was_verified(lab, demo):
    assert "+    type: OS::Nova::Server" in demo.output
    assert "+              - {get_attr: [database, networks, private, 0]}" in demo.output
    assert "Standby   placement   ok      anti-affinity: alone on its host" in demo.output
    assert "Stack demo-pair verified: 12 ok, 0 mismatch, 0 unverifiable." in demo.output
    assert summary(demo) == [
        "Stack demo-web is CREATE_COMPLETE: 2 added. The template was converted.",
        "RESOURCE CHECK STATUS DETAIL",
        "database exists ok the server exists",
        "database properties ok flavor, image, networks",
        "database metadata ok role",
        "web exists ok the server exists",
        "web properties ok flavor, image, networks",
        "web metadata ok role, database_url",
        "Resources checked in the cloud: 2 of 2.",
        "Stack demo-web verified: 6 ok, 0 mismatch, 0 unverifiable.",
    ]
    assert lab.cloud.heat.template(lab.cloud.heat.locate("demo-web"))["heat_template_version"] == "2013-05-23"


def test_metadata_changed_behind_heats_back_fails_a_deployment_that_changes_nothing(lab, demo, play):
    lab.sdk.compute.set_server_metadata(physical_ids(lab, lab.cloud.heat.locate("demo-web"))["web"], role="mail")
    variables = {"deploy_name": "demo-web", "deploy_template": str(DEMO.with_name("web.yaml"))}

    run = play.run(
        "anneal.heat.deploy",
        *("-e", "{deploy_version: 2013-05-23, deploy_select_to_path: true}"),
        variables=variables,
        fails=True,
    )

    assert summary(run)[0].startswith("Stack demo-web is unchanged.")
    assert 'web metadata mismatch role: expected "web", found "mail"' in summary(run)


def test_a_hint_that_never_arrived_fails_the_verification_and_is_reported(demo, play, tmp_path):
    # The template gives this key as a tag, and tags are not hints.
    variables = {"verify_name": "demo-pair", "verify_expect": {"Primary": {"hints": {"role": "primary"}}}}
    reports = {"verify_markdown_report": "out/report.md", "verify_junit_report": str(tmp_path / "junit.xml")}

    run = play.run("anneal.heat.verify", variables=variables | reports, fails=True)

    assert 'Primary hints mismatch role: expected ["primary"], but it is missing (extra: group)' in summary(run)
    assert "| Primary | hints | mismatch |" in (tmp_path / "out/report.md").read_text()
    assert 'failures="1"' in (tmp_path / "junit.xml").read_text()


def test_a_stack_is_previewed_deployed_and_destroyed_from_the_working_directory(lab, tmp_path):
    folder = tmp_path / r"my \1 stacks"
    folder.mkdir()
    section = {"token": {"get_param": "token"}, "motd": {"get_param": "motd"}}
    parameters = {"token": {"type": "string"}, "motd": {"type": "string"}}
    template = hot({"note": {"type": "OS::Heat::None", "metadata": section}}, parameters=parameters)
    (folder / "stack.yaml").write_text(json.dumps(template))
    (folder / "env.yaml").write_text(json.dumps({"parameters": {"motd": "{{ 6 * 7 }}"}}))
    name, settings = lab.name(), lab.settings()
    (folder / "clouds.yaml").write_text(json.dumps({"clouds": {"here": settings}}))
    given = {"name": name, "template": "stack.yaml", "environment": "env.yaml,env.yaml", "strict": True}
    given |= {"cloud": settings, "junit_report": None, "markdown_report": ""}
    variables = {f"deploy_{key}": value for key, value in (given | {"secret_parameters": {"token": TOKEN}}).items()}
    (folder / "vars.json").write_text(json.dumps(variables))

    def run(playbook, *arguments, env=None):
        done = Playbooks(folder).run(f"anneal.heat.{playbook}", "-e", "@vars.json", "-vvv", *arguments, env=env)
        assert TOKEN not in done.output
        assert settings["auth"]["password"] not in done.output
        return done

    assert summary(run("deploy", "--check")) == [f"Stack {name} would change: 1 added."]
    assert lab.cloud.heat.locate(name) is None
    deployed = run("deploy")
    assert summary(deployed)[-1] == f"Stack {name} verified: 1 ok, 0 mismatch, 0 unverifiable."
    checks = deployed["Convert, deploy and verify"]["verification"]["checks"]
    assert checks[-1]["actual"] == {
        "token": "******",
        "motd": "{{ 6 * 7 }}",
    }
    assert verdict_on(lab, lab.cloud.heat.locate(name)).checks[-1].actual["token"] == "******"
    destroyed = run("destroy", "-e", "destroy_cloud=here", env={"OS_CLIENT_CONFIG_FILE": ""})
    assert destroyed["Summary"]["msg"] == f"Stack {name} was deleted."
    assert lab.cloud.heat.locate(name) is None


def test_the_summary_is_true_under_the_keywords_check_mode_and_ignore_errors(lab, play):
    name, role = lab.name(), {"ansible.builtin.import_role": {"name": "anneal.heat.deploy"}}
    template = hot({"note": {"type": "OS::Heat::None"}})

    run = play(
        [
            role | {"vars": {"deploy_name": name, "deploy_template_body": template}, "check_mode": True},
            role | {"vars": {"deploy_name": name, "deploy_template": "missing.yaml"}, "ignore_errors": True},
        ]
    )

    said = [result["msg"] for result in run.results if result["task"] == "Summary" and "msg" in result]
    assert said == [[f"Stack {name} would change: 1 added."]]


def test_bad_input_stops_a_role_with_the_cause_and_changes_nothing(lab, demo, play, tmp_path):
    name, settings = lab.name(), lab.settings()
    (tmp_path / "file").touch()
    wrong_password = settings | {"auth": settings["auth"] | {"password": "not-it"}}
    cases = {
        "missing.yaml": ("deploy", {"deploy_name": name, "deploy_template": "missing.yaml"}),
        "missing required arguments: deploy_name": ("deploy", {}),
        "set deploy_existing: true": ("deploy", {"deploy_name": name}),
        "the variable verify_kinds": ("verify", {"verify_name": "demo-pair", "verify_kinds": []}),
        "refused the login": ("verify", {"verify_name": name, "verify_cloud": wrong_password}),
        "Cannot write the report": ("verify", {"verify_name": "demo-pair", "verify_junit_report": "file/junit.xml"}),
    }
    tasks = [
        {
            "block": [{"ansible.builtin.include_role": {"name": f"anneal.heat.{role}"}, "vars": variables}],
            "rescue": [{"name": cause, "ansible.builtin.debug": {"msg": "{{ ansible_failed_result.msg }}"}}],
        }
        for cause, (role, variables) in cases.items()
    ]

    run = play(tasks)

    for cause in cases:
        assert cause in str(run[cause]["msg"])
    assert "Traceback" not in run.output
    assert lab.cloud.heat.locate(name) is None


def test_the_stack_module_verifies_on_request_and_still_tells_what_it_changed(lab, play):
    options = {"cloud": "lab", "name": lab.name(), "template_body": hot({"web": server(metadata={"role": "web"})})}
    wrong = {"expect": {"web": {"metadata": {"role": "db"}}}}
    run = play(
        [
            {"name": "wrong", "anneal.heat.stack": options | {"verification": wrong}, "ignore_errors": True},
            {"name": "right", "anneal.heat.stack": options | {"verification": {}}},
            {"name": "unasked", "anneal.heat.stack": options},
        ]
    )
    assert (run["wrong"]["failed"], run["wrong"]["changed"]) == (True, True)
    assert "role" in run["wrong"]["msg"]
    assert (run["right"]["changed"], run["right"]["verification"]["counts"]["ok"]) == (False, 3)
    assert "verification" not in run["unasked"]


def test_the_convert_playbook_shows_a_diff_with_nowhere_to_write(play):
    variables = {"convert_src": str(DEMO.with_name("web.yaml")), "convert_version": "wallaby"}
    assert "+heat_template_version: wallaby" in play.run("anneal.heat.convert", "--diff", variables=variables).output
