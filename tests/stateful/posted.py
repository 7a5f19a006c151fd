"""Buttons that were posted in random play, each with what its card said, to be pressed at any later time."""

import re
from dataclasses import dataclass

from bot.rules.model.dice import chance_to_succeed
from bot.rules.model.events import Check, Notice
from bot.text import percent, say

ROLLS = {"aid": None, "treat": "surgery", "cauterize": "cautery", "amputate": "amputation", "stabilize": "stabilizing"}


@dataclass
class Posted:
    verb: str
    label: str
    args: tuple
    custom_id: str
    characters: dict  # by id, as they stood
    record: object = None  # of the action whose card it is on

    def assert_kept_its_word(self, record, before):
        """`before` has the characters as they stood just before the press."""
        checks = [event for event in record.events if isinstance(event, Check)]
        if self.verb in ROLLS:
            self._treated_as_said(checks[0], before)
        elif self.verb in ("announce", "overrule"):
            told = [each for each in record.events if isinstance(each, Notice) and each.what in _RULINGS]
            assert [each.wound for each in told] == [wound.number for wound in self.characters[self.args[0]].awaiting]
        elif self.verb == "heal" and (days := re.match(r"Roll (\d+) day", self.label)):
            assert len({check.day for check in checks if check.day}) <= int(days[1])
        elif self.verb in ("roll", "due", "conscious"):
            assert not any(check.day for check in checks if not before[check.who].npc)
            assert self.verb != "conscious" or [check.purpose for check in checks] == ["consciousness"]
        elif self.verb == "undo":
            assert record.undid == self.record

    def _treated_as_said(self, check, before):
        patient, number, medic = self.args[:3]
        assert (check.who, check.by) == (patient, medic)
        assert ROLLS[self.verb] in (None, check.purpose)
        if self.verb != "amputate" and "%" in self.label:
            assert say(percent(chance_to_succeed(check.target))) in self.label
        if number and not before[patient].npc:
            then, now = self.characters[patient].wound(number), before[patient].wound(number)
            assert (then.points, then.infection == "infected") == (now.points, now.infection == "infected")


_RULINGS = ("announced", "overruled")
