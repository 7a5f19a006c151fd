# Refusals and remarks of the commands that hurt, treat, correct and pass time.

action-stabilizing-whole = Stabilizing is for the whole patient, not one wound.
action-already-so = Already so, and left alone: { $options }.
action-wound-unused = This was done to the whole character, so wound:{ NUMBER($wound, useGrouping: 0) } was not used.
