"""The properties in a plan, the restrictions that go with an update, and the dangers of a rollback."""

from __future__ import annotations

import json

import pytest
from ansible_collections.anneal.heat.plugins.module_utils._cloud.content.restricted_actions import Guard
from ansible_collections.anneal.heat.plugins.module_utils._cloud.deploy.api import apply
from ansible_collections.anneal.heat.plugins.module_utils._cloud.deploy.forecast import has_scaled
from ansible_collections.anneal.heat.plugins.module_utils._cloud.plan.changes import as_plan
from ansible_collections.anneal.heat.tests.integration.templates import param, ref
from ansible_collections.anneal.heat.tests.unit.cloud.plan.memory_cloud import id_of
from ansible_collections.anneal.heat.tests.unit.cloud.plan.scenarios import (
    booted,
    disk,
    given,
    planned_update,
    pool,
    vm,
)

SALT = {"salt": {"type": "OS::Heat::RandomString"}}
TAGGED = vm(metadata={"a": "1"})


def entries(old, new, **circumstances):
    predicted, _real = planned_update(old, new, **circumstances)
    return as_plan(predicted.changes)


def test_a_replacement_lists_every_property_and_marks_its_cause():
    (web,) = entries(given(web=vm(user_data="a")), given(web=vm(user_data="b", flavor="big", name="www")))["replaced"]
    assert web["properties"] == [
        {"name": "flavor", "before": "small", "after": "big"},
        {"name": "user_data", "before": "a", "after": "b", "forces": "replacement"},
        {"name": "name", "before": None, "after": "www"},
    ]


def test_a_rebuild_is_listed_apart_from_updates():
    plan = entries(given(web=vm()), given(web=vm(image="two")))
    assert plan["updated"] == []
    assert plan["rebuilt"][0]["properties"] == [{"name": "image", "before": "one", "after": "two", "forces": "rebuild"}]


def test_secrets_and_generated_values_are_masked_one_by_one():
    def site(role, secret):
        metadata = {"role": role, "password": param("secret"), "token": {"get_attr": ["salt", "value"]}}
        return given(web=vm(metadata=metadata), secret=secret, **SALT)

    (web,) = entries(site("db", "word"), site("web", "word"))["updated"]
    masked = {"password": "******", "token": "******"}
    assert web["properties"] == [
        {"name": "metadata", "before": masked | {"role": "db"}, "after": masked | {"role": "web"}}
    ]


@pytest.mark.parametrize("failed", [None, given(web=vm(user_data="plain"))])
def test_an_old_hidden_value_that_heat_has_on_record_is_not_shown(failed):
    old = given(web=vm(user_data=param("secret")), secret="first-word")
    plan = entries(old, given(web=vm(user_data="plain")), failed=failed)
    assert plan["replaced"][0]["properties"][0]["before"] == "******" and "first-word" not in json.dumps(plan)


def test_the_id_of_a_new_resource_is_not_made_up():
    def site(text):
        config = {"type": "OS::Heat::SoftwareConfig", "properties": {"config": text}}
        return given(config=config, web=vm(user_data=ref("config")))

    (web,) = (each for each in entries(site("a"), site("b"))["replaced"] if each["resource"] == "web")
    assert web["properties"][0]["after"] == "(known after the update)"


def test_a_rebuild_in_doubt_is_prevented_by_heat_or_else_refused():
    def site(size, **more):
        text = {"get_attr": ["data", "size"]}
        return given(data=disk(size=size), web=vm(user_data=text, user_data_update_policy="REBUILD", **more))

    for found in planned_update(site(1), site(2)):
        assert found.guards == [Guard(("data",)), Guard(("web",), is_frozen=True)]
        restrictions = found.update_request(found.guards)["environment"]["resource_registry"]["resources"]
        assert restrictions["[ww]eb"] == {"restricted_actions": ["replace", "update"]}
    for found in planned_update(site(1), site(2, name="www")):
        assert "web (OS::Nova::Server) might be rebuilt" in str(found.error)


def test_check_mode_warns_where_a_restriction_may_stop_the_run():
    old, new = (given(data=disk(size=size), web=vm(user_data={"get_attr": ["data", "size"]})) for size in (1, 2))
    predicted, real = planned_update(old, new)
    (warning,) = predicted.warnings
    assert warning.startswith("web (OS::Nova::Server) might be replaced") and "fail the update" in warning
    assert not real.warnings


def test_a_plan_is_not_carried_out_once_a_group_has_scaled():
    old, new = (given(pool=pool(desired_capacity=1), **more) for more in ({}, SALT))
    found, _real = planned_update(old, new)
    assert not has_scaled(found)
    found.cloud.build(found.deployed, {"pool": 2})
    assert "has changed since it was planned" in str(apply(found).error)


