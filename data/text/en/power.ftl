# Healing spells and psionics.

power-psi-price =
    { $points ->
        [one] { $fp } FP for every point healed
       *[other] { $fp } FP for every { $points } healed
    }
power-healing = Healing
power-fatigue = { $why }; { $left } of { $most } left
power-needs-psi = This calls for psionic healing
power-earlier-healings = earlier healings today
power-patient-unconscious = patient unconscious
power-failure = a failure
power-psi-backfired = the healing backfired
power-fewer-needed = Of the { $points } points asked for, only { $need } needed healing.
power-psionic-healing = psionic healing
power-empathy = empathy
power-earlier-castings = earlier castings today
power-healing-oneself = healing oneself
power-cannot-backfire = A physician's first casting of the day cannot backfire.
power-energy = { $energy } energy
power-energy-less = { $energy } energy, { $less } less for skill
power-spell-backfired = the spell backfired
power-critical-success = a critical success
power-no-caster = No caster was named for the item, so nobody spends FP.
power-no-energy-left = No energy was left for wound #{ $wound }.
power-energy-unused = The shares left { $unshared } of the { $energy } energy unused.
power-item-needs-physician = Someone who is not a mage needs Physician { $level } to use a { $spell } item.
power-item = { $spell } item
power-needs-spells = { $spell } calls for { $missing }
power-nobody-knows = Nobody here has a level in { $spell }. Set one with /character edit spells, or type a skill.
power-unknown-spell = { $name } has no level in { $spell }. Set one with /character edit spells, or type a skill.
