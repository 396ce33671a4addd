"""Old input, live state and new input, against the plan and the refusal. Check mode and a real run must agree."""

from __future__ import annotations

import pytest
from ansible_collections.anneal.heat.tests.integration.templates import group, param, ref
from ansible_collections.anneal.heat.tests.unit.cloud.plan.memory_cloud import id_of
from ansible_collections.anneal.heat.tests.unit.cloud.plan.scenarios import (
    booted,
    disk,
    given,
    instances,
    planned_update,
    pool,
    summary,
    vm,
)

TAGGED = vm(metadata={"a": "1"})
TYPO = vm(metadata={"c++": "1"})
SURGE = {"min_in_service": 1}
NODE = {"type": "node.yaml"}
OTHER = {"other": {"type": "OS::Heat::RandomString"}}
REBUILD = {"user_data_update_policy": "REBUILD"}
SECRET_TEXT = {"list_join": ["", [param("secret"), {"get_attr": ["other", "value"]}]]}
MEMBERS_TEXT = {"list_join": ["", {"get_attr": ["pool", "refs"]}]}
ONE_FAILED = {"sizes": {"pool": 2}, "state": {"pool": "UPDATE_FAILED", "pool/m1": "UPDATE_FAILED"}}


def nodes(**inner):
    return {"files": {"node.yaml": inner}}


def remote(region="east", **inner):
    properties = {"template": {"get_file": "node.yaml"}, "context": {"region_name": region}}
    return given(far={"type": "OS::Heat::Stack", "properties": properties}, **nodes(**inner))


def numbered(count, *removed, **properties):
    members = group(count, vm())
    members["properties"] |= {"removal_policies": [{"resource_list": list(removed)}], **properties}
    return members


def rolling(count, member):
    return group(count, member) | {"update_policy": {"rolling_update": {"max_batch_size": 1}}}


def remembers(*names):
    return lambda cloud: cloud.resources["nodes"].attributes.update(removed_rsrc_list=list(names))


def attribute(*steps):
    return {"get_attr": list(steps)}


def old_name_is_gone(cloud):
    cloud.image.answers["/images"] = {"images": []}


def got_number_one(cloud):
    cloud.resources["nodes/1"] = member = cloud.resources.pop("nodes/2")
    member.path = ("nodes", "1")


def nova(path, **facts):
    return lambda cloud: cloud.resources[path].nova.update(facts)


def stored(path, **properties):
    return lambda cloud: cloud.resources[path].properties.update(properties)


def holds_typo(cloud):
    cloud.resources["pool"].template["resources"]["m0"] = TYPO


def older_instance(cloud):
    cloud.resources["pool"].template["Resources"]["m0"]["Properties"]["ImageId"] = "two"
    cloud.resources["pool/m0"].properties["ImageId"] = "two"


def failed_successor(cloud):
    web = cloud.resources["web"]
    web.earlier_events = [{"id": "last", "physical_resource_id": web.id, "resource_status": "CREATE_COMPLETE"}]
    web.id, web.status = "successor", "CREATE_FAILED"


