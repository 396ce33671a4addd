"""One seeded sequence of edits, signals, failures, stack checks and reruns, judged by Nova's and Cinder's records."""

from __future__ import annotations

import random
from collections import Counter
from contextlib import suppress
from fnmatch import fnmatchcase
from typing import NamedTuple

from ansible_collections.anneal.heat.plugins.module_utils._cloud.client.deadline import Deadline
from ansible_collections.anneal.heat.plugins.module_utils._cloud.client.errors import NotFoundError
from ansible_collections.anneal.heat.plugins.module_utils._cloud.live.resources import label, walk
from ansible_collections.anneal.heat.tests.integration.stack.sequences.parts import NODE, PARTS
from ansible_collections.anneal.heat.tests.integration.templates import HIDDEN, TEXT, hot, planned, probe, write
from ansible_collections.anneal.heat.tests.integration.verdicts import subnet_id

SERVERS = ("OS::Nova::Server", "OS::Heat::ScaledResource")
VOLUME = "OS::Cinder::Volume"
#: The settings of every stack: the hidden value, a resource that fails first or last, and the module's rollback.
COMMON = {"secret": ["first-word", "second-word"], "fails": [None, "first", "last"], "rollback": [False, True]}
STEPS = {"edit": 10, "rerun": 2, "restore": 2, "signal": 4, "stack check": 1, "unhealthy": 1}
NOT_SENT = "was not sent"


class Disk(NamedTuple):
    """A server or a volume that holds data."""

    type: str
    id: str
    rebuilds: int


