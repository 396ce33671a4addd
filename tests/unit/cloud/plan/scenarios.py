"""Planning an update from an old input, a live state and a new input."""

from __future__ import annotations

from pathlib import Path

from ansible_collections.anneal.heat.plugins.module_utils._ansible.spellings import in_task
from ansible_collections.anneal.heat.plugins.module_utils._cloud.deploy.api import plan
from ansible_collections.anneal.heat.plugins.module_utils._cloud.options import StackOptions
from ansible_collections.anneal.heat.plugins.module_utils._cloud.plan.changes import as_plan
from ansible_collections.anneal.heat.plugins.module_utils._spelling import spelled
from ansible_collections.anneal.heat.tests.integration.templates import HIDDEN, hot, planned, ref, write
from ansible_collections.anneal.heat.tests.unit.cloud.plan.memory_cloud import LAUNCH, TOP, MemoryCloud


def given(files=None, registry=None, secret=None, version="2018-08-31", **resources):
    """An input. `files` gives the resources of each nested template, and `secret` a hidden parameter's value."""
    return {"resources": resources, "files": files or {}, "registry": registry, "secret": secret, "version": version}


def vm(**properties):
    """A property that is None is left out."""
    found = {"image": "one", "flavor": "small"} | properties
    return {"type": "OS::Nova::Server", "properties": {key: each for key, each in found.items() if each is not None}}


def disk(**properties):
    return {"type": "OS::Cinder::Volume", "properties": {"size": 1} | properties}


def booted(goes_along=True, **properties):
    mapping = {"volume_id": ref("root"), "delete_on_termination": goes_along}
    return vm(image=None, block_device_mapping_v2=[mapping], **properties)


def pool(member=None, **properties):
    sizes = {"min_size": 1, "max_size": 4}
    return {"type": "OS::Heat::AutoScalingGroup", "properties": sizes | {"resource": member or vm()} | properties}


def instances(rolling=None, note="a", size=1, **launch):
    """A group with its launch configuration."""
    sizes = {"MinSize": size, "MaxSize": 4, "AvailabilityZones": ["nova"], "LaunchConfigurationName": ref("launch")}
    policy = {} if rolling is None else {"update_policy": {"AutoScalingRollingUpdate": rolling}}
    properties = {"ImageId": "one", "InstanceType": "small"} | launch
    return {
        "launch": {"type": LAUNCH, "metadata": {"note": note}, "properties": properties},
        "pool": {"type": "AWS::AutoScaling::AutoScalingGroup", "properties": sizes, **policy},
    }


def planned_update(old, new, *, release="hibiscus", sizes=None, failed=None, state=None, meddle=None, **options):
    """The plans of check mode and of a real run.

    `failed` is an input that was tried after `old` and reached no resource. `state` gives statuses by path, and
    `meddle` is called with the cloud.
    """
    plans = []
    for is_thorough in (True, False):
        cloud = MemoryCloud(release)
        built, held = (_plan(cloud, each, False, {}).given for each in (old, failed or old))
        cloud.build(built, sizes or {})
        cloud.hold(held, "UPDATE_FAILED" if failed else "CREATE_COMPLETE")
        for name, status in (state or {}).items():
            cloud.resources[name].status = status
        if meddle:
            meddle(cloud)
        plans.append(_plan(cloud, new, is_thorough, options))
    return plans


def summary(found):
    """The paths in each part of the plan, as one text."""
    return {action: " ".join(sorted(paths)) for action, paths in planned({"plan": as_plan(found.changes)}).items()}


def _plan(cloud, each, is_thorough, options):
    version = min(each["version"], cloud.release.newest_version)
    sections = {"parameters": {"secret": HIDDEN}} if each["secret"] else {}
    files = {name: hot(resources, version) for name, resources in each["files"].items()}
    environment = {"env.yaml": {"resource_registry": each["registry"] or {}}}
    template = write(Path.cwd(), {"top.yaml": hot(each["resources"], version, **sections), **files, **environment})
    params = {
        "name": TOP.name,
        "template": template,
        "environment": ["env.yaml"] if each["registry"] else [],
        "parameters": {"secret": each["secret"]} if each["secret"] else {},
    }
    with spelled(in_task):
        return plan(cloud, StackOptions.of(params | options), thorough=is_thorough)
