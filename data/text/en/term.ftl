# The game's keywords, and the small words that other messages are built with.

term-verbatim = { $value }
term-secret = { $outside }
term-quoted = “{ $text }”
term-list =
    { $joint ->
        [or] { $most } or { $last }
       *[and] { $most } and { $last }
    }
term-did-you-mean = Did you mean { $names }?
term-typed = typed
term-typed-level = { $skill } (typed)
term-percent = { NUMBER($value, minimumFractionDigits: 1, maximumFractionDigits: 1) }%
term-none = none

## Places

term-place-torso = torso
term-place-vitals = vitals
term-place-groin = groin
term-place-neck = neck
term-place-head = head
term-place-skull = skull
term-place-face = face
term-place-right-eye = right eye
term-place-left-eye = left eye
term-place-right-arm = right arm
term-place-right-forearm = right forearm
term-place-right-hand = right hand
term-place-right-finger = right finger
term-place-left-arm = left arm
term-place-left-forearm = left forearm
term-place-left-hand = left hand
term-place-left-finger = left finger
term-place-right-leg = right leg
term-place-right-shin = right shin
term-place-right-foot = right foot
term-place-right-toe = right toe
term-place-left-leg = left leg
term-place-left-shin = left shin
term-place-left-foot = left foot
term-place-left-toe = left toe
term-place-arm = arm
term-place-eye = eye
term-place-finger = finger
term-place-foot = foot
term-place-forearm = forearm
term-place-hand = hand
term-place-leg = leg
term-place-shin = shin
term-place-toe = toe
term-place-whole-body = whole body
term-place-random = random

## Damage types

term-damage-cr = crushing
term-damage-cut = cutting
term-damage-imp = impaling
term-damage-pi-small = small piercing
term-damage-pi = piercing
term-damage-pi-large = large piercing
term-damage-pi-huge = huge piercing
term-damage-burn = burning
term-damage-cor = corrosion
term-damage-tox = toxic

## Bands

term-band-superficial = Superficial
term-band-light = Light
term-band-serious = Serious
term-band-critical = Critical

## Carmer's wounds

term-wound-superficial = Superficial
term-wound-bruise = Bruise
term-wound-fracture = Fracture
term-wound-crush = Crush
term-wound-minor-cut = Minor Cut
term-wound-serious-cut = Serious Cut
term-wound-grievous-cut = Grievous Cut
term-wound-minor-stab = Minor Stab
term-wound-serious-stab = Serious Stab
term-wound-grievous-stab = Grievous Stab
term-wound-minor-burn = Minor Burn
term-wound-serious-burn = Serious Burn
term-wound-severe-burn = Severe Burn

## What a wound needs

term-needs-a-compress = a compress
term-needs-a-splint = a splint
term-needs-dressing = dressing
term-needs-surgery = surgery

## Outcomes, which are also the treatment table's columns

term-outcome-critical-success = critical success
term-outcome-success = success
term-outcome-failure = failure
term-outcome-critical-failure = critical failure
term-outcome-untreated = untreated

## Success rolls

term-roll-death = death
term-roll-knockdown = knockdown
term-roll-consciousness = consciousness
term-roll-lasting = lasting effect
term-roll-crippling = crippling
term-roll-bleeding = bleeding
term-roll-mortal = mortal wound
term-roll-waking = waking
term-roll-fading = staying alive
term-roll-first-aid = first aid
term-roll-stanching = stanching
term-roll-shock-treatment = shock treatment
term-roll-surgery = surgery
term-roll-cautery = cautery
term-roll-amputation = amputation
term-roll-stabilizing = stabilizing
term-roll-recovery = recovery
term-roll-infection = infection
term-roll-doctor = doctor
term-roll-spell = spell
term-roll-psionics = psionics
term-roll-ward = doctor

## Rolls for an amount

term-throw-damage = damage
term-throw-location = location
term-throw-side = side
term-throw-split = split
term-throw-spread = spread
term-throw-months = months (at least 1)
term-throw-restored = points restored (at least 1)
term-throw-backfire = backfire
term-throw-fatigue = FP lost
term-throw-severity = Severity Points

## Causes that a card draws in its own way

term-cause-bleeding = bleeding
term-cause-infection = infection
term-cause-cautery = cautery

## How passing time could kill

term-danger-mortal = Mortally wounded
term-danger-bleeding = Bleeding
term-danger-fluid = Losing fluid

## Conditions

term-condition-reeling = reeling
term-condition-stunned = stunned
term-condition-prone = prone
term-condition-unconscious = unconscious
term-condition-mortal = mortally wounded
term-condition-dead = dead

## All that players learn of how an NPC is doing

term-state-unhurt = unhurt
term-state-lightly-hurt = lightly hurt
term-state-hurt = hurt
term-state-badly-hurt = badly hurt
term-state-barely-standing = barely standing
term-state-unconscious = unconscious
term-state-dying = dying
term-state-dead = dead

## Ranks

term-rank-none = None
term-rank-minor = Minor
term-rank-major = Major
term-rank-severe = Severe
term-rank-fatal = Fatal

## Scores and units

term-score-st = ST
term-score-iq = IQ
term-score-ht = HT
term-score-hp = HP
term-score-fp = FP
term-score-sp = SP
term-score-dr = DR

## Skills

