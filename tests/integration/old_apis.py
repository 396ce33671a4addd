"""Making the lab's Heat answer as an old release does. Each difference is from the API source of that release."""

from __future__ import annotations

import json

from ansible_collections.anneal.heat.plugins.module_utils._language.releases import find_release

NO_ROUTE = {"error": {"type": "HTTPNotFound", "message": "The resource could not be found."}}


def pretend(proxy, name):
    release = find_release(name)

    def lacks(since):
        return release < find_release(since)

    def has_version(version):
        return version.rpartition(".")[2] <= release.newest_version

    def drop_unknown(request):
        unknown = ["tags"] * lacks("liberty") + ["converge"] * lacks("pike")
        body = {key: content for key, content in json.loads(request.body).items() if key not in unknown}
        if not has_version(str(body.get("template", {}).get("heat_template_version", ""))):
            body["template"]["heat_template_version"] = "unknown"
        request.body = json.dumps(body).encode()

    proxy.alter("^(POST|PUT|PATCH)", drop_unknown)
    if lacks("juno"):
        proxy.alter(r"/(events|resources)\?", _drop_query)
        proxy.answer("^PATCH", 404, NO_ROUTE)
    if lacks("kilo"):
        proxy.rewrite("/events", _without_own_events)
    if lacks("liberty"):
        proxy.alter(r"/stacks\?tags=", _drop_query)
        proxy.answer("/template_versions|^(PUT|PATCH) .*/preview", 404, NO_ROUTE)
    if lacks("newton"):
        proxy.answer("/(environment|files)$", 404, NO_ROUTE)
    proxy.rewrite(
        "/template_versions$",
        lambda body: {
            "template_versions": [each for each in body["template_versions"] if has_version(each["version"])]
        },
    )


def _drop_query(request):
    request.path = request.path.partition("?")[0] + ("?sort_dir=asc" if "/events" in request.path else "")


def _without_own_events(body):
    return {"events": [each for each in body["events"] if not _is_of_stack(each)]}


def _is_of_stack(event):
    stack = next(link["href"] for link in event["links"] if link["rel"] == "stack")
    return event["physical_resource_id"] == stack.rpartition("/")[2]
