"""A cloud in memory that holds one stack and answers the questions of a plan. It has no preview."""

from __future__ import annotations

import re
import uuid
from types import SimpleNamespace

from ansible_collections.anneal.heat.plugins.module_utils._cloud.client.capabilities import Capabilities
from ansible_collections.anneal.heat.plugins.module_utils._cloud.client.deadline import Deadline
from ansible_collections.anneal.heat.plugins.module_utils._cloud.client.errors import NotFoundError
from ansible_collections.anneal.heat.plugins.module_utils._cloud.client.heat import Heat, StackRef
from ansible_collections.anneal.heat.plugins.module_utils._language.parameters import is_hidden
from ansible_collections.anneal.heat.plugins.module_utils._language.releases import find_release
from ansible_collections.anneal.heat.plugins.module_utils._language.types.lookup import find_type, type_names
from ansible_collections.anneal.heat.plugins.module_utils._language.versions import HOT_VERSIONS
from ansible_collections.anneal.heat.plugins.module_utils._stack.groups import INSTANCE_GROUPS, ROLLING_UPDATES
from ansible_collections.anneal.heat.plugins.module_utils._stack.runtime import Runtime
from ansible_collections.anneal.heat.plugins.module_utils._stack.value import MASK, Value

TOP = StackRef("shop", "top")
LAUNCH = "AWS::AutoScaling::LaunchConfiguration"


def id_of(name):
    """The ID of the resource with this path, or of the image with this name."""
    return str(uuid.uuid5(uuid.NAMESPACE_DNS, name))


class Built(Runtime):
    """Each scaling group has the members m0, m1 and so on, the oldest first."""

    is_live = True

    def __init__(self, sizes):
        self._sizes = sizes

    def members(self, path):
        return {f"m{at}": "" for at in range(self._sizes.get("/".join(path), 1))}

    def reference(self, resource):
        return Value(id_of("/".join(resource.path)))

    def zones(self):
        return Value(["nova"])

    def attribute(self, resource, steps):
        return Value(f"{steps[0]} of {resource.name}")


class Service:
    """Answers from a table of paths."""

    is_offered = True

    def __init__(self, answers):
        self.answers, self.asked = answers, []

    def get(self, path, microversion=None, **query):
        self.asked.append(path)
        if path not in self.answers:
            raise NotFoundError(path, 404)
        return self.answers[path](query) if callable(self.answers[path]) else self.answers[path]

    def pages(self, path, key, microversion=None, **query):
        return iter(self.get(path, **query)[key])

    def request(self, method, path, **arguments):
        assert path.endswith("/preview"), f"A plan must not send {method} {path}."
        raise NotFoundError(path, 404)

    def max_microversion(self):
        return (2, 104)


class MemoryHeat(Heat):
    def locate(self, name):
        return TOP if TOP.path() in self.service.answers else None


