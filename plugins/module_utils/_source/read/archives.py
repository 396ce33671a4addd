"""Telling a CSAR from a template."""

from __future__ import annotations


def has_archive_name(path: str) -> bool:
    return path.lower().endswith((".csar", ".zip"))


def is_archive(content: bytes) -> bool:
    return content.startswith(b"PK\x03\x04")
