"""Finding the templates in a folder, by their content."""

from __future__ import annotations

import os
import re
from typing import Any

from ..._errors import SourceError
from ..._findings import Finding
from ..._language.calls import section
from ..._language.versions import AWS_KEY, HEAT_CFN_KEY, HOT_KEY, TOSCA_KEY
from ..._limits import MAX_BYTES
from ..._source.document import VAULT_HEADER
from ..._source.includes import TEMPLATE_SUFFIXES
from ..._source.read.diagnosis import JinjaSourceError
from ..._stack.templates import TemplateSet
from .loading import language_of

_VERSION_KEYS = [key.encode() for key in (HOT_KEY, AWS_KEY, HEAT_CFN_KEY, TOSCA_KEY)]
#: What a text that does not parse still shows of a template. Only as the first key may it be indented far.
_DECLARED = rb"""(\A\W{0,3}(\s|#[^\r\n]*[\r\n]|---)*|[\r\n]\W{0,3}|["'])(%s)["']?\s*:""" % b"|".join(_VERSION_KEYS)
# Backups, files that are being written, and sources for Jinja hold a version line too.
_NOT_TEMPLATES = re.compile(
    r"([~#]|\.(bak|backup|old|orig|rej|save|sw[a-p]|tmp|rpm(new|orig|save)|dpkg-\w+|j2|jinja2?))$", re.IGNORECASE
)
_NAMED_FOR_JINJA = re.compile(r"\.(j2|jinja2?)\.\w+$", re.IGNORECASE)
#: How much of a file with an unusual suffix is searched for a version line.
_HEAD_BYTES = 16 * 1024


def files_below(folder: str, exclude: str | None, findings: list[Finding]) -> list[str]:
    """The absolute path of each file that may be a template, sorted. Hidden and linked folders are passed over."""

    def unreadable(cause: OSError) -> None:
        error = SourceError(cause.filename, None, f"Cannot read the folder: {cause.strerror}. Check its permissions.")
        if cause.filename == os.path.abspath(folder):
            raise error
        findings.append(Finding.unreadable(error))

    excluded = os.path.realpath(exclude) if exclude else None
    found = []
    for parent, folders, names in os.walk(os.path.abspath(folder), onerror=unreadable):
        folders[:] = [name for name in folders if not name.startswith(".")]
        if excluded:
            folders[:] = [name for name in folders if os.path.realpath(os.path.join(parent, name)) != excluded]
        found += [os.path.join(parent, name) for name in names if not _NOT_TEMPLATES.search(name)]
    return sorted(filter(os.path.isfile, found))


def is_template(files: TemplateSet, path: str, *, fragments: bool = False) -> bool | Finding:
    """A file that seems meant as a template but cannot be read counts, so that its fault is reported.

    One that may be either gives a warning. With `fragments`, a template needs no version line.
    """
    usual_suffix = path.lower().endswith((*TEMPLATE_SUFFIXES, ".hot"))
    fragments = usual_suffix and fragments
    try:
        with open(path, "rb") as file:
            # Without its zero bytes, UTF-16 shows the same words.
            raw = file.read(min(os.path.getsize(path), MAX_BYTES) if usual_suffix else _HEAD_BYTES).replace(b"\0", b"")
    except OSError:
        return usual_suffix
    if usual_suffix and raw.startswith(VAULT_HEADER.encode()):
        return _passed_over(SourceError(path, 1, "The file is encrypted with Ansible Vault."))
    versioned = any(key in raw for key in _VERSION_KEYS)
    if not (versioned or fragments or (usual_suffix and b"Resources" in raw and b"Type" in raw)):
        return False
    # Such a file that Heat can read, with Jinja only inside its texts, is a template like any other.
    if b"{%" in raw and _NAMED_FOR_JINJA.search(path):
        return False
    try:
        data = files.document(path).data
    except SourceError as error:
        if not usual_suffix or _NAMED_FOR_JINJA.search(path):
            return False
        is_declared = re.search(_DECLARED, raw) is not None
        if is_declared and not isinstance(error, JinjaSourceError):
            return True
        # Data about AWS has CloudFormation's words too, so without a version line they prove nothing.
        return (is_declared or (not versioned and b"AWS::" in raw)) and _passed_over(error)
    if TOSCA_KEY in data:
        return "topology_template" in data  # Otherwise it only defines types for others to import.
    if language_of(data) == "cloudformation" and not versioned:
        return _has_entries_with(data, "Resources", "Type")
    return language_of(data) is not None or (fragments and _is_fragment(data))


def _passed_over(error: SourceError) -> Finding:
    message = f"It may be a template, but is left out. {error.reason}"
    return Finding("passed-over", "warning", error.file, error.line, "", message, error.column)


def _is_fragment(data: dict[Any, Any]) -> bool:
    signs = (("resources", "type"), ("parameters", "type"), ("outputs", "value"))
    return any(_has_entries_with(data, name, key) for name, key in signs)


def _has_entries_with(data: dict[Any, Any], name: str, key: str) -> bool:
    return any(isinstance(entry, dict) and key in entry for entry in section(data, name).values())
