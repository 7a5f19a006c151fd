# One line for each thing that can happen, in Markdown. Any may use $name, $wound, $place, $text, $amount and $signed.

notice-no-injury = No injury.
notice-struck-by = Struck by { $text }.
notice-shock = Shock: −{ $amount } next turn.
notice-stunned = 💫 **Stunned.**
notice-prone = **Knocked prone.**
notice-unconscious = 💤 **Unconscious.**
notice-woke = **Wakes up.**
notice-mortal = ⚠️ **Mortally wounded:** a roll to live every half hour, until a surgeon stabilizes them.
notice-fading = ⚠️ **Sinking:** a roll to live every 12 hours, until stabilized by a surgeon or healed above −HP.
notice-stable = **Out of mortal danger.**
notice-dead = 💀 **Dead,** of { $text }.
notice-revived = **Alive again.**
notice-cleared = No longer { $text }.
notice-crippled = 🦴 **The { $place } is crippled.**
notice-severed = 🪓 **The { $place } is severed.**
notice-amputated = 🪚 **The { $place } is amputated.**
notice-given-back = The { $place } is whole again.
notice-crippled-until-healed = The { $place } will work again once they are fully healed.
notice-crippled-for-months =
    { $amount ->
        [one] The { $place } stays crippled for { $amount } month.
       *[other] The { $place } stays crippled for { $amount } months.
    }
notice-crippled-for-good = **The { $place } will never work again.**
notice-usable = The { $place } works again.
notice-rank = **{ $text } rank:** { $signed } on all tasks, half that on mental ones.
notice-exposure-ended = The { $text } is over; wound #{ $wound } takes no more.
notice-bleeding = 🩸 Wound #{ $wound } is bleeding.
notice-bleeder = 🩸 **Wound #{ $wound } is a bleeder.** No bandage will hold it: first aid, or three HT rolls running.
notice-gusher = 🩸 **Wound #{ $wound } is a gusher.** No bandage will hold it: first aid, or four HT rolls running.
notice-stump = 🩸 **The stump bleeds** every second until it is bandaged.
notice-stopped =
    { $wound ->
        [0] The stump stops bleeding.
       *[other] Wound #{ $wound } stops bleeding.
    }
notice-bandaged = 🩹 Bandaged: { $text }.
notice-losing-fluid = 💧 **Wound #{ $wound } loses fluid** every hour, until first aid treats it for shock.
notice-shock-treated = Wound #{ $wound } loses no more fluid.
notice-took = ⏱️ It takes { $minutes }.
notice-still-bleeding = 🩸 **Wound #{ $wound } is still bleeding.**
notice-retry = 🔁 It can be tried again in { $time }.
notice-treated = Wound #{ $wound } rolls to heal at **{ $signed }** ({ $text }).
notice-needs-surgery = Wound #{ $wound } still needs a surgeon.
notice-beyond-the-age = TL{ $amount } medicine cannot restore a wound this bad.
notice-lasting-for-a-time = **A lasting effect** in the { $place }, until some months after it heals. The GM words it.
notice-lasting-for-good = **A permanent effect** in the { $place }. The GM words it.
notice-lasting-worded =
    Lasting effect, { $place }: **{ $worded ->
        [1] { $text }
       *[0] not yet worded
    }**{ $counted ->
        [1] {" "}(until { $amount } { $amount ->
            [one] month
           *[other] months
        } after it heals)
       *[0] {""}
    }
notice-lasting-over = The lasting effect in the { $place } is over.
notice-awaits = ⏳ **Wound #{ $wound } awaits the GM.**
notice-infected = 🦠 **Wound #{ $wound } is infected.**
notice-announced =
    { $worded ->
        [1] 🦠 **Wound #{ $wound } is infected.**
            > { $text }
       *[0] 🦠 **Wound #{ $wound } is infected.**
            > The wound has turned hot, swollen and foul, and a fever is coming on.
    }
notice-overruled = The GM has looked at wound #{ $wound }, and it may go on healing.
notice-spread = 🦠 Wound #{ $wound } spreads to the { $place }.
notice-gangrene = ☠️ **Gangrene** in wound #{ $wound }.
notice-cured = ✨ **Wound #{ $wound } has beaten its infection.**
notice-cauterized = 🔥 Wound #{ $wound } is seared shut.
notice-paused = Its days wait for the GM, because of gangrene.
notice-unfinished = That is as many rolls as one command makes. The rest are still owed.
notice-care = 🩺 Under the care of { $text }.
notice-no-care = No longer under a doctor's care.
notice-overworked =
    { $amount ->
        [one] ⚠️ **Over capacity:** { $text } can tend only { $amount } wound, and takes the worst.
       *[other] ⚠️ **Over capacity:** { $text } can tend only { $amount } wounds, and takes the worst first.
    }
