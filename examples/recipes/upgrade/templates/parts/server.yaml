---
heat_template_version: 2013-05-23

parameters:
  network:
    type: string

resources:
  port:
    type: OS::Neutron::Port
    properties:
      network_id: {get_param: network}

  server:
    type: OS::Nova::Server
    properties:
      image: lab-image
      flavor: m1.tiny
      networks:
        - port: {get_resource: port}
      user_data:
        # The agent registers the server under this name.
        Fn::Join: ["", ["register ", {get_param: OS::stack_name}]]

outputs:
  address:
    value:
      Fn::Select: [ip_address, {Fn::Select: [0, {get_attr: [port, fixed_ips]}]}]
