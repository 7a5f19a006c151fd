"""/cast: the healing spells."""

import re

from bot.engine import access
from bot.engine.action import Action
from bot.engine.confirmations import treatment_consent
from bot.engine.context import Context
from bot.rules import Character, Refusal
from bot.rules.model.play import Play
from bot.rules.model.tables import Spell
from bot.rules.treatment import other_spells
from bot.rules.treatment.healers import Healer, can_treat
from bot.rules.treatment.left_or_right import hurt_place
from bot.rules.treatment.other_spells import SPELLS, Cure
from bot.rules.treatment.spell_rolls import Casting
from bot.rules.treatment.spells import cast
from bot.text import quoted, term
from bot.text.meanings import is_word

_SHARE = re.compile(r"#?(\d{1,9})(?:[=:](\d{1,4}))?")
# Discord may send a suggestion's label, which is its value and then a description in brackets.
_DESCRIPTION = re.compile(r"\((?=[^()]*[^\W\d])[^()]*\)")


def read_shares(typed: str) -> dict[int, int | None]:
    """Wound numbers, each perhaps with its share of the energy: `1 2`, `#1, #2`, `1=2 2=1`."""
    bare = re.sub(r"\s*([=:])\s*|(#)\s+", r"\1\2", _DESCRIPTION.sub(" ", typed))
    words = [word for word in re.split(r"[\s,;&+]+", bare) if word]
    found = [_SHARE.fullmatch(word) for word in words if not is_word(word, "and")]
    shares = {int(each[1]): int(each[2]) if each[2] else None for each in found if each}
    if not found or len(shares) != len(found) or 0 in shares.values():
        raise Refusal("action-shares-unread", typed=quoted(typed))
    return shares


def best_caster(ctx: Context, spell: Spell | Cure) -> Character | None:
    name = SPELLS[spell].name
    able = [each for each in ctx.copy.party() if name in each.sheet.spells and can_treat(each)]
    return max(able, key=lambda each: each.sheet.spells[name], default=None)


class CastAction(Action):
    id = "cast"
    verb = "cast"

    spell: Spell | Cure
    patient: str
    energy: int | None = None
    wound: str | None = None
    caster: str | None = None
    skill: int | None = None
    item: bool = False
    modifier: int | None = None
    outside: int = 0
    location: str | None = None
    referred: bool = False  # to a better caster, by the answer to a warning

    def run(self, ctx: Context) -> None:
        patient = access.character(ctx, self.patient)
        if self.referred and self.caster:
            caster = treatment_consent.invited(ctx, self.caster, self.skill, self.modifier, self.dice)
        elif self.item and self.caster is None and ctx.gm:
            caster = Healer(None, self.skill, self.modifier or 0)  # anyone might hold it, so nobody is made to pay
        else:
            caster = access.healer(ctx, self.caster, self.skill, self.modifier, lambda: best_caster(ctx, self.spell))
        self.patient = patient.id
        self.caster = caster.character.id if caster.character else None
        name = SPELLS[self.spell].name
        treatment_consent.to_power(ctx, patient, caster, "spell", self._cast, lambda each: name in each.sheet.spells)
        self._cast(ctx.play, patient, caster)

    def _cast(self, play: Play, patient: Character, caster: Healer) -> None:
        row = SPELLS[self.spell]
        energy = other_spells.energy_for(row, self.energy)
        shares = {} if self.wound is None else read_shares(self.wound)
        if self.location is not None and self.spell not in other_spells.OF_A_PART:
            raise Refusal("power-location-unused", spell=term("spell", row.name))
        if other_spells.restores_points(self.spell):
            cast(play, patient, self.spell, energy, caster, shares, item=self.item, outside=self.outside)
            return
        if len(shares) > 1 or any(shares.values()):
            raise Refusal("power-one-wound", spell=term("spell", row.name))
        part = None if self.location is None else self._part(play, patient, self.location)
        casting = Casting(self.spell, row, energy, caster, self.item, self.outside)
        other_spells.cast(play, patient, casting, next(iter(shares), None), part)

    def _part(self, play: Play, patient: Character, typed: str) -> str:
        maimed = other_spells.parts_for(play, patient, self.spell)
        return hurt_place(patient, typed, lambda place: any(patient.body.is_within(place, part) for part in maimed))
