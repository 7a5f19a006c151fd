# First aid, surgery and doctors.

treatment-interval-rounds =
    { $rounds ->
        [one] once a day
       *[other] { $rounds } times a day
    }
treatment-interval-days =
    { $days ->
        [1] daily
        [7] weekly
       *[other] every { $days } days
    }
treatment-row = { $row }, { $outcome }
treatment-tech-level = TL{ $tl }
treatment-patient-at = patient at { $current } { $unit }
treatment-doubled = an 18 doubles it
treatment-botched = { $outcome } on a { $band } wound
treatment-first-aid = first aid
treatment-antibiotics = antibiotics
treatment-esoteric-medicine = Esoteric Medicine
treatment-kit =
    { $kit ->
        [2] crash kit
       *[other] first aid kit
    }
treatment-less-bandage = Less the point that bandaging has already restored.
treatment-a-doctor = a doctor
treatment-doctor-level = { $name }, { $skill } { $level }
treatment-rounds = At TL{ $tl } a doctor rolls for each wound { $interval }.
treatment-the-doctor = the doctor
treatment-doctors-mistake = the doctor's mistake
treatment-the-stump = the stump
treatment-bleeds-through = Wound #{ $wound } bleeds through the bandage.
treatment-bandaging = bandaging
treatment-died-under-saw = shock under the saw
treatment-amputation = amputation
treatment-patient-far-gone = patient at −{ $multiples } × { $unit }
treatment-earlier-attempts = earlier attempts
treatment-healer-unable =
    { $state ->
        [dead] { $name } is dead, and can treat nobody. Someone else must do it.
       *[unconscious] { $name } is unconscious, and can treat nobody. Someone else must do it.
    }
