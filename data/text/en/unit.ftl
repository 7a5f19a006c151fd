# Amounts and times.

unit-days =
    { $count ->
        [one] { $count } day
       *[other] { $count } days
    }
unit-hours =
    { $count ->
        [one] { $count } hour
       *[other] { $count } hours
    }
unit-minutes =
    { $count ->
        [one] { $count } minute
       *[other] { $count } minutes
    }
unit-seconds =
    { $count ->
        [one] { $count } second
       *[other] { $count } seconds
    }
unit-clock = Day { $day }, { $time }
unit-under = under { $percent }
unit-over = over { $percent }
