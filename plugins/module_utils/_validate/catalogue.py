"""Every check, by what it is given. To add one: a file in `checks/`, a line here, and its name in `_rule_names`."""

from __future__ import annotations

from .checks import (
    absent_resource,
    balancer_rule,
    call_as_data,
    cloud_lacks,
    condition_definition,
    dependency_cycle,
    deprecated_name,
    environment_parameter,
    environment_registry,
    environment_section,
    function_arguments,
    function_result,
    group_rule,
    include_cycle,
    include_missing,
    look_alike,
    missing_property,
    nested_output,
    network_rule,
    output_definition,
    parameter_default,
    parameter_definition,
    parameter_group,
    parameter_rule,
    parameter_value,
    personality,
    property_rule,
    property_value,
    public_key,
    removed_function,
    replaced_type,
    resource_definition,
    server_metadata,
    server_network,
    server_rule,
    stub_type,
    swallowed_section,
    unknown_attribute,
    unknown_constraint,
    unknown_mapping,
    unknown_parameter,
    unknown_property,
    unknown_resource,
    unknown_section,
    unknown_type,
    unmapped_type,
    unused_parameter,
    unused_replacement,
    visible_password,
    volume_rule,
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
USE_CHECKS = (
    parameter_value.CHECK,
    nested_output.CHECK,
)
#: Likewise, but only once for all the uses that give its resources the same values.
STACK_CHECKS = (
    include_missing.CHECK,
    unknown_attribute.CHECK,
    unknown_mapping.CHECK,
    absent_resource.CHECK,
    dependency_cycle.CHECK,
    function_result.CHECK,
)
#: Each is given a `Definition`.
DEFINITION_CHECKS = (
    unknown_type.CHECK,
    unmapped_type.CHECK,
    stub_type.CHECK,
    replaced_type.CHECK,
    unknown_property.CHECK,
    missing_property.CHECK,
    property_value.CHECK,
    property_rule.CHECK,
    server_rule.CHECK,
    network_rule.CHECK,
    balancer_rule.CHECK,
    volume_rule.CHECK,
    group_rule.CHECK,
    server_network.CHECK,
    personality.CHECK,
    public_key.CHECK,
    server_metadata.CHECK,
    deprecated_name.CHECK,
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
