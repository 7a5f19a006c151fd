# Adding, changing, importing and removing characters.

character-nothing-estimated = nothing
character-kept-by-hand = Kept as set by hand: { $figure } { $kept } (the file has { $theirs }).
