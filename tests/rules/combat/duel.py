"""Ann attacks Bob, with dice that a test enters as it goes."""

from bot.rules.combat import attack, defence
from bot.rules.combat.attack_level import attack_level
from bot.rules.combat.defence import DefenceChoice
from bot.rules.combat.defence_level import defence_levels
from bot.rules.model.attack import Attack
from bot.rules.model.events import Attacked, Notice
from bot.rules.model.sheet import Weapon
from bot.rules.timeline import turns
from bot.text.secret_phrase import revealed
from tests.rules.bench import Bench

SWORD = Weapon("1d+2 cut", 14)
SPEAR = Weapon("1d+2 imp", 14)
AXE = Weapon("1d cut", 12)
BOW = Weapon("1d imp", 14, ranged=True, acc=2, half_range=100, max_range=150, bulk=-6)
RIFLE = Weapon("5d pi", 14, ranged=True, acc=4, half_range=500, max_range=3000, rof=10, rcl=2)


class Duel(Bench):
    """`bob` has the figures of Bob's sheet. He has Dodge 8, and she goes first."""

    def __init__(self, weapon=SWORD, *, bob=None, fight=True, **options):
        super().__init__(**{"weapons": {"Weapon": weapon}, "speed": 7, **options})
        self.bob = self.add("Bob", **{"hp": 100, "player": 2, **(bob or {})})
        if fight:
            self.do(turns.start, [self.ann, self.bob])

    def plan(self, **choices):
        return Attack(**{"attacker": "Ann", "target": "Bob", "weapon": "Weapon", **choices})

    def level(self, **choices):
        return attack_level(self.play, self.plan(**choices)).level

    def attack(self, *dice, **choices):
        self.do(attack.make, self.plan(**choices), dice=dice)
        return self.result

    def defend(self, *dice, kind=None, **choice):
        self.do(defence.defend, self.bob, DefenceChoice(kind, **choice), dice=dice)
        return self.result

    def defences(self, **options):
        return {each.kind: each.level for each in defence_levels(self.play, self.bob, self.bob.incoming[0], **options)}

    def next(self, *dice, whole_round=False):
        self.do(turns.next_turn, whole_round=whole_round, dice=dice)

    @property
    def result(self):
        return [each.result for each in self.play.events if isinstance(each, Attacked)][-1]

    @property
    def told(self):
        return " ".join(
            str(revealed(each.words)) for each in self.play.events if isinstance(each, Notice) and each.words
        )

    @property
    def wounds(self):
        return [(each.place, each.points) for each in self.bob.wounds]
