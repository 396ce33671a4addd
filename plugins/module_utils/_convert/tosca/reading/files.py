"""Finding the imports, scripts and artifacts that a TOSCA file names."""

from __future__ import annotations

import os
from collections.abc import Iterator
from urllib.parse import urljoin

from ...._source.includes import is_url
from .parts import Part, ToscaRefusal

#: Starts the name of the scratch folder that holds an unpacked archive.
ARCHIVE_PREFIX = "anneal-csar-"
META_FILE = "TOSCA-Metadata/TOSCA.meta"


def is_inside(path: str, folder: str) -> bool:
    return os.path.commonpath([os.path.abspath(path), os.path.abspath(folder)]) == os.path.abspath(folder)


def archive_of(path: str) -> str | None:
    """The top folder of the unpacked archive that holds a file, if one does."""
    return next((each for each in _folders_above(path) if os.path.basename(each).startswith(ARCHIVE_PREFIX)), None)


def locate(reference: Part, entry: str) -> str:
    """The path or URL that a reference means: a name, or a map with `file` and perhaps `repository`."""
    name = (reference.get("file") if reference.is_map else reference).text()
    if not name or "\0" in name or "\n" in name or reference.file is None:
        raise ToscaRefusal("tosca-invalid", reference, "This must be the name of a file.")
    holder = reference.file.document
    if reference.is_map and reference.get("repository").value:
        name = f"{_repository_url(reference, Part(holder.data, (), reference.file)).rstrip('/')}/{name}"
    if is_url(holder.name):
        name = urljoin(holder.name, name)
    if not is_url(name):
        return _local_path(reference, name, holder.name, entry)
    if not name.lower().startswith(("http://", "https://")):
        raise ToscaRefusal(
            "tosca-file", reference, "Only http and https URLs are supported. Name a local file by its path."
        )
    return name


def _repository_url(reference: Part, root: Part) -> str:
    name = reference.get("repository").text()
    repository = root.get("repositories").get(name)
    url = (repository.get("url") if repository.is_map else repository).text().strip()
    if not is_url(url):
        raise ToscaRefusal("tosca-file", reference, f'This file has no repository "{name}" with a URL. Define it.')
    return url


def _local_path(reference: Part, name: str, holder: str, entry: str) -> str:
    archive = archive_of(entry)
    folders = [os.path.dirname(holder), os.path.dirname(entry)]
    # The top of a CSAR, packed or not.
    folders += [each for each in _folders_above(entry) if each == archive or os.path.isfile(f"{each}/{META_FILE}")]
    # People also write paths from the top of their project. Such a path starts with a folder that holds the template.
    top = name.partition("/")[0]
    folders += [os.path.dirname(folder) for folder in _folders_above(holder) if os.path.basename(folder) == top]

    paths = [os.path.normpath(os.path.join(folder, name)) for folder in folders]
    if archive:
        paths = [path for path in paths if is_inside(path, archive)]
    if not paths:
        raise ToscaRefusal(
            "tosca-file", reference, f'"{name}" lies outside the archive. Pack the file, and name it there.'
        )
    return next(filter(os.path.isfile, paths), paths[0])


def _folders_above(path: str) -> Iterator[str]:
    path = os.path.abspath(path)
    while (folder := os.path.dirname(path)) != path:
        yield folder
        path = folder
