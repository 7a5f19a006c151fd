"""Lines made into entries: a run of scores, an attack, a labelled list, a title, or other text."""

import re
from bisect import bisect_right
from itertools import accumulate

from bot.sheets.stat_block import line_breaks
from bot.sheets.stat_block.attacks import LONGEST_HEAD, head_and_rest
from bot.sheets.stat_block.entry import BlockEntry
from bot.sheets.stat_block.lines import Line
from bot.sheets.stat_block.scores import ATTRIBUTES, Score, next_score, score_at, scores_of
from bot.sheets.stat_block.words import CAPITAL, any_of, folded, keyword_of, outside_brackets, trimmed

_LONGEST_RUN = 24  # scores
_LONGEST_TAIL = 200
_LEVEL = r"(?:\([^():]{1,30}\) )?\([0-9]{1,2}[^():]{0,20}\) ?:"
_ATTACK_IN_A_LINE = re.compile(
    rf"(?<=[.!] ){CAPITAL}[^.:;()\n]{{0,50}}{_LEVEL}"
    rf"|(?<=[^,\s] )(?:{CAPITAL}[a-zà-ÿ'’-]{{1,20}} ){{1,4}}{_LEVEL}"
    rf"|(?<= )(?:{CAPITAL}[a-zà-ÿ]{{1,20}} )?{CAPITAL}[a-zà-ÿ]{{1,20}}(?:\(x[0-9]\))?-[0-9]{{1,2}} [0-9]{{1,2}}d"
)


def entries_of(lines: list[Line]) -> list[BlockEntry]:
    return _Splitter(lines).entries


