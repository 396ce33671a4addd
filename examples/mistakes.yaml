---
heat_template_version: wallaby

parameters:
  image:
    type: string
    default: lab-image

resources:
  web:
    type: OS::Nova::Server
    properties:
      image: {get_param: image}
      flavour: m1.tiny
      networks: [{network: private}]

outputs:
  address:
    value: {get_attr: [wbe, first_address]}
