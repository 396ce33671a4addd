"""How Heat's engine changed from release to release, whatever the version line of a template says.

Each release is its last point release with default settings. `tests/engines` runs them all.
"""

from __future__ import annotations

from typing import NamedTuple

from .releases import Release


class Ability(NamedTuple):
    """Something that Heat does from one release on."""

    since: str
    #: What earlier engines do, to follow "Before <since>,".
    before: str

    def is_in(self, engine: Release) -> bool:
        return engine.has(self.since)

    @property
    def lack(self) -> str:
        return f"Before {self.since}, {self.before}"

    @property
    def releases(self) -> str:
        return f"{self.since} or later"


# Parameters
BOOLEAN_PARAMETERS = Ability("juno", "Heat has no boolean parameters")
FRACTION_DEFAULTS = Ability("juno", "Heat cuts the fraction off a number parameter's default")
ANY_JSON_DEFAULT = Ability("juno", "the default of a json parameter must be a map or JSON text")
EMPTY_TEXT_IS_LIST = Ability("juno", "an empty text stays text in a list parameter")
TYPED_ALLOWED_VALUES = Ability("juno", "allowed_values tells a number from its text")
EMPTY_OVERRIDES_DEFAULT = Ability("kilo", "a list or json parameter takes its default, or null, for an empty value")
PROJECT_ID = Ability("kilo", "Heat has no OS::project_id")
TEXT_ITEMS = Ability("liberty", "numbers and booleans in the default of a list parameter do not become text")
IMMUTABLE_PARAMETERS = Ability("mitaka", "Heat has no immutable parameters")
TEXT_DEFAULTS = Ability("newton", "the default of a string parameter is not turned into text")
MODULO_KEY = Ability("ocata", "Heat rejects the key modulo in any version")

# Resources and outputs
NUMBERS_AS_TEXT = Ability("juno", "a text property rejects numbers and booleans")
DATA_KEYS = Ability("juno", "Heat takes a key such as Ref for a reference, also beside other keys")
RESOURCE_DESCRIPTIONS = Ability("liberty", "Heat rejects the description of a resource")
ANY_OUTPUT_KEY = Ability("newton", "Heat rejects an output with any key but value and description")

# Functions
LIST_JOIN = Ability("juno", "Heat takes list_join for plain data")
DIGITS_INDEX = Ability("liberty", "a get_param path finds nothing in a list if its index is text")
COMPUTED_PARAMS = Ability("liberty", "the params of a replacement cannot be a function")
LONGEST_KEY_FIRST = Ability("liberty", "a replacement takes its keys in an order of its own")
LATE_LOOPS = Ability("liberty", "repeat reads its lists before any resource exists")
DIGIT_KEYS = Ability("mitaka", "Fn::Select fails on a map if the key is digits")
SPLIT_NULL = Ability("mitaka", "str_split fails on null")
SINGLE_PASS = Ability("newton", "a replacement searches the text that it has just inserted")
LOOPS_KEEP_SCALARS = Ability("newton", "repeat turns numbers and booleans in its template into null")
LOOPS_TAKE_NULL = Ability("ocata", "repeat fails on null in place of a list")
SORTED_JSON = Ability("ocata", "the keys of a map that is printed as JSON are not sorted")
PAIRS_TAKE_NULL = Ability("queens", "a repeat without permutations fails if only some of its lists are null")
ORDERED_MAPS = Ability("ussuri", "Heat runs on Python 2, which goes through a map in an order of its own")
ANY_TEXT = Ability("ussuri", "Heat runs on Python 2, where digest and make_url fail on text that is not ASCII")
LONG_FRACTIONS = Ability("ussuri", "Heat runs on Python 2, which prints only 12 digits of a number with a fraction")
UNIQUE_KEEPS_FIRST = Ability("ussuri", "list_concat_unique keeps the last of equal items, and not the first")
SHORT_IF_IN_RESOURCES = Ability("dalmatian", "a resource fails on an if that is false and has no third argument")

# Nested templates and groups
TYPED_OUTPUTS = Ability("juno", "every output of a nested template becomes text")
FRACTION_ARGUMENTS = Ability("juno", "Heat cuts the fraction off a number that a nested template is passed")
ANY_JSON_ARGUMENT = Ability("juno", "a nested template takes only a map for a json parameter")
MEMBER_INDEX = Ability("juno", "a resource group does not replace %index%")
NULL_ITEMS = Ability("kilo", "a nested template fails on a list that holds null")
NESTED_REFERENCES = Ability("kilo", "Heat ignores the output OS::stack_id")
INNER_ATTRIBUTES = Ability("kilo", "get_attr cannot reach a resource inside a nested template")
PATH_AFTER_REFS = Ability("kilo", "a resource group ignores a path after refs")
EMPTY_MEMBER_PROPERTIES = Ability("kilo", "a resource group leaves out properties that are false, 0 or empty")
DEEP_NESTING = Ability("kilo", "stacks nest only three deep")
TEXT_FOR_LISTS = Ability("newton", "a nested template rejects text for a list parameter")
GROUP_MAPS = Ability("newton", "a resource group has neither refs_map nor removed_rsrc_list")
