"""Random HOT templates that use every function of their version, and inputs to try them with."""

from __future__ import annotations

import random

from ansible_collections.anneal.heat.plugins.module_utils._language import versions

WORDS = ("", "a", "b", "ab", "a,b", "X", "X-Y", "0", "1", "k", "true", "\u00e9 /", "[1, 2]")
# The names of functions are among the keys, so that data comes to look like a call.
KEYS = ("k", "j", "0", "X", "digest", "filter", "if", "map_merge", "Ref", "contains")
KINDS = ("text", "list", "map", "number", "boolean")

PARAMETERS = {
    "s": ({"type": "string", "default": "a"}, ["", "X,b", "k", "0", '["x"]']),
    "e": ({"type": "string", "default": "k", "constraints": [{"allowed_values": ["k", "0", "X"]}]}, ["0", "X"]),
    "n": ({"type": "number", "default": 1}, [0, 2, "1.0", -1]),
    "b": ({"type": "boolean", "default": True}, [False]),
    "c": ({"type": "boolean", "default": False}, [True]),
    "l": ({"type": "comma_delimited_list", "default": "a,b"}, ["", "X", "a,,a"]),
    "j": ({"type": "json", "default": {"k": "a", "j": ["a", "X"]}}, [{}, {"k": {"0": "x"}, "j": '["y"]'}, ["a"]]),
    # Only URLs read these, and they need no percent-encoding.
    "host": ({"type": "string", "default": "web"}, ["fd00::1", "[::1]", "[web]", "10.0.0.5"]),
    "word": ({"type": "string", "default": "w"}, ["", "a-b_c.d"]),
    "folder": ({"type": "string", "default": "v1"}, ["", "/", "/a/b"]),
}
CHILD_PARAMETERS = {
    "text": {"type": "string", "default": "d"},
    "list": {"type": "comma_delimited_list", "default": "d,e"},
    "number": {"type": "number", "default": 7},
    "map": {"type": "json", "default": {"k": "d"}},
}
#: Every template and input here keeps to these.
ASSUMED = ("small_values", "plain_urls")
ATTRIBUTE_VALUES = (None, "x", "X,y", "", ["x", "y"], [], {"k": "x", "0": "z"}, {"k": ["x"]}, 3, '["x"]')
FIXED_IPS = (None, [], [{"ip_address": "10.0.0.5"}], [{}])


def inputs(rng):
    """Values for the parameters and the attributes."""
    parameters = {name: rng.choice(values) for name, (_schema, values) in PARAMETERS.items() if rng.random() < 0.5}
    attributes = {name: {"a": rng.choice(ATTRIBUTE_VALUES)} for name in ("r", "q", "g.0", "g.1", "child/inner")}
    attributes["r"]["word"] = rng.choice((None, "", "w", 3))
    return parameters, {**attributes, "port": {"fixed_ips": rng.choice(FIXED_IPS)}}


