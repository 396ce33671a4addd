heat_template_version: 2018-08-31
parameters:
  text: {type: string}
resources:
  keep: {type: OS::Heat::TestResource, properties: {value: {get_file: boot.txt}}}
outputs:
  text: {value: {get_param: text}}