notice-fatigue = { $name } spends { $amount } FP ({ $text }).
notice-prerequisite = ⚠️ { $text }. { $name } does not have this prerequisite.
notice-struck-out = Wound #{ $wound } never happened.
notice-moved = Wound #{ $wound } goes to { $text }, as their #{ $amount }.
notice-relocated = Wound #{ $wound } moves from the { $text } to the { $place }.
notice-withdrawn =
    { $amount ->
        [one] No longer owed: { $amount } { $text } roll.
       *[other] No longer owed: { $amount } { $text } rolls.
    }
notice-called-for =
    { $amount ->
        [one] Now owed: { $amount } { $text } roll.
       *[other] Now owed: { $amount } { $text } rolls.
    }
notice-may-lift = Still { $text }, which the right blow might not have left them. The GM may lift it.
notice-passed-over = Passed over, being dead already: { $text }.
notice-imported =
    { $text ->
        [TXT] Updated from a stat block.
       *[other] Updated from a file ({ $text }).
    } Wounds are kept.
notice-read =
    { $text ->
        [TXT] Read from a stat block.
       *[other] Read from a file ({ $text }).
    }
notice-chosen = { $name } is now their player's default character.
notice-estimated = Only estimated: { $text }. Set anything else by hand with `/character edit`.
notice-seen = { $text }
notice-remark = { $text }
notice-note = 📝 { $text }
notice-campaign-begun = This channel and its threads now have their own campaign. `/campaign setup` picks its rules.
notice-campaign-restored =
    { $amount ->
        [one] { $amount } character and all settings are as the file has them.
       *[other] { $amount } characters and all settings are as the file has them.
    }
notice-campaign-deleted = `/campaign restore` can bring it back from its export.
notice-erased = Your characters are gone, and your id is off every action.
notice-rest = Surroundings: { $text } on each roll.
notice-unannounced = ⏳ **Wound #{ $wound } is infected,** and awaits the GM's word.

## What players see of an NPC

notice-seen-dead = 💀 **Dead.**
notice-seen-dying = ⚠️ **Dying.**
notice-seen-tiring = It takes some of their strength.
notice-seen-bandaged = 🩹 Bandaged.
notice-seen-in-care = 🩺 Under a doctor's care.
notice-seen-overworked = ⚠️ **Over capacity:** the doctor takes the worst wounds first.

## Fights

notice-aims =
    { $amount ->
        [one] 🎯 Aims, for a ranged attack on their next turn.
       *[other] 🎯 Has aimed for { $amount } turns.
    }
notice-defends = 🛡️ Defends: { $signed } on the first kind of defence that they use, until their next turn.
notice-no-defence = No defence: { $text }.
notice-critical-hit = 🌟 **Critical hit:** { $text }.
notice-critical-miss = 💥 **Critical miss.** { $text }
notice-self-hit = 💥 **Critical miss.** { $text }
notice-joined = Joins the fight, and acts when their place next comes.
notice-left = Leaves the fight.
notice-stood = Stands up.
notice-knelt = Kneels.
notice-lay-down = Lies down.
notice-rallied = **Shakes off the stun.** This turn is still lost, and defences are at −4 until the next.
notice-did-nothing = Does nothing, and so need not roll to stay conscious.
notice-unstunned = **No longer stunned.**

## Fatigue, afflictions and conditions

notice-fp-lost = **Loses { $amount } FP** ({ $text }).
notice-fp-regained = Regains { $amount } FP ({ $text }).
notice-afflicted = ☣️ { $text }
notice-affliction-over = **Over:** { $text }.
notice-revealed = ☣️ **It is { $text }.**
notice-immune = Not affected, having { $text }.
notice-condition =
    { $amount ->
        [0] **Condition: { $text },** until it is lifted.
       *[other] **Condition: { $text },** for { $time }.
    }
notice-condition-over = **Over:** { $text }.
notice-travel = Surroundings: { $text } on each roll.
