"""Everything that can change a campaign. An action finds its characters, checks who is asking, and calls a rule."""
