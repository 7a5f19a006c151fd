# Wards that cannot be opened or run.

ward-no-doctor = With no doctor, the cycle counts as a failure.
