"""Say what a template means to the engine that runs this. Python 2.7 and 3.

    CACHE/RELEASE/python resolve.py TEMPLATE [PARAMS_JSON [ATTRS_JSON [PARAMETER_DEFAULTS_JSON]]]
    CACHE/RELEASE/python resolve.py < one [path, params, attrs] per line > one result per line

Heat's own Stack.validate() decides acceptance. Then the resources are "created" in dependency order, with
"~stub(...)" for attributes and for parameters that have no value, as in tests/judge/oracle.py.
"""

import hashlib
import json
import os
import signal
import sys
import traceback

import engine
from heat.common import exception, identifier, template_format
from heat.engine import attributes, constraints, dependencies, environment, function, resource, template

STUB, ERROR = "~stub(", "~error"
Unicode = type(b"".decode())
TEXT = (str, Unicode)
SCALAR = TEXT + (int, float)
FILLERS = {"number": 1, "boolean": False, "json": {"key": "value"}, "map": {"key": "value"}}
TOLERANT = ["Select", "Split", "Join", "JoinMultiple", "Replace", "ReplaceJson", "StrSplit", "Repeat", "Yaql"]
TOLERANT += ["MapMerge", "MapReplace", "ListConcat", "Filter", "MakeURL"]
GROUPS = ("OS::Heat::ResourceGroup", "OS::Heat::ResourceChain")
NOT_FOUND = tuple(getattr(exception, n) for n in ("EntityNotFound", "ResourceTypeNotFound") if hasattr(exception, n))
CPU_SECONDS = 5
Resource = resource.Resource
unknown_types = set()
real_select = getattr(attributes, "select_from_attribute", lambda *_: None)


def dumps(value):
    return json.dumps(value, sort_keys=True, default=str)


def reason(exc):
    if os.environ.get("ENGINE_DEBUG"):
        traceback.print_exc()
    try:
        return Unicode("%s: %s") % (type(exc).__name__, exc)
    except UnicodeError:
        return repr(exc)


def wrap(owner, name):
    """Replace a method or function, if this engine has it. The replacement gets the original first."""

    def install(replacement):
        original = vars(owner).get(name)
        if original:
            setattr(owner, name, lambda *args, **kwargs: replacement(original, *args, **kwargs))
        return replacement

    return install


def select(value, path):
    """Heat's attribute path lookup, except that every path exists inside a stub."""
    for key in path:
        is_stub = isinstance(value, TEXT) and value.startswith(STUB) and value.endswith(")")
        value = Unicode("%s[%s])") % (value[:-1], dumps(key)) if is_stub else real_select(value, [key])
    return value


def tolerate_stubs(original, self):
    try:
        return original(self)
    except Exception:
        args = function.resolve(self.args)
        if STUB not in dumps(args):
            raise
        if type(self).__name__ == "Select" and isinstance(args[1], TEXT) and args[1].startswith(STUB):
            return select(args[1], [int(args[0]) if dumps(args[0]).strip('"-').isdigit() else args[0]])
        letters = "".join(
            sorted(dumps(args).replace("%7E", "~"))
        )  # blind to the order of keys, which Python 2 shuffles
        return "%sopaque#%s)" % (STUB, hashlib.sha256(letters.encode()).hexdigest()[:12])


class Unknown(Resource):
    """A type that this engine does not know. It takes anything, and is listed in "unknown_types"."""

    properties_schema, attributes_schema = {}, {}

    def validate(self):
        getattr(self.t, "validate", lambda: None)()

    def FnGetAtt(self, *_):
        return None

    get_attribute, validate_template = FnGetAtt, validate


def or_unknown(original, registry, name, *args, **kwargs):
    if (
        not isinstance(name, TEXT)
        or not name
        or name.endswith((".yaml", ".template"))
        or any(args[1:])
        or kwargs.get("ignore")
    ):
        return original(registry, name, *args, **kwargs)  # a nested template, or one that asks what it stands in for
    try:
        found = original(registry, name, *args, **kwargs)
    except NOT_FOUND:  # pylint: disable=catching-non-exception
        found = None
    if found is None:
        unknown_types.add(name)
        return environment.ClassResourceInfo(registry, [name], Unknown)
    return found


def path_in_stub(original, self):
    """Icehouse follows the path inside get_attr itself."""
    value, path = super(type(self), self).result(), function.resolve(self._path_components)
    while (
        path
        and isinstance(value, (dict, list))
        and path[0] in (value if isinstance(value, dict) else range(-len(value), len(value)))
    ):
        value, path = value[path[0]], path[1:]
    return (
        select(value, path)
        if isinstance(value, TEXT) and value.startswith(STUB) and value.endswith(")")
        else original(self)
    )


