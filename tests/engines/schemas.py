"""Print the resource schemas of the engine that runs this, as JSON. Python 2.7 and 3.

ENGINES/RELEASE/python schemas.py

A type is a flat map of its parts, such as "properties networks.*.port". A fact that is false or empty is left out,
and so is every description.
"""

import json
import sys

import engine
from heat.common import template_format
from heat.engine import environment, properties, template


def present(**facts):
    return {
        key: value for key, value in facts.items() if not (value is None or value is False or value in ([], {}, ()))
    }


def status(item):
    word = getattr(getattr(item, "support_status", None), "status", "SUPPORTED")
    return None if word == "SUPPORTED" else word.lower()


def property_parts(schemas, prefix):
    """A list's items go by "*"."""
    for name in schemas or ():
        schema = properties.Schema.from_legacy(schemas[name])
        facts = present(
            kind=schema.type.lower(),
            required=schema.required,
            status=status(schema),
            update_allowed=schema.update_allowed,
            immutable=getattr(schema, "immutable", None),
            unimplemented=not schema.implemented,
            converts=getattr(schema, "allow_conversion", None),
            constraints=[{k: v for k, v in dict(rule).items() if k != "description"} for rule in schema.constraints],
        )
        if schema.default is not None:
            facts["default"] = schema.default
        yield prefix + name, facts
        for part in property_parts(schema.schema, prefix + name + "."):  # pylint: disable=use-yield-from
            yield part


class EveryProperty(properties.Properties):
    """Some translation rules exist only when the old property has a value."""

    def get(self, *_):
        return "given"

    __getitem__ = get


def translations(cls):
    """Yield the path of each property that Heat translates, with what it does to it."""
    if not hasattr(cls, "translation_rules"):
        return
    resource = object.__new__(cls)
    resource.client_plugin = lambda *_: engine.Cloud()
    resource.properties = props = EveryProperty(cls.properties_schema, {})
    takes_properties = cls.translation_rules.__code__.co_argcount > 1
    for rule in (resource.translation_rules(props) if takes_properties else resource.translation_rules()) or ():
        path = list(getattr(rule, "translation_path", None) or rule.source_path)
        source = rule.value_path or (rule.value_name and path[:-1] + [rule.value_name])
        if rule.rule == "Delete":
            yield path, {"dropped": True}
        elif (
            rule.rule == "Replace" and source and source[:-1] == path[:-1] and not getattr(rule, "custom_value_path", 0)
        ):
            yield source, {"becomes": path[-1]}


def type_parts(cls):
    bases = [base for base in cls.__mro__ if base.__name__ != "Resource"]
    parts = dict(property_parts(cls.properties_schema, "properties "))
    for name in getattr(cls, "update_allowed_properties", ()):  # icehouse and juno also have this list
        parts["properties " + name]["update_allowed"] = True
    by_path = {key.replace(".*", ""): facts for key, facts in parts.items() if not key.endswith("*")}
    for path, facts in translations(cls):
        by_path.get("properties " + ".".join(path), {}).update(facts)
    parts.update(property_parts(getattr(cls, "update_policy_schema", None), "update_policy "))
    for schemas in (getattr(cls, "base_attributes_schema", {}), cls.attributes_schema or {}):
        parts.update(("attributes " + name, present(status=status(schema))) for name, schema in schemas.items())
    parts["type ."] = present(
        status=status(cls),
        stub=any(base.__name__ == "NoneResource" for base in bases),
        open_attributes=any("FnGetAtt" in vars(base) or "get_attribute" in vars(base) for base in bases),
        snapshots=hasattr(cls, "handle_snapshot_delete"),
    )
    return parts


def template_parts(url):
    """A type that Heat's default environment maps to one of Heat's own templates."""
    data = template_format.parse(engine.fetch(url))
    schemas = properties.Properties.schema_from_params(template.Template(data).param_schemata())
    parts = dict(property_parts(schemas, "properties "))
    for facts in parts.values():
        facts.pop("default", None)  # only liberty copies the defaults of the parameters
    parts.update(("attributes " + name, {}) for name in data.get("Outputs") or ())
    parts["type ."] = {"open_attributes": True}
    return parts


def as_list(value):
    if isinstance(value, (engine.Stub, engine.StubType)):
        raise TypeError("A schema holds a value from a stubbed library. Pin that library in releases.txt.")
    return sorted(value) if isinstance(value, (set, frozenset)) else list(value)


def main():
    env = engine.resources.global_env()
    registry = {k: v.value for k, v in env.registry._registry.items() if isinstance(v, environment.ResourceInfo)}
    found = {name: type_parts(value) for name, value in registry.items() if isinstance(value, type)}
    found["engine"] = {"constraints " + name: {} for name in env.constraints}
    for name in set(registry) - set(found):
        if registry[name].startswith("file:"):
            found[name] = template_parts(registry[name])
        else:
            found["engine"]["aliases " + name] = {"to": registry[name]}
    json.dump(found, sys.stdout, sort_keys=True, default=as_list)


if __name__ == "__main__":
    main()
