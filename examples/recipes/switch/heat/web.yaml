heat_template_version: 2018-08-31

parameters:
  release: {type: string}
  image: {type: string}
  flavor: {type: string}
  network: {type: string}

resources:
  port:
    type: OS::Neutron::Port
    properties:
      network: {get_param: network}

  server:
    type: OS::Nova::Server
    properties:
      image: {get_param: image}
      flavor: {get_param: flavor}
      networks:
        - port: {get_resource: port}
      metadata:
        release: {get_param: release}
      user_data_format: RAW
      user_data: {get_file: boot.cfg}

outputs:
  address:
    value: {get_attr: [port, fixed_ips, 0, ip_address]}
