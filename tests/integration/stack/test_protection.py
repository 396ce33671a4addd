"""Plans are real, and no update replaces what is protected."""

from __future__ import annotations

from ansible_collections.anneal.heat.tests.integration.templates import (
    HIDDEN,
    PROBE,
    TEXT,
    group,
    hot,
    param,
    planned,
    probe,
    server,
    write,
)
from ansible_collections.anneal.heat.tests.integration.verdicts import subnet_id


def site(greeting="hello", role="web", policy="soft-affinity", **properties):
    """A server with all that makes Heat's own preview cry wolf."""
    text = {"template": f"{greeting} IP", "params": {"IP": {"get_attr": ["port", "fixed_ips", 0, "ip_address"]}}}
    usual = {
        "networks": [{"port": {"get_resource": "port"}}],
        "user_data": {"str_replace": text},
        "scheduler_hints": {"group": {"get_resource": "placement"}},
        "metadata": {"role": role},
    }
    resources = {
        "port": {"type": "OS::Neutron::Port", "properties": {"network": "private"}},
        "placement": {"type": "OS::Nova::ServerGroup", "properties": {"policies": [policy]}},
        "web": server(**usual | properties),
    }
    return hot(resources)


def test_a_real_server(stack, proxy):
    stack(site())
    ids = stack.ids

    respelled = {"list_join": [" ", ["hello", {"get_attr": ["port", "fixed_ips", 0, "ip_address"]}]]}
    harmless = site(role="db", user_data=respelled, user_data_format="HEAT_CFNTOOLS")
    for check in (True, False):
        result = stack(harmless, check=check)
        assert planned(result) == {"updated": ["web"]}
        assert result["plan"]["updated"][0]["properties"] == [
            {"name": "metadata", "before": {"role": "web"}, "after": {"role": "db"}}
        ]

    for template, cause in [
        (site(greeting="goodbye"), "user_data"),
        (site(policy="soft-anti-affinity"), "scheduler_hints"),
        (site(flavor="m1.small", flavor_update_policy="REPLACE"), "flavor"),
    ]:
        for check in (True, False):
            result = stack(template, check=check, fails=True)
            assert result["msg"].startswith(f"web (OS::Nova::Server) would be replaced because of a change to {cause}.")
            assert "protect: []" in result["msg"]
            assert "web" in planned(result)["replaced"]
            assert not result["changed"] and proxy.writes == []
    assert planned(stack(site(flavor="m1.small"), check=True)) == {"updated": ["web"]}

    renamed = site()
    renamed["resources"]["www"] = renamed["resources"].pop("web")
    assert "web (OS::Nova::Server) would be deleted and www added" in stack(renamed, fails=True)["msg"]
    assert stack.ids == ids

    assert planned(stack(site(greeting="goodbye"), protect=[])) == {"replaced": ["web"]}
    assert stack.ids["web"] != ids["web"]


def test_volumes_are_protected_under_any_name(stack, tmp_path):
    def disk(**properties):
        return hot({"data": {"type": "My::Disk", "properties": {"size": 1, **properties}}})

    environment = [write(tmp_path, {"env.yaml": {"resource_registry": {"My::Disk": "OS::Cinder::Volume"}}})]
    stack(disk(), environment=environment)
    refused = stack(disk(availability_zone="nova"), environment=environment, fails=True)
    assert refused["msg"].startswith("data (OS::Cinder::Volume) would be replaced")
    assert planned(stack(hot())) == {"deleted": ["data"]}


def test_plans_reach_through_groups_and_nested_templates(stack, proxy, tmp_path):
    node = hot({"probe": probe(update_replace_value=param("seed"))}, parameters={"seed": TEXT})

    def cluster(count, seed="a%index%", **others):
        top = hot({"nodes": group(count, {"type": "node.yaml", "properties": {"seed": seed}}), **others})
        return {"template": write(tmp_path, {"top.yaml": top, "node.yaml": node}), "protect": [PROBE]}

    predicted = stack(**cluster(2), check=True)
    assert predicted["changed"] and stack.ref is None
    assert planned(predicted) == planned(stack(**cluster(2)))
    assert planned(predicted) == {"added": ["nodes", "nodes/0", "nodes/0/probe", "nodes/1", "nodes/1/probe"]}

    assert stack(**cluster(2, seed="b"), fails=True)["msg"].startswith(f"nodes/0/probe ({PROBE}) would be replaced")
    by_path = cluster(2, seed="a0") | {"protect": ["nodes/1", "nodez"]}
    refused = stack(**by_path, fails=True)
    assert (
        refused["msg"].startswith("nodes/1/probe") and '"nodez" in the option protect matches' in refused["warnings"][0]
    )
    assert proxy.writes == []

    scaled_down = cluster(1, extra=probe())
    expected = {"added": ["extra"], "updated": ["nodes"], "deleted": ["nodes/1", "nodes/1/probe"]}
    assert planned(stack(**scaled_down, check=True)) == planned(stack(**scaled_down)) == expected
    assert planned(stack(state="absent", check=True))["deleted"] == ["extra", "nodes", "nodes/0", "nodes/0/probe"]