# Each case: the old input, the new one, the circumstances, and the plan.
PASSES = {
    "metadata": (given(web=vm()), given(web=TAGGED), {}, {"updated": "web"}),
    "resize": (given(web=vm()), given(web=vm(flavor="big")), {}, {"updated": "web"}),
    "bigger volume": (given(data=disk()), given(data=disk(size=2)), {}, {"updated": "data"}),
    "removal": (given(web=vm(), data=disk()), given(), {}, {"deleted": "data web"}),
    "condition": (given(web=vm()), given(web=vm() | {"condition": False}), {}, {"deleted": "web"}),
    "dependency": (given(web=vm(), **OTHER), given(web=vm() | {"depends_on": "other"}, **OTHER), {}, {}),
    "the same image by its ID": (given(web=vm()), given(web=vm(image=id_of("one"))), {}, {}),
    "new image, allowed": (given(web=vm()), given(web=vm(image="two")), {"protect": []}, {"rebuilt": "web"}),
    "ignored user data": (
        given(web=vm(user_data="a")),
        given(web=vm(user_data="b", user_data_update_policy="IGNORE")),
        {},
        {"updated": "web"},
    ),
    "the same hidden value": (
        given(web=vm(user_data=SECRET_TEXT, **REBUILD), secret="one", **OTHER),
        given(web=vm(user_data=SECRET_TEXT, metadata={"a": "1"}, **REBUILD), secret="one", **OTHER),
        {},
        {"updated": "web"},
    ),
    "lower count": (
        given(nodes=group(2, NODE), **nodes(web=vm())),
        given(nodes=group(1, NODE), **nodes(web=vm())),
        {},
        {"updated": "nodes", "deleted": "nodes/1 nodes/1/web"},
    ),
    "removal policy": (
        given(nodes=numbered(2)),
        given(nodes=numbered(2, "0")),
        {},
        {"added": "nodes/2", "updated": "nodes", "deleted": "nodes/0"},
    ),
    "member whose deletion failed": (
        given(pool=pool()),
        given(pool=pool()),
        {"sizes": {"pool": 2}, "state": {"pool/m0": "DELETE_FAILED"}},
        {"deleted": "pool/m0"},
    ),
    "attribute of a group that has not scaled": (
        given(web=vm(user_data=MEMBERS_TEXT), pool=pool()),
        given(web=vm(user_data=MEMBERS_TEXT, name="www"), pool=pool()),
        {},
        {"updated": "web"},
    ),
    "grown group": (given(pool=pool()), given(pool=pool(), **OTHER), {"sizes": {"pool": 3}}, {"added": "other"}),
    "lower desired size": (
        given(pool=pool(desired_capacity=3)),
        given(pool=pool(desired_capacity=2)),
        {"sizes": {"pool": 3}},
        {"updated": "pool", "deleted": "pool/m0"},
    ),
    "lower greatest size": (
        given(pool=pool()),
        given(pool=pool(max_size=2)),
        {"sizes": {"pool": 3}},
        {"updated": "pool", "deleted": "pool/m0"},
    ),
    "lower size after a failure": (
        given(pool=pool(desired_capacity=2)),
        given(pool=pool(desired_capacity=1)),
        {"sizes": {"pool": 2}, "failed": given(pool=pool(desired_capacity=1))},
        {"updated": "pool", "deleted": "pool/m0"},
    ),
    "desired size follows the policy": (
        given(pool=pool(desired_capacity=1)),
        given(pool=pool(desired_capacity=2)),
        {"sizes": {"pool": 2}},
        {"updated": "pool"},
    ),
    "rolling update in place": (
        given(pool=pool(rolling_updates=SURGE)),
        given(pool=pool(TAGGED, rolling_updates=SURGE)),
        {"sizes": {"pool": 2}},
        {"updated": "pool pool/m0 pool/m1"},
    ),
    "a corrected typo repairs the failed member": (
        given(pool=pool()),
        given(pool=pool(TAGGED)),
        ONE_FAILED | {"failed": given(pool=pool(TYPO))},
        {"updated": "pool pool/m0 pool/m1"},
    ),
    "a member that was never created": (
        given(pool=pool()),
        given(pool=pool(), **OTHER),
        {"sizes": {"pool": 2}, "state": {"pool/m1": "CREATE_FAILED"}, "meddle": nova("pool/m1", status="ERROR")},
        {"added": "other", "deleted": "pool/m1"},
    ),
    "launch configuration without a rolling update": (
        given(**instances()),
        given(**instances(ImageId="two")),
        {},
        {"updated": "pool", "replaced": "launch"},
    ),
    "instances resized in a rolling update": (
        given(**instances({})),
        given(**instances({}, InstanceType="big")),
        {},
        {"updated": "pool pool/m0", "replaced": "launch"},
    ),
    "more instances": (given(**instances()), given(**instances(size=2)), {}, {"added": "pool/*", "updated": "pool"}),
    "instances after a failure": (
        given(**instances({"MinInstancesInService": 1})),
        given(**instances({"MinInstancesInService": 1})),
        {"failed": given(**instances({"MinInstancesInService": 1}, note="b"))},
        {},
    ),
    "server and boot volume": (given(root=disk(), web=booted()), given(), {}, {"deleted": "root web"}),
    "volume that outlives its server": (
        given(root=disk(), web=booted(False)),
        given(root=disk()),
        {},
        {"deleted": "web"},
    ),
    "retained server": (
        given(root=disk(), web=booted() | {"deletion_policy": "Retain"}),
        given(root=disk()),
        {},
        {"deleted": "web"},
    ),
    "failed server that runs": (
        given(web=vm()),
        given(web=TAGGED),
        {"failed": given(web=TYPO), "state": {"web": "UPDATE_FAILED"}},
        {"updated": "web"},
    ),
    "going back from a failed replacement": (
        given(web=vm()),
        given(web=vm()),
        {"failed": given(web=vm(user_data="b")), "meddle": failed_successor},
        {},
    ),
    "server that was never created": (
        given(web=vm()),
        given(web=vm()),
        {"failed": given(web=vm()), "state": {"web": "CREATE_FAILED"}, "meddle": nova("web", status="ERROR")},
        {"replaced": "web"},
    ),
    "unhealthy volume that no longer exists": (
        given(data=disk()),
        given(data=disk()),
        {"state": {"data": "CHECK_FAILED"}, "meddle": lambda cloud: cloud.volume.answers.clear()},
        {"replaced": "data"},
    ),
    "converge makes a deleted server again": (
        given(web=vm()),
        given(web=vm()),
        {"converge": True, "meddle": lambda cloud: cloud.compute.answers.clear()},
        {"replaced": "web"},
    ),
    "one server goes and a group grows": (
        given(web=vm(), nodes=group(1, NODE), pool=pool(), **nodes(web=vm())),
        given(nodes=group(2, NODE), pool=pool(min_size=2), **nodes(web=vm())),
        {},
        {"added": "nodes/1 nodes/1/web pool/*", "updated": "nodes pool", "deleted": "web"},
    ),
    "size with a decimal point": (
        given(pool=pool(max_size=4.0), nodes=group(1.0, vm())),
        given(pool=pool(max_size=4.0), nodes=group(2.0, vm())),
        {"sizes": {"pool": 2}},
        {"added": "nodes/1", "updated": "nodes"},
    ),
    "attribute that an update in place leaves alone": (
        given(db=vm(), web=vm(user_data=attribute("db", "name"), **REBUILD)),
        given(db=TAGGED, web=vm(user_data=attribute("db", "name"), flavor="big", **REBUILD)),
        {},
        {"updated": "db web"},
    ),
    "gap that a removal policy left": (
        given(nodes=numbered(2, "0")),
        given(nodes=numbered(2)),
        {"meddle": remembers("0")},
        {"updated": "nodes"},
    ),
    "a failed removal is tried again": (
        given(nodes=numbered(2)),
        given(nodes=numbered(2, "0")),
        {"failed": given(nodes=numbered(2, "0")), "meddle": remembers("0")},
        {"added": "nodes/2", "updated": "nodes", "deleted": "nodes/0"},
    ),
    "a failed removal is forgotten": (
        given(nodes=numbered(2)),
        given(nodes=numbered(2, removal_policies_mode="update")),
        {"failed": given(nodes=numbered(2, "0")), "meddle": remembers("0")},
        {"updated": "nodes"},
    ),
    "a rolling update repairs a failed member": (
        given(nodes=rolling(3, vm())),
        given(nodes=rolling(3, TAGGED)),
        {"state": {"nodes/0": "UPDATE_FAILED"}},
        {"updated": "nodes nodes/0 nodes/1 nodes/2"},
    ),
    "icehouse: metadata": (given(web=vm()), given(web=TAGGED), {"release": "icehouse"}, {"updated": "web"}),
    "icehouse: higher count": (
        given(nodes=group(1, vm())),
        given(nodes=group(2, vm())),
        {"release": "icehouse"},
        {"added": "nodes/1", "updated": "nodes"},
    ),
    "remote metadata": (remote(web=vm()), remote(web=TAGGED), {}, {"updated": "far far/web"}),
}

