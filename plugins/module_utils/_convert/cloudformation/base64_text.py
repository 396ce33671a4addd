"""Base64. AWS takes user data encoded. Heat takes it as it is, and so made Fn::Base64 do nothing."""

from __future__ import annotations

from base64 import b64decode, b64encode

from ..._language.calls import Node, Path, call_name
from .branches import map_branches
from .source import REFUSED, CfnSource
from .values import aws_text, constant


def base64(source: CfnSource, text: Node, path: Path) -> Node:
    if not source.aws_dialect or _is_user_data(path):
        return {"Fn::Base64": text}
    if isinstance(fixed := aws_text(constant(text)), str):
        return b64encode(fixed.encode(errors="surrogatepass")).decode()
    if text == REFUSED:
        return text
    message = "Heat cannot encode a computed text. Pass it encoded as a parameter, or use it without Fn::Base64."
    return source.refuse("base64", path, message)


def plain_user_data(source: CfnSource, user_data: Node, path: Path) -> Node:
    """Without Fn::Base64 around it, AWS took the value as encoded already."""

    def plain(leaf: Node) -> Node:
        if call_name(leaf) == "Fn::Base64" or leaf == REFUSED:
            return leaf
        if isinstance(fixed := constant(leaf), str):
            return _decoded(source, fixed, path)
        if call_name(leaf):
            source.report.warning("base64", path, "AWS took this value in base64. Give it to Heat as plain text.")
        return leaf

    return map_branches(user_data, plain)


def _decoded(source: CfnSource, text: str, path: Path) -> Node:
    try:
        return b64decode("".join(text.split()), validate=True).decode()
    except UnicodeDecodeError:
        message = "This is base64 of bytes that are not text, and Heat takes only text. Put the script in Fn::Base64."
        return source.refuse("base64", path, message)
    except ValueError:
        # AWS would have rejected it, so it is meant as it stands.
        return text


def _is_user_data(path: Path) -> bool:
    while path[-2:-1] == ("Fn::If",):
        path = path[:-2]
    return path[2:3] == ("Properties",) and path[-1] in ("UserData", "user_data")
