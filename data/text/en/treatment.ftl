# First aid, surgery and doctors.

treatment-interval-rounds =
    { $rounds ->
        [one] once a day
       *[other] { $rounds } times a day
    }
treatment-interval-days =
    { $days ->
        [1] daily
        [7] weekly
       *[other] every { $days } days
    }
treatment-row = { $row }, { $outcome }
treatment-tech-level = TL{ $tl }
treatment-patient-at = patient at { $current } { $unit }
treatment-doubled = an 18 doubles it
treatment-botched = { $outcome } on a { $band } wound
treatment-first-aid = first aid
treatment-less-bandage = Less the point that bandaging has already restored.
treatment-a-doctor = a doctor
treatment-doctor-level = { $name }, { $skill } { $level }
treatment-rounds = At TL{ $tl } a doctor rolls for each wound { $interval }.
treatment-the-doctor = the doctor
treatment-doctors-mistake = the doctor's mistake
treatment-the-stump = the stump
treatment-bleeds-through = Wound #{ $wound } bleeds through the bandage.
treatment-bandaging = bandaging
treatment-died-under-saw = shock under the saw
treatment-amputation = amputation
treatment-patient-far-gone = patient at −{ $multiples } × { $unit }
treatment-earlier-attempts = earlier attempts
