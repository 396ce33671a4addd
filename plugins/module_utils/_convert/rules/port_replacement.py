"""For juno, a port gets `replacement_policy: AUTO`.

In that release alone the default is `REPLACE_ALWAYS`, so that every update would replace the port.
"""

from __future__ import annotations

from ..._language.calls import Node, section
from ..rule import DEFINITION, Example, Move, Rule
from ..site import Site


def rewrite(site: Site, definition: Node) -> Node:
    properties = section(definition, "properties")
    if "replacement_policy" in properties or site.resource(definition).type != "OS::Neutron::Port":
        return definition
    return {**definition, "properties": {**properties, "replacement_policy": "AUTO"}}


def applies(move: Move) -> bool:
    return move.engine is not None and move.engine.name == "juno"


RULE = Rule(
    "port-replacement",
    (DEFINITION,),
    rewrite,
    applies=applies,
    example=Example(
        "2014-10-16",
        {"release": "juno"},
        """
        resources:
          port:
            type: OS::Neutron::Port
            properties:
              network: private
        """,
    ),
)