def test_a_plain_update_asks_for_no_records():
    _predicted, real = planned_update(given(web=vm(), data=disk()), given(web=TAGGED, data=disk()))
    assert not [path for path in real.cloud.heat.service.asked if "/resources/" in path]
    assert real.cloud.compute.asked == real.cloud.volume.asked == real.cloud.image.asked == []


ROLLBACKS = {
    "harmless": (given(web=vm(), pool=pool()), given(web=TAGGED, pool=pool()), {"sizes": {"pool": 2}}, []),
    "group that the update grows": (
        given(pool=pool(desired_capacity=1)),
        given(pool=pool(desired_capacity=2)),
        {},
        ["pool/m0"],
    ),
    "member at which the update may fail": (
        given(pool=pool()),
        given(pool=pool(TAGGED)),
        {"sizes": {"pool": 2}},
        ["pool/m0", "pool/m1"],
    ),
    "old policy adds members": (
        given(pool=pool(rolling_updates={"min_in_service": 1})),
        given(pool=pool(TAGGED)),
        {},
        ["pool/m0"],
    ),
    "old policy rebuilds": (
        given(web=vm(user_data="a", user_data_update_policy="REBUILD")),
        given(web=vm(user_data="b", user_data_update_policy="IGNORE")),
        {},
        ["web"],
    ),
    "new server takes a volume along": (given(root=disk()), given(root=disk(), web=booted()), {}, ["root"]),
    "removal by a failed update": (given(data=disk()), given(data=disk()), {"failed": given(**SALT)}, ["data"]),
}


@pytest.mark.parametrize(("old", "new", "circumstances", "expected"), ROLLBACKS.values(), ids=ROLLBACKS)
def test_what_a_rollback_could_lose(old, new, circumstances, expected):
    for found in planned_update(old, new, rollback=True, **circumstances):
        assert (found.error, list(found.rollback_losses)) == (None, expected)


def test_a_rolling_update_that_would_skip_members_is_refused_whatever_is_protected():
    def site(size, in_service, member=None):
        return given(pool=pool(member, desired_capacity=size, rolling_updates={"min_in_service": in_service}))

    for found in planned_update(site(3, 2), site(2, 2, TAGGED), sizes={"pool": 3}, protect=[]):
        assert "Lower the size first" in str(found.error)
    for harmless in (site(2, 2), site(2, 1, TAGGED)):
        assert [each.error for each in planned_update(site(3, 2), harmless, sizes={"pool": 3})] == [None, None]


def borrowed(name):
    return {"type": "OS::Cinder::Volume", "external_id": id_of(name)}


def aws_disk(size):
    return {"type": "AWS::EC2::Volume", "properties": {"Size": size, "AvailabilityZone": "nova"}}


@pytest.mark.parametrize(
    ("old", "new", "present", "problem"),
    [
        (disk(size=2), disk(size="1"), 2, "data (OS::Cinder::Volume): a volume cannot shrink from 2 GB to 1 GB."),
        (disk(size=1), disk(size=2), 3, "a volume cannot shrink from 3 GB to 2 GB."),
        (disk(size=1), disk(size=3), 3, None),
        (disk(size=1), disk(size=1, name="data"), 3, None),
        (disk(size=2), disk(size=1, availability_zone="other"), 2, None),
        (borrowed("data"), borrowed("other"), None, "data (OS::Cinder::Volume): Heat cannot change external_id."),
        (borrowed("data"), borrowed("data") | {"metadata": {"a": 1}}, None, None),
        (aws_disk(1), aws_disk(2), None, "data (AWS::EC2::Volume): Heat cannot change Size."),
    ],
)
def test_a_change_on_which_heat_would_fail_is_refused(old, new, present, problem):
    def resize(cloud):
        if present:
            cloud.resources["data"].cinder["size"] = present

    for found in planned_update(given(data=old), given(data=new), meddle=resize, protect=[]):
        assert problem in str(found.error) if problem else not found.error


@pytest.mark.parametrize(("built_with", "replaced"), [("nova", []), ("gone", ["data"])])
def test_the_zones_of_the_cloud_are_compared_with_those_that_a_resource_was_built_with(built_with, replaced):
    def zoned(cloud):
        cloud.compute.answers["/os-availability-zone"] = {"availabilityZoneInfo": [{"zoneName": "nova"}]}
        cloud.resources["data"].properties.update(availability_zone=built_with)

    data = disk(availability_zone={"Fn::Select": [0, {"Fn::GetAZs": ""}]})
    old, new = given(data=data, version="2013-05-23"), given(data=data, **SALT, version="2013-05-23")

    plan = entries(old, new, meddle=zoned)

    assert ([each["resource"] for each in plan["replaced"]], plan["uncertain"]) == (replaced, [])
