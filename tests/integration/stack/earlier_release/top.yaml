heat_template_version: 2018-08-31
parameters:
  token: {type: string}
  note: {type: string}
resources:
  one: {type: a/part.yaml, properties: {text: {get_param: token}}}
  two: {type: My::Part, properties: {text: {get_param: note}}}
outputs:
  secret: {value: {get_attr: [one, text]}}
  plain: {value: {get_attr: [two, text]}}
