"""Everything that is known about a text before a network reads it.

Throughout the detector, `start` and `end` count characters, while `first` and `after` count words: a range's
first word, and the word after its last. A punctuation mark is a word of its own, and so is a possessive "'s".
"""
