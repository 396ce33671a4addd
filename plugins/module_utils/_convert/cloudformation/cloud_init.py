"""User data that is meant for cloud-init. Heat's AWS types run all user data as a script, so there it does nothing."""

from __future__ import annotations

from ..._findings import Report
from ..._language.calls import Node, call_name, call_parts, section
from ..._spelling import option
from ..._stack.environment import Environment
from .aws_types import INSTANCE, aws_type
from .branches import leaves
from .type_checks import builtin_resources

#: How cloud-init's formats begin, other than a script.
_OPENINGS = ("#cloud-", "#include", "#part-handler", "## template:", "content-type: multipart", "mime-version:")


def is_for_cloud_init(user_data: Node) -> bool:
    return any(_opening(leaf).lstrip().lower().startswith(_OPENINGS) for leaf in leaves(user_data))


def cloud_init_servers(template: Node, report: Report, environment: Environment, *, replace: bool) -> list[str]:
    """The instances that must become native servers for their user data to work. Reports where that cannot be."""
    names = []
    for name, type_name, resource in builtin_resources(template, environment):
        if not aws_type(type_name) or not is_for_cloud_init(section(resource, "properties").get("UserData")):
            continue
        path = ("resources", name, "properties", "UserData")
        problem = f"Heat's {type_name} runs this as a script, so cloud-init never reads it."
        if type_name != INSTANCE:
            advice = "Write it as a script, or use an OS::Heat::AutoScalingGroup of OS::Nova::Server."
            report.add("error" if replace else "warning", "user-data", path, f"{problem} {advice}")
        elif replace:
            names.append(name)
        else:
            report.warning("user-data", path, f"{problem} Use {option('native_resources', True)}.")
    return names


def _opening(node: Node) -> str:
    """As much of the start of a text as is written out."""
    if not call_name(node):
        return node if isinstance(node, str) else ""
    name, args = call_parts(node)
    if name in ("Fn::Join", "list_join") and isinstance(args, list) and len(args) > 1 and isinstance(args[1], list):
        return _opening(args[0]).join(map(_opening, args[1]))
    if name == "Fn::Replace" and isinstance(args, list) and args:
        return _opening(args[-1])
    inner = leaves(args if name == "Fn::Base64" else section(node, name).get("template"))
    return max(map(_opening, inner), key=is_for_cloud_init, default="")
