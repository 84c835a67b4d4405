"""Models that are fitted in one step, on features or on the frozen layers' output."""
