"""Everything that is known about a text before a network reads it."""
