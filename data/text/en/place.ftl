# Bodies, and the places that a human lacks. A human's are in term.ftl.

place-numbered = { $kind } { $number }

## Places

place-name-brain = brain
place-name-tail = tail
place-name-foreleg = foreleg
place-name-right-foreleg = right foreleg
place-name-left-foreleg = left foreleg
place-name-forefoot = forefoot
place-name-right-forefoot = right forefoot
place-name-left-forefoot = left forefoot
place-name-mid-leg = mid leg
place-name-right-mid-leg = right mid leg
place-name-left-mid-leg = left mid leg
place-name-mid-foot = mid foot
place-name-right-mid-foot = right mid foot
place-name-left-mid-foot = left mid foot
place-name-hind-leg = hind leg
place-name-right-hind-leg = right hind leg
place-name-left-hind-leg = left hind leg
place-name-hind-foot = hind foot
place-name-right-hind-foot = right hind foot
place-name-left-hind-foot = left hind foot
place-name-wing = wing
place-name-right-wing = right wing
place-name-left-wing = left wing
place-name-fin = fin
place-name-right-fin = right fin
place-name-left-fin = left fin

## Body plans

place-plan-arachnoid = arachnoid
place-plan-avian = avian
place-plan-cancroid = cancroid
place-plan-centaur = centaur
place-plan-formless = formless
place-plan-hexapod = hexapod
place-plan-humanoid = humanoid
place-plan-ichthyoid = ichthyoid
place-plan-octopod = octopod
place-plan-quadruped = quadruped
place-plan-scorpion = scorpion
place-plan-snakeman = snakeman
place-plan-squid = squid
place-plan-vermiform = vermiform
place-plan-winged-hexapod = winged hexapod
place-plan-winged-humanoid = winged humanoid
place-plan-winged-quadruped = winged quadruped
place-plan-winged-vermiform = winged vermiform
