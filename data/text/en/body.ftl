# Places, wounds and patients that are not there.

body-part-gone = { $name } has no { $place } any more. The nearest place is the { $nearest }.
body-too-many-wounds = { $name } has as many wounds as a character may. Add to one with /wound into.
body-try = Try torso, skull, left arm, right hand, random or whole body.
body-no-such-place = { $typed } is not a place on the body. { $hint }
body-has-no-side = { $typed } has a side, and only eyes and limbs do. Type { $keyword }.
body-both-sides = { $typed } has both sides. Type left { $keyword } or right { $keyword }.
body-no-wounds = { $name } has no wound #{ NUMBER($wound, useGrouping: 0) }. They are unhurt.
body-no-such-wound = { $name } has no wound #{ NUMBER($wound, useGrouping: 0) }. Choose from { $wounds }.
body-dead = { $name } is dead. A GM can take that back with /undo or /adjust revive.
