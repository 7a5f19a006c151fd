"""First aid, surgery, care, powers and wards, and the consent that they need."""
