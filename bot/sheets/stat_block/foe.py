"""One block's entries as a sheet. Whatever is not used is kept, to be shown."""

import re
from dataclasses import replace

from bot.rules.model.body.bodies import Body
from bot.rules.model.body.plans import HUMANOID, plan
from bot.rules.model.sheet import MAX_KEPT, MAX_TITLE, Sheet
from bot.rules.model.skill_names import usual_attribute
from bot.sheets import names
from bot.sheets.draft import Draft
from bot.sheets.imported import TEXT, Imported
from bot.sheets.stat_block import dr, traits, weapons
from bot.sheets.stat_block.attack_lists import several
from bot.sheets.stat_block.attacks import WrittenAttack, read_attack
from bot.sheets.stat_block.blocks import Block
from bot.sheets.stat_block.entry import BlockEntry
from bot.sheets.stat_block.figures import Figures
from bot.sheets.stat_block.lists import listed, read_skill, unlabelled
from bot.sheets.stat_block.scores import ATTRIBUTES
from bot.sheets.stat_block.words import keyword_of
from bot.sheets.stat_block.worn import worn_in
from bot.sheets.values import shortened
from bot.text import Phrase, quoted, term

MOST_ITEMS = 200  # attacks, traits, skills or spells; the rest are not understood
MOST_PIECES = 20  # lines that are searched for armour
LONGEST_UNREAD = 400

_LISTS = ("traits", "skills", "spells")
# What a block leaves out is at its default, as a typed character's is. A split has a note of its own.
_NO_ESTIMATES = (term("score", "FP"), term("score", "DR"), Phrase("sheet-thrust"), Phrase("sheet-swing"))


def read_foe(block: Block) -> Imported:
    foe = _Foe(block.name)
    given = {entry.section for entry in block.entries}
    # A racial template above the scores lists traits that the block then lists again.
    for entry in block.before:
        if entry.section in _LISTS and entry.section not in given:
            foe.take(entry)
        else:
            foe.leave(entry)
    another = False  # a second foe has begun, with too few attributes to be read
    for earlier, entry in zip([None, *block.entries], block.entries, strict=False):
        another |= earlier is not None and earlier.kind == "title" and foe.is_not_theirs(entry)
        if another:
            foe.leave(entry)
        else:
            foe.take(entry)
    return foe.finish()


def _without(line: str, part: str) -> str:
    """Nothing if only its label would be left."""
    rest = line.replace(part, "…")
    return "" if rest != line and not re.search(r"\w", rest.split(":", 1)[-1]) else rest


