# Small templates that some engine rejects or reads differently. The format is that of ../judge/cases.yaml.
- id: allowed-value
  template: |
    heat_template_version: 2014-10-16
    resources:
      s: {type: OS::Nova::Server, properties: {image: i, flavor: f, networks: [{network: n}], software_config_transport: ZAQAR_MESSAGE}}
- id: attribute-missing
  template: |
    heat_template_version: 2014-10-16
    resources:
      s: {type: OS::Nova::Server, properties: {image: i, flavor: f, networks: [{network: n}]}}
    outputs:
      o:
        value: {get_attr: [s, console_urls]}
- id: cfn-map-lookup
  template: |
    AWSTemplateFormatVersion: '2010-09-09'
    Parameters:
      Size: {Type: String, Default: small}
    Mappings:
      Sizes: {small: {Flavor: m1.small}}
    Resources:
      R: {Type: 'OS::Heat::RandomString'}
    Outputs:
      O: {Value: {'Fn::FindInMap': [Sizes, {Ref: Size}, Flavor]}}
- id: concat-unique
  template: |
    heat_template_version: 2017-09-01
    outputs:
      o:
        value: {list_concat_unique: [[b, a], [b, c, a]]}
- id: custom-constraint
  template: |
    heat_template_version: 2014-10-16
    parameters:
      p: {type: string, default: 10.0.0.0/24, constraints: [{custom_constraint: net_cidr}]}
    outputs:
      o:
        value: {get_param: p}
- id: digest-unicode
  template: |
    heat_template_version: 2015-04-30
    outputs:
      o:
        value: {digest: [sha256, é]}
- id: group-refs-map
  template: |
    heat_template_version: 2014-10-16
    resources:
      g: {type: OS::Heat::ResourceGroup, properties: {count: 2, resource_def: {type: OS::Heat::RandomString}}}
    outputs:
      o:
        value: {get_attr: [g, refs_map]}
- id: make-url-unicode
  template: |
    heat_template_version: 2017-09-01
    outputs:
      o:
        value: {make_url: {scheme: http, host: 'fe80::1', port: 80, path: a b, username: u, password: 'p/ä'}}
- id: modulo-old-version
  template: |
    heat_template_version: 2014-10-16
    parameters:
      p: {type: number, default: 3, constraints: [{modulo: {step: 2, offset: 1}, range: {min: 1}}]}
    outputs:
      o:
        value: {get_param: p}
- id: nested-depth-4
  template: |
    heat_template_version: 2014-10-16
    resources:
      c: {type: a.yaml}
  files:
    a.yaml: |
      heat_template_version: 2014-10-16
      resources:
        c: {type: b.yaml}
    b.yaml: |
      heat_template_version: 2014-10-16
      resources:
        c: {type: c.yaml}
    c.yaml: |
      heat_template_version: 2014-10-16
      resources:
        c: {type: d.yaml}
    d.yaml: |
      heat_template_version: 2014-10-16
      resources:
        r: {type: OS::Heat::RandomString}
- id: nested-empty-list-overrides-default
  template: |
    heat_template_version: 2014-10-16
    resources:
      c: {type: child.yaml, properties: {p: []}}
    outputs:
      o:
        value: {get_attr: [c, o]}
  files:
    child.yaml: |
      heat_template_version: 2014-10-16
      parameters:
        p: {type: comma_delimited_list, default: 'a,b'}
      resources:
        r: {type: OS::Heat::RandomString}
      outputs:
        o:
          value: {get_param: p}
- id: nested-list-text
  template: |
    heat_template_version: 2014-10-16
    resources:
      c: {type: child.yaml, properties: {p: 'a,b'}}
    outputs:
      o:
        value: {get_attr: [c, o]}
  files:
    child.yaml: |
      heat_template_version: 2014-10-16
      parameters:
        p: {type: comma_delimited_list}
      resources:
        r: {type: OS::Heat::RandomString}
      outputs:
        o:
          value: {get_param: p}
- id: nested-output-map
  template: |
    heat_template_version: 2013-05-23
    resources:
      c: {type: child.yaml}
    outputs:
      o:
        value: {get_attr: [c, o, a]}
  files:
    child.yaml: |
      heat_template_version: 2013-05-23
      resources:
        r: {type: OS::Heat::RandomString}
      outputs:
        o:
          value: {a: b}
- id: nested-stack-id
  template: |
    heat_template_version: 2014-10-16
    resources:
      c: {type: child.yaml}
    outputs:
      o:
        value: {get_resource: c}
  files:
    child.yaml: |
      heat_template_version: 2014-10-16
      resources:
        r: {type: OS::Heat::RandomString}
      outputs:
        OS::stack_id:
          value: {get_resource: r}
- id: output-extra-key
  template: |
    heat_template_version: 2014-10-16
    outputs:
      o:
        value: a
        label: Address
