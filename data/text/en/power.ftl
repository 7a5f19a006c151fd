# Healing spells and psionics.

power-psi-price =
    { $points ->
        [one] { $fp } FP for every point healed
       *[other] { $fp } FP for every { NUMBER($points, useGrouping: 0) } healed
    }
power-healing = Healing
power-fatigue = { $why }; { $left } of { $most } left
power-needs-psi = This calls for psionic healing
power-earlier-healings = earlier healings today
power-patient-unconscious = patient unconscious
power-failure = a failure
power-psi-backfired = the healing backfired
power-fewer-needed = Of the { NUMBER($points, useGrouping: 0) } points asked for, only { NUMBER($need, useGrouping: 0) } needed healing.
power-psionic-healing = psionic healing
power-empathy = empathy
power-earlier-castings = earlier castings today
power-healing-oneself = healing oneself
power-cannot-backfire = A physician's first casting of the day cannot backfire.
power-energy = { NUMBER($energy, useGrouping: 0) } energy
power-energy-less = { NUMBER($energy, useGrouping: 0) } energy, { $less } less for skill
power-spell-backfired = the spell backfired
power-critical-success = a critical success
power-no-caster = No caster was named for the item, so nobody spends FP.
power-no-energy-left = No energy was left for wound #{ $wound }.
power-energy-unused = The shares left { NUMBER($unshared, useGrouping: 0) } of the { NUMBER($energy, useGrouping: 0) } energy unused.
power-item-needs-physician = Someone who is not a mage needs Physician { $level } to use a { $spell } item.
power-item = { $spell } item
power-needs-spells = { $spell } calls for { $missing }
power-nobody-knows = Nobody here has a level in { $spell }. Set one with /character edit spells, or type a skill.
power-unknown-spell = { $name } has no level in { $spell }. Set one with /character edit spells, or type a skill.
power-too-tired = { $name } is too tired. Heal less, or let time pass (1 FP per 10 minutes).
power-too-tired-for = { $name } is too tired: it takes { NUMBER($cost, useGrouping: 0) } FP and they have { $fp }. Heal less, or let time pass (1 FP per 10 minutes).
power-no-psi = That takes a psionic healer. Give one the ability with /character edit psi, or type a skill.
power-empath-self = An empathic healer takes the wound on, and so cannot heal their own.
power-beyond-power = That is more than the healer's Power can heal in one attempt. Ask for fewer points.
power-no-such-wound = { $name } has no such wound to heal. /status lists their wounds.
power-beyond-reach = This healer mends only wounds up to { $band }, so not wound #{ $wound }.
power-psi-no-use = This healer can do nothing for { $name } that way. Try another wound, or another healer.
power-level = { $skill } { $level }
power-modifier = { $value } { $reason }
power-no-chance-at = No spell or power is tried at a target under { $least }, and this is { $target } ({ $sums }). Let someone else try, or wait until the penalties are less.
power-no-chance = No spell or power is tried at a target under { $least }. Let someone else try, or wait until the penalties are less.
power-energy-range = { $spell } takes from 1 to { $most } energy.
power-energy-least = { $spell } takes 1 energy or more.
power-nothing-to-restore = { $name } has nothing for a spell to restore. /status shows how they are.
power-one-wound = { $spell } heals one wound at a time. Name just one.
power-shares-too-large = Those shares come to more than the { NUMBER($energy, useGrouping: 0) } energy put into the spell.
power-none-in-reach = { $spell } heals only { $reach }, and { $name } has none. Try another spell.
power-no-use = { $spell } can do nothing for { $name }. Try another spell.
power-no-use-for-wound = { $spell } can do nothing for wound #{ $wound }. Try another spell, or another wound.
power-reach-burns = burns
power-reach-band = wounds up to { $band }
power-no-points-left = Wound #{ $wound } has no points left to restore. Choose another.
power-out-of-reach = { $spell } heals only { $reach }, so not wound #{ $wound }. Try { $others }.
power-drawn = Energy drawn from outside: { $drawn } of the { NUMBER($outside, useGrouping: 0) } at hand.
power-energy-needed = { $spell } takes as much energy as its caster chooses. Give energy.
power-energy-fixed = { $spell } takes { $energies } energy. Leave out energy, or give that.
power-location-unused = { $spell } is not cast on a part of the body. Leave out location.
power-wound-unused = { $spell } is not cast on one wound. Leave out wound.
power-nothing-to-stop = { $name } has nothing to bandage, and no bleeding to stop. With energy:10 the spell ends a mortal wound.
power-great-spent = { $name } has had today's one try at Great Healing. Try another spell, or wait for tomorrow.
power-nothing-to-cure = Cure Disease finds nothing in { $name } that it has not been tried on. It has one try at each infection or disease.
power-no-poison = Neutralize Poison finds no poison running in { $name }. What a poison has already done heals as any wound does.
power-awake = { $name } is neither stunned nor unconscious, so there is nothing for Awaken to do.
power-too-spent-to-wake = Nobody wakes at 0 FP or less. Lend { $name } energy first, or let time pass.
power-casters-margin = the caster's margin
power-lend-self = Energy is lent to someone else. Name another patient.
power-not-tired = { $name } has all their FP, so there is nothing to lend.
power-no-part = { $name } has no part that { $spell } can still be tried on. Restoration is for a crippled part and Regeneration for a lost one, with one try for each.
power-which-part = For { $name }, { $spell } can be tried on: { $parts }. Give one as location.
power-will-mend = The { $part } will be whole in a month.

## Potions

power-potion = a potion
power-potion-scaled = a potion, at { $scale } for each point
power-potion-which = Give either a kind of potion or an amount, such as 2d or 5, and not both.
power-potion-unhurt = { $name } has nothing for a potion to restore. /status shows how they are.
power-potion-no-character = Only the GM, or someone with a character, can give a potion. /character add makes one.
power-amount-unread = { $typed } is not an amount of healing. Type dice or points, such as 2d, 1d+2 or 5.
