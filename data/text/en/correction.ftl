# The GM's corrections.

correction-the-gm = the GM
correction-gm-word = the GM's word
correction-lasting-stands = The lasting effect of wound #{ $wound } was rolled, and stands. /adjust lasting:none ends it.
correction-drain-stands = The { $cause } of wound #{ $wound } stands. /adjust can change it or strike it out.
correction-wound-gone = Wound #{ $wound } is gone.
correction-no-shock = No shock.
correction-no-stump = no stump after all
correction-part-stays = The { $part } stays as it is, though this blow would have spared it. /adjust give_back makes it whole.
correction-does-not-maim = The wound has been treated or rolled for, so it does not maim the { $part }.
correction-capped = The blow was { NUMBER($points, useGrouping: 0) } before the limb capped it. To count all of that, /adjust its points.
