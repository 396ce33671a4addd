"""One attempt of one rule at one node: what the rule may ask, and what its rewrite costs.

Nothing that a rule records here takes effect unless the rule succeeds.
"""

from __future__ import annotations

from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from typing import TYPE_CHECKING, TypeVar

from ..._findings import Severity
from ..._language.calls import Node, Path
from ..._language.definitions import DEPENDENCY_KEYS
from ..._language.evaluator import Evaluator
from ..._language.releases import Release
from ..._language.scope import CallError, Scope, TooLargeError, Unknown, UnknownZones
from ..._language.shapes import Shape
from ..._spelling import option
from ..analysis.bindings import BoundScope
from ..analysis.can_fail import can_fail
from ..analysis.dependencies import known_references, of_resource, references
from ..analysis.inference import infer
from ..analysis.model import Declared
from ..options import ASSUMPTIONS
from .place import Place
from .rule import REFUSED_VALUE, FollowingRefusal, LimitRefusal, MistakeRefusal, Refusal, StandInRefusal
from .ways_out import explained

if TYPE_CHECKING:
    from ..conversion import Conversion

Result = TypeVar("Result")
Lost = TypeVar("Lost", bound="str | Unknown")


class _Supposing(Scope):
    def __init__(self, values: Mapping[str, Node], otherwise: Scope, engine: Release) -> None:
        self.values, self.otherwise, self.engine = values, otherwise, engine
        self.met_attribute = False

    def parameter(self, name: str) -> Node:
        return self.values[name] if name in self.values else self.otherwise.parameter(name)

    def attribute(self, resource: str, path: list[Node]) -> Node:
        self.met_attribute = True
        return super().attribute(resource, path)


def how_to_assume(assumptions: list[str]) -> str:
    """The last sentence of a refusal that a stand-in would lift."""
    stated = " and ".join(ASSUMPTIONS[name] for name in assumptions)
    return f"Or, if {stated}, say so with {option('assume', assumptions)}."


