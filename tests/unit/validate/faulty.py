"""Templates that look right, and that Heat rejects or misreads."""

from __future__ import annotations

#: The text, the line and the rule of each error, and what the messages must say.
FAULTY = {
    "keypair": (
        """\
        heat_template_version: 2016-10-14
        resources:
          k:
            type: OS::Nova::KeyPair
            properties: {name: gen, save_private_key: true}
        """,
        [(5, "public-key")],
        [],
    ),
    "list-for-map": (
        """\
        heat_template_version: 2016-10-14
        resources:
          net: {type: OS::Neutron::Net, properties: {value_specs: [{mtu: 1400}]}}
        """,
        [(3, "property-value")],
        [],
    ),
    "no-break-space": (
        """\
        heat_template_version: 2016-10-14
        parameters:
          groups: {type: comma_delimited_list, default: default}
        resources:
          p:
            type: OS::Neutron::Port
            properties:
              network: private
              security_groups: {\xa0get_param: groups}
        """,
        [(9, "property-value"), (9, "look-alike")],
        ["U+00A0 (no-break space) before get_param"],
    ),
    "no-networks": (
        """\
        heat_template_version: 2016-10-14
        resources:
          vm: {type: OS::Nova::Server, properties: {image: lab-image, flavor: m1.tiny}}
        """,
        [(3, "server-network")],
        [],
    ),
    "output-condition": (
        """\
        heat_template_version: 2016-04-08
        parameters:
          shown: {type: boolean, default: true}
        outputs:
          note: {value: a, condition: {get_param: shown}}
        """,
        [],
        ["Heat ignores it"],
    ),
    "renamed-by-hand": (
        """\
        heat_template_version: 2016-10-14
        resources:
          pool:
            type: OS::Octavia::Pool
            properties: {protocol: HTTP, lb_method: ROUND_ROBIN, vip: {protocol_port: 80}}
        """,
        [(5, "missing-property"), (5, "balancer-rule"), (5, "unknown-property"), (5, "unknown-property")],
        ['Did you mean "lb_algorithm"?'],
    ),
    "swallowed-section": (
        """\
        heat_template_version: 2014-10-16
        description: >
          One server
          resources:
            web:
              type: OS::Nova::Server
        """,
        [],
        ["The section resources is indented"],
    ),
    "type-typo": (
        """\
        heat_template_version: 2016-10-14
        resources:
          a: {type: OS::Nova::Sever}
        """,
        [(3, "unknown-type")],
        ['Did you mean "OS::Nova::Server"?'],
    ),
    "typos": (
        """\
        heat_template_version: 2016-10-14
        parameters:
          size: {type: number, default: big}
        resources:
          a:
            type: OS::Nova::Server
            depends_on: nothere
            properties: {imgae: lab-image, flavor: {get_param: flavr}, networks: [{port: {get_resource: prot}}]}
          b:
            type: OS::Neutron::Subnet
            properties: {}
          c:
            type: My::Unmapped::Thing
        outputs:
          ip: {value: {get_attr: [a, frist_address]}}
        """,
        [
            (3, "parameter-default"),
            (7, "unknown-resource"),
            (8, "unknown-property"),
            (8, "unknown-parameter"),
            (8, "unknown-resource"),
            (11, "missing-property"),
            (11, "network-rule"),
            (15, "unknown-attribute"),
        ],
        ['"My::Unmapped::Thing", so it needs an environment', 'Did you mean "image"?', 'Did you mean "first_address"?'],
    ),
}
