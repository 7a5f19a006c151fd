# Enfermarias que não podem ser abertas ou conduzidas.

ward-no-doctor = Sem médico, o ciclo conta como fracasso.
ward-too-many = Uma campanha pode ter { $most_wards } enfermarias. Feche uma com /ward close.
ward-mortality-range = A mortalidade é uma porcentagem, de 0 a 100.
ward-size-range = Uma enfermaria tem de 1 a { $most_patients } pacientes, e uma convalescença de 1 a { $most_cycles } ciclos.
ward-finished = A enfermaria { $name } já cumpriu seus ciclos. Feche-a com /ward close, ou abra outra.
ward-too-many-doctors = Uma enfermaria pode ter { $most_doctors } médicos.