def test_plans_follow_the_size_of_a_scaling_group(stack):
    def pool(lowest, highest):
        properties = {"min_size": lowest, "max_size": highest, "resource": probe()}
        return hot({"pool": {"type": "OS::Heat::AutoScalingGroup", "properties": properties}})

    stack(pool(2, 2))
    assert planned(stack(pool(3, 3), check=True)) == {"added": ["pool/*"], "updated": ["pool"]}
    assert planned(stack(pool(1, 3), check=True)) == {"updated": ["pool"]}
    predicted = planned(stack(pool(1, 1), check=True, protect=[PROBE]))
    assert len(predicted["deleted"]) == 1 and predicted == planned(stack(pool(1, 1), protect=[PROBE]))

    rolling = pool(1, 1)
    rolling["resources"]["pool"]["properties"] |= {
        "resource": probe(value="b"),
        "rolling_updates": {"min_in_service": 1},
    }
    assert "would be replaced because min_in_service" in stack(rolling, protect=[PROBE], fails=True)["msg"]


def test_a_rolling_update_that_a_hidden_value_may_start_needs_the_users_word(stack, proxy, tmp_path):
    member = {"type": "node.yaml", "properties": {"word": param("word")}}
    pool = {"min_size": 1, "max_size": 1, "resource": member, "rolling_updates": {"min_in_service": 1}}
    files = {
        "top.yaml": hot(
            {"pool": {"type": "OS::Heat::AutoScalingGroup", "properties": pool}}, parameters={"word": HIDDEN}
        ),
        "node.yaml": hot({"db": probe(value=param("word"))}, parameters={"word": HIDDEN}),
    }
    given = {"template": write(tmp_path, files), "protect": [PROBE]}
    stack(**given, parameters={"word": "first-word"})
    ids = stack.ids

    assert not stack(**given, parameters={"word": "first-word"})["changed"]
    refused = stack(**given, parameters={"word": "second-word"}, fails=True)
    assert f"/db ({PROBE}) would be replaced because min_in_service" in refused["msg"] and proxy.writes == []
    assert stack(**given, existing=True, tags=["kept"])["changed"] and stack.ids == ids

    stack(template=given["template"], parameters={"word": "second-word"})
    assert stack.ids.keys() != ids.keys()


def test_a_group_of_a_mapped_type_grows_although_the_preview_crashes_on_that(stack, tmp_path):
    files = {"env.yaml": {"resource_registry": {"My::Node": "node.yaml"}}, "node.yaml": hot({"db": probe()})}
    environment = [write(tmp_path, files)]
    stack(hot({"nodes": group(1, {"type": "My::Node"})}), environment=environment)
    grown = stack(hot({"nodes": group(2, {"type": "My::Node"})}), environment=environment, check=True)
    assert planned(grown) == {"added": ["nodes/1", "nodes/1/db"], "updated": ["nodes"]}


def test_the_servers_of_an_instance_group_are_protected(stack, lab):
    def pool(text, name="pool"):
        launch = {"ImageId": "lab-image", "InstanceType": "m1.tiny", "UserData": text}
        sizes = {"MinSize": 1, "MaxSize": 1, "AvailabilityZones": ["nova"], "VPCZoneIdentifier": [subnet_id(lab)]}
        members = {
            "type": "AWS::AutoScaling::AutoScalingGroup",
            "update_policy": {"AutoScalingRollingUpdate": {"MaxBatchSize": 1}},
            "properties": {"LaunchConfigurationName": {"get_resource": "launch"}, **sizes},
        }
        configuration = {"type": "AWS::AutoScaling::LaunchConfiguration", "properties": launch}
        return hot({"launch": configuration, name: members})

    stack(pool("a"))
    ids = stack.ids
    assert "other/* added, which is a rename" in stack(pool("a", "other"), fails=True)["msg"]
    assert "would be replaced because of a change to UserData" in stack(pool("b"), fails=True)["msg"]
    assert stack.ids == ids


