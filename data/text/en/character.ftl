# Adding, changing, importing and removing characters.

character-nothing-estimated = nothing
character-kept-by-hand = Kept as set by hand: { $figure } { $kept } (the file has { $theirs }).
character-name-like-id = That name looks like one of the ids that buttons use. Leave out the ~.
character-name-taken = There is already a { $name }. Choose another name, or change them with /character edit.
character-too-many = A campaign may have { $most } characters. Make room with /character remove.
character-too-many-own = A player may add { $most } characters. Make room with /character remove, or ask a GM.
character-number-taken = There is already a { $mob } { NUMBER($number, useGrouping: 0) }. For reinforcements, add first:{ NUMBER($free, useGrouping: 0) }.
character-player-and-npc = An NPC has no player. Give player or npc, not both.
character-rename-one = Names must differ, so rename one character at a time.
character-unchanged = That would change nothing. Give a new figure, such as ht:12.
character-remove-whom = Say who goes: a name, a mob such as Bandit*, or dead:True for all dead NPCs.
character-none-dead = None of them is dead. To remove the living, name them and leave out dead.
character-not-yours = { $name } is not yours. Choose one of your own characters.
character-import-nameless = That sheet has no name of 1 to { $most } characters. Send it again with the name option.
character-import-ambiguous = The sheet of { $sheet } could be for { $names }. Say which with the name option, or give a new name for a new character.
character-list-unread = { $typed } is not understood. Type a comma list, such as { $example }.
character-spell-level = A spell takes one level, up to { $most }, such as minor 14.
character-spell-twice = { $spell } is there twice, at levels { $first } and { $second }. Keep one.
character-armour-unfit = Armour takes a place and a DR under { $limit }. For armour all over, use dr.
character-armour-twice = { $place } is there twice, with DR { NUMBER($first, useGrouping: 0) } and { NUMBER($second, useGrouping: 0) }. Give its whole DR once.
character-plain-dice = Thrust and swing are plain dice, such as 1d+2, not { $typed }.