class Templates:
    """Most expressions fit the kind that their place needs; a few do not, so that errors are compared too."""

    def __init__(self, rng: random.Random, version: versions.Version):
        self.rng, self.version = rng, version
        # The lower this is, the more there is to fold.
        self.variable_share = rng.choice((0.1, 0.3, 0.6))
        self.named_conditions = []
        self.has_plain_urls = False

    def template(self):
        template = {"heat_template_version": self.version.date}
        template["parameters"] = {name: schema for name, (schema, _values) in PARAMETERS.items()}
        if self.has("if"):
            template["conditions"] = {}
            for name in ("first", "second")[: self.rng.randrange(3)]:
                template["conditions"][name] = self.condition(2, named=False)
                self.named_conditions.append(name)
        subject = {"type": "Test::Thing", "properties": {"p": self.anything(3), "other": 1}}
        output = {"value": self.anything(3)}
        if self.chance(0.3):
            subject["metadata"] = {"m": self.anything(2), "other": 1}
        for entry in (subject, output):
            if self.has("if") and self.chance(0.1):
                entry["condition"] = self.condition(1)
        template["resources"] = {
            "r": {"type": "Test::Thing"},
            "q": {"type": "Test::Thing", "depends_on": "r"},
            "port": {"type": "OS::Neutron::Port"},
            "g": {
                "type": "OS::Heat::ResourceGroup",
                "properties": {"count": 2, "resource_def": {"type": "Test::Thing"}},
            },
        }
        if self.chance(0.5):
            template["outputs"] = {"o": output}
        else:
            template["resources"] |= {"subject": subject, "after": {"type": "Test::Thing", "depends_on": ["subject"]}}
        return template

    def has(self, function):
        return function in self.version.functions

    def chance(self, share):
        return self.rng.random() < share

    def several(self, make, least=0, most=3):
        return [make() for _count in range(self.rng.randint(least, most))]

    def anything(self, depth):
        return self.of(self.rng.choice(KINDS[:3] if self.chance(0.85) else KINDS), depth)

    def of(self, kind, depth):
        if self.chance(0.02):
            return self.rng.choice((None, self.literal(self.rng.choice(KINDS), 0)))
        if depth > 0 and self.chance(0.25 * depth):
            calls = {**getattr(self, f"{kind}_calls")(depth - 1), **self.general_calls(kind, depth - 1)}
            if names := [name for name in calls if self.has(name)]:
                name = self.rng.choice(names)
                return {name: calls[name]()}
        return self.variable(kind) if self.chance(self.variable_share) else self.literal(kind, depth - 1)

    def literal(self, kind, depth):
        if kind == "list":
            return self.several(lambda: self.of("text", depth) if self.chance(0.85) else self.anything(depth))
        if kind == "map":
            entries = dict(
                self.several(
                    lambda: (
                        self.rng.choice(KEYS),
                        self.of("text", depth) if self.chance(0.8) else self.anything(depth),
                    )
                )
            )
            is_call = len(entries) == 1 and entries.keys() & (self.version.functions | self.version.removed)
            return {**entries, "z": 1} if is_call else entries
        return self.rng.choice({"text": WORDS, "number": (0, 1, 2, -1, 1.0), "boolean": (True, False)}[kind])

    def variable(self, kind):
        parameters = {
            "text": ["s", "e", ["j", "k"], ["l", 0]],
            "list": ["l", ["j", "j"]],
            "map": ["j"],
            "number": ["n"],
            "boolean": ["b"],
        }
        if kind in ("number", "boolean") or self.chance(0.6):
            name = self.rng.choice(parameters[kind])
            return {"Ref" if self.has("Ref") and isinstance(name, str) and self.chance(0.3) else "get_param": name}
        if kind == "text" and self.chance(0.3):
            return {"Ref" if self.has("Ref") and self.chance(0.3) else "get_resource": self.rng.choice("rq")}
        attributes = {
            "text": [["port", "fixed_ips", 0, "ip_address"], ["g", "refs", 0], ["g", "resource.0", "a"],
                     ["g", "resource.1.a", "k"], ["g", "refs_map", "1"]],
            "list": [["g", "a"], ["g", "refs"], ["port", "fixed_ips"], ["g", "a", 0], ["g", "a", -1, "k"]],
            "map": [["g", "attributes", "a"], ["port", "fixed_ips", 0], ["g", "refs_map"]],
        }  # fmt: skip
        return {"get_attr": self.rng.choice([["r", "a"], ["q", "a", "k"], *attributes[kind]])}

    def general_calls(self, kind, depth):
        def select():
            if self.chance(0.4):
                return [self.of("text", 0), {"k": self.of(kind, depth), "0": self.of(kind, depth)}]
            index = self.rng.choice(("k", "0", "ip_address")) if self.chance(0.3) else self.of("number", 0)
            return [
                index,
                self.of("list", depth + 1) if self.chance(0.7) else self.several(lambda: self.of(kind, depth)),
            ]

        def choose():
            branches = 1 if self.version.date >= versions.WALLABY and self.chance(0.5) else 2
            return [self.condition(1), *self.several(lambda: self.of(kind, depth), branches, branches)]

        calls = {"Fn::Select": select, "if": choose}
        if self.chance(0.3):
            calls["yaql"] = lambda: {"expression": "$.data.v", "data": {"v": self.of(kind, depth), "w": 1}}
        return calls

    def text_calls(self, depth):
        def text():
            return self.of("text", depth)

        def params():
            if self.chance(0.1):
                return self.of("map", depth)
            return dict(
                self.several(
                    lambda: (
                        self.rng.choice(("X", "Y", "X-Y", "a")),
                        text() if self.chance(0.7) else self.anything(depth),
                    ),
                    1,
                    2,
                )
            )

        def replace():
            return {"template": "a X-Y X" if self.chance(0.6) else text(), "params": params()}

        def join(most_lists):
            return [self.rng.choice(("", ",")), *self.several(lambda: self.of("list", depth + 1), 1, most_lists)]

        def word(name="word"):
            variable = {"get_param": name} if self.chance(0.85) else {"get_attr": ["r", "word"]}
            return variable if self.chance(0.6) else self.rng.choice(WORDS)

        def plain_url():
            queries = [{"q": word(), "r": {"get_param": "n"}}, {}]
            parts = {
                "scheme": self.rng.choice(("http", "mysql", {"get_param": "word"})),
                "port": self.rng.choice((80, {"get_param": "n"})),
                "query": {"if": [self.condition(0), *queries]} if self.chance(0.3) else self.rng.choice(queries),
                "path": word("folder"),
                **{name: word() for name in ("username", "password", "fragment")},
            }
            host = {"get_param": "host"} if self.chance(0.7) else "fd00::2"
            return {"host": host, **{name: part for name, part in parts.items() if self.chance(0.5)}}

        def url():
            if self.has_plain_urls:
                return plain_url()
            parts = {name: text() for name in ("host", "path", "username", "password", "fragment") if self.chance(0.4)}
            return {"scheme": "http", "port": self.rng.choice((80, "8080")), **parts, "query": {"q": text(), "r": 1}}

        return {
            "list_join": lambda: join(3 if self.version.date >= versions.LIBERTY else 1),
            "Fn::Join": lambda: join(1),
            "Fn::Replace": lambda: [params(), text()],
            "Fn::Base64": text,
            "str_replace": replace,
            "str_replace_strict": replace,
            "str_replace_vstrict": replace,
            "str_split": lambda: [",", text(), self.rng.choice((0, -1, 1, "0"))],
            "digest": lambda: ["sha256", text()],
            "make_url": url,
            "get_file": lambda: "included.txt",
            "resource_facade": lambda: "deletion_policy",
            "Fn::ResourceFacade": lambda: "DeletionPolicy",
        }

    def list_calls(self, depth):
        def lists():
            return self.several(lambda: self.of("list", depth))

        def repeat():
            loops = {
                name: self.of("map" if self.chance(0.15) else "list", depth) for name in "XY"[: self.rng.randint(1, 2)]
            }
            extra = {"permutations": self.chance(0.4)} if self.chance(0.3) else {}
            return {"for_each": loops, "template": "X-Y" if self.chance(0.3) else self.anything(depth), **extra}

        return {
            "repeat": repeat,
            "Fn::Split": lambda: [",", self.of("text", depth)],
            "str_split": lambda: [",", self.of("text", depth)],
            "Fn::GetAZs": lambda: "",
            "list_concat": lists,
            "list_concat_unique": lists,
            "filter": lambda: [self.of("list", depth), self.of("list", depth)],
        }

    def map_calls(self, depth):
        def changes():
            keys = {"keys": {self.rng.choice("kjX"): self.rng.choice((*KEYS, self.of("text", 0)))}}
            return {**keys, "values": {"a": self.of("text", depth)}} if self.chance(0.4) else keys

        members = [".member.0.Name=digest", ".member.0.Value=a=b", ".member.1.Name=k", ".member.1.Value="]
        return {
            "map_merge": lambda: self.several(lambda: self.of("map", depth)),
            "map_replace": lambda: [self.of("map", depth), changes()],
            "Fn::MemberListToMap": lambda: ["Name", "Value", members[: self.rng.randrange(5)]],
        }

    def boolean_calls(self, depth):
        return {"contains": lambda: [self.of("text", depth), self.of(self.rng.choice(("list", "list", "text")), depth)]}

    def number_calls(self, _depth):
        return {"yaql": lambda: {"expression": "$.data.len()", "data": self.of("list", 0)}}

    def condition(self, depth, named=True):
        def operand():
            return (
                {"get_param": self.rng.choice("sen")}
                if self.chance(self.variable_share)
                else self.rng.choice(("a", "k", 1, "1"))
            )

        def inner():
            return self.condition(depth - 1)

        forms = [
            lambda: {"get_param": self.rng.choice("bc")} if self.chance(2 * self.variable_share) else self.chance(0.5),
            lambda: {"equals": [operand(), operand()]},
        ]
        if depth:
            forms += [lambda: {"not": inner()}, lambda: {self.rng.choice(("and", "or")): self.several(inner, 2)}]
        if named and self.named_conditions:
            forms += [lambda: self.rng.choice(self.named_conditions)] * 2
        if self.version.date >= versions.PIKE:
            forms.append(lambda: {"contains": [operand(), self.several(operand)]})
            forms.append(lambda: {"contains": [operand(), {"get_param": "l"}]})
            forms.append(lambda: {"yaql": {"expression": "$.data = 1", "data": operand()}})
        return self.rng.choice(forms)()