def patch_engine():
    for module in ("heat.engine.cfn.functions", "heat.engine.hot.functions"):
        __import__(module)
        for cls in {getattr(sys.modules[module], name, None) for name in TOLERANT} - {None}:
            if cls.__module__ == module:
                wrap(cls, "result")(tolerate_stubs)
    if not hasattr(attributes, "select_from_attribute"):
        wrap(sys.modules["heat.engine.hot.functions"].GetAtt, "result")(path_in_stub)
    attributes.select_from_attribute = select
    wrap(environment.ResourceRegistry, "get_resource_info")(or_unknown)
    wrap(constraints.Constraint, "validate")(
        lambda real, self, value, *a, **k: None if STUB in repr(value) else real(self, value, *a, **k)
    )
    constraints.CustomConstraint._is_valid = lambda self, *_, **__: bool(
        self.custom_constraint
    )  # it exists; the cloud is not asked
    identifier.HeatIdentifier.arn = lambda self: "id-of-" + self.stack_id
    engine.stacks.Stack.db_resource_get = lambda *_: None
    Resource.physical_resource_name = lambda self: self.resource_id and "stack"
    Resource.is_using_neutron = lambda _: True
    Resource.data_set = Resource.data_delete = lambda *_, **__: None
    if hasattr(Resource, "is_service_available"):
        Resource.is_service_available = classmethod(lambda *_: (True, None))
    if "heat.engine.resources.nova_utils" in sys.modules:
        sys.modules["heat.engine.resources.nova_utils"].absolute_limits = engine.Stub
    base("StackResource")._validate_nested_resources = lambda *_: None


def base(name):
    return next(
        cls
        for cls in engine.resources.global_env().get_class("OS::Heat::ResourceGroup").__mro__
        if cls.__name__ == name
    )


def load(path, files, top):
    """Parse a template and gather what it includes under names relative to the top, as heatclient does."""

    def visit(node):
        for key, value in list(
            node.items() if isinstance(node, dict) else enumerate(node) if isinstance(node, list) else ()
        ):
            nested = key == "type" and isinstance(value, TEXT) and value.endswith((".yaml", ".template"))
            if nested or (key == "get_file" and isinstance(value, TEXT)):
                target = os.path.normpath(os.path.join(os.path.dirname(path), value))
                name = node[key] = value if "://" in value or os.path.isabs(value) else os.path.relpath(target, top)
                if "://" in value or os.path.isabs(value) or not os.path.isfile(target):
                    node[key] += "#missing" * nested
                    files[name] = STUB + name + ")"
                elif name not in files:
                    files[name] = read(target)
                    if nested:
                        files[name] = json.dumps(load(target, files, top))
            else:
                visit(value)

    data = json.loads(json.dumps(template_format.parse(read(path))))
    visit(data)
    return data


def read(path):
    with open(path, "rb") as source:
        return source.read().decode("utf-8", "replace")


def filler(name, schema):
    for rule in schema.constraints:
        if isinstance(rule, constraints.AllowedValues):
            return rule.allowed[0]
        if isinstance(rule, constraints.Range) and rule.min is not None and schema.type.lower() == "number":
            return rule.min
    return FILLERS.get(schema.type.lower(), STUB + name + ")")


def make_stack(data, files, params, defaults=()):
    schemata = template.Template(data, files=files).param_schemata()
    required = {name: filler(name, s) for name, s in schemata.items() if s.default is None and name not in defaults}
    sections = {"parameter_defaults": defaults} if defaults else {}
    env = environment.Environment(dict(sections, parameters=dict(required, **params)))
    if "env" in template.Template.__init__.__code__.co_varnames:  # from kilo, the template holds the environment
        return engine.stacks.Stack(
            engine.Context(), "stack", template.Template(data, files=files, env=env), stack_id="stack-uuid"
        )
    return engine.stacks.Stack(
        engine.Context(), "stack", template.Template(data, files=files), env, stack_id="stack-uuid"
    )


def attempt(snippet):
    """Resolve a map entry by entry; a failure becomes {"~error": message}."""
    found = {}
    for part in [{key: snippet[key]} for key in snippet] if isinstance(snippet, dict) else [snippet]:
        try:
            found.update(function.resolve(part) or {})
        except Exception as exc:
            error = {ERROR: reason(exc)}
            found.update(dict.fromkeys(part, error) if isinstance(part, dict) else error)
    return found


def outputs(stack):
    return attempt(
        {name: out._value if hasattr(out, "_value") else out.get("Value", "") for name, out in stack.outputs.items()}
    )


class NestedApi(object):
    """What a parent asks the engine about its nested stack."""

    def __init__(self, values):
        self.outputs = {k: {"output_key": k, "output_value": v} for k, v in values.items()}
        for key in (k for k, v in values.items() if isinstance(v, dict) and ERROR in v):
            self.outputs[key]["output_error"] = values[key][ERROR]

    def show_stack(self, *_):
        return [{"outputs": list(self.outputs.values())}]

    def show_output(self, _context, _stack, key):
        if key not in self.outputs:
            raise exception.NotFound(key)
        return self.outputs[key]


