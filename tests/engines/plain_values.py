"""Plain values for what a tree leaves open, each with the shape that the function around it needs.

With these, no call gets a stub that it fails on, and no part of a URL needs percent-encoding.
"""

import functools
import re
from contextlib import suppress

import yaml

FUNCTIONS = {"list_concat", "list_concat_unique", "list_join", "map_merge", "map_replace", "repeat", "filter"}
FUNCTIONS |= {"contains", "make_url", "str_replace", "str_split", "yaql", "equals"}
#: By the function and the place in its arguments.
LISTS = re.compile(r"(list_concat\w*|list_join) \d+|repeat for_each \S+|(filter|contains) \d")
MAPS = re.compile(r"map_merge \d+|map_replace 0|map_replace 1 \w+|make_url query|str_replace params")
FIXED = {"make_url port": 8080, "make_url host": "fd00::1", "make_url scheme": "https"}
#: For a parameter that must match a pattern: a key of Ceph, and a UUID.
TEXTS = ["AQ" * 19 + "==", "4b5c8c0a-ff60-454b-a1b4-9747aa737d19"]


@functools.cache
def load(path):
    with suppress(OSError, ValueError, yaml.YAMLError):
        if isinstance(data := yaml.load(path.read_bytes(), yaml.CSafeLoader), dict):
            return data
    return {}


def templates(path, prefix=""):
    """Each template of the tree, with what the judge puts before the names of its resources."""
    yield prefix, load(path)
    for name, resource in (load(path).get("resources") or {}).items():
        if isinstance(resource.get("type"), str) and load(child := (path.parent / resource["type"]).resolve()):
            yield from templates(child, f"{prefix}{name}/")


def reads(node, function, place=()):
    """The arguments of each call of this function, if they are known, and the place at which it stands."""
    for key, child in node.items() if isinstance(node, dict) else enumerate(node) if isinstance(node, list) else ():
        if key == function and isinstance(child, list):
            if None not in (steps := [step_of(step) for step in child]):
                yield steps, " ".join(map(str, place))
            yield from reads(child, function)
        elif key == "if" and isinstance(child, list):
            for branch in child[1:]:
                yield from reads(branch, function, place)
        else:
            yield from reads(child, function, (key,) if key in FUNCTIONS else (*place, key))


def step_of(node):
    """One that another parameter gives is the plain value of that parameter."""
    if isinstance(node, dict) and isinstance(node.get("get_param"), list):
        return plain(node["get_param"], "")
    return node if isinstance(node, (str, int)) else None


def plain(steps, place):
    text = re.sub(r"\W", "-", "-".join(map(str, steps)))
    if LISTS.fullmatch(place) and place != "list_join 0":
        return [f"{text}-1", f"{text}-2"]
    return {text: text} if MAPS.fullmatch(place) else FIXED.get(place, text)


def put(values, steps, place):
    """A list or a map wins over text, since most places take anything."""
    holder = values
    for step in steps[:-1]:
        if not isinstance(holder.get(step), dict):
            holder[step] = {}
        holder = holder[step]
    value, old = plain(steps, place), holder.get(steps[-1])
    if old is None or (isinstance(old, str) and value != plain(steps, "")):
        holder[steps[-1]] = value


def with_lists(node):
    """A map that is read by number becomes a list."""
    if not isinstance(node, dict):
        return node
    if node and all(isinstance(key, int) for key in node):
        return [with_lists(node.get(at)) for at in range(max(node) + 1)]
    return {key: with_lists(value) for key, value in node.items()}


def attributes(path):
    found = {}
    for prefix, template in templates(path):
        for (resource, *steps), place in reads(template, "get_attr"):
            if steps:
                put(found.setdefault(prefix + resource, {}), steps, place)
    return with_lists(found)


def required_value(name, schema):
    rules = {rule: args for entry in schema.get("constraints") or () for rule, args in entry.items()}
    if "allowed_values" in rules:
        return rules["allowed_values"][0]
    if "allowed_pattern" in rules:
        return next((text for text in (name, *TEXTS) if re.fullmatch(rules["allowed_pattern"], text)), name)
    by_type = {"number": rules.get("range", {}).get("min", 1), "boolean": False, "json": {"key": "value"}}
    return by_type.get(schema.get("type"), name.ljust(rules.get("length", {}).get("min", 0), "x"))


def parameter_defaults(path, *, varied, bound):
    """Values for the required parameters. If `varied`, booleans are flipped and empty maps are filled, unless bound."""
    schemas, filled = {}, {}
    for _prefix, template in templates(path):
        for name, schema in (template.get("parameters") or {}).items():
            schemas.setdefault(name, []).append(schema)
        for steps, place in reads(template, "get_param"):
            if steps[1:]:
                put(filled, steps, place)
    values = {}
    for name, declared in schemas.items():
        defaults = [schema["default"] for schema in declared if schema.get("default") is not None]
        if len(defaults) < len(declared):
            values[name] = defaults[0] if defaults else filled.get(name, required_value(name, declared[0]))
        elif varied and name not in bound and declared[0].get("type") == "boolean":
            values[name] = str(defaults[0]).lower() != "true"
        elif varied and name not in bound and defaults[0] == {} and name in filled:
            values[name] = filled[name]
    return with_lists(values)
