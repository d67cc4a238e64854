"""One action in the making: the fight so far, its dice and its log. Nothing here outlives the call."""

from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field, replace
from functools import wraps
from random import Random
from typing import Any, Concatenate, ParamSpec, TypeVar, cast

from rules_core.campaign import Campaign
from rules_core.dice import rolling
from rules_core.dice.expression import Expression
from rules_core.errors import RulesError, blaming
from rules_core.hero4.characters.sheet.costed import Sheet
from rules_core.hero4.characters.sheet.play.profile import PlayProfile
from rules_core.hero4.fight.profiles import Profiles, held_to, profiles_for
from rules_core.hero4.fight.questions import Field, Impossible, Unanswered
from rules_core.hero4.fight.state import Combatant, Condition, Fight
from rules_core.hero4.powers.specs import POWERS
from rules_core.reading import read_whole
from rules_core.recent import Keyed
from rules_core.toolkit.outcome import Step

P = ParamSpec("P")
T = TypeVar("T")
POWER_FIGURE = "power:"
"""Before an entry, it names that Power's Active Points as the `figure` of an `adjusted` condition."""


@dataclass(frozen=True)
class Line:
    """One sentence of the log, with its working.

    `brief` stands for it where an action is summed up: a few words for a result, or none for routine.
    """

    text: str
    rule: str
    steps: tuple[Step, ...] = ()
    brief: str | None = None


@dataclass
class Scene:
    """`answers` are by question name; dice thrown here join them, so an action sent again keeps its dice.

    While the clock runs a hook or a scheduled action, `scope` keeps the names of its questions apart from all others.
    """

    fight: Fight
    campaign: Campaign
    random: Random
    real_dice: bool = False
    forced: bool = False
    answers: dict[str, Any] = field(default_factory=dict)
    log: list[Line] = field(default_factory=list)
    scope: str = ""
    _uses: dict[str, int] = field(default_factory=dict, repr=False)
    _keys: dict[int, Keyed] = field(default_factory=dict, repr=False)
    _profiles: dict[str, tuple[Combatant, PlayProfile]] = field(default_factory=dict, repr=False)
    _worked: tuple[Fight | None, dict[object, Any]] = field(default=(None, {}), repr=False)

    def __getitem__(self, who: str) -> Combatant:
        try:
            return self.fight.combatants[who]
        except (KeyError, TypeError):
            raise RulesError("That combatant is not in the fight.") from None

    def names(self, besides: str | None = None) -> dict[str, str]:
        return {who: each.name for who, each in self.fight.combatants.items() if who != besides}

    def update(self, who: str, **fields: Any) -> None:
        self.fight = replace(self.fight, combatants={**self.fight.combatants, who: replace(self[who], **fields)})

    def sheet(self, who: str) -> Sheet:
        return self._kept().sheet(self._key(self.fight.sheets[self[who].sheet]))

    def profile(self, who: str) -> PlayProfile:
        """As built and switched, and with Powers as drained. No other condition or override is in it."""
        combatant, found = self[who], self._profiles.get(who)
        if found is None or found[0] is not combatant:
            document = self._key(self.fight.sheets[combatant.sheet])
            play = self._kept().profile(document, self._key(combatant.switches))
            if caps := self.caps(who):
                play = self._kept().profile(document, Keyed({**combatant.switches, **held_to(play, caps)}))
            found = self._profiles[who] = combatant, play
        return found[1]

    def caps(self, who: str) -> dict[str, int]:
        """By entry, the Active Points left to each Power that is drained or suppressed: 0 if too few to work."""
        changes: Counter[str] = Counter()
        for each in self[who].conditions:
            if each.kind == "adjusted" and (figure := str(each.details.get("figure"))).startswith(POWER_FIGURE):
                changes[figure.removeprefix(POWER_FIGURE)] += each.amount
        caps = {}
        for line in self.sheet(who).lines if changes else ():
            if line.build and line.cost and changes[line.entry.id] < 0:
                left = line.cost.active + changes[line.entry.id]
                caps[line.entry.id] = left if left >= max(POWERS.get(line.build.power, self.campaign).minimum, 1) else 0
        return caps

    def _kept(self) -> Profiles:
        return profiles_for(self._key(self.campaign), len(self.fight.combatants))

    def _key(self, held: object) -> Keyed:
        """A sheet is read through once in a step, however often it is asked for."""
        if id(held) not in self._keys:
            self._keys[id(held)] = Keyed(held)
        return self._keys[id(held)]

    def condition(self, who: str, kind: str) -> Condition | None:
        return next((each for each in self[who].conditions if each.kind == kind), None)

    def add(self, who: str, condition: Condition) -> None:
        self.update(who, conditions=(*self[who].conditions, condition))

    def clear(self, who: str, kind: str) -> None:
        if self.condition(who, kind):
            self.update(who, conditions=tuple(each for each in self[who].conditions if each.kind != kind))

    def say(self, text: str, rule: str, steps: Sequence[Step] = (), *, brief: str | None = None) -> None:
        self.log.append(Line(text, rule, tuple(steps), brief))

    def note(self, text: str, rule: str, steps: Sequence[Step] = ()) -> None:
        """Logs routine, which a summary leaves out."""
        self.say(text, rule, steps, brief="")

    def forbid(self, reason: str, rule: str) -> None:
        """Refuses the action, unless the GM insists."""
        if not self.forced:
            raise Impossible(reason, rule)
        self.say(f"The GM allows it: {reason}", rule)

    def fresh(self, name: str) -> str:
        """A name for a roll or question that one action may need several times."""
        self._uses[self.scope + name] = count = self._uses.get(self.scope + name, 0) + 1
        return name if count == 1 else f"{name}#{count}"

    def ask(self, question: Field) -> Any:
        name = self.scope + question.name
        if name not in self.answers:
            raise Unanswered(replace(question, name=name))
        return self.answers[name]

    def roll(self, name: str, label: str, dice: Expression) -> rolling.Roll:
        """For dice whose faces matter. `name` is unique within the action."""
        if self.real_dice:
            self.ask(Field(name=name, label=label, kind="dice", dice=str(dice)))
        name = self.scope + name
        with blaming(name):
            thrown = rolling.roll(dice, self.random, self.answers.get(name))
        self.answers[name] = list(thrown.faces)
        return thrown

    def total(self, name: str, label: str, count: int = 3) -> int:
        """For six-sided dice of which only the total matters."""
        if self.real_dice:
            self.ask(Field(name=name, label=label, kind="number", dice=f"{count}d6"))
        name = self.scope + name
        if name not in self.answers:
            self.answers[name] = sum(rolling.throw(count, self.random))
        with blaming(name):
            return read_whole(self.answers[name], count, 6 * count)


def steady(work: Callable[Concatenate[Scene, P], T]) -> Callable[Concatenate[Scene, P], T]:
    """Keeps the results of a function that only reads the fight, until the fight changes."""

    @wraps(work)
    def keeping(scene: Scene, /, *args: P.args, **kwargs: P.kwargs) -> T:
        if scene._worked[0] is not scene.fight:
            scene._worked = scene.fight, {}
        results, key = scene._worked[1], (work, args, *kwargs.items())
        if key not in results:
            results[key] = work(scene, *args, **kwargs)
        return cast(T, results[key])

    return keeping
