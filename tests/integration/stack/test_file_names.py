"""A file keeps the name under which the stack holds it, and takes no other's."""

from __future__ import annotations

from ansible_collections.anneal.heat.tests.integration.templates import (
    PROBE,
    group,
    hot,
    outputs,
    planned,
    probe,
    write,
)


def test_a_new_file_does_not_take_the_name_of_an_old_one(stack, tmp_path):
    pool = group(1, {"type": "node.yaml"})
    files = {"node.yaml": hot(), "db/db.yaml": hot({"inner": {"type": "node.yaml"}}), "db/node.yaml": hot()}
    stack(template=write(tmp_path, {"top.yaml": hot({"web": pool}), **files}))

    larger = write(tmp_path, {"top.yaml": hot({"db": {"type": "db/db.yaml"}, "web": pool})})
    assert planned(stack(template=larger)) == {"added": ["db", "db/inner"]}
    assert not stack(template=larger)["changed"]


def test_taking_over_a_group_with_rolling_updates_keeps_its_members(stack, lab, tmp_path):
    def checkout(folder, note):
        rolling = {"min_size": 1, "max_size": 2, "rolling_updates": {"min_in_service": 1}}
        pool = {"type": "OS::Heat::AutoScalingGroup", "properties": rolling | {"resource": {"type": "a b/node.yaml"}}}
        top = hot({"pool": pool, "note": probe(value=note), "other": {"type": "c/node.yaml"}})
        files = {f"{name}/node.yaml": hot({"db": probe(value={"get_file": "text"})}) for name in ("a b", "c")}
        return write(tmp_path / folder, {"top.yaml": top, **files, "a b/text": "one", "c/text": "two"})

    # This call is all that openstack.cloud.stack does to create a stack.
    lab.sdk.create_stack(stack.name, template_file=checkout("old", "a"), rollback=False)
    lab.settle(stack.ref)
    before = stack.ids

    assert not stack(template=checkout("new", "a"), protect=[PROBE])["changed"]
    assert planned(stack(template=checkout("newer", "b"), protect=[PROBE])) == {"updated": ["note"]}
    assert stack.ids == before


def test_an_environment_in_a_patch_does_not_overwrite_the_templates_file(stack, tmp_path):
    top = hot({"extra": {"type": "My::Extra"}}, outputs=outputs(own={"get_file": "setup.sh"}))
    files = {"top.yaml": top, "setup.sh": "web", "off.yaml": {"resource_registry": {"My::Extra": "OS::Heat::None"}}}
    stack(template=write(tmp_path, files), environment=[str(tmp_path / "off.yaml")])

    files = {
        "on.yaml": {"resource_registry": {"My::Extra": "extra/node.yaml"}},
        "extra/node.yaml": hot({"db": probe(value={"get_file": "setup.sh"})}),
        "extra/setup.sh": "extra",
    }
    patch = {"existing": True, "environment": [write(tmp_path, files)]}
    assert stack(**patch)["outputs"] == {"own": "web"}
    assert not stack(**patch)["changed"]


def test_a_relative_and_an_absolute_path_name_one_file(stack, tmp_path, monkeypatch):
    files = {
        "top.yaml": hot({"plain": {"type": "node.yaml"}, "mapped": {"type": "My::Node"}}),
        "env.yaml": {"resource_registry": {"My::Node": "node.yaml"}},
        "node.yaml": hot(),
    }
    environment = [str(tmp_path / "env.yaml")]
    stack(template=write(tmp_path, files), environment=environment)
    monkeypatch.chdir(tmp_path)
    assert not stack(template="top.yaml", environment=environment)["changed"]
