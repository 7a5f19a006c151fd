# Wards that cannot be opened or run.

ward-no-doctor = With no doctor, the cycle counts as a failure.
ward-too-many = A campaign may have { $most_wards } wards. Close one with /ward close.
ward-mortality-range = Mortality is a percentage, from 0 to 100.
ward-size-range = A ward has 1 to { $most_patients } patients, and a convalescence of 1 to { $most_cycles } cycles.
ward-finished = { $name } has run its course. Close it with /ward close, or open another.
ward-too-many-doctors = A ward may have { $most_doctors } doctors.
