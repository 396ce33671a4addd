---
requires_ansible: ">=2.16.0"

action_groups:
  # Set the connection once for a play, with module_defaults for group/anneal.heat.openstack.
  openstack:
    - cloud_info
    - stack
    - stack_export
    - stack_info
    - stack_signal
    - stack_verify

# One action plugin runs every module.
plugin_routing:
  modules:
    cloud_info: {action_plugin: anneal.heat.stack}
    stack_export: {action_plugin: anneal.heat.stack}
    stack_info: {action_plugin: anneal.heat.stack}
    stack_signal: {action_plugin: anneal.heat.stack}
    stack_verify: {action_plugin: anneal.heat.stack}
    template_convert: {action_plugin: anneal.heat.stack}
    template_info: {action_plugin: anneal.heat.stack}
    template_validate: {action_plugin: anneal.heat.stack}
