---
heat_template_version: 2014-10-16

description: A web server that finds its database through its metadata.

parameters:
  image:
    type: string
    default: lab-image

resources:
  database:
    type: OS::Nova::Server
    properties:
      image: {get_param: image}
      flavor: m1.tiny
      networks: [{network: private}]
      metadata:
        role: database

  web:
    type: OS::Nova::Server
    properties:
      image: {get_param: image}
      flavor: m1.tiny
      networks: [{network: private}]
      metadata:
        role: web
        # The application reads this when it starts.
        database_url:
          list_join:
            - ""
            - - postgresql://
              - Fn::Select:
                  - 0
                  - Fn::Select: [private, {get_attr: [database, networks]}]
              - /shop
