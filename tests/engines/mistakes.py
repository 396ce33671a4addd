"""Planting one mistake in a template: a key misspelt or dropped, a value changed, or a wrong shape."""

import json

VALUES = ("wrong", "", -1, 0, 1.5, 70000, True, None)


def places(node, path=()):
    children = node.items() if isinstance(node, dict) else enumerate(node) if isinstance(node, list) else ()
    for key, child in children:
        yield (*path, key)
        yield from places(child, (*path, key))


def misspelt(rng, text):
    at = rng.randrange(len(text))
    return rng.choice((text[:at] + text[at + 1 :], text[:at] + "x" + text[at:], text[:at] + text[at:].swapcase()))


def misspell_key(rng, parent, key):
    if isinstance(key, str) and key:
        entries = [(misspelt(rng, key) if name == key else name, value) for name, value in parent.items()]
        parent.clear()
        parent.update(entries)


def drop(_rng, parent, key):
    del parent[key]


def change_value(rng, parent, key):
    value = parent[key]
    is_word = isinstance(value, str) and value and rng.random() < 0.6
    parent[key] = misspelt(rng, value) if is_word else rng.choice(VALUES)


def change_shape(rng, parent, key):
    value = parent[key]
    shapes = [[value], {"key": value}, "text"]
    if isinstance(value, dict):
        shapes += [list(value.values()), [{name: each} for name, each in value.items()]]
    elif isinstance(value, list):
        shapes += value[:1]
    parent[key] = rng.choice(shapes)


def plant(rng, template):
    """A copy with one change, and what was done where."""
    everywhere = list(places(template))
    while True:
        # JSON has no aliases, which would carry the change to other places.
        changed = parent = json.loads(json.dumps(template))
        *path, key = rng.choice(everywhere)
        for step in path:
            parent = parent[step]
        change = rng.choice((misspell_key, drop, change_value, change_shape))
        change(rng, parent, key)
        if changed != template:
            return changed, f"{change.__name__} at {'.'.join(map(str, (*path, key)))}"