class RuleContext:
    #: Whether an evaluation stopped at an attribute, so that looking through the tree may help.
    met_attribute = False

    def __init__(self, conversion: Conversion, place: Place, *, bound: bool, in_condition: bool) -> None:
        self.conversion, self.model, self.target = conversion, conversion.model, conversion.target
        self.place, self.bound, self.in_condition = place, bound, in_condition
        self._lookup = conversion.lookup if bound else None
        #: For rules that try each case in turn: outcomes by the `repr` of a condition, and values by parameter.
        self.supposed_conditions: dict[str, bool] = {}
        self.supposed_parameters: dict[str, Node] = {}
        self.dropped: list[Node] = []
        #: By the section and the name of an entry, what would lift a later refusal in it.
        self.remedies: dict[Path, str] = {}
        self.folded: dict[str, Node] = {}
        self._last_bound: list[str] = []
        self.notes: list[tuple[Severity, str | None, str]] = []

    def evaluate(self, job: Callable[[Evaluator], Result]) -> Result:
        """Run a job on the evaluator. If it stops with Unknown or CallError, it leaves no trace."""
        bound = BoundScope(self.model, self._lookup) if self._lookup else None
        scope = _Supposing(self.supposed_parameters, bound or Scope(), self.target.source_engine)
        run = self._evaluator(scope)
        run.decided.update(self.supposed_conditions)
        if self.in_condition:
            run.functions = run.version.condition_functions
        try:
            result = job(run)
        finally:
            self.met_attribute |= scope.met_attribute
            self._last_bound = list(bound.used) if bound else []
        self._record(run)
        self.folded.update(bound.used if bound else {})
        return result

    def _evaluator(self, scope: Scope) -> Evaluator:
        return self.model.evaluator(scope, self.conversion.budget)

    def _record(self, run: Evaluator) -> None:
        self.dropped += run.dropped

    def settle(self, result: Node) -> None:
        """Called with the result, and with that of each case."""

    def value(self, node: Node) -> Node:
        return self.evaluate(lambda run: run.value(node))

    def head(self, node: Node) -> Node:
        return self.evaluate(lambda run: run.head(node))

    def step(self, node: Node) -> Node:
        return self.evaluate(lambda run: run.step(node))

    def condition(self, node: Node) -> bool:
        return self.evaluate(lambda run: run.condition(node))

    def shape(self, node: Node) -> Shape:
        return infer(self.model, node)

    def resource(self, definition: Node) -> Declared:
        """What a definition at this place stands for."""
        return self.model.defined(definition, self.place.path)

    def drop(self, *nodes: Node) -> None:
        """Declare expressions that Heat evaluated before and will not after."""
        self.dropped += nodes

    def note(self, severity: Severity, message: str) -> None:
        self.notes.append((severity, None, message))

    def assumes(self, assumption: str, what: str) -> bool:
        """Whether the user named this assumption. If so, its use is reported."""
        if assumption not in self.target.options.assume:
            return False
        self.notes.append(("info", assumption, f"Assumed that {what}."))
        return True

    def require(self, assumption: str, problem: str, what: str) -> None:
        if not self.assumes(assumption, what):
            raise Refusal(f"{problem}. If {ASSUMPTIONS[assumption]}, say so with {option('assume', [assumption])}.")

    def stand_on(self, assumption: str, what: str) -> None:
        """For a stand-in, once it has found that it fits."""
        if not self.assumes(assumption, what):
            raise StandInRefusal(how_to_assume([assumption]))

    @contextmanager
    def refusing(self, problem: str, *, assume: str | None = None, target: str | None = None) -> Iterator[None]:
        """Turn an evaluation that stops into a refusal, which names each way out."""
        try:
            yield
        except Unknown as unknown:
            what, ways = explained(self.conversion, unknown)
            if assume:
                ways.append(f"state that {ASSUMPTIONS[assume]} ({option('assume', [assume])})")
            advice = " or ".join([*ways, f"target {target}"] if target else ways or ["rewrite it by hand"])
            follows = unknown.parameter == REFUSED_VALUE or (
                isinstance(unknown, UnknownZones) and not self.target.has("Fn::GetAZs")
            )
            kind = FollowingRefusal if follows else Refusal
            raise kind(f"{problem}, and it rests on {what}. {advice[0].upper()}{advice[1:]}.") from None
        except TooLargeError as error:
            raise LimitRefusal(
                f"{problem}, and {error}. Make it smaller{f' or target {target}' if target else ''}."
            ) from None
        except CallError as error:
            if names := ", ".join(f'"{name}"' for name in self._last_bound):
                failure = f"Heat fails on it with what is bound to {names}: {error}"
                advice = f"Bind a value that works{f' or target {target}' if target else ''}"
                raise MistakeRefusal(f"{problem}, and {failure}. {advice}.") from None
            raise MistakeRefusal(f"{problem}, and Heat fails on it as it stands: {error}. Correct it first.") from None

    def lost_dependencies(self, result: Node) -> list[str]:
        """Account for what was dropped: refuse if it checked the inputs, and name the resources it waited for."""
        dropped = list(self.dropped)
        self.settle(result)
        if any(can_fail(self.model, node) for node in dropped):
            self.drop_check()
        if not (dropped and self.implies_dependencies):
            return []
        with self.refusing("The rewrite leaves out a part that makes this resource wait for another"):
            lost = self.evaluate(lambda run: known_references(run, dropped))
        return self.lost_in_one_case(lost, result) if lost and self.place.is_conditional else lost

    def drop_check(self) -> None:
        problem = "The rewrite leaves out a part that the result does not use, but that can fail for some inputs"
        self.require("valid_inputs", problem, "a part that the result does not use never fails")

    def lost_in_one_case(self, lost: list[Lost], result: Node) -> list[Lost]:
        """Those that hold in every case, as they do if the condition is a constant. `depends_on` can keep no others."""
        kept = self.references(result)
        always = of_resource(self.model.evaluator(), self.model.resources[self.place.path[1]])
        if any(name not in kept and name not in always for name in lost):
            raise Refusal(
                "The rewrite leaves out a part that makes this resource wait for another under one condition only. "
                "Remove the unused part, or bind the parameters of the condition."
            )
        return [name for name in lost if name in always]

    def references(self, node: Node) -> list[str | Unknown]:
        return self.evaluate(lambda run: list(references(run, node)))

    @property
    def implies_dependencies(self) -> bool:
        path = self.place.path
        return path[0] == "resources" and (len(path) == 2 or (len(path) > 2 and path[2] in DEPENDENCY_KEYS))
