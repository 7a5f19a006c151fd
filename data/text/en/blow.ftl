# A blow's arithmetic, the wound that it leaves, and why a wound changes.

blow-noun =
    { $kind ->
        [blunt] blow
        [cut] cut
        [stab] stab
        [puncture] puncture
        [burn] burn
       *[toxic] toxic wound
    }
blow-label =
    { $kind ->
        [blunt] { $band } Blow
        [cut] { $band } Cut
        [stab] { $band } Stab
        [puncture] { $band } Puncture
        [burn] { $band } Burn
       *[toxic] { $band } Toxic Wound
    }
blow-puncture-minor-stab = Minor Puncture
blow-puncture-serious-stab = Serious Puncture
blow-puncture-grievous-stab = Grievous Puncture
blow-rounded =
    { $way ->
        [up] { $reason }, rounded up
       *[down] { $reason }, rounded down
    }
blow-whole = the blow
blow-beyond-crippling = lost beyond what cripples
blow-place-takes = The { $place } takes
blow-fall = a fall
blow-as-typed = as typed
blow-least = the least a roll does
blow-damage = Damage
blow-divided-dr = DR ({ NUMBER($dr, useGrouping: 0) } ÷ { $divisor })
blow-stopped = nothing got through
blow-to-place = { $type } to the { $place }
blow-tight-beam = tight beam to the vitals
blow-against-trait = { $type }, { $trait }
blow-burns-from = burns from { $cause }
blow-toxic-label = Toxic wound
blow-penetrated = it penetrated
blow-major-wound = major wound to the { $place }
blow-injury = Injury
blow-certain-death = injury of −5 × HP
blow-yards-moved = yards moved
blow-weapon = { $quality } weapon
blow-potential-impact = Potential Impact, { $type }
blow-impact = Impact
blow-severed = a severed { $part }
blow-fatal-severity = Fatal severity
blow-destroyed = injury of −{ $times } × HP
blow-overwhelming = one blow of 10 × HP
blow-incendiary = incendiary
blow-half = half damage
blow-bare-skin = bare skin, against a divisor of { $divisor }
blow-hardened-dr = Hardened DR ({ NUMBER($dr, useGrouping: 0) } ÷ { $divisor })
blow-through-armour = Through the armour
blow-stopped-by-flexible = stopped by flexible armour
blow-blunt-trauma = blunt trauma
blow-no-wounding = This attack does no wounding.
blow-knockback = Yards of knockback
blow-before-dr = damage before DR
blow-per-yard = a yard per full ST − { $less }
blow-double-knockback = double knockback
blow-knocked-back = Knocked back { $yards } yd.
blow-yards-back = knocked back { $yards } yd
blow-rigid-layer = the rigid layer
blow-vulnerability = Vulnerability
