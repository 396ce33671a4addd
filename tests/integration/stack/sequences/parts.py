"""The parts of a generated stack. Each knows its settings, its resources, and which losses an input asks for."""

from __future__ import annotations

from ansible_collections.anneal.heat.tests.integration.templates import TEXT, group, hot, param, ref, server

#: Nova rejects this as a metadata key, so an update that has it fails at the server.
TYPO = "c++"
NODE = hot(
    {
        "vm": server(
            image=param("image"),
            user_data=param("text"),
            metadata={"map_replace": [{"K": "1"}, {"keys": {"K": param("key")}}]},
        ),
        "data": {"type": "OS::Cinder::Volume", "properties": {"size": 1}},
    },
    parameters={"image": TEXT, "text": TEXT, "key": TEXT},
)


class Part:
    #: The values that each setting can have. A stack starts with the first.
    choices = {}  # noqa: RUF012
    #: The scaling policies that can be signalled.
    policies = ()

    def resources(self, chosen):
        raise NotImplementedError

    def asked_to_go(self, applied, chosen, live):
        """Those of the `live` servers and volumes, given by path and oldest first, that this input removes."""
        raise NotImplementedError


def machine(chosen, **more):
    usual = {"image": param(chosen["image"]), "user_data": param(chosen["text"]), "metadata": {chosen["key"]: "1"}}
    return server(**usual | more)


def node(chosen):
    given = {"image": param(chosen["image"]), "text": param(chosen["text"]), "key": chosen["key"]}
    return {"type": "node.yaml", "properties": given}


MACHINE = {"image": ["image", "other_image"], "text": ["secret", "plain"], "key": ["a", "b", TYPO]}


class Single(Part):
    choices = MACHINE | {"exists": [True, False], "policy": ["REPLACE", "REBUILD", "IGNORE"]}

    def resources(self, chosen):
        return {"vm": machine(chosen, user_data_update_policy=chosen["policy"]) | {"condition": chosen["exists"]}}

    def asked_to_go(self, applied, chosen, live):
        return [] if chosen["exists"] else live


class BootVolume(Part):
    choices = {  # noqa: RUF012
        "server": [True, False],
        "volume": [True, False],
        "goes_along": [True, False],
        "zone": [None, "nova"],
        "key": ["a", "b", TYPO],
    }

    def resources(self, chosen):
        zone = {"availability_zone": chosen["zone"]} if chosen["zone"] else {}
        root = {"type": "OS::Cinder::Volume", "properties": {"size": 1, "image": "lab-image", **zone}}
        disk = {"volume_id": ref("root"), "delete_on_termination": chosen["goes_along"]}
        vm = server(image=None, block_device_mapping_v2=[disk], metadata={chosen["key"]: "1"})
        return {name: {"root": root, "vm": vm}[name] for name in self._names(chosen)}

    def asked_to_go(self, applied, chosen, live):
        return [path for path in live if path[0] not in self._names(chosen)]

    def _names(self, chosen):
        return (["root", "vm"] if chosen["server"] else ["root"]) if chosen["volume"] else []


class Nodes(Part):
    choices = MACHINE | {"count": [1, 0, 2], "batches": [None, {"min_in_service": 1}, {"max_batch_size": 2}]}

    def resources(self, chosen):
        policy = {"update_policy": {"rolling_update": chosen["batches"]}} if chosen["batches"] else {}
        return {"nodes": group(chosen["count"], node(chosen)) | policy}

    def asked_to_go(self, applied, chosen, live):
        return [path for path in live if int(path[1]) >= chosen["count"]]


class Pool(Part):
    choices = MACHINE | {"desired": [None, 1, 2], "highest": [3, 2], "in_service": [0, 1]}
    policies = ("up", "up", "down")

    def __init__(self, member=machine):
        self._member = member

    def resources(self, chosen):
        def policy(step):
            change = {"adjustment_type": "change_in_capacity", "scaling_adjustment": step}
            return {"type": "OS::Heat::ScalingPolicy", "properties": change | {"auto_scaling_group_id": ref("pool")}}

        return self._group(chosen) | {"up": policy(1), "down": policy(-1)}

    def _group(self, chosen):
        properties = {
            "min_size": 1,
            "max_size": chosen["highest"],
            "resource": self._member(chosen),
            "rolling_updates": {"min_in_service": chosen["in_service"]},
            **({"desired_capacity": chosen["desired"]} if chosen["desired"] else {}),
        }
        return {"pool": {"type": "OS::Heat::AutoScalingGroup", "properties": properties}}

    def asked_to_go(self, applied, chosen, live):
        members = list(dict.fromkeys(path[1] for path in live))
        lowered = [chosen[key] for key in ("desired", "highest") if (chosen[key] or 9) < (applied[key] or 9)]
        leaving = members[: -min(lowered)] if lowered else []
        return [path for path in live if path[1] in leaving]


class Instances(Pool):
    choices = {  # noqa: RUF012
        "text": ["secret", "plain"],
        "note": ["a", "b"],
        "desired": [None, 1, 2],
        "highest": [3, 2],
        "in_service": [0, 1, None],
    }

    def _group(self, chosen):
        launch = {"ImageId": "lab-image", "InstanceType": "m1.tiny", "UserData": param(chosen["text"])}
        properties = {
            "MinSize": 1,
            "MaxSize": chosen["highest"],
            "AvailabilityZones": ["nova"],
            "VPCZoneIdentifier": [param("subnet")],
            "LaunchConfigurationName": ref("launch"),
            **({"DesiredCapacity": chosen["desired"]} if chosen["desired"] else {}),
        }
        rolling = {"AutoScalingRollingUpdate": {"MinInstancesInService": chosen["in_service"]}}
        return {
            "launch": {
                "type": "AWS::AutoScaling::LaunchConfiguration",
                "metadata": {"note": chosen["note"]},
                "properties": launch,
            },
            "pool": {
                "type": "AWS::AutoScaling::AutoScalingGroup",
                "properties": properties,
                **({} if chosen["in_service"] is None else {"update_policy": rolling}),
            },
        }


PARTS = (Pool(), Single(), BootVolume(), Nodes(), Instances(), Pool(node))
