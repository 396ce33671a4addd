"""Import the Heat under HEAT_LIB with no cloud, database or queue. Runs on Python 2.7 and 3.

Whatever Heat imports and the cache lacks becomes a stub. Templates, functions, parameters,
environments, resource classes and their schemas are Heat's own.
"""

import glob
import logging
import os
import site
import sys
import types

if sys.version_info[0] > 2:
    from importlib.machinery import ModuleSpec

LIB = os.environ["HEAT_LIB"]
ETC = os.path.join(LIB, "etc/heat")
ALWAYS_STUBBED = (
    "heat.db",
    "heat.objects",
    "heat.common.messaging",
    "heat.common.policy",
    "heat.common.context",
    "heat.engine.notification",
    "heat.openstack.common.rpc",
    "heat.openstack.common.notifier",
    "heat.openstack.common.db",
    "heat.openstack.common.policy",
    "heat.common.crypt",
    "requests",
    "netifaces",
)
site.addsitedir(LIB)


class StubType(type):
    def __getattr__(cls, name):
        if name.startswith("__"):
            raise AttributeError(name)
        setattr(cls, name, StubType(str(name), (Stub,), {}))
        return getattr(cls, name)

    def __call__(cls, *args, **kwargs):
        if cls.__module__.startswith("heat."):  # a class of Heat's with a stub for a base
            return type.__call__(cls, *args, **kwargs)
        return type.__call__(Stub)(*args)

    def __iter__(cls):
        return iter(())


def _call(self, *args, **_):
    """As a decorator, a stub changes nothing."""
    return args[0] if len(args) == 1 and isinstance(args[0], (type, types.FunctionType)) else self


def _attribute(self, name):
    if name.startswith("__"):
        raise AttributeError(name)
    return self


# A stub serves as module, base class, exception, decorator and empty answer.
Stub = StubType(
    "Stub",
    (Exception,),
    dict(
        {
            name: lambda *_: False
            for name in ("__bool__", "__nonzero__", "__lt__", "__gt__", "__le__", "__ge__", "__exit__")
        },
        __module__=__name__,
        __init__=lambda *_, **__: None,
        __call__=_call,
        __getattr__=_attribute,
        __getitem__=lambda self, _: self,
        __enter__=lambda self: self,
        __iter__=lambda _: iter(()),
    ),
)


class StubModule(types.ModuleType):
    __path__, __all__ = [], []

    def __getattr__(self, name):
        if name.startswith("__") or name.endswith("_mapping"):  # Heat looks for plugins by that ending
            raise AttributeError(name)
        setattr(self, name, StubType(str(name), (Stub,), {}))
        return getattr(self, name)


class Stubber(object):
    """An import hook for the third-party packages that Heat's own code asks for in vain."""

    def wanted(self, name):
        frame = sys._getframe(2)
        while "importlib" in frame.f_code.co_filename or frame.f_code.co_filename.endswith("importutils.py"):
            frame = frame.f_back
        parent = name.rpartition(".")[0]
        if isinstance(sys.modules.get(parent), StubModule) or name in ALWAYS_STUBBED:
            return True
        if parent not in ("", "oslo") or not frame.f_code.co_filename.startswith(
            (LIB + "/heat/", LIB + "/neutron_lib/")
        ):
            return False
        folders = [os.path.join(LIB, "oslo")] if parent else sys.path
        leaf = name.rpartition(".")[2]
        return name not in sys.builtin_module_names and not any(
            glob.glob(os.path.join(folder, leaf + ending)) for folder in folders for ending in ("", ".*", "module.so")
        )

    def find_module(self, name, path=None):
        return self if self.wanted(name) else None

    def load_module(self, name):
        return sys.modules.setdefault(name, StubModule(name))

    def find_spec(self, name, path=None, target=None):
        return ModuleSpec(name, self, is_package=True) if self.wanted(name) else None

    def create_module(self, spec):
        return StubModule(spec.name)

    def exec_module(self, module):
        pass


class Cloud(object):
    """Any client or client plugin: it has every feature, and a name is its own id."""

    def __getattr__(self, name):
        if name.startswith(("find_", "resolve_")) or (name.startswith("get_") and name.endswith("_id")):
            return lambda *args, **_: args[-1]
        if name.startswith(("has_", "is_version", "is_using", "does_")):
            return lambda *_, **__: True
        if name == "get_image":
            return lambda *_: type("Image", (Stub,), {"status": "active", "__module__": "heat.fake"})()
        return Stub()


class Context(object):
    tenant_id = project_id = tenant = "project"
    username = user = user_id = password = trust_id = auth_token = "user"
    auth_token_info, region_name, roles = None, None, ()

    def __getattr__(self, name):
        return Stub()

    @property
    def clients(self):
        return Clients()


class Clients(object):
    def __init__(self, *_):
        pass

    def __getattr__(self, name):
        return lambda *_, **__: Cloud()


def fetch(url, **_):
    """Nothing is downloaded; only Heat's bundled templates are read."""
    if not url.startswith("file:///etc/heat/"):
        raise IOError("not fetched: " + url)
    with open(os.path.join(ETC, url[len("file:///etc/heat/") :])) as source:
        return source.read()


logging.basicConfig(level=logging.ERROR if os.environ.get("ENGINE_DEBUG") else logging.CRITICAL + 1)
sys.meta_path.insert(0, Stubber())


if os.path.exists(os.path.join(LIB, "heat/openstack/common/rpc")):  # icehouse: _() is a builtin, and rpc adds an option
    from heat.openstack.common import gettextutils
    from oslo.config import cfg

    gettextutils.install("heat")
    cfg.CONF.register_opt(cfg.ListOpt("allowed_rpc_exception_modules", default=[]))

for package, module in (("oslo_db", "options"), ("osprofiler", "opts")):  # Heat unpacks their lists of options
    sys.modules[package] = StubModule(package)
    getattr(sys.modules[package], module).list_opts = staticmethod(lambda: [("unused", [])])

from heat.common import config, urlfetch  # noqa: E402

urlfetch.get = fetch
config.cfg.CONF.set_override("environment_dir", os.path.join(ETC, "environment.d"))
config.cfg.CONF.set_override("plugin_dirs", [])
config.cfg.CONF([], default_config_files=[])

try:
    from heat.engine import stack as stacks
except ImportError:
    from heat.engine import parser as stacks

    stacks.Clients = Clients
from heat.engine import resources  # noqa: E402

resources.initialise()