def test_a_rename_is_seen_behind_values_that_cannot_be_read_and_in_a_chain(stack, tmp_path):
    def site(top="a", inner="a", links=("empty.yaml", "link.yaml")):
        resources = {
            top: probe() | {"condition": "some"},
            "nodes": group(param("size"), {"type": "node.yaml"}),
            "chain": {"type": "OS::Heat::ResourceChain", "properties": {"resources": list(links)}},
        }
        parameters = {"size": {"type": "number", "hidden": True}}
        some = {"not": {"equals": [param("size"), 0]}}
        files = {
            "top.yaml": hot(resources, parameters=parameters, conditions={"some": some}),
            "node.yaml": hot({inner: probe()}),
            "link.yaml": hot({"a": probe()}),
            "empty.yaml": hot(),
        }
        return {"template": write(tmp_path, files), "existing": True, "protect": [PROBE]}

    stack(**site(), parameters={"size": 1})
    for renamed, new in [({"top": "b"}, "b"), ({"inner": "b"}, "nodes/0/b"), ({"links": ["link.yaml"]}, "chain/0/a")]:
        assert f"deleted and {new} added, which is a rename" in stack(**site(**renamed), fails=True)["msg"]


def test_a_failed_stack_still_refuses_a_replacement_that_follows_from_another(stack, proxy):
    def template(text, **others):
        config = {"type": "OS::Heat::SoftwareConfig", "properties": {"config": text}}
        return hot({"config": config, "db": probe(update_replace_value={"get_resource": "config"}), **others})

    stack(template("one", bad=probe(fail=True) | {"depends_on": "db"}), fails=True)
    refused = stack(template("two"), protect=["db"], fails=True)
    assert refused["msg"].startswith(f"db ({PROBE}) would be replaced") and proxy.writes == []
    assert planned(stack(template("one"), protect=["db"])) == {"deleted": ["bad"]}


def test_the_preview_settles_a_hidden_value_that_heat_has_no_record_of(stack, proxy):
    proxy.answer(r"/resources/[^/]+/events", 404)
    template = hot({"db": probe(update_replace_value=param("word"))}, parameters={"word": HIDDEN})
    stack(template, parameters={"word": "first-word"})
    refused = stack(template, parameters={"word": "second-word"}, protect=[PROBE], fails=True)
    assert refused["msg"].startswith(f"db ({PROBE}) would be replaced because of a change to update_replace_value")
    assert proxy.writes == []


def test_the_engine_guards_what_cannot_be_decided_and_goes_on_guarding(stack, proxy):
    text = {"list_join": ["", [param("word"), {"get_attr": ["salt", "value"]}]]}
    resources = {"salt": {"type": "OS::Heat::RandomString"}, "web": group(1, server(user_data=text))}
    template = hot(resources, parameters={"word": HIDDEN})
    stack(template, parameters={"word": "first-word"})
    ids = stack.ids

    assert not stack(template, parameters={"word": "first-word"})["changed"]
    assert "web/0 (OS::Nova::Server) would be" in stack(template, parameters={"word": "second-word"}, fails=True)["msg"]
    # Heat purges old events, and with them its record of the properties.
    proxy.answer(r"/resources/[^/]+/events", 404)
    assert planned(stack(template, parameters={"word": "second-word"}, check=True)) == {"uncertain": ["web/0"]}
    for again in ({"body": template, "parameters": {"word": "second-word"}}, {"existing": True}):
        result = stack(**again, fails=True)
        assert result["msg"].startswith("web/0: ") and "protect: []" in result["msg"]
        assert stack.ids == ids

    assert stack(template, parameters={"word": "first-word"})["stack"]["status"] == "UPDATE_COMPLETE"
    assert stack.ids == ids
    allowed = stack(existing=True, parameters={"word": "second-word"}, protect=[])
    assert planned(allowed) == {"replaced": ["web/0"]}


def test_a_cloud_with_neither_preview_nor_guards_needs_the_users_word(stack, proxy, older):
    def template(note):
        resources = {"db": probe(update_replace_value=param("word"), value=note)}
        return hot(resources, "2015-04-30", parameters={"word": HIDDEN})

    older("2015-10-15")
    proxy.answer(r"/(preview|environment|files)\b", 404)
    assert planned(stack(template("a"), parameters={"word": "first-word"}, check=True)) == {"added": ["db"]}
    stack(template("a"), parameters={"word": "first-word"})

    refused = stack(template("b"), parameters={"word": "first-word"}, protect=[PROBE], fails=True)
    assert "might be replaced" in refused["msg"] and "no restricted_actions" in refused["msg"]
    assert proxy.writes == []
    assert planned(stack(template("b"), parameters={"word": "first-word"}, protect=[])) == {"updated": ["db"]}
    assert not stack(template("b"), parameters={"word": "first-word"}, protect=[])["changed"]


def test_check_mode_fails_on_what_heat_would_reject(stack):
    broken = hot({"db": probe(no_such_property=1)})
    assert "no_such_property" in stack(broken, check=True, fails=True)["msg"]
    stack(hot())
    assert "no_such_property" in stack(broken, check=True, fails=True)["msg"]