class _Foe:
    def __init__(self, name: str) -> None:
        self.figures = Figures()
        self._unread: list[str] = []
        self._draft = Draft(TEXT, name)
        self._attacks: list[WrittenAttack] = []
        self._traits: list[str] = []
        self._section = ""
        self._may_be_worn: list[str] = []  # what was not understood of the block itself, outside its notes

    def is_not_theirs(self, entry: BlockEntry) -> bool:
        """Whether scores under a title are another foe's: they differ, or give hit points after the attacks."""
        late = bool(self._attacks) and any(score.keyword in ("hp", *ATTRIBUTES) for score in entry.scores)
        return late or self.figures.contradict(entry.scores)

    def leave(self, entry: BlockEntry) -> None:
        if entry.text:
            self._unread.append(str(entry))

    def take(self, entry: BlockEntry) -> None:
        self._section = entry.section or self._section
        in_notes = self._section == "notes"
        told = len(self._unread)
        label, _, rest = entry.text.partition(":")
        levelled = re.search(r"[0-9]\)?$", label[:100])
        if entry.kind == "scores":
            for score in entry.scores:
                self.figures.take(score)
        elif entry.section in (*_LISTS, "body"):
            self._take_list(entry.section, entry)
        elif entry.kind == "attack" and rest and keyword_of(label, "score") == "dr":
            self.figures.dr.append(rest)
        elif entry.section in ("attacks", "gear") or (entry.kind == "attack" and (levelled or not in_notes)):
            self._take_attacks(entry)
        elif entry.kind in ("text", "title") and not in_notes and (section := unlabelled(entry)):
            self._take_list(section, entry)
        else:
            self.leave(entry)
        if not in_notes and entry.section not in _LISTS and len(self._may_be_worn) < MOST_PIECES:
            self._may_be_worn += self._unread[told:][:MOST_PIECES]

    def _take_attacks(self, entry: BlockEntry) -> None:
        for text in several(entry.text):
            attack = read_attack(text) if len(self._attacks) < MOST_ITEMS else None
            if attack is None:
                self.leave(replace(entry, lines=[text]))
                continue
            self._attacks.append(attack)
            if attack.left_out:
                self._unread.append(f"{attack.name}: … {' … '.join(attack.left_out)}")

    def _take_list(self, section: str, entry: BlockEntry) -> None:
        left_out = [rest for item in listed(entry) if (rest := self._take_item(section, item))]
        self.leave(replace(entry, lines=["; ".join(left_out)]))

    def _take_item(self, section: str, item: str) -> str:
        """Gives what was not understood of it."""
        draft = self._draft
        if max(len(self._traits), len(draft.skills), len(draft.spells)) >= MOST_ITEMS:
            return item
        if section == "traits" or (section == "body" and traits.names_a_body(item)):
            self._traits.append(item)
            return ""
        if section == "body" or (read := read_skill(item)) is None:
            return item
        skill, remark = read
        if section == "spells":
            draft.spells.append(skill)
        else:
            draft.skills.append(replace(skill, basis=skill.basis or usual_attribute(skill.name)))
        return remark and f"{skill.name} … {remark}"

    def finish(self) -> Imported:
        draft = self._draft
        self.figures.fill(draft)
        striking = traits.striking_bonus(self._traits)
        draft.striking_st = draft.st + striking if draft.st and striking else None
        body = traits.body_given(self._traits)
        draft.anatomy.name = "" if body == HUMANOID else body
        read = [traits.read_trait(item) for item in self._traits]
        draft.traits = list(read)
        if not self.figures.dr and not any(trait.general_dr for trait in read):
            self._take_worn(plan(body))
        unread_dr = dr.fill(draft, self.figures.dr, plan(body))
        found = draft.finish()
        sheet = found.sheet
        if not striking:
            sheet.thrust, sheet.swing = draft.thrust, draft.swing
        parry = self.figures.scores.get("parry")
        weapons.arm(sheet, self._attacks, parry, found.notes)
        self._keep_unplayed(sheet, read)
        found.notes += [
            Phrase("block-trait-in-part", trait=shortened(item, LONGEST_UNREAD))
            for item, trait in zip(self._traits, read, strict=True)
            if traits.is_played(trait) and traits.says_more(trait)
        ]
        found.estimated = [figure for figure in found.estimated if figure not in _NO_ESTIMATES]
        unread = self.figures.unread(parry_is_placed=bool(parry and parry.is_given and sheet.parry is None))
        found.unread = [shortened(text, LONGEST_UNREAD) for text in (*unread, *unread_dr, *self._unread)]
        return found

    def _take_worn(self, body: Body) -> None:
        for line in self._may_be_worn:
            for worn in worn_in(line[:LONGEST_UNREAD], body):
                self.figures.dr.append(worn.dr)
                self._draft.notes.append(Phrase("block-dr-taken", armour=quoted(worn.written)))
                self._unread = [rest for each in self._unread if (rest := _without(each, worn.written))]

    def _keep_unplayed(self, sheet: Sheet, read: list[names.Trait]) -> None:
        """Traits that do nothing here are still on the sheet, for the GM."""
        unplayed = dict.fromkeys(
            item
            for item, trait in zip(self._traits, read, strict=True)
            if not traits.is_played(trait) and not traits.names_a_body(item)
        )
        sheet.other_traits = [item for item in unplayed if len(item) <= MAX_TITLE][:MAX_KEPT]
        self._unread += [item for item in unplayed if item not in sheet.other_traits]