# Each case: the old input, the new one, the circumstances, and a part of the refusal.
REFUSED = {
    "user data": (given(web=vm()), given(web=vm(user_data="b")), {}, "replaced because of a change to user_data"),
    "rename": (given(web=vm()), given(www=vm()), {}, "web (OS::Nova::Server) would be deleted and www added"),
    "image": (given(web=vm()), given(web=vm(image="two")), {}, "would be rebuilt, which erases its data, because of"),
    "image by its ID": (given(web=vm()), given(web=vm(image=id_of("two"))), {}, "would be rebuilt"),
    "image of a member": (
        given(pool=pool()),
        given(pool=pool(vm(image="two"))),
        {},
        "m0 (OS::Nova::Server) would be reb",
    ),
    "image in a nested template": (
        given(node=NODE, **nodes(web=vm())),
        given(node=NODE, **nodes(web=vm(image="two", image_update_policy="REBUILD_PRESERVE_EPHEMERAL"))),
        {},
        "node/web (OS::Nova::Server) would be rebuilt",
    ),
    "hidden image": (
        given(web=vm(image=param("secret")), secret="one"),
        given(web=vm(image=param("secret")), secret="two"),
        {},
        "would be rebuilt",
    ),
    "image that a failed update never reached": (
        given(web=vm()),
        given(web=vm(image="two")),
        {"failed": given(web=vm(image="two"))},
        "would be rebuilt",
    ),
    "image of a failed server": (
        given(web=vm()),
        given(web=vm(image="two")),
        {"failed": given(web=TYPO), "state": {"web": "UPDATE_FAILED"}},
        "would be rebuilt",
    ),
    "converge with a new image of the old name": (
        given(web=vm()),
        given(web=vm()),
        {"converge": True, "meddle": nova("web", image={"id": "older"})},
        "would be rebuilt",
    ),
    "newton with a new image of the old name": (
        given(web=vm()),
        given(web=TAGGED),
        {"release": "newton", "meddle": nova("web", image={"id": "older"})},
        "would be rebuilt",
    ),
    "user data that rebuilds": (given(web=vm(**REBUILD)), given(web=vm(user_data="b", **REBUILD)), {}, "be rebuilt"),
    "backup": (given(data=disk()), given(data=disk(backup_id="b")), {}, "data (OS::Cinder::Volume) would be rebuilt"),
    "converge restores a backup": (
        given(data=disk(backup_id="b")),
        given(data=disk(backup_id="b")),
        {"converge": True},
        "would be rebuilt",
    ),
    "hidden value": (
        given(web=vm(user_data=SECRET_TEXT), secret="one", **OTHER),
        given(web=vm(user_data=SECRET_TEXT), secret="two", **OTHER),
        {},
        "would be replaced because of a change to user_data",
    ),
    "attribute of a group that has scaled": (
        given(web=vm(user_data=MEMBERS_TEXT), pool=pool()),
        given(web=vm(user_data=MEMBERS_TEXT), pool=pool(), **OTHER),
        {"meddle": stored("web", user_data="0")},
        "would be replaced because of a change to user_data",
    ),
    "liberty: attribute of a group that may have scaled": (
        given(web=vm(user_data=MEMBERS_TEXT), pool=pool()),
        given(web=vm(user_data=MEMBERS_TEXT), pool=pool(), **OTHER),
        {"release": "liberty"},
        "web (OS::Nova::Server) might be replaced",
    ),
    "removal policy that is older than the member": (
        given(nodes=numbered(2, "1")),
        given(nodes=numbered(2, "1"), **OTHER),
        {"meddle": got_number_one},
        "nodes/1 (OS::Nova::Server) would be deleted because the removal_policies of nodes named it",
    ),
    "removal policy of a failed update": (
        given(nodes=numbered(2)),
        given(nodes=numbered(2)),
        {"failed": given(nodes=numbered(2, "0")), "meddle": remembers("0")},
        "nodes/0 (OS::Nova::Server) would be deleted because Heat remembers it from earlier removal_policies",
    ),
    "gap that Heat does not remember": (
        given(nodes=numbered(2, "0")),
        given(nodes=numbered(2), **OTHER),
        {"meddle": remembers()},
        "nodes/2 (OS::Nova::Server) would be deleted because Heat would make a new member with the free number 0",
    ),
    "gap that Heat is told to forget": (
        given(nodes=numbered(2, "0")),
        given(nodes=numbered(2, removal_policies_mode="update")),
        {"meddle": remembers("0")},
        'Name "0" in removal_policies, or raise count.',
    ),
    "failed member of a resource group that shrinks as it rolls": (
        given(nodes=rolling(3, vm())),
        given(nodes=rolling(2, TAGGED)),
        {"state": {"nodes/0": "UPDATE_FAILED"}},
        "nodes/0 (OS::Nova::Server) would be deleted because a rolling update that shrinks nodes drops failed",
    ),
    "server that came up after its creation had timed out": (
        given(web=vm()),
        given(web=vm(user_data="b")),
        {"failed": given(web=vm()), "state": {"web": "CREATE_FAILED"}},
        "would be replaced because of a change to user_data",
    ),
    "converge with the ID of the image that had the name": (
        given(web=vm()),
        given(web=vm(image=id_of("two"))),
        {"converge": True, "meddle": nova("web", image={"id": id_of("two")})},
        "would be rebuilt",
    ),
    "image by its ID after its name has gone": (
        given(web=vm()),
        given(web=vm(image=id_of("one"))),
        {"meddle": old_name_is_gone},
        "would be rebuilt",
    ),
    "image of a volume by its ID": (
        given(data=disk(image="one")),
        given(data=disk(image=id_of("one"))),
        {},
        "data (OS::Cinder::Volume) would be replaced because of a change to image",
    ),
    "attribute of a group that the edit grows": (
        given(web=vm(user_data=MEMBERS_TEXT), pool=pool()),
        given(web=vm(user_data=MEMBERS_TEXT), pool=pool(min_size=3)),
        {},
        "web (OS::Nova::Server) would be replaced because of a change to user_data",
    ),
    "attribute that may follow a doubt beside a certain change": (
        given(
            data=disk(), db=vm(name=attribute("data", "status")), web=vm(user_data=attribute("db", "name"), **REBUILD)
        ),
        given(
            data=disk(size=2),
            db=vm(name=attribute("data", "status"), flavor="big"),
            web=vm(user_data=attribute("db", "name"), flavor="big", **REBUILD),
        ),
        {},
        "web (OS::Nova::Server) might be rebuilt",
    ),
    "external resource of another type": (
        given(data=disk()),
        given(data={"type": "OS::Neutron::Net", "external_id": "net"}),
        {},
        "would be replaced because of a change to type",
    ),
    "server that moves into a new group": (given(web=vm()), given(nodes=group(1, vm())), {}, "in two runs"),
    "back to the desired size": (
        given(pool=pool(desired_capacity=1)),
        given(pool=pool(desired_capacity=1), **OTHER),
        {"sizes": {"pool": 2}},
        "pool/m0 (OS::Nova::Server) would be deleted because Heat sets pool back to its desired_capacity",
    ),
    "higher desired size, below the present one": (
        given(pool=pool(NODE, desired_capacity=1), **nodes(data=disk())),
        given(pool=pool(NODE, desired_capacity=2), **nodes(data=disk())),
        {"sizes": {"pool": 3}},
        "pool/m0/data (OS::Cinder::Volume) would be deleted because",
    ),
    "lower greatest size, but a still lower desired one": (
        given(pool=pool(desired_capacity=1)),
        given(pool=pool(desired_capacity=1, max_size=2)),
        {"sizes": {"pool": 3}},
        "pool/m1 (OS::Nova::Server) would be deleted because",
    ),
    "failed member": (
        given(pool=pool()),
        given(pool=pool()),
        ONE_FAILED | {"failed": given(pool=pool(TYPO))},
        "pool/m1 (OS::Nova::Server) would be deleted because Heat does not count failed members",
    ),
    "failed instance": (
        given(**instances()),
        given(**instances(), **OTHER),
        {"sizes": {"pool": 2}, "state": {"pool/m0": "CHECK_FAILED"}},
        "pool/m0 (AWS::EC2::Instance) would be deleted because",
    ),
    "definition left by a failed update": (
        given(pool=pool()),
        given(pool=pool()),
        {"failed": given(pool=pool(TYPO)), "state": {"pool": "UPDATE_FAILED"}, "meddle": holds_typo},
        "still holds the definition of a failed update",
    ),
    "rolling update that adds members": (
        given(pool=pool(rolling_updates=SURGE)),
        given(pool=pool(TAGGED, rolling_updates=SURGE)),
        {},
        "would be replaced because min_in_service",
    ),
    "launch metadata": (
        given(**instances({"MinInstancesInService": 1})),
        given(**instances({"MinInstancesInService": 1}, note="b")),
        {},
        "pool/m0 (AWS::EC2::Instance) would be replaced because MinInstancesInService",
    ),
    "launch metadata that a failed update never reached": (
        given(**instances({"MinInstancesInService": 1})),
        given(**instances({"MinInstancesInService": 1}, note="b")),
        {"failed": given(**instances({"MinInstancesInService": 1}, note="b"))},
        "would be replaced because MinInstancesInService",
    ),
    "launch user data": (given(**instances({})), given(**instances({}, UserData="b")), {}, "a change to UserData"),
    "instance of an earlier launch configuration": (
        given(**instances({})),
        given(**instances({}, note="b")),
        {"meddle": older_instance},
        "would be replaced because of a change to ImageId",
    ),
    "volume that goes with its server": (
        given(root=disk(), web=booted()),
        given(root=disk()),
        {},
        "root (OS::Cinder::Volume) would be deleted because Nova deletes it along with web",
    ),
    "volume of a server that may be replaced": (
        given(root=disk(), web=booted()),
        given(root=disk(), web=booted(user_data="b")),
        {"protect": ["root"]},
        "Nova deletes it along with web",
    ),
    "volume that Nova was told to delete later": (
        given(root=disk(), web=booted(False)),
        given(root=disk()),
        {
            "meddle": nova(
                "web",
                **{"os-extended-volumes:volumes_attached": [{"id": id_of("root"), "delete_on_termination": True}]},
            )
        },
        "Nova deletes it along with web",
    ),
    "template mapped to nothing": (
        given(data={"type": "My::Data"}, registry={"My::Data": "node.yaml"}, **nodes(v=disk())),
        given(data={"type": "My::Data"}, registry={"My::Data": "OS::Heat::None"}),
        {},
        "data/v (OS::Cinder::Volume) would be deleted because a change to type replaces data",
    ),
    "unhealthy server": (
        given(web=vm()),
        given(web=TAGGED),
        {"state": {"web": "CHECK_FAILED"}},
        "would be replaced because it is CHECK_FAILED. The update was not sent. If web works, clear its status",
    ),
    "unhealthy nested stack": (
        given(node=NODE, **nodes(web=vm())),
        given(node=NODE, **nodes(web=TAGGED)),
        {"state": {"node": "CHECK_FAILED"}},
        "node/web (OS::Nova::Server) would be replaced",
    ),
    "broken server": (
        given(web=vm()),
        given(web=vm()),
        {"failed": given(web=TYPO), "state": {"web": "UPDATE_FAILED"}, "meddle": nova("web", status="ERROR")},
        "would be replaced because it is UPDATE_FAILED",
    ),
    "server behind a failed replacement": (
        given(web=vm()),
        given(web=vm(user_data="b")),
        {"failed": given(web=vm(user_data="b")), "meddle": failed_successor},
        "would be replaced because of a change to user_data",
    ),
    "another region": (remote(web=vm()), remote("west", web=vm()), {}, "far/web (OS::Nova::Server) would be replaced"),
    "remote group that may have grown": (
        remote(pool=pool(desired_capacity=1)),
        remote(pool=pool(desired_capacity=1), **OTHER),
        {},
        "far/pool/* (OS::Nova::Server) might be deleted",
    ),
    "juno: image": (given(web=vm()), given(web=vm(image="two")), {"release": "juno"}, "would be replaced"),
    "kilo: image": (given(web=vm()), given(web=vm(image="two")), {"release": "kilo"}, "would be rebuilt"),
    "juno: volume that goes with its server": (
        given(root=disk(), web=vm(block_device_mapping=[{"volume_id": ref("root"), "delete_on_termination": True}])),
        given(root=disk()),
        {"release": "juno"},
        "Nova deletes it along with web",
    ),
    "newton: failed server": (
        given(web=vm()),
        given(web=vm()),
        {"release": "newton", "failed": given(web=TYPO), "state": {"web": "UPDATE_FAILED"}},
        "would be replaced because it is UPDATE_FAILED",
    ),
    "liberty: hidden value": (
        given(web=vm(user_data=param("secret")), secret="one"),
        given(web=vm(user_data=param("secret")), secret="one"),
        {"release": "liberty"},
        "This cloud has no restricted_actions",
    ),
    "icehouse: dependency": (
        given(web=vm(), **OTHER),
        given(web=vm() | {"depends_on": "other"}, **OTHER),
        {"release": "icehouse"},
        "would be replaced because of a change to depends_on",
    ),
    "icehouse: policy that is taken out": (
        given(web=vm(flavor_update_policy="REPLACE")),
        given(web=vm(flavor="big")),
        {"release": "icehouse"},
        "would be replaced because of a change to flavor",
    ),
    "icehouse: members": (
        given(nodes=group(1, vm())),
        given(nodes=group(1, TAGGED)),
        {"release": "icehouse"},
        "nodes/0 (OS::Nova::Server) would be replaced",
    ),
    "icehouse: nested template": (
        given(node=NODE, **nodes(web=vm())),
        given(node=NODE, **nodes(web=vm(user_data="b"))),
        {"release": "icehouse"},
        "node/web (OS::Nova::Server) might be replaced",
    ),
    "icehouse: another nested template": (
        given(node=NODE, **nodes(web=vm())),
        given(node={"type": "other.yaml"}, files={"other.yaml": OTHER}),
        {"release": "icehouse"},
        "node/* (contents that the cloud does not list) might be replaced",
    ),
    "icehouse: instances": (
        given(**instances({})),
        given(**instances({}, UserData="b")),
        {"release": "icehouse"},
        "pool/* (AWS::EC2::Instance)",
    ),
}


@pytest.mark.parametrize(("old", "new", "circumstances", "expected"), PASSES.values(), ids=PASSES)
def test_an_update_that_passes(old, new, circumstances, expected):
    predicted, real = planned_update(old, new, **circumstances)
    assert (predicted.error, real.error) == (None, None)
    assert summary(predicted) == expected


@pytest.mark.parametrize(("old", "new", "circumstances", "message"), REFUSED.values(), ids=REFUSED)
def test_an_update_that_is_refused(old, new, circumstances, message):
    for found in planned_update(old, new, **circumstances):
        assert message in str(found.error)
        assert "was not sent" in str(found.error) and "protect: []" in str(found.error)
    assert [each.error for each in planned_update(old, new, **circumstances | {"protect": []})] == [None, None]
