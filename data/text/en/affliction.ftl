# Fatigue, poisons, diseases, hazards and conditions.

affliction-below-no-fp = fatigue below 0 FP
affliction-unknown = an unknown ailment
affliction-helpless = { $name } cannot act ({ $condition }). A GM can lift that with /afflict end.
