"""The meaning of each function name, in any version of either language."""

from __future__ import annotations

from collections.abc import Callable
from typing import Any

from ..calls import Node
from . import conditions, containers, loops, queries, references, text, url

FUNCTIONS: dict[str, Callable[[Any, Node], Node]] = {
    "get_param": references.get_param,
    "get_resource": references.get_resource,
    "get_attr": references.get_attr,
    "get_file": references.get_file,
    "resource_facade": references.resource_facade,
    "list_join": text.list_join,
    "str_replace": text.str_replace,
    "str_replace_strict": text.str_replace_strict,
    "str_replace_vstrict": text.str_replace_vstrict,
    "str_split": text.str_split,
    "digest": text.digest,
    "make_url": url.make_url,
    "repeat": loops.repeat,
    "yaql": queries.query,
    "list_concat": containers.list_concat,
    "list_concat_unique": containers.list_concat_unique,
    "filter": containers.filter_list,
    "contains": containers.contains,
    "map_merge": containers.map_merge,
    "map_replace": containers.map_replace,
    "if": conditions.choose,
    "equals": conditions.equals,
    "not": conditions.negate,
    "and": conditions.all_of,
    "or": conditions.any_of,
    "Ref": references.ref,
    "Fn::GetAtt": references.get_attr,
    "Fn::GetAZs": references.get_azs,
    "Fn::FindInMap": references.find_in_map,
    "Fn::ResourceFacade": references.resource_facade,
    "Fn::Join": text.fn_join,
    "Fn::Replace": text.fn_replace,
    "Fn::Split": text.fn_split,
    "Fn::Base64": text.fn_base64,
    "Fn::Select": containers.fn_select,
    "Fn::MemberListToMap": containers.member_list_to_map,
    "Fn::If": conditions.choose,
    "Fn::Equals": conditions.equals,
    "Fn::Not": conditions.fn_not,
    "Fn::And": conditions.all_of,
    "Fn::Or": conditions.any_of,
}
