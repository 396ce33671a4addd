"""Heat's API, one method a request."""

from __future__ import annotations

from typing import Any, NamedTuple
from urllib.parse import unquote, urlsplit

from .errors import CloudError, NotFoundError
from .service import Json, Service, url_path

#: Heat lowers this to its own limit on nesting.
_ALL_LEVELS = 100
DELETED = "DELETE_COMPLETE"
#: The kinds of error with which Heat says that there is no such stack.
NO_SUCH_STACK = ("EntityNotFound", "StackNotFound")


class StackRef(NamedTuple):
    """What Heat needs to find a stack without a redirect."""

    name: str
    id: str

    @classmethod
    def of(cls, stack: Json) -> StackRef:
        return cls(stack["stack_name"], stack["id"])

    @classmethod
    def linked(cls, item: Json, relation: str) -> StackRef | None:
        """The "stack" that holds a resource or an event, or the "nested" one that a resource stands for."""
        url = next((link["href"] for link in item.get("links", ()) if link["rel"] == relation), None)
        return cls(*map(unquote, urlsplit(url).path.split("/")[-2:])) if url else None

    def path(self, *steps: str) -> str:
        return url_path("stacks", self.name, self.id, *steps)


class Heat:
    def __init__(self, service: Service) -> None:
        self.service = service

    def locate(self, name: str) -> StackRef | None:
        """The stack with this name or ID. By its ID, Heat also finds a stack that was deleted."""
        try:
            # Below the stack's own path, because /stacks/detail is not the stack called "detail".
            response = self.service.request("GET", url_path("stacks", name, "template"), redirect=False)
        except NotFoundError as error:
            if error.kind in (*NO_SUCH_STACK, "HTTPNotFound"):
                return None
            raise CloudError(f'Heat did not answer for the stack "{name}": {error}. Check its endpoint.') from None
        steps = urlsplit(response.headers.get("Location", "")).path.split("/")
        if steps[-4:-3] != ["stacks"]:
            raise CloudError(f"{response.url} does not answer as Heat does. Check the orchestration endpoint.")
        return StackRef(unquote(steps[-3]), steps[-2])

    def find(self, name: str, outputs: bool = True) -> Json | None:
        """The stack with this name or ID, unless there is none or it was deleted."""
        ref = self.locate(name)
        try:
            stack = self.show(ref, outputs) if ref else None
        except NotFoundError:
            return None
        return stack if stack and stack["stack_status"] != DELETED else None

    def show(self, ref: StackRef, outputs: bool = True) -> Json:
        stack: Json = self.service.get(ref.path(), resolve_outputs=outputs)["stack"]
        return stack

    def stacks(self, **filters: Any) -> list[Json]:
        """Summaries, without parameters or outputs."""
        return list(self.service.pages("/stacks", "stacks", **filters))

    def template(self, ref: StackRef) -> Json:
        return self.service.get(ref.path("template"))

    def environment(self, ref: StackRef) -> Json:
        return self.service.get(ref.path("environment"))

    def files(self, ref: StackRef) -> dict[str, str]:
        return self.service.get(ref.path("files"))

    def resources(self, ref: StackRef) -> list[Json]:
        """The resources of this stack and of all the stacks nested in it."""
        resources: list[Json] = self.service.get(ref.path("resources"), nested_depth=_ALL_LEVELS)["resources"]
        return resources

    def resource(self, ref: StackRef, name: str, *attributes: str) -> Json:
        """One resource, with the attributes that Heat shows by default and those that are named."""
        resource: Json = self.service.get(ref.path("resources", name), with_attr=attributes)["resource"]
        return resource

    def resource_metadata(self, ref: StackRef, name: str) -> Json:
        metadata: Json = self.service.get(ref.path("resources", name, "metadata"))["metadata"]
        return metadata

    def events(self, ref: StackRef, nested: bool = True, **query: Any) -> list[Json]:
        depth: Json = {"nested_depth": _ALL_LEVELS} if nested else {}
        events: list[Json] = self.service.get(ref.path("events"), **depth, **query)["events"]
        return _as_asked(events, query)

    def template_versions(self) -> list[Json]:
        versions: list[Json] = self.service.get("/template_versions")["template_versions"]
        return versions

    def functions(self, version: str) -> list[str]:
        listed = self.service.get(url_path("template_versions", version, "functions"))["template_functions"]
        return sorted(function["functions"] for function in listed)

    def resource_types(self) -> list[str]:
        return sorted(self.service.get("/resource_types")["resource_types"])

    def resource_schema(self, resource_type: str) -> Json:
        return self.service.get(url_path("resource_types", resource_type))

    def validate(self, template: Json) -> None:
        self.service.request("POST", "/validate", json={"template": template}, repeatable=True)

    def create(self, name: str, body: Json) -> StackRef:
        response = self.service.request("POST", "/stacks", json={"stack_name": name, **body})
        return StackRef(name, self.service.decode(response)["stack"]["id"])

    def update(self, ref: StackRef, body: Json, patch: bool) -> None:
        self.service.request("PATCH" if patch else "PUT", ref.path(), json=body)

    def delete(self, ref: StackRef) -> None:
        self.service.request("DELETE", ref.path(), repeatable=True)

    def preview_create(self, name: str, body: Json) -> Json:
        response = self.service.request("POST", "/stacks/preview", json={"stack_name": name, **body}, repeatable=True)
        stack: Json = self.service.decode(response)["stack"]
        return stack

    def preview_update(self, ref: StackRef, body: Json, patch: bool) -> dict[str, list[Json]]:
        method, query = "PATCH" if patch else "PUT", {"show_nested": True}
        response = self.service.request(method, ref.path("preview"), json=body, params=query, repeatable=True)
        changes: dict[str, list[Json]] = self.service.decode(response)["resource_changes"]
        return changes


def _as_asked(events: list[Json], query: Json) -> list[Json]:
    """Icehouse ignores the query, and gives all events, oldest first."""
    ids = [event["id"] for event in events]
    if query.get("marker") in ids:
        events = events[ids.index(query["marker"]) + 1 :]
    limit = query.get("limit", len(events))
    is_ascending = len(ids) > limit or (events and events[0]["event_time"] < events[-1]["event_time"])
    if query.get("sort_dir") == "desc" and is_ascending:
        events = events[::-1]
    return [each for each in events if query.get("resource_name") in (None, each["resource_name"])][:limit]
