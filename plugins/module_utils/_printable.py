"""Text from a template or a cloud, made safe to show."""

from __future__ import annotations


def printable(text: str, keep: str = "") -> str:
    """With control characters spelled out, so that a name cannot drive a terminal, forge a line or break XML."""
    if text.isprintable():
        return text
    return "".join(char if char.isprintable() or char in keep else ascii(char)[1:-1] for char in text)
