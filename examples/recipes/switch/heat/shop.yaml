heat_template_version: 2018-08-31

parameters:
  release: {type: string}
  web_count: {type: number, default: 1}

resources:
  web:
    type: OS::Heat::ResourceGroup
    properties:
      count: {get_param: web_count}
      resource_def:
        type: Shop::Web
        properties:
          release: {get_param: release}

outputs:
  addresses:
    value: {get_attr: [web, address]}
