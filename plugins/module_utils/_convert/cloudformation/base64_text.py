"""Base64. AWS takes user data encoded. Heat takes it as it is, and so made Fn::Base64 do nothing."""

from __future__ import annotations

import binascii

from ..._language.calls import Node, Path, call_name
from .branches import map_branches
from .source import REFUSED, Source
from .values import aws_text, constant


def base64(source: Source, text: Node, path: Path) -> Node:
    if not source.aws_dialect or _is_user_data(path):
        return {"Fn::Base64": text}
    if isinstance(fixed := aws_text(constant(text)), str):
        return binascii.b2a_base64(fixed.encode(errors="surrogatepass"), newline=False).decode()
    if text == REFUSED:
        return text
    message = "Heat cannot encode a computed text. Pass it encoded as a parameter, or use it without Fn::Base64."
    return source.refuse("base64", path, message)


def plain_user_data(source: Source, user_data: Node, path: Path) -> Node:
    """Without Fn::Base64 around it, AWS took the value as encoded already."""

    def decoded(leaf: Node) -> Node:
        if isinstance(leaf, str):
            try:
                text = binascii.a2b_base64(leaf).decode()
            except ValueError:
                return leaf
            # The decoder skips what is not base64, so a plain script could pass for it.
            return text if base64(source, text, ()) == "".join(leaf.split()) else leaf
        if call_name(leaf) == "get_param" and leaf != REFUSED:
            source.report.warning("base64", path, "AWS took this value in base64. Give it to Heat as plain text.")
        return leaf

    return map_branches(user_data, decoded)


def _is_user_data(path: Path) -> bool:
    while path[-2:-1] == ("Fn::If",):
        path = path[:-2]
    return path[-1:] in (("UserData",), ("user_data",))
