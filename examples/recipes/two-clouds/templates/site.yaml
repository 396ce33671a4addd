---
heat_template_version: wallaby

description: A group of web servers, in two sizes.

parameters:
  production:
    type: boolean
    default: false

conditions:
  is_production: {get_param: production}

resources:
  web:
    type: OS::Heat::ResourceGroup
    properties:
      count: {if: [is_production, 2, 1]}
      resource_def:
        type: server.yaml
        properties:
          name: web-%index%
