"""Edits of every kind that a rule could make, chosen at random. Like rules, they never change data in place."""

from __future__ import annotations

from collections import Counter

SCALARS = [
    *(
        "word",
        "two words",
        "",
        " padded ",
        "no",
        "010",
        "1e3",
        "2015-04-30",
        "~",
        "<<",
        "=",
        "-",
        "- a",
        "a: b",
        "a #b",
    ),
    *(
        "it's",
        '"quoted"',
        "[x]",
        "{{ jinja }}",
        "OS::Nova::Server",
        "*star",
        "caf\u00e9 \U0001f525",
        "tab\there",
        "\x85",
    ),
    *("one\ntwo\n", "one\n# two", "  indented\nline\n", "blank\n\n", "\nlate\n", "dos\r\n", "spaces\n  "),
    *(0, 1, -7, 1.0, 1e30, True, False, None),
]
KEYS = ["name", "k", "get_param", "list_join", "Fn::Join", "two words", "yes", "<<", "a#b", "\u043a\u043b\u044e\u0447"]


def random_value(random, depth=3, parts=()):
    """A new value, which may hold some of `parts`."""
    roll = random.random()
    if parts and roll < 0.3:
        return random.choice(parts)
    if depth == 0 or roll < 0.6:
        return random.choice(SCALARS)
    children = [random_value(random, depth - 1, parts) for _turn in range(random.randrange(4))]
    return children if roll < 0.8 else {random.choice(KEYS): child for child in children}


def random_map(random):
    """A map in which values recur, so that a printer finds uses for aliases and `<<`."""
    values = []
    for _turn in range(random.randint(2, 7)):
        value = random_value(random, parts=values)
        maps = [part for part in values if isinstance(part, dict)]
        values.append({**random.choice(maps or [{}]), random.choice(KEYS): value} if random.random() < 0.5 else value)
    return {f"section{index}": value for index, value in enumerate(values)}


def edit_at_random(data, random, edits):
    for _turn in range(edits):
        data = _edit_entries(data, random)
    return data


def comments_of(document):
    return Counter(line for lines in document.comments().values() for line in lines)


def _edit(value, random):
    if isinstance(value, (dict, list)) and random.random() < 0.85:
        return _edit_entries(value, random)
    return random_value(random, parts=_parts(value))


def _edit_entries(collection, random):
    entries = list(collection.items()) if isinstance(collection, dict) else [(None, item) for item in collection]
    action = random.choice(["descend"] * 8 + ["insert", "delete", "rename", "move"]) if entries else "insert"
    index = random.randrange(len(entries) + (action == "insert"))
    if action == "insert":
        entries.insert(index, (random.choice(KEYS), random_value(random, parts=_parts(collection))))
    elif action == "delete":
        del entries[index]
    elif action == "rename":
        entries[index] = (random.choice(KEYS), entries[index][1])
    elif action == "move":
        entries.insert(random.randrange(len(entries)), entries.pop(index))
    else:
        entries[index] = (entries[index][0], _edit(entries[index][1], random))
    return dict(entries) if isinstance(collection, dict) else [value for _key, value in entries]


def _parts(value):
    children = value.values() if isinstance(value, dict) else value if isinstance(value, list) else ()
    return [value, *children]
