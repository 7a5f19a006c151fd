# Everyone at a glance, and the GM's lists, in Markdown.

party-title = The party
party-tracker = Tracker
party-nobody = Nobody is here yet. Begin with `/character add` or `/character import`.
party-dead = 💀 dead
party-wounds =
    { $count ->
        [one] { $count } wound
       *[other] { $count } wounds
    }
party-flag-bleeding = 🩸 bleeding
party-flag-fluid = 💧 losing fluid
party-flag-gangrene = ☠️ gangrene
party-flag-infected = 🦠 infected
party-flag-awaits = ⏳ awaits the GM
party-waiting = ⏳ **{ $name }'s wound #{ $wound }** is infected, and waits for you to announce it.
party-characters =
    { $count ->
        [one] { $count } character
       *[other] { $count } characters
    }
party-characters-topic = Characters
party-npc = NPC
party-default = their default
party-infections =
    { $count ->
        [one] { $count } infection
       *[other] { $count } infections
    }
party-no-infections = Nobody is infected.
party-review = { $name } has an infection
party-review-footer = Players know only that a wound awaits you. Overruling takes away the infection and nothing else.
party-review-several = The buttons act on all { $count }; the /infection commands can take them one by one.

## Suggestions. A client may send one back as typed, so keep the words before each bracket

party-choice-mob = { $base }* (all { $count })
party-choice-shared = shared, in that order
party-choice-superficial = Superficial (all such wounds together)
