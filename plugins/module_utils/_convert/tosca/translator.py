"""TOSCA to HOT: read the files, map each node and policy, and say what is left over."""

from __future__ import annotations

from ..._findings import Report
from ..._source.document import Document
from ..._source.read.limits import TOO_MANY
from ..options import Options
from ..translation import Translation
from .assembly import assemble
from .build import Build
from .leftovers import report_leftovers
from .nodes.attributes import LiveValues
from .nodes.table import add_nodes
from .policies.table import add_policies
from .reading.files import archive_of
from .reading.imports import Importer
from .reading.parser import check_header, require_parser
from .reading.parts import Notes, Part, ToscaRefusal
from .reading.topology import TopologyReader
from .reading.types import Types
from .values.functions import TooHeavyError


def translate(document: Document, options: Options, report: Report) -> Translation:
    """If the report has an error afterwards, the translation is empty."""
    require_parser()
    notes = Notes(report, archive_of(document.name))
    try:
        with notes.going_on():
            if translation := _translate(document, options, notes):
                return translation
    except TooHeavyError as error:
        notes.error("tosca-limit", error.part, TOO_MANY)
    except RecursionError:
        notes.error("tosca-limit", Part(None), "Imports, types or functions form too long a chain. Shorten it.")
    return Translation({})


def _translate(document: Document, options: Options, notes: Notes) -> Translation | None:
    """Each stage reports all that it can, and the next one runs only on sound results."""
    files = Importer(document, notes, url_imports=options.url_imports).read()
    for file in files:
        check_header(file.root, notes)
    if notes.refused:
        return None
    types = Types(files, notes)
    topology = TopologyReader(files, types, notes).read()
    if notes.refused:
        return None

    build = Build(topology, types, document.name, options, notes, LiveValues)
    add_nodes(build)
    add_policies(build)
    outputs = {}
    for name, output in topology.part.get("outputs").entries().items():
        with notes.going_on():
            output.allow_only(("description", "value", "type"))
            if output.get("value").value is None:
                raise ToscaRefusal("tosca-invalid", output, f'The output "{name}" needs a "value".')
            outputs[name] = build.functions.value(output.get("value"), topology)
    report_leftovers(build)
    translation = None if notes.refused else assemble(build, files[-1].root, outputs)
    imports = tuple(file.root.file.document.name for file in files[:-1] if file.root.file)
    return None if notes.refused or not translation else translation._replace(imports=imports)
