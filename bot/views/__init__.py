"""What one viewer may know of the state and the journal. Only this layer keeps secrets."""