class Trees(Templates):
    """Some of these read a nested template and an OS::Heat::Value, which a conversion can look into."""

    def __init__(self, rng, version, *, has_plain_urls):
        super().__init__(rng, version)
        self.has_plain_urls, self.readable = has_plain_urls, ()

    def files(self, nested_share):
        if not self.chance(nested_share):
            return {"top.yaml": self.template()}
        passed = {kind: self.of(kind, 1) for kind in CHILD_PARAMETERS if self.chance(0.4)}
        resources = {"child": {"type": "child.yaml", "properties": passed}}
        if self.version.date >= versions.NEWTON:
            value = {kind: self.of(kind, 1) for kind in ("text", "list", "map")}
            resources["value"] = {"type": "OS::Heat::Value", "properties": {"value": value}}
        self.readable, self.variable_share = tuple(resources), 0.5
        top = self.template()
        top["resources"] |= resources
        return {"top.yaml": top, "child.yaml": self.child()}

    def child(self):
        own = {kind: {"get_param": kind} for kind in CHILD_PARAMETERS}
        others = {
            "text": ["a"],
            "list": [["a", own["text"]], [{"get_resource": "inner"}, "X"], [], None],
            "map": [{"k": own["text"], "j": own["list"]}, {"k": {"get_attr": ["inner", "a"]}, "0": "a"}, {}],
        }
        if self.has("if"):
            others["list"].append({"if": [{"equals": [own["text"], "d"]}, ["a", own["text"]], ["b"]]})
        outputs = {kind: {"value": self.rng.choice([node, *others.get(kind, ())])} for kind, node in own.items()}
        outputs["given"] = {"value": [{"get_param": kind} for kind in CHILD_PARAMETERS]}
        if self.chance(0.3):
            outputs["OS::stack_id"] = {"value": {"get_resource": "inner"}}
        resources = {"inner": {"type": "Test::Thing"}}
        version = {"heat_template_version": self.version.date}
        return {**version, "parameters": CHILD_PARAMETERS, "resources": resources, "outputs": outputs}

    def variable(self, kind):
        if not self.readable or kind not in CHILD_PARAMETERS or self.chance(0.3):
            return super().variable(kind)
        if "value" in self.readable and kind != "number" and self.chance(0.3):
            return {"get_attr": ["value", "value", kind]}
        if kind == "text" and self.chance(0.5):
            return self.rng.choice(({"get_resource": "child"}, {"get_attr": ["child", "map", "k"]}))
        return {"get_attr": ["child", kind]}
