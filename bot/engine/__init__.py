"""One action, one transaction: who is meant, whether the caller may, and which rule to call."""
