"""How far a blow throws its victim."""

from bot.rules.injury import injury_traits
from bot.rules.injury.damage import BlowType, Damage
from bot.rules.injury.damage_table import DAMAGE
from bot.rules.model.character import Character, Due
from bot.rules.model.events import Modifier, Reckoning, Step
from bot.rules.model.play import Play
from bot.text import Phrase


def throws(damage: Damage, type: BlowType, penetrated: bool) -> bool:
    return "nkb" not in damage.words and (type == "cr" or (type == "cut" and not penetrated))


def knock_back(play: Play, victim: Character, damage: Damage, rolled: int, hit: int | None) -> None:
    """`rolled` is the damage before DR, and `hit` numbers the blow if it wounded."""
    per_yard = max(1, victim.sheet.st - DAMAGE.knockback_below_st)
    yards = rolled // per_yard
    if not yards:
        return
    steps = [
        Step("", "", Phrase("blow-before-dr"), rolled),
        Step("×", f"1/{per_yard}", Phrase("blow-per-yard", less=DAMAGE.knockback_below_st), yards),
    ]
    if "dkb" in damage.words:
        yards *= 2
        steps.append(Step("×", "2", Phrase("blow-double-knockback"), yards))
    play.tell(Reckoning(of=Phrase("blow-knockback"), steps=tuple(steps)), victim)
    play.notice("seen", victim, words=Phrase("blow-knocked-back", yards=yards))
    if not play.fighting(victim) or victim.dead or victim.unconscious or injury_traits.is_mook(victim.sheet):
        return
    distance = Modifier(Phrase("blow-yards-back", yards=yards), 1 - yards)
    victim.due.append(Due("knockback", play.now, (distance,) if distance.value else (), hit=hit))