class _Splitter:
    """It goes through the text once. Positions are in `_text`, which is the lines joined."""

    def __init__(self, lines: list[Line]) -> None:
        self.entries: list[BlockEntry] = []
        self._lines = lines
        self._text = "\n".join(line.text for line in lines)
        self._plain = folded(self._text)
        self._starts = [0, *accumulate(len(line.text) + 1 for line in lines)]
        aside = r"(?: ?[(\[][^()\[\]\n]{0,30}[)\]])?"
        self._section = re.compile(rf"({any_of('section')}){aside}(?: ?:\*?| -(?= )|(?=\n|$))")
        self._anchors = sorted(self._within_lines())
        at = 0
        while at < len(self._text):
            at = at + 1 if self._text[at] in " \n" else self._take(at)

    def _within_lines(self) -> set[int]:
        """Where an attack or a section begins in the midst of a line, as when a block has lost its line breaks."""
        sections = re.finditer(rf"(?<=[.;!0-9)] ){any_of('section')}:", self._plain)
        anchors = {found.start() for found in sections if self._text[found.start()].isupper()}
        for found in _ATTACK_IN_A_LINE.finditer(self._text):
            start = max(self._starts[self._number(found.start())], found.start() - _LONGEST_TAIL)
            before = self._plain[start : found.start()]
            if ":" in before or (re.search(r"[0-9]\W{0,2} $", before) and next_score(before, 0, len(before))):
                anchors.add(found.start())
        return anchors

    def _number(self, at: int) -> int:
        return bisect_right(self._starts, at) - 1

    def _end(self, at: int) -> int:
        """Of this line, or of its part before the next anchor."""
        index = bisect_right(self._anchors, at)
        return min([self._starts[self._number(at) + 1] - 1, *self._anchors[index : index + 1]])

    def _past_punctuation(self, at: int) -> int:
        while at < len(self._text) and self._text[at] in " \n;,.":
            at += 1
        return at

    def _take(self, at: int) -> int:
        """Takes in what begins here, and says where that ends."""
        number = self._number(at)
        line = self._lines[number] if at == self._starts[number] else Line("")
        scores, end = self._run(at)
        if scores and not (self.entries and line_breaks.scores_continue(self.entries[-1], scores, line)):
            self.entries.append(scores)
            return end
        end = self._end(at)
        if named := self._block_within(at, end):
            name, end = named
            self._add(at, name, line)
            if not self._section.fullmatch(self._plain[name:end].strip()):
                self.entries.append(
                    BlockEntry("title", [trimmed(self._text[name:end].rstrip("( "))], heading=line.heading)
                )
        else:
            self._add(at, end, line)
        return end

    def _run(self, at: int) -> tuple[BlockEntry | None, int]:
        """The scores that follow one another from here, and where they end."""
        start = end = at
        scores: list[Score] = []
        if (label := self._section.match(self._plain, at)) and keyword_of(label[1], "section") == "scores":
            at = self._past_punctuation(label.end())
        while len(scores) < _LONGEST_RUN and (found := score_at(self._plain, at)):
            end_of_tail = self._end_of_tail(found.end())
            read = list(scores_of(found, self._text, end_of_tail))
            if any(score.keyword == read[0].keyword for score in scores if score.keyword in ATTRIBUTES):
                break
            scores += read
            end = at = self._past_punctuation(end_of_tail)
        return (BlockEntry("scores", [trimmed(self._text[start:end])], scores=scores) if scores else None), end

    def _end_of_tail(self, at: int) -> int:
        """What follows a score is its own, up to the next score, sentence or attack."""
        end = min(max(self._end(at - 1), at), at + _LONGEST_TAIL)
        if self._text.startswith("\n(", at):
            end = min(self._end(at + 1), at + _LONGEST_TAIL)
        if self._text.count("(", at, end) > self._text.count(")", at, end):
            closed = self._text.find(")", end, at + _LONGEST_TAIL)
            end = min(self._end(closed), at + _LONGEST_TAIL) if closed > 0 else end
        if following := next_score(self._plain, at, end):
            end = following.start()
        tail = self._text[at:end]
        if re.match(rf" {CAPITAL}", tail) and line_breaks.is_attack(tail.strip()):
            return at
        for offset in outside_brackets(tail, ".;,"):
            ends_a_sentence = re.match(rf"\. {CAPITAL}", tail[offset : offset + 3])
            if ends_a_sentence or line_breaks.is_attack(tail[offset + 1 :].strip()):
                return at + offset
        return end

    def _block_within(self, at: int, end: int) -> tuple[int, int] | None:
        """Where the name and the scores begin, in `Orc: ST 12, DX 11, IQ 9`."""
        first = re.compile(rf"(?<=[ (]){any_of('score', 'st')}[ :]{{0,3}}[0-9]")
        for found in first.finditer(self._plain, at, end):
            start = max(at, found.start() - LONGEST_HEAD)
            before = self._text[start : found.start()].rstrip(" .,:;-(")
            name = before.rpartition(". ")[2]
            if not line_breaks.is_title(name) or (name == before and start > at):
                continue
            in_a_sentence = len(name.split()) > 3 and name.split()[-1].islower()
            if not in_a_sentence and self._begins_block(found.start()):
                return start + len(before) - len(name), found.start()
        return None

    def _begins_block(self, at: int) -> bool:
        scores, _ = self._run(at)
        return scores is not None and scores.begins_block

    def _add(self, at: int, end: int, line: Line) -> None:
        text = self._text[at:end].strip()
        if not text:
            return
        last = self.entries[-1] if self.entries else None
        label = self._section.match(self._plain, at, end)
        if last and last.kind in ("attack", "title") and line_breaks.is_part_of_attack(text):
            self._add_to_attack(last, text)
        elif label and (text[0].isupper() or ":" in label[0]):
            rest = self._text[label.end() : end].strip()
            written = self._text[slice(*label.span(1))]
            self.entries.append(BlockEntry("section", [rest], keyword_of(written, "section") or "", written))
        elif line_breaks.is_attack(text) and not (last and line_breaks.attack_continues(last, text, line)):
            self.entries.append(BlockEntry("attack", [text]))
        elif line.heading or self._is_title(text, end, last, line):
            self.entries.append(BlockEntry("title", [text], heading=line.heading))
        elif last and line_breaks.text_continues(last, text, line):
            last.lines.append(text + ";" * line.bullet)
        else:
            self.entries.append(BlockEntry("attack" if line_breaks.LABEL.match(text) else "text", [text]))

    def _add_to_attack(self, last: BlockEntry, text: str) -> None:
        if len(last.lines) == 1 and not head_and_rest(last.lines[0]):
            last.lines[0] += ":"
        last.kind = "attack"
        last.lines.append(text)

    def _is_title(self, text: str, end: int, last: BlockEntry | None, line: Line) -> bool:
        """A few words may as well be the end of a wrapped list, unless scores or a weapon's figures follow."""
        if not line_breaks.is_title(text):
            return False
        before = last.lines[-1][-1:] if last else "."
        following = self._past_punctuation(end)
        if self._begins_block(following):
            return line.after_gap or (before not in (",", ";") and (not text[0].islower() or before == "."))
        if text.endswith(".") or text[0].islower() or self._text[following : following + 1].islower():
            return False
        if line_breaks.labels_a_figure(self._text[following : following + LONGEST_HEAD]):
            return not line_breaks.is_part_of_attack(text)
        if last and last.kind == "section" and (last.is_bare_label or line.bullet):
            return False
        if last is None or line.after_gap or last.kind in ("title", "scores"):
            return True
        has_ended = before == "." or (last.section == "skills" and before.isdigit())
        return has_ended and line_breaks.is_plain_name(text)
