# Finding characters and other things by the names that people type.

name-someone = someone
name-a-doctor = a doctor
name-passed-over = Not here, and so passed over: { $names }
name-unusable = A name has from 1 to { $most } characters that can be seen.
name-more = { $count } more
name-others = others
name-wound = #{ NUMBER($number, useGrouping: 0) }
name-ambiguous = { $typed } could be { $names }. Type more of the name.
name-unknown =
    { $kind ->
        [ward] There is no ward called { $typed }. { $hint }
        [campaign] There is no channel campaign called { $typed }. { $hint }
        [spell] There is no spell called { $typed }. { $hint }
       *[character] There is no character called { $typed }. { $hint }
    }
name-advice =
    { $kind ->
        [ward] /ward list shows them, and /ward open starts one.
        [campaign] Leave name out for this channel's.
        [spell] Name one such as Minor Healing or Stop Bleeding; /help topic:magic has them all.
       *[character] /character list shows who is here, and /character add makes someone new.
    }
name-several-own = You play { $names }. Name one, or choose with /character use.
name-gm-has-none = You play no character here, so name the one that you mean.
name-has-none = You have no character here. Name one, or make your own with /character add.
name-gone = That character is no longer in the campaign.
name-only-a-number = { $typed } is only a number. Give each their name, such as Bandit 1, Bandit 3.
name-twice = { $name } is named twice, by { $first } and by { $second }. Name each once. To do it to them twice, give the command again.
name-or-mob = { $typed } could be { $other } or every { $mob }. Type more of the name, or { $mob }*.
name-is-a-mob = { $typed } is a mob. Name one, such as { $member }, or all with { $mob }*.
name-empty-range = Nobody is in { $typed }. That mob runs from { $first } to { $last }.