def create_nested(res, key, attrs):
    if hasattr(res, "_parse_nested_stack"):
        nested = res._parse_nested_stack("stack", res.child_template(), res.child_params())
    else:
        child = res.child_template()
        res._outputs_to_attribs(child)
        nested = engine.stacks.Stack(
            res.context,
            "stack",
            template.Template(child, files=res.stack.t.files),
            res._nested_environment(res.child_params()),
            parent_resource=res,
            owner_id="stack-uuid",
        )
    nested.id, nested._parent_stack = key, res.stack
    nested.validate()
    view = create_all(nested, attrs, key + "/")
    res._nested, res.resource_id = nested, key
    api = NestedApi(view["outputs"])
    res.rpc_client = lambda: api
    if res.type() in GROUPS:  # Heat adds outputs of its own
        del view["outputs"]
    return view


def fake_attributes(res, key, attrs):
    known = attrs.get(key, {})
    owners = [
        cls for cls in type(res).__mro__ if cls is not Resource and {"FnGetAtt", "get_attribute"} & set(vars(cls))
    ]

    def get(name, *path):
        if not owners and name not in res.attributes:
            raise exception.InvalidTemplateAttribute(resource=res.name, key=name)
        return select(known.get(name, attrs.get("*", Unicode("%s%s.%s)") % (STUB, key, name))), path)

    res.FnGetAtt, res.FnGetRefId = get, lambda: "id-of-" + key
    res.FnGetAtts = lambda: {k: v for k, v in known.items() if k != "show"} or Unicode("%s%s.*)") % (STUB, key)


def create(res, sections, key, attrs):
    view = dict(zip(("properties", "metadata", "update_policy"), map(attempt, sections)), type=res.type())
    modelled = res.type() in res.stack.t.files or res.type() in GROUPS
    try:
        if hasattr(res, "reparse") and not isinstance(res, Unknown):
            res.reparse()
            for name, value in view["properties"].items():  # now that attributes exist, the types are checked again
                if STUB not in dumps(value) and name in res.properties:
                    typed = res.properties[name]
                    if isinstance(value, SCALAR) and isinstance(typed, SCALAR):  # to an integer property, "4" is 4
                        view.setdefault("_typed", {})[name] = typed
        res.action = res.CREATE
        if modelled:
            view["nested"] = create_nested(res, key, attrs)
        elif res.type() == "OS::Heat::Value" and ("type" not in view["properties"] or STUB not in dumps(view)):
            attrs = dict(attrs, **{key: {"value": res.properties["value"]}})
    except Exception as exc:
        view["_unmodelled" if STUB in dumps(view["properties"]) and modelled else "create"] = {ERROR: reason(exc)}
    res.action = res.CREATE
    if "nested" not in view:
        fake_attributes(res, key, attrs)
    elif not hasattr(res, "FnGetAtts"):
        res.FnGetAtts = lambda: view["nested"].get("outputs")
    return view


def create_all(stack, attrs, prefix=""):
    graph, views = dependencies.Dependencies(), {}
    for res in stack.resources.values():
        getattr(Resource, "add_explicit_dependencies", Resource.add_dependencies)(res, graph)
    needs = {res.name: sorted(other.name for other in node) for res, node in graph.graph().items()}
    if hasattr(stack, "defn"):  # from pike, functions see copies of the resources' data: let them see the resources
        stack.defn._resources = dict(stack.resources)
    # Parsed anew, since translation rules rewrite the resources' own definitions.
    parsed = hasattr(stack.t, "resource_definitions") and stack.t.resource_definitions(getattr(stack, "defn", stack))
    for res in list(graph):
        sections = (
            [getattr(parsed[res.name], "_" + name) for name in ("properties", "metadata", "update_policy")]
            if parsed
            else [res.t.get(name) for name in ("Properties", "Metadata", "UpdatePolicy")]
        )
        views[res.name] = dict(create(res, sections, prefix + res.name, attrs), depends_on=needs[res.name])
    return {"resources": views, "outputs": outputs(stack)}


class Endless(BaseException):
    """Kilo never finishes a repeat over an attribute in a resource. Heat's own handlers must not catch this."""


def give_up(*_):
    raise Endless("the engine does not finish")


def resolve(path, params=None, attrs=None, defaults=None):
    unknown_types.clear()
    signal.signal(signal.SIGVTALRM, give_up)
    signal.setitimer(signal.ITIMER_VIRTUAL, CPU_SECONDS)
    try:
        files = {}
        stack = make_stack(load(path, files, os.path.dirname(path) or "."), files, params or {}, defaults or {})
        stack.validate()
        return dict(create_all(stack, attrs or {}), accepted=True, _unknown_types=sorted(unknown_types))
    except (Exception, Endless) as exc:
        return {"accepted": False, "_reason": reason(exc)}
    finally:
        signal.setitimer(signal.ITIMER_VIRTUAL, 0)


if __name__ == "__main__":
    patch_engine()
    if sys.argv[1:]:
        result = resolve(sys.argv[1], *map(json.loads, sys.argv[2:]))
        print(json.dumps(result, indent=2, sort_keys=True, default=str, separators=(",", ": ")))
        sys.exit(not result["accepted"])
    for line in iter(sys.stdin.readline, ""):
        print(json.dumps(resolve(*json.loads(line)), default=str))
        sys.stdout.flush()
