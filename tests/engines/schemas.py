"""Print the resource schemas of the engine that runs this, as JSON:  CACHE/RELEASE/python schemas.py"""

import json
import os
import sys

import engine
from heat.engine import environment, properties, template


def present(**fields):
    return {
        key: value
        for key, value in fields.items()
        if value is not None and value is not False and value not in ([], {})
    }


def support(item):
    status = getattr(item, "support_status", None)
    if status is None:
        return None
    substitute = getattr(status, "substitute_class", None)
    return present(
        status=None if status.status == "SUPPORTED" else status.status,
        version=status.version,
        substitute_class=substitute and substitute.__name__,
    )


def prop(schema):
    schema = properties.Schema.from_legacy(schema)
    inner = schema.schema
    found = present(
        type=schema.type.lower(),
        required=schema.required,
        support=support(schema),
        constraints=[{k: v for k, v in dict(c).items() if k != "description"} for c in schema.constraints],
        update_allowed=schema.update_allowed,
        immutable=getattr(schema, "immutable", None),
        not_implemented=not schema.implemented,
        allow_conversion=getattr(schema, "allow_conversion", None),
    )
    if schema.default is not None:
        found["default"] = schema.default
    if inner is not None:  # a list's items, or any key of a map, go by "*"
        found["schema"] = {key: prop(inner[key]) for key in inner}
    return found


def resource_type(cls):
    attributes = dict(getattr(cls, "base_attributes_schema", {}), **(getattr(cls, "attributes_schema", None) or {}))
    lookups = [getattr(base, "__dict__", {}) for base in cls.__mro__ if base.__name__ != "Resource"]
    props = {key: prop(schema) for key, schema in cls.properties_schema.items()}
    for key in getattr(cls, "update_allowed_properties", ()):  # icehouse and juno also have this list
        props[key]["update_allowed"] = True
    return dict(
        present(
            support=support(cls),
            update_policy={k: prop(v) for k, v in (getattr(cls, "update_policy_schema", None) or {}).items()},
            own_attribute_lookup=any("FnGetAtt" in d or "get_attribute" in d for d in lookups),
            stub=any(base.__name__ == "NoneResource" for base in cls.__mro__),
        ),
        properties=props,
        python_class=cls.__name__,
        attributes={
            key: present(type=getattr(s, "type", None) and s.type.lower(), support=support(s))
            for key, s in attributes.items()
        },
    )


def plain(value):
    if isinstance(value, (engine.Stub, engine.StubType)):
        sys.stderr.write("a schema holds a value from a stubbed library\n")
        return "~from-stubbed-library"
    return sorted(value) if isinstance(value, (set, frozenset)) else list(value)


def main():
    env = engine.resources.global_env()
    infos = {name: info for name, info in env.registry._registry.items() if isinstance(info, environment.ResourceInfo)}
    try:
        template.Template({"heat_template_version": "2013-05-23"})
        versions = sorted(".".join(key) for key in template._template_classes)
    except AttributeError:
        versions = None
    json.dump(
        {
            "heat": os.environ["PBR_VERSION"],
            "template_versions": versions,
            "custom_constraints": sorted(env.constraints),
            "aliases": {name: info.value for name, info in infos.items() if not isinstance(info.value, type)},
            "types": {name: resource_type(info.value) for name, info in infos.items() if isinstance(info.value, type)},
        },
        sys.stdout,
        sort_keys=True,
        separators=(",", ":"),
        default=plain,
    )


if __name__ == "__main__":
    main()
