"""The name of every rule that a finding can have. Users filter on these names, so a name never changes."""

from __future__ import annotations

#: By subject, each name with what it means. `make docs` lists them in docs/rules.md.
CHECKS: dict[str, dict[str, str]] = {
    "Files and trees": {
        "unreadable": "The file cannot be read as a template or an environment",
        "template-version": "The version line is missing, unknown, or too new for the release",
        "needs-conversion": "Heat cannot read the template until it is converted to HOT",
        "duplicate-key": "A map has the same key twice, and the last one counts",
        "limit": "A template or its result is past a limit",
        "include-missing": "An included file is not there",
        "include-url": "An include is a URL, which is not fetched",
        "include-computed": "The template of a remote stack is computed, so it cannot be read",
        "callers-differ": "The environments of a template's callers need different conversions of it",
        "include-cycle": "Templates nest each other without end",
        "include-refused": "A file that this one needs is refused",
        "include-outside": "A file needs a change, but lies outside the folder or is named by an absolute path",
        "include-as-text": "A file needs a change, but another template reads it with `get_file`",
        "name-clash": "Two translated files would get one name",
        "engine-environment": "An environment uses a section that the release lacks",
        "other-language": "A folder run in place left CloudFormation or TOSCA alone",
        "passed-over": "A folder run left out a file that may be a template",
        "no-templates": "The folder holds no template",
        "relies-on-shape": "A fold has looked into a nested template, a value or a group, and rests on what it gives",
        "unused-binding": "No top template declares a name that is bound",
        "destination": "A result cannot go where it should",
        "write": "Writing a file failed, or has a side effect",
    },
    "Assumptions": {
        "paths_exist": "The result rests on the assumption that each selection finds its key or index",
        "plain_resources": "The result rests on the assumption that an unseen resource is not a group",
        "joins_text": "The result rests on the assumption that joined values are text",
        "valid_inputs": "The result rests on the assumption that the original accepts all inputs",
        "small_values": "The result rests on the assumption that values stay within what `yaql` may handle",
        "plain_urls": "The result rests on the assumption that the parts of a URL need no percent-encoding",
        "safe_values": "The result rests on the assumption that no value arrives that an old engine misreads",
    },
    "Migration": {
        "differs": "What a migration changes or leaves out",
        "migrate": "Why a resource cannot be migrated, or what `drop` would have to name",
    },
    "CloudFormation": {
        "aws-attribute": "Heat lacks the attribute",
        "aws-deletion-policy": "Heat has no such deletion policy for the type",
        "aws-function": "Heat lacks the function",
        "aws-name": "An instance size, an AMI or a zone has its name from AWS",
        "aws-property": "Heat lacks the property, or rejects its value",
        "aws-region": "`AWS::Region` is a constant in Heat",
        "aws-script": "A script depends on AWS, or a stack waits for a signal that may not come",
        "aws-type": "Heat lacks the type",
        "base64": "Heat cannot encode a computed text, or take binary user data",
        "bundled-type": "The type depends on Heat's default environment",
        "condition-function": "A condition reads something that Heat's conditions cannot",
        "dynamic-reference": "Heat passes `{{resolve:...}}` on as text",
        "gateway-attachment": "Heat cannot attach a gateway to a VPC that has a route table",
        "hint-tags": "Tags became scheduler hints, or cannot",
        "ignored-key": "Heat ignores this key of a resource",
        "ignored-property": "Heat ignores this property",
        "malformed": "A part has the wrong form",
        "mapping": "A mapping became a parameter",
        "mapping-key": "A lookup in a mapping finds nothing, or can miss inside a condition",
        "native-resources": "An AWS type is replaced by a native one, or cannot be",
        "nested-stack": "What became of a nested stack",
        "no-subnet": "A server has no subnet, and cannot boot",
        "not-a-function": "An `Fn::` name stays data, as it was for Heat",
        "nova-tag": "Nova would reject a tag",
        "parameter-default": "Heat rejects the default of a parameter",
        "parameter-group": "A group names a parameter that is unknown or already grouped",
        "parameter-rule": "Heat rejects a constraint of a parameter",
        "parameter-store": "Heat has no parameter store",
        "parameter-type": "Heat lacks the type of a parameter",
        "pseudo-parameter": "Heat lacks the pseudo parameter",
        "rules": "Heat cannot check the `Rules` section",
        "security-rule": "Heat or Neutron reads a security rule differently",
        "stays-aws": "Why a resource keeps its AWS type",
        "template-metadata": "Template metadata was dropped",
        "transform": "Heat cannot run a macro",
        "undefined": "A name is not declared",
        "unknown-section": "Heat has no such section",
        "user-data": "Heat's AWS type runs user data for cloud-init as a script",
    },
    "TOSCA": {
        "tosca-attachment": "A volume cannot be attached or mounted as described",
        "tosca-attribute": "An attribute has no counterpart, or another shape",
        "tosca-conflict": "Two parts of the topology exclude each other",
        "tosca-file": "A file that the topology names cannot be used",
        "tosca-flavor": "Which flavor a server gets",
        "tosca-function": "A function cannot be translated",
        "tosca-image": "Which image a server gets",
        "tosca-import": "An import cannot be read",
        "tosca-input": "An input behaves differently as a parameter",
        "tosca-invalid": "The topology breaks the TOSCA specification",
        "tosca-limit": "The topology is past a limit",
        "tosca-not-enforced": "Nothing in the result enforces this",
        "tosca-pinned": "An input is fixed to one value",
        "tosca-policy": "A policy cannot be translated",
        "tosca-requirement": "A requirement cannot be met",
        "tosca-retired": "The result would need a service that is retired",
        "tosca-substitution": "A substitution mapping cannot be translated",
        "tosca-unmapped": "This has no counterpart in Heat",
        "tosca-unused": "Nothing uses this, so it is left out",
        "tosca-url-import": "An import is a URL, which is fetched only on request",
        "tosca-value": "A value has the wrong form",
        "tosca-version": "The TOSCA version is not known",
    },
}
#: Each has a file in `_convert/rules`, whose docstring says what it means.
REWRITES = """
    all-attributes attribute-path-down attribute-path-up bound-argument bound-parameter changed-default
    conditions-section contains custom-constraint default-spelling default-type deletion-policy digest empty-value
    engine-fault engine-parameter engine-property external-id filter fn-base64 fn-get-azs fn-join fn-member-list
    fn-replace fn-resource-facade fn-split group-attribute if inner-attribute join-json join-lists join-spelling
    json-order list-concat list-concat-unique long-fraction make-url map-merge map-replace member-index member-property
    modulo nested-argument nested-reference nesting-depth null-branch optional-value output-as-text output-condition
    output-keys parameter-tags path-digits permutations plain-ascii port-replacement project-id query-condition quote
    ref reference-key renamed-property renamed-type repeat repeat-lists repeat-map repeat-order repeat-pairs
    repeat-scalars replace-json replace-params replace-passes replace-strict replace-vstrict resource-condition
    resource-description resource-type select-digits select-fold select-path split-null str-split task-policies
    text-property unique-order widened-property yaql yaql-order
""".split()  # noqa: SIM905
#: Each has a file in `_validate/checks`, likewise. Where a conversion finds the same mistake, it uses the same name.
VALIDATIONS = """
    absent-resource balancer-rule call-as-data cloud-lacks condition-definition dependency-cycle deprecated-name
    environment-parameter environment-registry environment-section function-arguments function-result group-rule
    include-cycle include-missing look-alike missing-property nested-output network-rule output-definition
    parameter-default parameter-definition parameter-group parameter-rule parameter-value personality property-rule
    property-value public-key removed-function replaced-type resource-definition server-metadata server-network
    server-rule stub-type swallowed-section unknown-attribute unknown-constraint unknown-mapping unknown-parameter
    unknown-property unknown-resource unknown-section unknown-type unmapped-type unused-parameter unused-replacement
    visible-password volume-rule yaql-syntax
""".split()  # noqa: SIM905

SUMMARIES = {name: summary for checks in CHECKS.values() for name, summary in checks.items()}
RULE_NAMES = frozenset((*SUMMARIES, *REWRITES, *VALIDATIONS))
