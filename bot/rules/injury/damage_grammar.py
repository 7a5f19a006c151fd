"""The grammar of typed damage. It finds the parts of a line, and leaves what they mean to `damage`."""

import re
import unicodedata
from fractions import Fraction
from functools import lru_cache
from typing import Any, NamedTuple

from parsy import ParseError, Parser, index, regex, seq

from bot.rules.injury.damage_words import Vocabulary
from bot.rules.model.refusal import Refusal, nearest
from bot.rules.model.sheet import MAX_DAMAGE_TEXT
from bot.text import Phrase, quoted, respelled
from bot.text.typed import unaccented

EXAMPLE = Phrase("damage-example")

_SIGNS = str.maketrans({**dict.fromkeys("−‐‑‒–—―", "-"), **dict.fromkeys("×✕✖", "x"), "⁄": "/", ",": "."})
_LETTER = r"[^\W\d_]"
_RAISED_FOOTNOTE = re.compile(rf"(?<={_LETTER}{{2}})[¹²³⁴-⁹]")


class DamagePart(NamedTuple):
    kind: str
    value: Any
    start: int
    end: int


class DamageText:
    """What was typed, and the same in one spelling, as `text`."""

    def __init__(self, typed: str) -> None:
        if len(typed) > MAX_DAMAGE_TEXT:
            raise Refusal("damage-too-long", most_text=MAX_DAMAGE_TEXT, example=EXAMPLE)
        self.typed = unicodedata.normalize("NFC", typed)
        spellings = [_respelled(sign) for sign in _RAISED_FOOTNOTE.sub("†", self.typed)]
        self.text = "".join(spellings)
        self._origins = [at for at, spelling in enumerate(spellings) for _ in spelling] + [len(self.typed)]

    def as_typed(self, start: int, end: int) -> str:
        return self.typed[self._origins[start] : self._origins[end - 1] + 1].strip()

    def refusal(self, message: str, part: DamagePart) -> Refusal:
        return Refusal(message, part=quoted(self.as_typed(part.start, part.end)), typed=quoted(self.typed))

    def parts(self, vocabulary: Vocabulary) -> list[DamagePart]:
        if re.search(r"[1-9][0-9]*\.[0-9]{3}", self.text):
            raise Refusal("damage-thousands", typed=quoted(self.typed))
        if re.search(r"[0-9]\s+[0-9]", self.text):
            raise Refusal("damage-two-numbers", typed=quoted(self.typed), example=EXAMPLE)
        try:
            parts: list[DamagePart] = _grammar(vocabulary).parse(self.text)
        except ParseError as error:
            raise self._no_damage(vocabulary) or self._not_understood(error.index, vocabulary) from None
        return parts

    def leading(self, vocabulary: Vocabulary) -> str:
        """As much of the start as the grammar takes."""
        try:
            _, rest = _grammar(vocabulary).parse_partial(self.text)
        except ParseError:
            return ""
        return self.as_typed(0, self._start_of_word(len(self.text) - len(rest)) or 1)

    def _no_damage(self, vocabulary: Vocabulary) -> Refusal | None:
        signs = vocabulary.spellings("other", "per")
        kinds = {vocabulary.meaning(word)[1] for word in re.findall(f"{_LETTER}+", self.text) if word in signs}
        if "affliction" in kinds:
            return Refusal("damage-affliction", typed=quoted(self.typed))
        if kinds & {"rate", "per"}:
            return Refusal("damage-rate", typed=quoted(self.typed))
        if "special" in kinds:
            return Refusal("damage-special", typed=quoted(self.typed), example=EXAMPLE)
        return None

    def _start_of_word(self, at: int) -> int:
        """Words may touch, so the grammar can get part of the way through a misspelt one."""
        begun = re.search(rf"(?<!\S){_LETTER}+$", self.text[:at])
        return begun.start() if begun and self.text[at : at + 1].isalpha() else at

    def _not_understood(self, at: int, vocabulary: Vocabulary) -> Refusal:
        typed = quoted(self.typed)
        if negative := re.match(r"\s*-\s*([0-9]+d[0-9]*(?:[+-][0-9]+)?|[0-9]+)", self.text):
            return Refusal("damage-negative", amount=negative[1])
        if not self.text[:at].strip():
            return Refusal("damage-no-number", typed=typed, example=EXAMPLE)
        word = re.compile(r"\S[^\s\[\].]*").search(self.text, self._start_of_word(at))
        if word is None:
            return Refusal("damage-unfinished", typed=typed, example=EXAMPLE)
        part = quoted(self.as_typed(*word.span()))
        types = vocabulary.spellings("type")
        if word[0].startswith("/") and word[0][1:] in types:
            return Refusal("damage-second-type", part=part, typed=typed)
        keywords = dict.fromkeys(vocabulary.meaning(spelling)[1] for spelling in types)
        others = [spelling for spelling in vocabulary.spellings("type", "word", "beam") if spelling != word[0]]
        hint = nearest(
            word[0], others, Phrase("damage-types", types=tuple(respelled("damage", each) for each in keywords))
        )
        return Refusal("damage-not-understood", part=part, typed=typed, hint=hint, example=EXAMPLE)


