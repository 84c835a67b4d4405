"""Who is named in a text, whose words a span is, and whom it is aimed at. It is the same for every bundle.

Take the text `Mayor Ida Marsh spoke. "Farrant is a clown," she said.`

1. `names` finds the words of each name: "Ida Marsh" and "Farrant". Each such use of a name is a naming.
2. `entities` decides which namings mean the same person or body, which is their referent.
3. `references` adds the other words that stand for a referent, such as "she" and "the mayor".
4. `voice` finds the speaker of the span "a clown". The words "she said" are the quotation's tag, in which
   "she" is the source and "said" is the cue.
5. `targets` finds that the span is against Farrant.

The model only points from a span to other words. The last two steps look those words up in `references`.
"""