- id: param-path-digit
  template: |
    heat_template_version: 2014-10-16
    parameters:
      p: {type: comma_delimited_list, default: 'a,b'}
    outputs:
      o:
        value: {get_param: [p, '1']}
- id: property-missing
  template: |
    heat_template_version: 2014-10-16
    resources:
      p: {type: OS::Neutron::Port, properties: {network: n, port_security_enabled: false}}
- id: repeat-attr-list
  template: |
    heat_template_version: 2015-04-30
    resources:
      r: {type: OS::Heat::RandomString}
      c: {type: OS::Heat::StructuredConfig, properties: {config: {k: {repeat: {for_each: {<%a%>: {get_attr: [g, refs]}}, template: x-<%a%>}}}}}
      g: {type: OS::Heat::ResourceGroup, properties: {count: 2, resource_def: {type: OS::Heat::RandomString}}}
- id: repeat-rule
  template: |
    heat_template_version: 2015-04-30
    resources:
      sg: {type: OS::Neutron::SecurityGroup, properties: {rules: {repeat: {for_each: {<%net%>: [10.0.0.0/8]}, template: {protocol: tcp, port_range_min: 22, port_range_max: 22, remote_ip_prefix: <%net%>}}}}}
- id: repeat-two-lists
  template: |
    heat_template_version: 2015-04-30
    outputs:
      o:
        value: {repeat: {for_each: {<%host%>: [a, b], <%port%>: ['1', '2']}, template: '<%host%>:<%port%>'}}
- id: replace-params-function
  template: |
    heat_template_version: 2014-10-16
    parameters:
      p: {type: json, default: {$a: b}}
    outputs:
      o:
        value: {str_replace: {template: $a, params: {get_param: p}}}
- id: select-digit-key
  template: |
    heat_template_version: 2013-05-23
    parameters:
      p: {type: json, default: {'1': x}}
    outputs:
      o:
        value: {'Fn::Select': ['1', {get_param: p}]}
- id: string-default-bool
  template: |
    heat_template_version: 2014-10-16
    parameters:
      p: {type: string, default: true}
    outputs:
      o:
        value: {get_param: p}
- id: string-default-number
  template: |
    heat_template_version: 2014-10-16
    parameters:
      port: {type: string, default: 8080}
    outputs:
      o:
        value: {list_join: [':', [host, {get_param: port}]]}
- id: cron-trigger
  template: |
    heat_template_version: 2015-10-15
    resources:
      flow:
        type: OS::Mistral::Workflow
        properties: {type: direct, tasks: [{name: a, action: std.noop}]}
      trigger:
        type: OS::Mistral::CronTrigger
        properties: {pattern: '* * * * *', workflow: {get_attr: [flow, data]}}
- id: replace-chained
  template: |
    heat_template_version: 2014-10-16
    outputs:
      o:
        value: {str_replace: {template: $url, params: {$url: 'http://$h', $h: example}}}
- id: server-port-and-fixed-ip
  template: |
    heat_template_version: 2013-05-23
    resources:
      s: {type: OS::Nova::Server, properties: {image: i, flavor: f, networks: [{port: p, fixed_ip: 10.0.0.1}]}}
- id: unknown-attribute
  template: |
    heat_template_version: 2013-05-23
    resources:
      r: {type: OS::Heat::RandomString}
    outputs:
      o:
        value: {get_attr: [r, nope]}
- id: defaults-that-python-2-reads
  template: |
    heat_template_version: 2013-05-23
    parameters:
      fraction: {type: string, default: 0.1234567890123456}
      structure: {type: string, default: {b: 1, a: [x]}}
      word: {type: string, default: "caf\u00e9", constraints: [{allowed_pattern: '\w+'}]}
    outputs:
      o:
        value: [{get_param: fraction}, {get_param: structure}, {get_param: word}]
- id: index-in-a-member
  template: |
    heat_template_version: 2013-05-23
    resources:
      g:
        type: OS::Heat::ResourceGroup
        properties:
          resource_def: {type: OS::Heat::RandomString, properties: {salt: s%index%}}
- id: call-as-a-translated-item
  template: |
    heat_template_version: 2016-04-08
    resources:
      port:
        type: OS::Neutron::Port
        properties:
          network: private
          fixed_ips: [{map_merge: [{subnet: a}, {ip_address: 10.0.0.5}]}]
- id: name-not-ascii
  template: |
    heat_template_version: 2013-05-23
    resources:
      "caf\u00e9": {type: OS::Heat::RandomString}
- id: repeat-pairs-with-attribute
  template: |
    heat_template_version: 2017-09-01
    resources:
      g:
        type: OS::Heat::ResourceGroup
        properties: {count: 2, resource_def: {type: OS::Heat::RandomString}}
      v:
        type: OS::Heat::Value
        properties:
          value:
            repeat:
              for_each: {<%a%>: {get_attr: [g, refs]}, <%b%>: [x, y]}
              template: <%a%>-<%b%>
              permutations: false
