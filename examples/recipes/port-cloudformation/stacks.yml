---
plugin: anneal.heat.stacks
stacks: [ported-shop]
keyed_groups:
  - key: heat_metadata.role
    prefix: role
