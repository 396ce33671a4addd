---
requires_ansible: ">=2.16.0"

action_groups:
  # Set the connection once for a play, with module_defaults for group/anneal.heat.openstack.
  openstack:
    - cloud_info
    - stack
    - stack_info
    - stack_signal
    - stack_verify
