"""First aid, surgery, doctors, spells, psionics and wards."""
