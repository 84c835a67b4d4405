"""From the scores of words to spans."""
