# Damage, blows and falls that cannot be dealt as typed.

damage-final = The damage is final, so armour was not counted.
damage-no-burn = This is no burn, as its damage was not typed as one, like 1d burn.
damage-in-all = in all
damage-rounded-down = rounded down
damage-no-room-for-notes = There is no room for both notes, so this one goes: { $earlier }
damage-fell =
    { $ground ->
        [soft] Fell { NUMBER($yards, useGrouping: 0) } yd onto soft ground.
       *[hard] Fell { NUMBER($yards, useGrouping: 0) } yd onto hard ground.
    }
damage-each-share =
    { $count ->
        [one] The one share
       *[other] Each of { $count } shares
    }
