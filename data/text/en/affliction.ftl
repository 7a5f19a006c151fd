# Fatigue, poisons, diseases, hazards and conditions.

affliction-below-no-fp = fatigue below 0 FP
affliction-unknown = an unknown ailment
affliction-helpless = { $name } cannot act ({ $condition }). A GM can lift that with /afflict end.
affliction-figures =
    { $kind ->
        [poison] Poison
        [disease] Disease
       *[hazard] Hazard
    } ({ $name }): { $damage }{ $rolled ->
        [1] {" "}on a failed HT{ $resist } roll
       *[0] , with no roll
    }, { $cycles ->
        [0] every { $every } until it ends
        [1] once
       *[other] every { $every }, { $cycles } times at most
    }. { $waits ->
        [1] Due in { $wait }.
       *[0] Due now.
    }
affliction-one-unit =
    { $unit ->
        [day] day
        [hour] hour
        [minute] minute
       *[second] second
    }
affliction-span =
    { $unit ->
        [day] { $count ->
            [one] { $count } day
           *[other] { $count } days
        }
        [hour] { $count ->
            [one] { $count } hour
           *[other] { $count } hours
        }
        [minute] { $count ->
            [one] { $count } minute
           *[other] { $count } minutes
        }
       *[second] { $count ->
            [one] { $count } second
           *[other] { $count } seconds
        }
    }
affliction-status =
    { $hidden ->
        [1] ☣️ { $figures } Hidden from the players.
       *[0] ☣️ { $figures }
    }
affliction-status-veiled = ☣️ Wound #{ $wound } is from { $name }, which you have not announced.
affliction-status-condition = ⏱️ { $time } to go: { $condition }.
affliction-resistance = to resist
affliction-already = Already running: { $name }.
affliction-cycles-dropped = What was due of it, and not yet rolled, is dropped.
affliction-nothing-to-end = Nothing of the kind to end.
affliction-exertion = exertion
affliction-given-back = given back
affliction-long-fight = a long fight

## Buttons

affliction-offer-winded = GM: a long fight, 1 FP each
affliction-offer-announce = GM: announce what ails { $name }
affliction-offer-douse = { $name }: put out the flames (DX)
affliction-offer-ignite =
    { $fire ->
        [ablaze] GM: set { $name } ablaze
       *[smouldering] GM: set { $name } smouldering
    }

## Refusals

affliction-gm = Only a GM can start, announce or end afflictions and conditions.
affliction-gm-winded = Only a GM can charge for a long fight.
affliction-not-a-time = { $typed } is not a length of time. Give a number and a unit, such as 90s, 10 min, 2h or 1 day.
affliction-time-range = { $typed } must come to whole seconds, and to { $most_days } days at most.
affliction-no-time = A condition lasts at least a second. Leave out lasts for one that stays until it is lifted.
affliction-needs-figures = Choose a preset, or give a name and its damage, such as name:Venom damage:2d tox.
affliction-needs-interval = Say how far apart its cycles are, such as every:1h.
affliction-plain-damage = An affliction's damage is only an amount and a type, such as 2d tox.
affliction-no-damage = An affliction does at least 1 point of damage. For one that does none, use /afflict condition.
affliction-flames-show = Burning clothes cannot be hidden.
affliction-too-many = { $name } has { $most } afflictions, which is the most. End one with /afflict end.
affliction-not-burning = { $name } is not on fire.
affliction-none = There is no affliction or condition to end on { $names }.
affliction-none-hidden = There is no hidden affliction to announce on { $names }.
affliction-which = Say which one, with /afflict announce and its name option: { $names }.
affliction-no-such = { $typed } is not one of theirs. Choose from { $names }.
affliction-no-points = Say how many FP are lost, or with a negative number how many come back.
affliction-nobody-winded = No long fight has just ended, or it has been paid for. /fatigue takes FP at any time.