class MemoryCloud:
    def __init__(self, release="hibiscus"):
        self.release, self.deadline = find_release(release), Deadline(60)
        versions = [date for date in HOT_VERSIONS if re.match(r"\d", date) and date <= self.release.newest_version]
        self._heat = {
            "/template_versions": {"template_versions": [{"version": each, "type": "hot"} for each in versions]},
            "/resource_types": lambda _query: {"resource_types": type_names(self.release)},
            **{f"/resource_types/{name.replace(':', '%3A')}": self._schema(name) for name in type_names(self.release)},
        }
        self.heat, self.compute, self.volume = MemoryHeat(Service(self._heat)), Service({}), Service({})
        named = {"/images": lambda query: {"images": [{"id": id_of(query["name"])}]}}
        self.image = Service(named | {f"/images/{id_of(name)}": {"id": id_of(name)} for name in ("one", "two")})
        self.capabilities = Capabilities(self.heat, self.compute, self.image)
        #: What the cloud has on each resource, by its path.
        self.resources = {}

    def build(self, bundle, sizes):
        """Make the resources of a stack."""
        for each in bundle.stack(Built(sizes)).walk():
            if each.stack.owner and each.stack.owner.type in INSTANCE_GROUPS:
                continue
            self._add(each.path, each.written_type, each.properties.data, each.type, each.setting("metadata").data)
            if each.type in ROLLING_UPDATES:
                self._fill(each, Built(sizes).members(each.path))
            elif each.nested and not each.is_remote:
                self.resources["/".join(each.path)].template = {}

    def hold(self, bundle, status):
        """Store the input of the last update, whether or not the resources have followed it."""
        hidden = {name for name, schema in bundle.schemas() if is_hidden(schema)}
        values = {name: MASK if name in hidden else raw for name, raw in bundle.section("parameters").items()}
        stack = {"stack_name": TOP.name, "id": TOP.id, "stack_status": status, "stack_status_reason": "", "outputs": []}
        more = {"parameters": values, "updated_time": None, "disable_rollback": True, "tags": None}
        self._heat |= {TOP.path(): {"stack": stack | more}, TOP.path("template"): bundle.template}
        self._heat |= {TOP.path("resources"): self._listing, TOP.path("events"): {"events": []}}
        if self.release >= find_release("newton"):
            environment = bundle.environment | {"parameters": values}
            self._heat |= {TOP.path("files"): bundle.files, TOP.path("environment"): environment}

    def _fill(self, group, members):
        record = self.resources["/".join(group.path)]
        if group.type not in INSTANCE_GROUPS:
            record.template = {"resources": dict.fromkeys(members, group.property("resource").data)}
            return
        launch = next(each for each in group.stack.resources.values() if each.type == LAUNCH).properties.data
        record.template = {"Resources": {name: {"Properties": dict(launch)} for name in members}}
        for name in members:
            self._add((*group.path, name), "OS::Heat::ScaledResource", launch, "AWS::EC2::Instance", None)

    def _add(self, path, written_type, properties, kind, metadata):
        name = "/".join(path)
        holder = StackRef(f"shop-{'-'.join(path[:-1])}", id_of("/".join(path[:-1]))) if path[:-1] else TOP
        record = self.resources[name] = SimpleNamespace(
            path=path,
            type=written_type,
            holder=holder,
            id="" if kind == LAUNCH else id_of(name),
            status="CREATE_COMPLETE",
            nested_status="CREATE_COMPLETE",
            properties=dict(properties),
            template=None,
            earlier_events=[],
            attributes={},
        )

        def events(query):
            last = {"id": "last", "physical_resource_id": record.id or id_of(name), "resource_status": record.status}
            return {"events": [last, *record.earlier_events][: query.get("limit")]}

        def attributes(query):
            return {each: record.attributes.get(each, f"{each} of {path[-1]}") for each in query["with_attr"]}

        own, nested = holder.path("resources", path[-1]), StackRef(f"shop-{'-'.join(path)}", id_of(name))
        event = {"physical_resource_id": id_of(name), "resource_properties": record.properties}
        self._heat |= {
            own: lambda query: {"resource": {"attributes": attributes(query)}},
            f"{own}/metadata": {"metadata": metadata or {}},
            f"{own}/events": events,
            f"{own}/events/last": {"event": event},
            nested.path(): lambda _query: {"stack": {"stack_status": record.nested_status}},
            nested.path("resources"): self._listing,
            nested.path("template"): lambda _query: record.template,
        }
        if kind in ("OS::Nova::Server", "AWS::EC2::Instance"):
            volumes = [
                {"id": each["volume_id"], "delete_on_termination": each.get("delete_on_termination", False)}
                for each in properties.get("block_device_mapping_v2") or properties.get("block_device_mapping", ())
            ]
            image = {"id": id_of(properties["image"])} if "image" in properties else ""
            record.nova = {"status": "ACTIVE", "image": image, "os-extended-volumes:volumes_attached": volumes}
            if self.release < find_release("kilo"):
                record.nova["os-extended-volumes:volumes_attached"] = [{"id": each["id"]} for each in volumes]
            self.compute.answers[f"/servers/{record.id}"] = {"server": record.nova}
        if kind == "OS::Cinder::Volume":
            record.cinder = {"status": "available", "size": properties.get("size")}
            self.volume.answers[f"/volumes/{record.id}"] = {"volume": record.cinder}

    def _listing(self, _query):
        lists_nested = self.release >= find_release("juno")
        entries = []
        for age, (name, each) in enumerate(self.resources.items()):
            links = {"stack": each.holder}
            if each.template is not None and lists_nested:
                links["nested"] = StackRef(f"shop-{'-'.join(each.path)}", id_of(name))
            is_remote = each.path[:-1] and self.resources["/".join(each.path[:-1])].template is None
            if len(each.path) == 1 or (lists_nested and not is_remote):
                entries.append(
                    {
                        "resource_name": each.path[-1],
                        "resource_type": each.type,
                        "physical_resource_id": each.id,
                        "resource_status": each.status,
                        "resource_status_reason": "",
                        "creation_time": f"{age:04}",
                        "links": [{"rel": rel, "href": ref.path()} for rel, ref in links.items()],
                    }
                )
        return {"resources": entries}

    def _schema(self, name):
        def described(schema):
            inner = schema.members or ({"*": schema.item} if schema.item else {})
            return {
                "type": schema.kind,
                "update_allowed": schema.update_allowed,
                "immutable": schema.immutable,
                "constraints": schema.constraints or [],
                **({} if schema.default is None else {"default": schema.default}),
                **({"schema": {key: described(each) for key, each in inner.items()}} if inner else {}),
            }

        return lambda _query: {
            "properties": {key: described(each) for key, each in find_type(name, self.release).properties.items()}
        }