def _respelled(sign: str) -> str:
    # Normalizing turns ½ and ² into digits, which must not join the number before them.
    if unicodedata.category(sign) == "No":
        sign = f" {sign} "
    return unaccented(sign).casefold().translate(_SIGNS)


def _token(pattern: str) -> Parser:
    return regex(rf"({pattern})\s*", group=1)


def _part(kind: str, parser: Parser) -> Parser:
    return seq(index, parser, index).combine(lambda start, value, end: [DamagePart(kind, value, start, end)])


def _joined(lists: list[list[DamagePart]]) -> list[DamagePart]:
    return [part for parts in lists for part in parts]


def _any_of(spellings: list[str], gap: str = r"\s*") -> str:
    if not spellings:
        return "(?!)"  # an empty pattern would match for ever
    longest_first = sorted(spellings, key=len, reverse=True)
    return "(?:" + "|".join(gap.join(map(re.escape, spelling)) for spelling in longest_first) + ")"


def _fraction(text: str) -> Fraction:
    return Fraction("".join(text.split()))


@lru_cache(maxsize=8)
def _grammar(vocabulary: Vocabulary) -> Parser:
    def spelled(family: str) -> str:
        return _any_of(vocabulary.spellings(family))

    def keyword(pattern: str) -> Parser:
        return _token(pattern).map(lambda spelling: vocabulary.meaning(spelling)[1])

    known = _any_of(vocabulary.spellings("type", "word", "beam"), gap="")
    # Words may touch, as in `2dcut`, but `crab` does not begin with `cr`.
    ends = rf"(?!{_LETTER})"
    whole = rf"(?={ends}|x|{_any_of(vocabulary.spellings('type', 'word', 'beam'))})"
    # The last sign of `pi + 2 tox` begins the follow-up, and that of `pi+ 2 tox` does not.
    keeps_sign = rf"(?:(?<!\+)|(?<=\S\+)(?=\s)|(?!\s*(?:[0-9]|{spelled('arm')}|{spelled('link')})))"

    digits = _token("[0-9]+")
    number = _token(r"[0-9]+\s*/\s*[1-9][0-9]*|(?:[0-9]*\s*\.\s*)?[0-9]+").map(_fraction)
    comma = _token(r"\.(?![0-9])").result([])
    footnote = _token("[*†‡§¶]").result([])

    die = _token(rf"(?!{known}){spelled('die')}{whole}")
    dice = _part("dice", seq(digits.optional("1").map(int) << die, digits.optional("6")))
    arm = _part("arm", keyword(spelled("arm") + whole)) << _token(":").optional()
    points = _part("points", digits.map(int))
    minus = _part("points", _token("-") >> digits.map(lambda typed: -int(typed)))
    term = dice | points | arm
    times = _part("times", _token("[x*]") >> number)
    divisor = _part("divisor", _token(r"\(") >> (number | _token(spelled("divisor")).result(None)) << _token(r"\)"))
    early_divisor = divisor << regex("(?![0-9])")
    adds = (_token(r"\+") >> term | minus | divisor).many().map(_joined)
    amount = early_divisor.optional([]) + term + adds + times.optional([])

    type = _part("type", keyword(spelled("type") + whole + keeps_sign))
    # `4dkb` could be 4 dkb or 4d kb.
    word = _part("word", keyword(rf"(?!(?<=[0-9]){spelled('die')}{known}){spelled('word')}{whole}"))
    beam = _part("beam", _token(r"\(").optional() >> _token(spelled("beam") + whole) << _token(r"\)").optional())
    source = _part("source", keyword(spelled("source") + ends))
    marked = (type | word | beam | source) << footnote.many()
    name = r"\w[\w'-]*"
    place = _token("@") >> _part("place", _token(rf"{name}(?:\s+(?!{known}{ends}){name})*"))
    filler = _token(spelled("filler") + ends).result([])
    detail = marked | divisor | comma | filler

    fragments = _part("fragments", _token(r"\[") >> amount + detail.many().map(_joined) << _token(r"\]"))
    energy = rf"(?:[1-9]\s*)?{spelled('point')}|[1-9]\s*{spelled('filler')}"
    rate = _token(rf"(?:/|{spelled('per')})\s*(?:{energy}){ends}")
    per_point = _part("per point", rate.map(lambda words: int(re.sub("[^0-9]", "", words) or 1)))
    tilde = _part("per point", _token("~").result(1)).optional([])
    blow = tilde + amount + (per_point | detail | fragments << footnote.many() | place).many().map(_joined)
    link = _part("link", keyword(spelled("link") + ends)) << _token(":").optional()
    plus = _token(r"\+")
    follow_up = _part("follow-up", (plus.optional() >> link) + blow | plus >> blow + link.optional([]))
    damage = blow + follow_up.optional([])
    return regex(r"\s*") >> (damage | _token(r"\[") >> damage << _token(r"\]"))
