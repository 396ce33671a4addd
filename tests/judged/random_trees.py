"""Random trees of templates, with groups, remote stacks and environments."""

from __future__ import annotations

import yaml

GROUP, REMOTE, STUB = "OS::Heat::ResourceGroup", "OS::Heat::Stack", "OS::Neutron::LBaaS::Pool"
#: An entry of the registry leads only to a later one, since Heat never ends a circle.
TYPES = [STUB, "OS::Heat::RandomString", "OS::Heat::TestResource", "OS::Heat::None"]
NAMES = ["a", "b", "ab"]
FILES = [f"t{level}.yaml" for level in range(4)]
VALUES = {
    "text": ("string", ["x", "y%index%", "", "1"]),
    "size": ("number", [0, 1, 2]),
    "items": ("comma_delimited_list", [["u"], ["v", "w"]]),
    "data": ("json", [{"k": "1"}, {"k": "2", "m": {"n": [1]}}, {"m": {"o": "z"}}]),
}


def write_tree(rng, folder):
    """Gives the top template and the environments."""
    environments = {f"env{number}.yaml": environment(rng) for number in range(rng.randint(1, 3))}
    if rng.random() < 0.5:
        strategies = {name: rng.choice(["overwrite", "merge", "deep_merge"]) for name in ("text", "items", "data")}
        for each in environments.values():
            each["parameter_merge_strategies"] = strategies
    folder.mkdir()
    for name, data in (environments | {name: template(rng, FILES[at + 1 :]) for at, name in enumerate(FILES)}).items():
        (folder / name).write_text(yaml.dump(data, Dumper=yaml.CSafeDumper))
    return folder / FILES[0], [str(folder / name) for name in environments]


def some(rng, names, chance=0.5):
    return [name for name in names if rng.random() < chance]


def values(rng):
    return {name: rng.choice(VALUES[name][1]) for name in some(rng, VALUES)}


def template(rng, below):
    resources = {name: resource(rng, below) for name in some(rng, NAMES, 0.6)}
    outputs = {name: {"value": {"get_param": name}} for name in VALUES}
    for name in resources:
        outputs[f"from_{name}"] = {"value": {"get_attr": [name, "text"]}}
        outputs[f"id_of_{name}"] = {"value": {"get_resource": name}}
    if rng.random() < 0.3:
        outputs["OS::stack_id"] = {"value": {"list_join": ["-", ["id", {"get_param": "text"}]]}}
    parameters = {name: {"type": kind, "default": rng.choice(choices)} for name, (kind, choices) in VALUES.items()}
    return {"heat_template_version": "2018-08-31", "parameters": parameters, "resources": resources, "outputs": outputs}


def resource(rng, below, groups=2):
    arguments = values(rng) | {name: {"get_param": name} for name in some(rng, VALUES, 0.3)}
    kind = rng.choice(["type", "type", *["file", "file", "remote"] * bool(below), *["group"] * groups])
    if kind == "group":
        count = rng.choice([1, 2, {"get_param": "size"}])
        return {"type": GROUP, "properties": {"count": count, "resource_def": resource(rng, below, groups - 1)}}
    if kind == "remote":
        return {"type": REMOTE, "properties": {"template": {"get_file": rng.choice(below)}, "parameters": arguments}}
    return {"type": rng.choice(below if kind == "file" else TYPES[:-1]), "properties": arguments}


def mappings(rng, chance):
    return {name: rng.choice([*TYPES[TYPES.index(name) + 1 :], FILES[-1]]) for name in some(rng, TYPES[:-1], chance)}


def by_name(rng, depth):
    names = some(rng, [*NAMES, "a*", "*", *(["0", 1] if depth < 3 else [])], 0.3) if depth else []
    return {name: mappings(rng, 0.4) | by_name(rng, depth - 1) for name in names}


def environment(rng):
    registry = mappings(rng, 0.25) | dict.fromkeys(some(rng, ["OS::Neutron::*", "OS::Heat::Test*"], 0.1), TYPES[-1])
    if rng.random() < 0.6:
        registry["resources"] = by_name(rng, 3)
    return {"resource_registry": registry, "parameters": values(rng), "parameter_defaults": values(rng)}
