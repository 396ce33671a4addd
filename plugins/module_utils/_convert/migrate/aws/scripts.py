"""User data reaches cloud-init as written. What it expects of AWS is pointed out, since nothing can provide that."""

from __future__ import annotations

import re

from ...._language.calls import Node, section
from ..draft import Draft

_NEEDS = {
    r"cfn-(?:init|hup|get-metadata)": "runs {}, which asks AWS for the metadata. Install the software in the script",
    r"cfn-signal": "runs {}, which is AWS's. Heat does not wait for a signal to a resource, and none will come",
    r"\baws (?:--\S+ \S+ )*[a-z][a-z0-9-]+ [a-z]": 'calls AWS ("{}..."), and the server has no credentials for that',
    r"amazon-(?:cloudwatch|ssm)-agent|amazon-linux-extras|/opt/aws/": "uses {}, which only AWS's images have",
    r"latest/api/token|latest/dynamic|meta-data/iam": "reads {}, which Nova's metadata service lacks",
    r"<(?:powershell|script)>": "has a {} section, which needs an image with cloudbase-init",
}


def point_out_needs(draft: Draft, name: str, user_data: Node) -> None:
    text = repr(user_data).replace("\\n", " ")
    for pattern, sentence in _NEEDS.items():
        if found := re.search(pattern, text):
            draft.report.warning("aws-script", draft.path(name), f"Its user data {sentence.format(found[0])}.")
    if section(section(draft.resources[name], "metadata"), "AWS::CloudFormation::Init"):
        message = "Nothing carries out its AWS::CloudFormation::Init. Move that work into the user data."
        draft.report.warning("aws-script", draft.path(name), message)
