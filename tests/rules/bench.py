"""A campaign with one patient, Ann, and dice that a test enters as it goes."""

from bot.rules.campaign import Campaign, Settings
from bot.rules.injury.blow import Blow
from bot.rules.injury.conditions import FLEETING
from bot.rules.injury.damage import parse_damage
from bot.rules.injury.hits import strike
from bot.rules.model.character import Character
from bot.rules.model.dice import EnteredDice
from bot.rules.model.events import Check, Notice
from bot.rules.model.play import Play
from bot.rules.model.sheet import Sheet
from bot.rules.model.typed_traits import read_traits
from bot.rules.timeline.clock import pass_time
from bot.rules.timeline.due import owed, roll_due, standing
from bot.text.secret_phrase import concealed


def to_players(refusal):
    """What players read of a refusal that pytest caught."""
    return str(concealed(refusal.value.phrase))


class Bench:
    """Keywords are campaign settings or figures on Ann's sheet: `Bench(edition="3e", hp=12, traits="Fit")`."""

    def __init__(self, **options):
        settings = {key: options.pop(key) for key in Settings.model_fields if key in options}
        self.play = Play(Campaign(Settings(**settings)), EnteredDice([]))
        self.ann = self.add("Ann", **options)

    def add(self, name, *, traits="", dr=0, player=1, **figures):
        typed = read_traits(traits)
        assert not typed.others
        sheet = Sheet(traits=typed.traits, dr=dr if isinstance(dr, dict) else {"all": dr}, **figures)
        character = self.play.campaign.characters[name] = Character(name, name, player, sheet=sheet)
        return character

    def do(self, rule, *args, dice=(), **options):
        """Run `rule(play, ...)`, which must use exactly these dice. The play then holds only its events."""
        self.play.dice, self.play.events = EnteredDice(dice), []
        result = rule(self.play, *args, **options)
        assert not self.play.dice.unused, f"dice left over: {self.play.dice.unused}"
        return result

    def hit(self, damage, place=None, *, dice=(), who=None, **options):
        """Strike Ann, and give her newest wound."""
        victim = who or self.ann
        self.do(strike, victim, Blow(parse_damage(str(damage)), place, **options), dice=dice)
        return victim.wounds[-1] if victim.wounds else None

    def wound(self, damage, place=None, **options):
        """A hit of exactly so many points."""
        return self.hit(damage, place, final=True, **options)

    def steady(self):
        """As if Ann had passed the rolls of the moment, which at 0 HP or less do not lapse."""
        self.ann.due = [due for due in self.ann.due if due.kind not in FLEETING]

    def wait(self, seconds=0, *, minutes=0, hours=0, days=0):
        self.do(pass_time, seconds + 60 * (minutes + 60 * (hours + 24 * days)))

    def roll(self, *dice):
        self.do(roll_due, self.ann, dice=dice)

    @property
    def checks(self):
        return [event for event in self.play.events if isinstance(event, Check)]

    @property
    def targets(self):
        return [check.target for check in self.checks]

    @property
    def notices(self):
        return [event.what for event in self.play.events if isinstance(event, Notice)]

    @property
    def standing(self):
        return standing(self.play, self.ann)

    @property
    def conditions(self):
        return set(self.standing.conditions)

    @property
    def owed(self):
        return owed(self.play, self.ann)