treatment-nothing-to-foretell = { $name } is unhurt, so there is nothing to foretell.
treatment-nothing-advisable = First aid is not likely to help any of { $name }'s wounds. Name one to try it anyway.
treatment-no-physicians = There are no physicians at TL{ $tl }. Bandaging, first aid and rest are all there is.
treatment-no-care = { $name } is under no doctor's care. /care without stop begins it.
treatment-nothing-to-bandage = { $name } has no wound that needs a bandage.
treatment-defies-bandage = { $name } has no wound that needs a bandage. A bandage will not stop that bleeding: try /firstaid.
treatment-bandage-point = The bandage's point goes to a Light wound that is not yet bandaged. Leave out wound.
treatment-not-over-for = The last attempt is not over for another { $minutes } min. A GM moves the clock on with /time.
treatment-not-over = The last attempt is not over yet. A GM moves the clock on with /time.
treatment-intangible = { $name }'s wound #{ $wound } is { $noun }, which first aid cannot restore. It needs rest, or magic.
treatment-bleeds-inside = { $name }'s wound #{ $wound } bleeds inside. Only /surgery procedure:treat can stop it.
treatment-only-bandages = At TL{ $tl } this edition has no first aid but /bandage.
treatment-no-first-aid = First aid can do nothing for { $name }'s wound #{ $wound } now. Try /bandage, /surgery or rest, or ask the GM.
treatment-bandage-then-surgeon = { $name }'s wound #{ $wound } needs a surgeon: /bandage it, then use /surgery procedure:treat.
treatment-needs-surgeon = { $name }'s wound #{ $wound } needs a surgeon: use /surgery procedure:treat.
treatment-bandage-will-do = { $why } /bandage will stop its bleeding.
treatment-awaits-gm = { $name }'s wound #{ $wound } awaits the GM. Try again once the GM has spoken.
treatment-infected = { $name }'s wound #{ $wound } is infected, and first aid cannot help that. /prognosis shows what can.
treatment-attempt-spent = { $name }'s wound #{ $wound } has had its one attempt at first aid, and now needs rest.
treatment-past-first-aid = { $name }'s wound #{ $wound } is past first aid, which comes before the first healing roll.
treatment-needs-none = { $name }'s wound #{ $wound } needs no treatment: rest will heal it.
treatment-takes-minutes = That takes { NUMBER($needed, useGrouping: 0) } minutes, not { $minutes }, and half a treatment does nothing. Allow more time, or /bandage.
treatment-takes-longer = That takes longer than that, and half a treatment does nothing. Allow more time, or /bandage.
treatment-nobody = Nobody is there to do it. Name a character, or type a skill level.
treatment-no-surgery = Surgery can do nothing for { $name }'s wound #{ $wound } now. Try /bandage, /firstaid or rest, or ask the GM.
treatment-past-surgery = { $name }'s wound #{ $wound } is past treatment, and now needs rest.
treatment-needs-no-surgeon = { $name }'s wound #{ $wound } needs no surgeon. Use /firstaid.
treatment-stanch-first = { $name }'s wound #{ $wound } is still bleeding. Stop that first, with /firstaid, or /time and /roll.
treatment-bandage-first = { $name }'s wound #{ $wound } is still bleeding. Stop that first, with /bandage.
treatment-no-cautery = This campaign's healing has no cautery. Use /firstaid or /bandage.
treatment-cautery-spent = Wound #{ $wound } has had its one cautery. What is left is to roll on, or to amputate a limb.
treatment-nowhere-to-burn = Wound #{ $wound } is { $noun }, with no one place to burn. It needs rest.
treatment-amputate-what = Say what to amputate: name a wound or a location.
treatment-past-cutting = Wound #{ $wound } is past cutting away. Cautery, or rolling on, is what is left.
treatment-not-a-limb = Only a limb or part of one can be amputated, not the { $part }. Try cautery, or roll on.
treatment-part-gone = { $name } has no { $part } any more.
treatment-cut-misses = Taking the { $part } would leave wound #{ $wound }, on the { $place }. Leave out location.
treatment-no-use-cutting = Cutting there would not help wound #{ $wound }. Leave out location, or ask the GM.
treatment-cut-higher = The infection of wound #{ $wound } has reached the { $place }. Cut there or higher.
treatment-spread-too-far = The infection of wound #{ $wound } has reached the { $place }. It cannot be cut away: try cautery.
treatment-not-dying = { $name } has no mortal wound to stabilize. For other wounds use /firstaid.
treatment-owes-bleeding = { $name } owes bleeding rolls. Make them first, with /roll.
treatment-owes-days = { $name } has days of rest to roll. Roll them first, with /heal.
treatment-owes-life = { $name } owes rolls to stay alive. Make them first, with /roll.
treatment-owes-cycles = { $name } owes rolls for what ails them. Make them first, with /roll.
treatment-daily-spell = { $spell } is cast with { NUMBER($energy, useGrouping: 0) } energy at the end of each day of rest, on the worst wound in its reach.
treatment-left-over =
    { $count ->
        [one] Left over: the doctor has no time for { $name }'s wound { $wounds }, until worse ones heal.
       *[other] Left over: the doctor has no time for { $name }'s wounds { $wounds }, until worse ones heal.
    }
treatment-energy-without-spell = energy belongs to a daily spell. Give spell too, or leave it out.
treatment-none-wounded = None of them is alive and wounded, so there is nobody to care for.
treatment-none-in-care = None of them is under a doctor's care. /care without stop begins it.
treatment-passed-over = Passed over, having no wound to tend: { $names }.

## Where the patient heals as a whole

treatment-plain-label =
    { $kind ->
        [blunt] Blow
        [cut] Cut
        [stab] Stab
        [puncture] Puncture
        [burn] Burn
       *[toxic] Toxic Wound
    }
treatment-injury-so-far = for { $points } { $unit } of injury
treatment-bandage-point-new = The bandage's point goes to a new wound that a bandage can cover. Leave out wound.
treatment-rounds-whole = At TL{ $tl } a doctor rolls for each patient { $interval }.
treatment-too-many-patients = ⚠️ **Over capacity:** a doctor has time for { $most } patients, and takes the worst hurt first.
treatment-patient-left-over = Left over: the doctor has no time for { $name }, until those who are worse hurt heal.
treatment-daily-spell-whole = { $spell } is cast with { NUMBER($energy, useGrouping: 0) } energy at the end of each day of rest.
treatment-psi-whole = In this campaign psionics heal the whole patient. Leave out wound, or give the number of the one to heal first.
treatment-one-roll = In this campaign first aid is one roll for all of { $name }'s new wounds. Use /firstaid.
treatment-no-table = This campaign's healing has no treatment table. /campaign setup healing:both has.
treatment-no-operations = In this campaign a surgeon only stabilizes the dying. For wounds use /firstaid, /care and rest.
