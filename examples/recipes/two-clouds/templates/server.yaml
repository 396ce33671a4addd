---
heat_template_version: wallaby

parameters:
  name:
    type: string

resources:
  server:
    type: OS::Nova::Server
    properties:
      image: lab-image
      flavor: m1.tiny
      networks: [{network: private}]
      metadata:
        map_merge:
          - {service: shop}
          - {member: {get_param: name}}
