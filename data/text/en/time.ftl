# The clock, rest and infection.

time-over-shock = shock
time-over-stun = stun
time-over-prone = being prone
time-day-of-rest = a day's rest
time-complications = complications
time-rest-doubled = rest, doubled by Very Rapid Healing
time-rest = rest
time-stumps = 1 a second from each stump
time-fluid-rate = { $rate } an hour from wound #{ $wound }
time-regeneration = Regeneration
time-over = Over { $conditions }.
time-lapsed = The { $roll } roll was never made, and has lapsed.
time-no-longer-faint = No roll to stay conscious is needed any more.
time-never-woke = never waking
time-will-not-wake = Will not wake until better healed, or woken by the GM.
