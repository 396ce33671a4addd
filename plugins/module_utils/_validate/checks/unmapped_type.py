"""A type outside Heat's own families needs an environment that maps it, or a plugin on the cloud.

Its properties and attributes are not checked.
"""

from __future__ import annotations

from collections.abc import Iterator

from ..._language.types.lookup import is_in_heat_family, type_names
from ..._nearest import nearest
from ..._source.includes import names_template
from ..._spelling import option
from ..._stack.environment import REGISTRY
from ..._stack.value import MASK
from ..resources.definition import Definition
from ..validator import Mistake, Sample, Validator


def find(definition: Definition) -> Iterator[Mistake]:
    name = definition.resource.type
    if name and not (definition.schema or names_template(name) or is_in_heat_family(name) or definition.is_plugin):
        known = [*type_names(definition.release), *definition.resource.stack.environment.section(REGISTRY)]
        meant = nearest(name, [other for other in known if abs(len(str(other)) - len(name)) < 3], 0.9)
        if definition.has_hidden_type:
            name, meant = MASK, None
        yield Mistake(
            definition.type_path,
            f'Heat has no type "{name}", so it needs an environment that maps it ({option("environment")}), or a '
            + (f'plugin. Did you mean "{meant}"?' if meant else "plugin."),
        )


CHECK = Validator(
    "unmapped-type",
    "warning",
    find,
    Sample(
        """
        resources:
          web: {type: My::Web::Server}
        """
    ),
)
