"""The sheets and play profiles of a fight's combatants, kept from one step to the next."""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import replace
from functools import lru_cache

from rules_core.campaign import Campaign
from rules_core.hero4.characters.sheet.costed import Sheet, cost_sheet
from rules_core.hero4.characters.sheet.document import read_character
from rules_core.hero4.characters.sheet.play.attack import PlayAttack
from rules_core.hero4.characters.sheet.play.profile import PlayProfile, play_profile
from rules_core.hero4.powers.specs import MODIFIERS
from rules_core.recent import Bounded, Keyed

_SPARE = 64


class Profiles:
    def __init__(self, campaign: Campaign, most: int) -> None:
        self._campaign = campaign
        self._sheets: Bounded[Keyed, Sheet] = Bounded(most)
        self._profiles: Bounded[tuple[Keyed, Keyed], PlayProfile] = Bounded(most)

    def sheet(self, document: Keyed) -> Sheet:
        return self._sheets.fetch(document, lambda: cost_sheet(read_character(document.held), self._campaign))

    def profile(self, document: Keyed, switches: Keyed) -> PlayProfile:
        def work() -> PlayProfile:
            play = play_profile(self.sheet(document), switches.held)
            return replace(play, attacks=_told_apart(play.attacks, self._campaign))

        return self._profiles.fetch((document, switches), work)


def profiles_for(campaign: Keyed, combatants: int) -> Profiles:
    """Every step reads every combatant, so a store with too little room would miss each time."""
    return _profiles(campaign, _SPARE * (1 + 2 * combatants // _SPARE))


@lru_cache(maxsize=2)  # What was worked out under a campaign's earlier edits is let go.
def _profiles(campaign: Keyed, most: int) -> Profiles:
    return Profiles(campaign.held, most)


def held_to(play: PlayProfile, caps: Mapping[str, int]) -> dict[str, bool | int]:
    """Switches that keep Powers within `caps`. Slots that are off stay off, so the points freed bring no other on."""
    switches = play.switched.switches
    choices: dict[str, bool | int] = {each.entry: False for each in switches if each.line.entry.parent and not each.on}
    return choices | {
        each.entry: min(caps[each.entry], each.line.active or 0) for each in switches if each.on and each.entry in caps
    }


def _told_apart(attacks: Sequence[PlayAttack], campaign: Campaign) -> tuple[PlayAttack, ...]:
    """Buttons, the log and questions all go by an attack's name, so no two may share one."""
    named, seen = [], Counter[str]()
    for attack in attacks:
        namesakes = [each for each in attacks if each.name == attack.name]
        name = attack.name
        if len(namesakes) > 1 and (mark := _distinction(attack, namesakes, campaign)):
            name += f" ({mark})"
        seen[name] += 1
        named.append(replace(attack, name=name if seen[name] == 1 else f"{name} {seen[name]}"))
    return tuple(named)


def _distinction(attack: PlayAttack, namesakes: Sequence[PlayAttack], campaign: Campaign) -> str:
    """The first Advantage that not all of them have; or, among those alike in that, the dice."""

    def advantages(each: PlayAttack) -> list[str]:
        kinds = {kind.id: kind.name for kind in MODIFIERS.all(campaign) if kind.kind == "advantage"}
        return [kinds[one.id] for one in (each.build.modifiers if each.build else ()) if one.id in kinds]

    common = set.intersection(*(set(advantages(each)) for each in namesakes))
    firsts = {each.id: next((one for one in advantages(each) if one not in common), "") for each in namesakes}
    dice = {each.dice for each in namesakes if firsts[each.id] == firsts[attack.id]}
    return ", ".join(filter(None, (firsts[attack.id], str(attack.dice or "") * (len(dice) > 1))))
