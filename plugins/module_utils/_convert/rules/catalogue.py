"""Every rule, in the order in which they are tried and listed in the catalogue."""

from __future__ import annotations

from functools import lru_cache

from ..engine.rule import Rule, Target
from . import (
    all_attributes,
    attribute_path_down,
    attribute_path_up,
    bound_argument,
    bound_parameter,
    changed_default,
    choice,
    conditions_section,
    contains,
    custom_constraint,
    deletion_policy,
    digest,
    engine_parameter,
    engine_property,
    external_id,
    filter_list,
    fn_base64,
    fn_get_azs,
    fn_join,
    fn_member_list,
    fn_replace,
    fn_resource_facade,
    fn_split,
    join_json,
    join_lists,
    join_spelling,
    list_concat,
    list_concat_unique,
    make_url,
    map_merge,
    map_replace,
    modulo,
    optional_value,
    output_condition,
    parameter_tags,
    permutations,
    port_replacement,
    project_id,
    quote,
    ref,
    renamed_property,
    renamed_type,
    repeat,
    repeat_map,
    replace_json,
    replace_passes,
    replace_strict,
    replace_vstrict,
    resource_condition,
    resource_description,
    resource_type,
    select_fold,
    select_path,
    str_split,
    task_policies,
    widened_property,
    yaql,
)

CATALOGUE: dict[str, tuple[Rule, ...]] = {
    "Data and bound values": (
        optional_value.RULE,
        quote.RULE,
        bound_parameter.RULE,
        bound_argument.RULE,
    ),
    "Releases and deprecated names": (
        renamed_type.RULE,
        renamed_property.RULE,
        widened_property.RULE,
        task_policies.RULE,
        resource_type.RULE,
        engine_property.RULE,
        changed_default.RULE,
        custom_constraint.RULE,
        engine_parameter.RULE,
        resource_description.RULE,
        project_id.RULE,
        replace_passes.RULE,
        port_replacement.RULE,
    ),
    "Conditions and structure": (
        resource_condition.RULE,
        output_condition.RULE,
        conditions_section.RULE,
        deletion_policy.RULE,
        external_id.RULE,
        modulo.RULE,
        parameter_tags.RULE,
        choice.RULE,
    ),
    "Attributes and Fn::Select": (
        all_attributes.RULE,
        attribute_path_down.RULE,
        attribute_path_up.RULE,
        select_path.RULE,
        select_fold.RULE,
    ),
    "Text": (
        join_lists.RULE,
        join_json.RULE,
        join_spelling.RULE,
        replace_vstrict.RULE,
        replace_strict.RULE,
        replace_json.RULE,
        str_split.RULE,
    ),
    "Loops, lists and maps": (
        repeat.RULE,
        permutations.RULE,
        repeat_map.RULE,
        digest.RULE,
        map_merge.RULE,
        map_replace.RULE,
        filter_list.RULE,
        list_concat.RULE,
        list_concat_unique.RULE,
        make_url.RULE,
        yaql.RULE,
        contains.RULE,
    ),
    "Functions from CloudFormation": (
        ref.RULE,
        fn_join.RULE,
        fn_replace.RULE,
        fn_resource_facade.RULE,
        fn_base64.RULE,
        fn_split.RULE,
        fn_get_azs.RULE,
        fn_member_list.RULE,
    ),
}
RULES = [rule for rules in CATALOGUE.values() for rule in rules]


@lru_cache(maxsize=1024)
def rules_for(target: Target, *, in_conditions: bool) -> dict[str, list[Rule]]:
    """The rules that this move needs, by what they are on."""
    available = target.version.condition_functions if in_conditions else target.version.functions
    table: dict[str, list[Rule]] = {}
    for rule in RULES:
        if (rule.in_conditions or not in_conditions) and (rule.applies is None or rule.applies(target)):
            for name in rule.on:
                if rule.applies or name not in available:
                    table.setdefault(name, []).append(rule)
    return table
