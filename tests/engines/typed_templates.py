"""Random templates that use a release's own types, with values that suit the schemas. Not all are valid."""

from ansible_collections.anneal.heat.plugins.module_utils._language.types.lookup import find_type, type_names

EVERYDAY = (
    *("OS::Nova::Server", "OS::Cinder::Volume", "OS::Heat::RandomString", "OS::Heat::SoftwareConfig"),
    *(f"OS::Neutron::{name}" for name in ("Net", "Subnet", "Port", "Router", "RouterInterface", "SecurityGroup")),
)
FORMATS = {"ip_addr": "10.0.0.5", "net_cidr": "10.0.0.0/24", "ip_or_cidr": "10.0.0.5", "mac_addr": "fa:16:3e:00:00:01"}
PARAMETER_TYPES = {"string": "string", "integer": "number", "number": "number", "boolean": "boolean"}


class TypedTemplates:
    def __init__(self, rng, release):
        self.rng, self.release, self.parameters = rng, release, {}
        self.names = [name for name in type_names(release) if not find_type(name, release).stub]

    def template(self):
        self.parameters = {}
        name = self.rng.choice(EVERYDAY if self.rng.random() < 0.6 else self.names)
        schema = find_type(name, self.release)
        definition = {"type": name, "properties": self.members(schema.properties)}
        if self.rng.random() < 0.2:
            definition = {"type": "OS::Heat::ResourceGroup", "properties": {"count": 2, "resource_def": definition}}
        outputs = {name: {"value": {"get_attr": ["thing", name]}} for name in list(schema.attributes)[:2]}
        return {
            "heat_template_version": self.release.newest_version,
            "parameters": self.parameters,
            "resources": {"thing": definition},
            "outputs": outputs,
        }

    def members(self, schemas):
        share = self.rng.choice((0.15, 0.3, 0.5))
        usable = ((name, schema) for name, schema in schemas.items() if not schema.unimplemented)
        return {name: self.value(schema) for name, schema in usable if schema.required or self.rng.random() < share}

    def value(self, schema):
        if schema.kind == "map":
            return self.members(schema.members) if schema.members else {"key": "value"}
        rules = {rule: args for each in schema.constraints or () for rule, args in each.items()}
        if schema.kind == "list":
            return [self.value(schema.item) if schema.item else self.rng.choice(rules.get("allowed_values", ["one"]))]
        value = self.scalar(schema.kind, rules)
        if schema.kind not in PARAMETER_TYPES or self.rng.random() < 0.8:
            return value
        name = f"given{len(self.parameters)}"
        self.parameters[name] = {"type": PARAMETER_TYPES[schema.kind], "default": value}
        return {"get_param": name}

    def scalar(self, kind, rules):
        if "allowed_values" in rules:
            return self.rng.choice(rules["allowed_values"])
        if kind in ("integer", "number"):
            return rules.get("range", {}).get("min", 0) + self.rng.randrange(3)
        return self.rng.random() < 0.5 if kind == "boolean" else FORMATS.get(rules.get("custom_constraint"), "name")