term-skill-first-aid = First Aid
term-skill-physician = Physician
term-skill-surgery = Surgery

## Spells

term-spell-minor-healing = Minor Healing
term-spell-major-healing = Major Healing
term-spell-critical-healing = Critical Healing
term-spell-heal-burns = Heal Burns
term-spell-resist-fire = Resist Fire

## Traits

term-trait-fit = also=() family='fitness' levelled=False bonus={'ht': 1} flags=frozenset() wounding={} regenerates=None
term-trait-very-fit = also=() family='fitness' levelled=False bonus={'ht': 2} flags=frozenset() wounding={} regenerates=None
term-trait-unfit = also=() family='fitness' levelled=False bonus={'ht': -1} flags=frozenset() wounding={} regenerates=None
term-trait-very-unfit = also=() family='fitness' levelled=False bonus={'ht': -2} flags=frozenset() wounding={} regenerates=None
term-trait-rapid-healing = also=() family='healing' levelled=False bonus={'recovery': 5, 'crippling': 5} flags=frozenset() wounding={} regenerates=None
term-trait-very-rapid-healing = also=() family='healing' levelled=False bonus={'recovery': 5, 'crippling': 5} flags=frozenset({'double recovery'}) wounding={} regenerates=None
term-trait-slow-healing = also=() family='healing' levelled=True bonus={} flags=frozenset() wounding={} regenerates=None
term-trait-unhealing = also=('Unhealing Total', 'Unhealing Partial') family='healing' levelled=False bonus={} flags=frozenset({'no recovery'}) wounding={} regenerates=None
term-trait-regeneration-slow = also=() family='regeneration' levelled=False bonus={} flags=frozenset() wounding={} regenerates=Regrowth(points=1, seconds=43200)
term-trait-regeneration-regular = also=('Regeneration',) family='regeneration' levelled=False bonus={} flags=frozenset() wounding={} regenerates=Regrowth(points=1, seconds=3600)
term-trait-regeneration-fast = also=() family='regeneration' levelled=False bonus={} flags=frozenset() wounding={} regenerates=Regrowth(points=1, seconds=60)
term-trait-regeneration-very-fast = also=() family='regeneration' levelled=False bonus={} flags=frozenset() wounding={} regenerates=Regrowth(points=1, seconds=1)
term-trait-regeneration-extreme = also=() family='regeneration' levelled=False bonus={} flags=frozenset() wounding={} regenerates=Regrowth(points=10, seconds=1)
term-trait-resistant-to-disease = also=('Resistant to Disease 3', 'Resistance to Disease', 'Resistance to Disease 3', 'Disease Resistant') family='disease' levelled=False bonus={'infection': 3} flags=frozenset() wounding={} regenerates=None
term-trait-resistant-to-disease-8 = also=('Resistance to Disease 8',) family='disease' levelled=False bonus={'infection': 8} flags=frozenset() wounding={} regenerates=None
term-trait-immunity-to-disease = also=('Immune to Disease', 'Resistant to Disease Immune', 'Resistant to Disease Immunity') family='disease' levelled=False bonus={} flags=frozenset({'no infection'}) wounding={} regenerates=None
term-trait-hard-to-kill = also=() family=None levelled=True bonus={'death': 1, 'mortal': 1} flags=frozenset() wounding={} regenerates=None
term-trait-hard-to-subdue = also=() family=None levelled=True bonus={'consciousness': 1} flags=frozenset() wounding={} regenerates=None
term-trait-high-pain-threshold = also=('HPT',) family='pain' levelled=False bonus={'knockdown': 3} flags=frozenset({'no shock'}) wounding={} regenerates=None
term-trait-low-pain-threshold = also=('LPT',) family='pain' levelled=False bonus={'knockdown': -4} flags=frozenset({'double shock'}) wounding={} regenerates=None
term-trait-hemophilia = also=('Haemophilia',) family=None levelled=False bonus={} flags=frozenset({'hemophilia'}) wounding={} regenerates=None
term-trait-no-blood = also=() family=None levelled=False bonus={} flags=frozenset({'no blood'}) wounding={} regenerates=None
term-trait-no-vitals = also=() family=None levelled=False bonus={} flags=frozenset({'no vitals'}) wounding={} regenerates=None
term-trait-no-brain = also=() family=None levelled=False bonus={} flags=frozenset({'no brain'}) wounding={} regenerates=None
term-trait-unliving = also=() family='tolerance' levelled=False bonus={} flags=frozenset() wounding={'imp': Fraction(1, 1), 'pi++': Fraction(1, 1), 'pi+': Fraction(1, 2), 'pi': Fraction(1, 3), 'pi-': Fraction(1, 5)} regenerates=None
term-trait-homogenous = also=('Homogeneous',) family='tolerance' levelled=False bonus={} flags=frozenset({'no vitals', 'no brain'}) wounding={'imp': Fraction(1, 2), 'pi++': Fraction(1, 2), 'pi+': Fraction(1, 3), 'pi': Fraction(1, 5), 'pi-': Fraction(1, 10)} regenerates=None
term-trait-diffuse = also=() family='tolerance' levelled=False bonus={} flags=frozenset({'no vitals', 'no brain', 'diffuse', 'no blood'}) wounding={} regenerates=None
term-trait-magery = also=() family=None levelled=True bonus={} flags=frozenset({'mage'}) wounding={} regenerates=None
