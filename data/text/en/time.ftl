# The clock, rest and infection.

time-over-shock = shock
time-over-stun = stun
time-over-prone = being prone
time-day-of-rest = a day's rest
time-complications = complications
time-rest-doubled = rest, doubled by Very Rapid Healing
time-rest = rest
time-stumps = 1 a second from each stump
time-fluid-rate = { NUMBER($rate, useGrouping: 0) } an hour from wound #{ $wound }
time-regeneration = Regeneration
time-over = Now over: { $conditions }.
time-lapsed = The { $roll } roll was never made, and has lapsed.
time-no-longer-faint = No roll to stay conscious is needed any more.
time-never-woke = never waking
time-will-not-wake = Will not wake until better healed, or woken by the GM.
time-awaits-gm =
    { $count ->
        [one] { $name }'s wound { $wounds } awaits the GM. Try again once the GM has spoken.
       *[other] { $name }'s wounds { $wounds } await the GM. Try again once the GM has spoken.
    }
time-none-awaits = No wound of { $name }'s awaits the GM. /infection list shows what does.
time-does-not-await = Wound #{ NUMBER($wound, useGrouping: 0) } does not await the GM. /infection list shows what does.
time-nothing-to-overrule = { $name } has no such infection to overrule. /infection list shows them all.
time-no-infection = This campaign's healing has no infection. /campaign setup healing changes that.
time-infected-already = Wound #{ $wound } is infected already. /infection list shows how it stands.
time-cannot-be-infected = Wound #{ $wound } is { $noun }, which cannot become infected. Choose another.
time-how-long = Say how long, from 1 second to { $most_days } days, such as /time minutes:5.
time-rest-length = A rest is from 1 to { $most_days } days.
time-clock-stops = A campaign's clock stops at { $most_years } years. Go on in a new one, with /campaign new.
time-too-many-rests = { $name } has { $most_rests } rests still to roll. A GM can roll them with /heal.
time-no-days-owed = { $name } has no days of rest to roll. A GM calls a rest with /rest.
time-no-days-unhurt = { $name } has no days of rest to roll. They are unhurt.
time-another-rest = Another rest?
time-called-already = { $name }'s player has just called a rest, and it counted for everyone: /heal rolls your days of it. Confirm only if the party rests again after that one.
