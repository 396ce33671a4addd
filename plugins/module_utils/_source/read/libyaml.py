"""The one place that imports PyYAML, so that everything else can be imported without it."""

from __future__ import annotations

from typing import Any

from ..._errors import MissingLibraryError

try:
    import yaml
    from yaml._yaml import CParser
except ImportError:
    HAS_LIBYAML = False
else:
    HAS_LIBYAML = True


def pyyaml() -> Any:
    if not HAS_LIBYAML:
        raise MissingLibraryError("PyYAML")
    return yaml


def parser(source: Any) -> Any:
    """libyaml's event parser on text or a stream. Unlike its composer, it does not recurse."""
    pyyaml()
    return CParser(source)
