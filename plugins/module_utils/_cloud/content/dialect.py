"""Telling the templates that a cloud cannot read, or would misread."""

from __future__ import annotations

from itertools import chain

from ..._errors import SourceError
from ..._language.versions import CLOUDFORMATION_KEYS, HOT_KEY, TOSCA_KEY, find_hot_version, unknown_version
from ..._source.dialect import aws_features
from ..._source.document import Document
from ..client.capabilities import Capabilities


def obstacle(document: Document, cloud: Capabilities) -> str | None:
    """Why this template needs converting, as the end of a sentence that starts with its name."""
    data = document.data
    if TOSCA_KEY in data:
        return "is TOSCA"
    if HOT_KEY in data:
        if cloud.reads(data[HOT_KEY]):
            return None
        if not find_hot_version(data[HOT_KEY]):
            raise SourceError(document.name, document.line_of((HOT_KEY,)), unknown_version(data[HOT_KEY]))
        return f"is HOT {data[HOT_KEY]}, and the cloud's newest version is {cloud.newest_version}"
    if not data.keys() & CLOUDFORMATION_KEYS:
        raise SourceError(document.name, 1, f"This is not a template: it has no {HOT_KEY}. Check the file.")
    from ..._convert.cloudformation.respelt import respelt_features

    feature = next(chain(aws_features(document, cloud.newest_version), respelt_features(data)), None)
    return feature and f"is CloudFormation with {feature}, which this Heat does not know"
