"""The rule systems that a campaign chooses among."""
