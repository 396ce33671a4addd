"""Every check, by what it is given. To add one: a file in `checks/`, a line here, and its name in `_rule_names`."""

from __future__ import annotations

from .checks import (
    absent_resource,
    call_as_data,
    cloud_lacks,
    condition_definition,
    dependency_cycle,
    environment_parameter,
    environment_registry,
    environment_section,
    function_arguments,
    function_result,
    include_cycle,
    include_missing,
    look_alike,
    nested_output,
    output_definition,
    parameter_default,
    parameter_definition,
    parameter_group,
    parameter_rule,
    parameter_value,
    removed_function,
    resource_definition,
    swallowed_section,
    unknown_constraint,
    unknown_parameter,
    unknown_resource,
    unknown_section,
    unused_parameter,
    unused_replacement,
    visible_password,
    yaql_syntax,
)

#: Each is given an `Outline`, once for each file.
TEMPLATE_CHECKS = (
    unknown_section.CHECK,
    swallowed_section.CHECK,
    look_alike.CHECK,
    parameter_definition.CHECK,
    parameter_rule.CHECK,
    unknown_constraint.CHECK,
    parameter_default.CHECK,
    parameter_group.CHECK,
    resource_definition.CHECK,
    output_definition.CHECK,
    condition_definition.CHECK,
    unknown_parameter.CHECK,
    unknown_resource.CHECK,
    function_arguments.CHECK,
    removed_function.CHECK,
    call_as_data.CHECK,
    yaql_syntax.CHECK,
    unused_replacement.CHECK,
    unused_parameter.CHECK,
    visible_password.CHECK,
)
#: Each is given a `CheckedStack`, once for each use of a template.
STACK_CHECKS = (
    include_missing.CHECK,
    parameter_value.CHECK,
    nested_output.CHECK,
    absent_resource.CHECK,
    dependency_cycle.CHECK,
    function_result.CHECK,
)
#: Each is given a `CheckedResource`.
RESOURCE_CHECKS = (
    include_cycle.CHECK,
    cloud_lacks.CHECK,
)
#: Each is given a `CheckedEnvironment`.
ENVIRONMENT_CHECKS = (
    environment_section.CHECK,
    environment_registry.CHECK,
    environment_parameter.CHECK,
)