class Sequence:
    def __init__(self, seed, lab, stack, folder, other_image):
        """`stack` runs the stack module's work on one stack."""
        self._random, self._lab, self._stack, self._folder = random.Random(seed), lab, stack, folder
        self._part = PARTS[seed % len(PARTS)]
        self._choices = COMMON | self._part.choices
        self._values = {"image": "lab-image", "other_image": other_image, "plain": "text", "subnet": subnet_id(lab)}
        self._first = {name: values[0] for name, values in self._choices.items()}
        #: The input of the last run that was sent, and of the last that succeeded.
        self._sent = self._applied = self._first
        self.counts, self.log = Counter(), [f"seed {seed}"]

    def run(self, steps):
        assert not self._deploy(self._sent).get("failed"), "The stack could not be created."
        kinds = {kind: weight for kind, weight in STEPS.items() if kind != "signal" or self._part.policies}
        for kind in self._random.choices(list(kinds), list(kinds.values()), k=steps):
            self.counts.update(["steps", kind])
            self.log.append(kind)
            try:
                self._step(kind)
            except AssertionError as error:
                raise AssertionError("\n".join([*self.log, str(error)])) from error

    def _step(self, kind):
        heat, top = self._lab.cloud.heat, self._stack.ref
        if kind == "signal":
            self._signal(self._random.choice(self._part.policies))
        elif kind == "stack check":
            heat.service.request("POST", top.path("actions"), json={"check": None})
            self._lab.settle(top)
        elif kind == "unhealthy":
            if disks := [each for each in walk(heat, top) if each.type in (*SERVERS, VOLUME) and each.exists]:
                marked = self._random.choice(disks)
                path = marked.stack.path("resources", marked.name)
                heat.service.request("PATCH", path, json={"mark_unhealthy": True})
        else:
            self._update(self._edited() if kind == "edit" else self._sent if kind == "rerun" else self._applied)

    def _edited(self):
        """One or two settings change. What made the last run fail is mostly put right. An empty stack is filled."""
        chosen = dict(self._sent if self._random.random() < 0.2 else self._applied)
        if not self._disks():
            return self._first
        for name in self._random.sample(list(self._choices), self._random.choice((1, 1, 2))):
            chosen[name] = self._random.choice([each for each in self._choices[name] if each != chosen[name]])
        return chosen

    def _signal(self, policy):
        heat, top = self._lab.cloud.heat, self._stack.ref
        if not any(each.name == policy and each.status.endswith("_COMPLETE") for each in walk(heat, top)):
            return
        heat.service.request("POST", top.path("resources", policy, "signal"))
        # Heat scales in the background, and leaves no trace if the group is at its limit.
        quiet = Deadline(3)
        for _poll in Deadline(300).polls():
            pool = heat.resource_metadata(top, "pool")
            if pool.get("scaling_in_progress"):
                quiet = Deadline(0)
            elif not quiet.remaining:
                return

    def _update(self, chosen):
        self.log[-1] += f" { ({name: each for name, each in chosen.items() if each != self._applied[name]}) }"
        before = self._disks()
        predicted, result = self._deploy(chosen, check=True), self._deploy(chosen)
        self.log.append(f"  {planned(predicted)} {result.get('msg', '')}")
        is_refused = NOT_SENT in result.get("msg", "")
        assert is_refused == bool(predicted.get("failed")), f"Check mode disagrees: {predicted.get('msg')}"
        assert "is restricted" not in result.get("msg", ""), "A restriction stopped what check mode let pass."

        lost, asked = self._lost(before), self._part.asked_to_go(self._applied, chosen, list(before))
        assert set(lost) <= set(asked), f"Lost unasked: {lost}"
        self.counts["servers and volumes watched"] += len(before)
        self.counts["deleted on request"] += len(lost)
        if not is_refused:
            self._note(chosen, predicted, result, before, lost)
            return
        self.counts["refused"] += 1
        assert self._disks() == before and not result["changed"]
        if self._random.random() < 0.5:
            self._overrule(chosen, predicted, before, asked)

    def _overrule(self, chosen, predicted, before, asked):
        """Send a refused update after all, to see that the refusal was true."""
        result = self._deploy(chosen, protect=[])
        lost = self._lost(before)
        self.log.append(f"  allowed: {lost} {result.get('msg', '')}")
        if not result.get("failed"):
            self.counts["refusals proved true" if set(lost) - set(asked) else "refusals of no loss"] += 1
        self._note(chosen, predicted, result, before, lost)

    def _note(self, chosen, predicted, result, before, lost):
        self._sent = chosen
        self.counts["failed" if result.get("failed") else "succeeded"] += 1
        if result.get("failed"):
            return
        self._applied = chosen
        plan = {action: set(labels) for action, labels in planned(predicted).items()}
        doubtful, after = plan.get("uncertain", set()), self._disks()
        for path in before:
            fate = lost.get(path) or "kept"
            said = [action for action in ("deleted", "replaced", "rebuilt") if label(path) in plan.get(action, ())]
            # A member that is traded for one of another name is called replaced.
            expected = {"gone": (["deleted"], ["replaced"]), "rebuilt": (["rebuilt"],), "kept": ([],)}[fate]
            assert said in expected or label(path) in doubtful, f"{label(path)} is {fate}, but the plan says {said}."
            was_updated = label(path) in planned(result).get("updated", ())
            is_as_planned = was_updated == (label(path) in plan.get("updated", ())) or label(path) in doubtful
            assert is_as_planned or fate != "kept", f"{label(path)} was {'' if was_updated else 'not '}updated."
        announced = [*plan.get("added", ()), *plan.get("replaced", ()), *doubtful]
        for path in after.keys() - before.keys():
            is_traded = path[0] == "pool" and any(each.startswith("pool/") for each in announced)
            assert is_traded or any(fnmatchcase(label(path), each) for each in announced), f"{path} was not planned."
        self.counts["plans matched"] += 1
        self.counts["plans with a doubt"] += bool(doubtful)

    def _deploy(self, chosen, **options):
        resources = self._part.resources(chosen)
        if chosen["fails"] == "first":
            resources = {name: each | {"depends_on": "bad"} for name, each in resources.items()}
        if chosen["fails"]:
            others = [name for name, each in resources.items() if each.get("condition", True)]
            resources["bad"] = probe(fail=True) | {"depends_on": others if chosen["fails"] == "last" else []}
        parameters = dict.fromkeys(self._values, TEXT) | {"secret": HIDDEN}
        template = write(self._folder, {"top.yaml": hot(resources, parameters=parameters), "node.yaml": NODE})
        given = self._values | {"secret": chosen["secret"]}
        return self._stack(template=template, parameters=given, rollback=chosen["rollback"], fails=None, **options)

    def _disks(self):
        """In the order in which a scaling group gives them up. Heat names them; Nova or Cinder must have them."""
        resources = walk(self._lab.cloud.heat, self._stack.ref)
        age = {each.path: ("FAILED" not in each.status, each.created, each.name) for each in resources}
        disks = {}
        for each in sorted(resources, key=lambda each: age[each.path[:2]]):
            is_made = each.type in (*SERVERS, VOLUME) and each.physical_id and each.status != "CREATE_FAILED"
            if is_made and (disk := self._record(each.type, each.physical_id)):
                disks[each.path] = disk
        return disks

    def _record(self, kind, physical_id):
        cloud = self._lab.cloud
        with suppress(NotFoundError):
            if kind == VOLUME:
                is_there = cloud.volume.get(f"/volumes/{physical_id}")["volume"]["status"] != "deleting"
                return Disk(kind, physical_id, 0) if is_there else None
            cloud.compute.get(f"/servers/{physical_id}")
            actions = cloud.compute.get(f"/servers/{physical_id}/os-instance-actions")["instanceActions"]
            return Disk(kind, physical_id, sum(each["action"] == "rebuild" for each in actions))
        return None

    def _lost(self, before):
        now = {path: self._record(disk.type, disk.id) for path, disk in before.items()}
        return {path: "rebuilt" if now[path] else "gone" for path in before if now[path] != before[path]}
